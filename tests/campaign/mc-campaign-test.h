/* Loads and solves the campaign's levels, so that tests judge the files themselves. */
#pragma once

#include "mc-beam.h"
#include "mc-level-reader.h"
#include "mc-paths.h"
#include "mc-solver.h"
#include "mc-test.h"

#define LAST_TUTORIAL 5
#define FIRST_PUZZLE (LAST_TUTORIAL + 1)
#define LAST_LEVEL 20

typedef struct
{
  McLevel *level;
  McVerdict *verdict;
  McGrid *grid; /* with the first best solution placed */
  McBeam beam;  /* through `grid` */
} Solved;

static inline void
solved_free (Solved *self)
{
  mc_level_unref (self->level);
  mc_verdict_free (self->verdict);
  mc_grid_free (self->grid);
  mc_beam_clear (&self->beam);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Solved, solved_free)

/* Returns: (transfer full) */
static inline McVerdict *
solve (const McGrid *grid, int max_mirrors)
{
  const McSolveOptions options = mc_solve_options_for_level (grid, MC_MIRRORS (max_mirrors));

  return mc_solve (grid, &options, NULL);
}

/* Takes @level, which must have a solution. Returns: (transfer full) */
static inline Solved *
solved_new (McLevel *level)
{
  Solved *self = g_new0 (Solved, 1);

  self->level = level;
  self->verdict = solve (level->grid, level->stock.mirrors);
  g_assert_cmpint (self->verdict->status, ==, MC_SOLVABLE);
  self->grid = mc_verdict_apply (self->verdict, 0, level->grid);
  mc_beam_trace (&self->beam, self->grid);
  g_assert_true (mc_judge (self->grid, &self->beam).is_won);
  return self;
}

/* Returns: (transfer full): level @id of the campaign, which must read without a warning. */
static inline Solved *
solved_load (int id)
{
  g_autofree char *name = g_strdup_printf ("classic/level-%d.txt", id);
  g_autofree char *path = mc_path (MC_FOLDER_LEVELS, name);
  g_autoptr (GArray) problems = mc_problems_new ();
  g_autoptr (GError) error = NULL;
  McLevel *level = mc_level_load (path, problems, &error);

  g_test_message ("Read %s", name);
  g_assert_no_error (error);
  g_assert_cmpuint (problems->len, ==, 0);
  g_assert_cmpint (level->id, ==, id);
  return solved_new (level);
}

/* Adds a test for each level from @first to @last. It gets the id as its data. */
static inline void
add_for_levels (const char *sentence, int first, int last, GTestDataFunc test)
{
  for (int id = first; id <= last; id++)
    {
      g_autofree char *path = g_strdup_printf ("%s/level-%d", sentence, id);

      g_test_add_data_func (path, GINT_TO_POINTER (id), test);
    }
}

static inline gboolean
is_rock (const McGrid *grid, McPoint at)
{
  return mc_grid_get (grid, at).piece == MC_PIECE_WALL;
}

static inline int
count_pieces (const McGrid *grid, McPiece piece)
{
  int count = 0;

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    count += grid->cells[i].piece == piece;
  return count;
}

/* Returns: (transfer full): the verdict on @level if it had @piece at @at. */
static inline McVerdict *
solve_with (const McLevel *level, McPoint at, McPiece piece)
{
  g_autoptr (McGrid) changed = mc_grid_copy (level->grid);

  mc_grid_set (changed, at, MC_CELL (piece, 0));
  return solve (changed, level->stock.mirrors);
}
