/* What the second pack promises, worked out from its files with the solver and the beam. */
#include "mc-beam.h"
#include "mc-level-reader.h"
#include "mc-paths.h"
#include "mc-solver.h"
#include "mc-test.h"
#include "mc-tier.h"
#include "mc-user-packs.h"
#include "mc-wall-follower.h"

#define N_LEVELS 40
#define GROUP_SIZE 10
#define MOST_MIRRORS 8

/* The kinds of piece that a group teaches, as flags. */
typedef enum
{
  WATER_OR_FIXED_MIRRORS = 1 << 0,
  PORTALS = 1 << 1,
  CRYSTALS = 1 << 2,
} Kinds;

/* A level with its best solution played out. */
typedef struct
{
  McLevel *level;
  McVerdict *verdict;
  McGrid *solved;
  McBeam beam;
} Solved;

typedef gboolean (*Property) (const Solved *self);

static Solved pack[N_LEVELS];

static McVerdict *
solve (const McGrid *grid, int max_mirrors)
{
  const McSolveOptions options = mc_solve_options_for_level (grid, MC_MIRRORS (max_mirrors));
  McVerdict *verdict = mc_solve (grid, &options, NULL);

  g_assert_cmpint (verdict->status, ==, MC_SOLVABLE);
  return verdict;
}

static void
solved_init (Solved *self, int id)
{
  g_autofree char *name = g_strdup_printf ("depths/level-%d.txt", id);
  g_autofree char *path = mc_path (MC_FOLDER_LEVELS, name);
  g_autoptr (GError) error = NULL;

  self->level = mc_level_load_or_explain (path, &error);
  g_assert_no_error (error);
  g_assert_cmpint (self->level->id, ==, id);
  self->verdict = solve (self->level->grid, self->level->stock.mirrors);
  self->solved = mc_verdict_apply (self->verdict, 0, self->level->grid);
  mc_beam_trace (&self->beam, self->solved);
}

static void
solved_clear (Solved *self)
{
  mc_level_unref (self->level);
  mc_verdict_free (self->verdict);
  mc_grid_free (self->solved);
  mc_beam_clear (&self->beam);
}

