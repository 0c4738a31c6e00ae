/* The solver against plain enumeration, on random levels with every kind of piece. */
#include "mc-planted.h"
#include "mc-test.h"
#include "mc-trials.h"

typedef struct
{
  McPlantedKind level;
  int n_rounds;
  int n_changes; /* cells to overwrite at random, after which it may have no win */
  gboolean excuses;
} Trial;

/* Knows nothing but mc_beam_trace(). */
typedef struct
{
  McGrid *grid;
  McStock stock;
  const guint8 *excused;
  guint8 *is_decided;
  GHashTable *wins; /* their grids, as text */
} Enumeration;

static gboolean
wins (const Enumeration *self, const McBeam *beam)
{
  for (int i = 0; i < mc_grid_n_cells (self->grid); i++)
    {
      const McCell cell = self->grid->cells[i];

      if (self->excused[i] == 0
          && (mc_cell_has_trait (cell, MC_TRAIT_GOAL)
                  ? !mc_goal_is_content (self->grid, beam, i)
                  : cell.piece == MC_PIECE_BAT && beam->entered[i] != 0))
        return FALSE;
    }
  return TRUE;
}

/* Each lit floor cell in turn gets each piece, and then stays empty. */
static void
enumerate (Enumeration *self, int n_pieces, McBeam *beam)
{
  McGrid *grid = self->grid;

  mc_beam_trace (beam, grid);
  if (n_pieces == 0)
    {
      if (wins (self, beam))
        g_hash_table_add (self->wins, mc_grid_to_text (grid));
      return;
    }

  g_autoptr (GArray) lit = g_array_new (FALSE, FALSE, sizeof (int));
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (grid->cells[i].piece == MC_PIECE_FLOOR && beam->entered[i] != 0 && !self->is_decided[i])
      g_array_append_val (lit, i);
  for (guint i = 0; i < lit->len; i++)
    {
      const int index = g_array_index (lit, int, i);

      self->is_decided[index] = TRUE;
      for (int choice = 0; choice < 2 * MC_N_STOCK_KINDS; choice++)
        {
          grid->cells[index] = mc_stock_piece (choice / 2, choice % 2);
          if (self->stock.counts[choice / 2]-- > 0)
            enumerate (self, n_pieces - 1, beam);
          self->stock.counts[choice / 2]++;
        }
      grid->cells[index] = MC_CELL (MC_PIECE_FLOOR, 0);
    }
  for (guint i = 0; i < lit->len; i++)
    self->is_decided[g_array_index (lit, int, i)] = FALSE;
}

/* Returns: the least pieces, or -1. */
static int
compare_verdict (McGrid *grid, const McSolveOptions *options)
{
  g_autofree guint8 *is_decided = g_new0 (guint8, mc_grid_n_cells (grid));
  g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (McVerdict) verdict = mc_solve (grid, options, NULL);
  g_auto (McBeam) beam = MC_BEAM_INIT;
  Enumeration plain = { grid, options->stock, options->excused, is_decided, found };
  int least = -1;

  while (g_hash_table_size (found) == 0 && least < mc_stock_total (options->stock))
    enumerate (&plain, ++least, &beam);
  g_assert_cmpint (verdict->status, ==,
                   g_hash_table_size (found) > 0 ? MC_SOLVABLE : MC_UNSOLVABLE);
  if (verdict->status != MC_SOLVABLE)
    return -1;

  g_assert_cmpint (verdict->min_mirrors, ==, least);
  g_assert_cmpint (verdict->n_solutions, ==, MIN (g_hash_table_size (found), MC_MAX_SOLUTIONS));
  for (int i = 0; i < verdict->n_solutions; i++)
    {
      g_autoptr (McGrid) solved = mc_verdict_apply (verdict, i, grid);
      g_autofree char *text = mc_grid_to_text (solved);

      g_assert_true (g_hash_table_remove (found, text));
    }
  return least;
}

static void
change_a_cell (McGrid *grid, McRandom *random)
{
  static const McCell cells[] = {
    { MC_PIECE_BAT },
    { MC_PIECE_CRYSTAL },
    { MC_PIECE_CRYSTAL, .color = MC_YELLOW },
    { MC_PIECE_SWITCH },
    { MC_PIECE_DOOR },
    { MC_PIECE_FIXED_SPLITTER },
    { MC_PIECE_SPLITTER, MC_BACKSLASH },
    { MC_PIECE_MIRROR },
    { MC_PIECE_LAMP, MC_LEFT, .color = MC_BLUE },
  };
  const McPoint at = mc_grid_point (grid, mc_random_below (random, mc_grid_n_cells (grid)));

  if (mc_grid_get (grid, at).piece == MC_PIECE_FLOOR)
    mc_grid_set (grid, at, cells[mc_random_below (random, G_N_ELEMENTS (cells))]);
}

static void
test_verdicts (gconstpointer data)
{
  const Trial *trial = data;
  McRandom random = { 1 };
  int deepest = 0;

  for (int round = 0; round < mc_trial_rounds (trial->n_rounds); round++)
    {
      McStock stock;
      g_autoptr (McGrid) grid = mc_planted_grid (&trial->level, &random, &stock);
      g_autofree guint8 *excused = g_new0 (guint8, mc_grid_n_cells (grid));
      McSolveOptions options = mc_solve_options_for_level (grid, stock);

      for (int i = 0; i < trial->n_changes; i++)
        change_a_cell (grid, &random);
      for (int i = 0; i < mc_grid_n_cells (grid) && trial->excuses; i++)
        excused[i] = mc_random_below (&random, 4) == 0;
      options.excused = excused;

      const int least = compare_verdict (grid, &options);
      deepest = MAX (deepest, least);
    }
  g_assert_cmpint (deepest, >=, trial->level.n_pieces);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    Trial trial;
  } trials[] = {
    { "/spectrum-exactness/with-one-lamp", { { 7, 7, 10, 2, 4, 0, 1, 0, 3, 3, 2 }, 100 } },
    { "/spectrum-exactness/with-several-lamps", { { 7, 7, 10, 3, 3, 0, 3, 1, 4, 3, 2 }, 200 } },
    { "/spectrum-exactness/with-many-doors", { { 7, 7, 5, 2, 3, 0, 2, 4, 2, 2, 2 }, 200, 4 } },
    { "/spectrum-exactness/with-many-fixed-pieces", { { 8, 7, 5, 12, 3, 1, 2, 2, 3, 4, 3 }, 200 } },
    { "/spectrum-exactness/in-a-tight-cave", { { 6, 6, 5, 1, 5, 0, 2, 1, 4, 3, 1 }, 100 } },
    { "/spectrum-exactness/where-there-may-be-no-win",
      { { 7, 7, 10, 3, 2, 2, 2, 2, 2, 2, 1 }, 100, 8 } },
    { "/spectrum-exactness/with-excused-goals-and-bats",
      { { 7, 7, 10, 3, 2, 1, 2, 1, 3, 3, 2 }, 200, 8, TRUE } },
  };

  mc_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (trials); i++)
    g_test_add_data_func (trials[i].name, &trials[i].trial, test_verdicts);
  return g_test_run ();
}