static int
distance (McPoint a, McPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

static McPiece
piece_at_step (const Solved *self, int step)
{
  return mc_grid_get (self->solved, mc_test_step (&self->beam, step).at).piece;
}

/* Returns: the first step at which the beam is at @at, or -1. */
static int
first_visit (const Solved *self, McPoint at)
{
  for (int step = 0; step < self->beam.n_steps; step++)
    if (mc_point_equal (mc_test_step (&self->beam, step).at, at))
      return step;
  return -1;
}

static gboolean
has_piece (const Solved *self, McPiece piece)
{
  for (int i = 0; i < mc_grid_n_cells (self->solved); i++)
    if (self->solved->cells[i].piece == piece)
      return TRUE;
  return FALSE;
}

static gboolean
comes_back_to (const Solved *self, McPiece piece)
{
  for (int step = 0; step < self->beam.n_steps; step++)
    if (piece_at_step (self, step) == piece
        && first_visit (self, mc_test_step (&self->beam, step).at) < step)
      return TRUE;
  return FALSE;
}

static gboolean
beam_meets_every (const Solved *self, McPiece piece)
{
  for (int i = 0; i < mc_grid_n_cells (self->solved); i++)
    if (self->solved->cells[i].piece == piece && self->beam.entered[i] == 0)
      return FALSE;
  return TRUE;
}

/* What every level must be. */

static gboolean
has_all_texts (const Solved *self)
{
  char *const *texts = self->level->texts;

  return texts[MC_TEXT_NAME] && texts[MC_TEXT_DESCRIPTION] && texts[MC_TEXT_HINT];
}

static gboolean
is_unlike_earlier_levels (const Solved *self)
{
  g_autofree char *rows = mc_grid_to_text (self->level->grid);

  for (const Solved *other = pack; other < self; other++)
    {
      g_autofree char *other_rows = mc_grid_to_text (other->level->grid);

      if (g_str_equal (rows, other_rows)
          || g_str_equal (self->level->texts[MC_TEXT_NAME], other->level->texts[MC_TEXT_NAME]))
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_the_pieces_of_its_group (const Solved *self)
{
  static const Kinds taught[] = { WATER_OR_FIXED_MIRRORS, PORTALS, CRYSTALS };
  const gsize group = (self - pack) / GROUP_SIZE;
  const gboolean is_wet_or_fixed =
      has_piece (self, MC_PIECE_WATER) || has_piece (self, MC_PIECE_FIXED_MIRROR);
  const guint kinds = (is_wet_or_fixed ? WATER_OR_FIXED_MIRRORS : 0)
                      | (has_piece (self, MC_PIECE_PORTAL) ? PORTALS : 0)
                      | (has_piece (self, MC_PIECE_CRYSTAL) ? CRYSTALS : 0);

  return group < G_N_ELEMENTS (taught) ? kinds == taught[group] : __builtin_popcount (kinds) >= 2;
}

static gboolean
has_one_best_solution (const Solved *self)
{
  return self->verdict->n_solutions == 1 && mc_judge (self->solved, &self->beam).is_won;
}

static gboolean
has_none_or_two_spare_mirrors (const Solved *self)
{
  const int spare = self->level->stock.mirrors - self->verdict->min_mirrors;

  return spare == 0 || spare == 2;
}

/* With water in place of one of the best mirrors, the shortest win takes another route, and needs
 * every piece that it has. */
static gboolean
has_a_clumsier_win (const Solved *self, int max_mirrors)
{
  const McSolveOptions options =
      mc_solve_options_for_level (self->level->grid, MC_MIRRORS (max_mirrors));

  for (int i = 0; i < self->verdict->min_mirrors; i++)
    {
      g_autoptr (McGrid) flooded = mc_grid_copy (self->level->grid);

      mc_grid_set (flooded, self->verdict->mirrors[i].at, MC_CELL (MC_PIECE_WATER, 0));
      g_autoptr (McVerdict) verdict = mc_solve (flooded, &options, NULL);
      if (verdict->status == MC_SOLVABLE)
        return TRUE;
    }
  return FALSE;
}

static gboolean
spares_mirrors_if_they_can_win (const Solved *self)
{
  if (self->level->stock.mirrors > self->verdict->min_mirrors)
    return has_a_clumsier_win (self, self->level->stock.mirrors);
  return self->level->difficulty == MC_EASY || !has_a_clumsier_win (self, MC_LEVEL_MAX_MIRRORS);
}

/* A group opens with a turn or two and mirrors to spare. */
static gboolean
has_a_fitting_difficulty (const Solved *self)
{
  const McDifficulty difficulty = self->level->difficulty;
  const McTier tier = mc_tier (difficulty);
  const int least = self->verdict->min_mirrors;

  if ((self - pack) % GROUP_SIZE == 0)
    return difficulty == MC_EASY && least >= 1 && least <= 2 && self->level->stock.mirrors > least;
  return least >= tier.fewest && least <= (difficulty == MC_HARD ? MOST_MIRRORS : tier.most);
}

/* Turning only at the rock may win with the spare mirrors, but never earns the star. */
static gboolean
is_easy_or_needs_thought (const Solved *self)
{
  return self->level->difficulty == MC_EASY
         || !mc_wall_follower_wins (self->level->grid, self->verdict->min_mirrors);
}

static gboolean
uses_every_portal (const Solved *self)
{
  return beam_meets_every (self, MC_PIECE_PORTAL);
}

static gboolean
uses_every_fixed_mirror (const Solved *self)
{
  return beam_meets_every (self, MC_PIECE_FIXED_MIRROR);
}

/* A crystal is idle if the level has the same single best solution without it. Water takes its
 * place, since floor would offer a new place for a mirror and so hide an idle crystal. */
static gboolean
crystal_is_idle (const Solved *self, McPoint at)
{
  g_autoptr (McGrid) without = mc_grid_copy (self->level->grid);

  mc_grid_set (without, at, MC_CELL (MC_PIECE_WATER, 0));
  g_autoptr (McVerdict) verdict = solve (without, self->verdict->min_mirrors);
  return verdict->min_mirrors == self->verdict->min_mirrors && verdict->n_solutions == 1;
}

static gboolean
needs_every_crystal (const Solved *self)
{
  for (int i = 0; i < mc_grid_n_cells (self->solved); i++)
    if (self->solved->cells[i].piece == MC_PIECE_CRYSTAL
        && crystal_is_idle (self, mc_grid_point (self->solved, i)))
      return FALSE;
  return TRUE;
}

/* The ideas, each of which some level must show. */

static gboolean
crosses_itself (const Solved *self)
{
  return comes_back_to (self, MC_PIECE_FLOOR) || comes_back_to (self, MC_PIECE_WATER);
}

/* It has to be a fixed mirror. A player's mirror met twice closes a ring that the beam could also
 * run backwards, with that mirror turned or taken away, so there would be two best solutions. */
static gboolean
uses_both_faces_of_a_mirror (const Solved *self)
{
  return comes_back_to (self, MC_PIECE_FIXED_MIRROR);
}

/* The first mirror stands at least three times as far from the target as the lamp does, and sends
 * the beam farther still. */
static gboolean
starts_away_from_the_target (const Solved *self)
{
  const McPoint target = self->solved->targets[0], first_mirror = self->verdict->mirrors[0].at;
  const McPoint next = mc_test_step (&self->beam, first_visit (self, first_mirror) + 1).at;

  return distance (first_mirror, target) >= 3 * distance (self->solved->lamps[0], target)
         && distance (next, target) > distance (first_mirror, target);
}

static gboolean
uses_a_portal_both_ways (const Solved *self)
{
  g_autofree gboolean *was_exit = g_new0 (gboolean, mc_grid_n_cells (self->solved));

  for (int step = 0; step < self->beam.n_steps; step++)
    if (piece_at_step (self, step) == MC_PIECE_PORTAL)
      {
        if (was_exit[mc_grid_index (self->solved, mc_test_step (&self->beam, step).at)])
          return TRUE;
        step++; /* on to the twin */
        was_exit[mc_grid_index (self->solved, mc_test_step (&self->beam, step).at)] = TRUE;
      }
  return FALSE;
}

/* Of three crystals or more, the one nearest the lamp has to wait until last. */
static gboolean
turns_on_the_order_of_crystals (const Solved *self)
{
  int nearest_so_far = G_MAXINT;
  gboolean last_is_nearest = FALSE;

  for (int step = 0; step < self->beam.n_steps; step++)
    {
      const McPoint at = mc_test_step (&self->beam, step).at;

      if (piece_at_step (self, step) == MC_PIECE_CRYSTAL && first_visit (self, at) == step)
        {
          last_is_nearest = distance (at, self->solved->lamps[0]) < nearest_so_far;
          nearest_so_far = MIN (nearest_so_far, distance (at, self->solved->lamps[0]));
        }
    }
  return self->solved->n_crystals >= 3 && last_is_nearest;
}

typedef struct
{
  const char *path;
  GTestDataFunc test;
  Property holds;
} Promise;

static void
test_every_level (gconstpointer data)
{
  const Promise *promise = data;

  for (int i = 0; i < N_LEVELS; i++)
    if (!promise->holds (&pack[i]))
      {
        g_test_message ("Not so in level %d", pack[i].level->id);
        g_test_fail ();
      }
}

static void
test_some_level (gconstpointer data)
{
  const Promise *promise = data;
  int n_levels = 0;

  for (int i = 0; i < N_LEVELS; i++)
    if (promise->holds (&pack[i]))
      {
        g_test_message ("Level %d", pack[i].level->id);
        n_levels++;
      }
  g_assert_cmpint (n_levels, >, 0);
}

static void
test_has_no_other_levels (void)
{
  g_autofree char *folder = mc_path (MC_FOLDER_LEVELS, "depths");
  g_auto (GStrv) paths = mc_pack_folder_list (folder, NULL);

  g_assert_cmpuint (g_strv_length (paths), ==, N_LEVELS);
}

static const Promise promises[] = {
  { "/depths/every-level/has-all-texts", test_every_level, has_all_texts },
  { "/depths/every-level/has-its-own-grid-and-name", test_every_level, is_unlike_earlier_levels },
  { "/depths/every-level/has-its-groups-pieces", test_every_level, has_the_pieces_of_its_group },
  { "/depths/every-level/has-one-best-solution", test_every_level, has_one_best_solution },
  { "/depths/every-level/spares-none-or-two", test_every_level, has_none_or_two_spare_mirrors },
  { "/depths/every-level/spares-what-can-win", test_every_level, spares_mirrors_if_they_can_win },
  { "/depths/every-level/fits-its-difficulty", test_every_level, has_a_fitting_difficulty },
  { "/depths/every-level/is-easy-or-needs-thought", test_every_level, is_easy_or_needs_thought },
  { "/depths/every-level/uses-every-portal", test_every_level, uses_every_portal },
  { "/depths/every-level/uses-every-fixed-mirror", test_every_level, uses_every_fixed_mirror },
  { "/depths/every-level/needs-every-crystal", test_every_level, needs_every_crystal },
  { "/depths/some-level/crosses-itself", test_some_level, crosses_itself },
  { "/depths/some-level/uses-both-faces", test_some_level, uses_both_faces_of_a_mirror },
  { "/depths/some-level/starts-away", test_some_level, starts_away_from_the_target },
  { "/depths/some-level/uses-a-portal-both-ways", test_some_level, uses_a_portal_both_ways },
  { "/depths/some-level/turns-on-crystal-order", test_some_level, turns_on_the_order_of_crystals },
};

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/depths/has-no-other-levels", test_has_no_other_levels);
  for (gsize i = 0; i < G_N_ELEMENTS (promises); i++)
    g_test_add_data_func (promises[i].path, &promises[i], promises[i].test);

  for (int i = 0; i < N_LEVELS; i++)
    solved_init (&pack[i], i + 1);
  const int status = g_test_run ();
  for (int i = 0; i < N_LEVELS; i++)
    solved_clear (&pack[i]);
  return status;
}
