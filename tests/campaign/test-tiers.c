#include "mc-campaign-test.h"
#include "mc-effort.h"
#include "mc-user-packs.h"
#include "mc-wall-follower.h"

#define LEVELS_IN_A_TIER 5
#define FIRST_MEDIUM (FIRST_PUZZLE + LEVELS_IN_A_TIER)
#define FIRST_HARD (FIRST_MEDIUM + LEVELS_IN_A_TIER)

typedef struct
{
  int low, high;
} Range;

typedef struct
{
  Range mirrors, reflections, side;
} Tier;

static const Tier tiers[MC_N_DIFFICULTIES] = {
  [MC_EASY] = { .mirrors = { 2, 3 }, .reflections = { 0, 3 }, .side = { 10, 15 } },
  [MC_MEDIUM] = { .mirrors = { 3, 5 }, .reflections = { 4, 6 }, .side = { 10, 20 } },
  [MC_HARD] = { .mirrors = { 5, 7 }, .reflections = { 7, G_MAXINT }, .side = { 10, 25 } },
};

static void
assert_within (int value, Range range)
{
  g_assert_cmpint (value, >=, range.low);
  g_assert_cmpint (value, <=, range.high);
}

static void
test_tier (gconstpointer id)
{
  g_autoptr (Solved) solved = solved_load (GPOINTER_TO_INT (id));
  const McDifficulty difficulty = (solved->level->id - FIRST_PUZZLE) / LEVELS_IN_A_TIER;
  const Tier *tier = &tiers[difficulty];

  g_assert_cmpint (solved->level->difficulty, ==, difficulty);
  assert_within (solved->verdict->min_mirrors, tier->mirrors);
  assert_within (solved->verdict->reflections, tier->reflections);
  assert_within (solved->grid->width, tier->side);
  assert_within (solved->grid->height, tier->side);
}

static void
test_budget (gconstpointer id)
{
  g_autoptr (Solved) solved = solved_load (GPOINTER_TO_INT (id));
  const int spare = solved->level->stock.mirrors - solved->verdict->min_mirrors;

  assert_within (solved->level->stock.mirrors, tiers[solved->level->difficulty].mirrors);
  g_assert_true (spare == 0 || spare == 2);
}

static void
test_unique (gconstpointer id)
{
  g_autoptr (Solved) solved = solved_load (GPOINTER_TO_INT (id));

  g_assert_cmpint (solved->verdict->n_solutions, ==, 1);
}

static void
test_pieces (gconstpointer id)
{
  g_autoptr (Solved) solved = solved_load (GPOINTER_TO_INT (id));
  const McGrid *grid = solved->level->grid;
  const int fixed = count_pieces (grid, MC_PIECE_FIXED_MIRROR);
  const int plain = count_pieces (grid, MC_PIECE_WALL) + count_pieces (grid, MC_PIECE_FLOOR);
  const int lamp_and_target = 2;

  g_assert_cmpint (plain + fixed + lamp_and_target, ==, mc_grid_n_cells (grid));
  if (solved->level->id < FIRST_MEDIUM)
    g_assert_cmpint (fixed, ==, 0);
  else
    g_assert_cmpint (solved->beam.reflections, >, mc_judge (solved->grid, &solved->beam).n_pieces);
}

static void
test_texts (gconstpointer id)
{
  g_autoptr (Solved) solved = solved_load (GPOINTER_TO_INT (id));
  const char *hint = solved->level->texts[MC_TEXT_HINT];

  g_assert_nonnull (solved->level->texts[MC_TEXT_DESCRIPTION]);
  g_assert_nonnull (hint);
  g_assert_null (strpbrk (hint, "0123456789"));
  g_assert_null (solved->level->translations);
}

static int
effort_of (const Solved *solved)
{
  const int effort = mc_effort_estimate (solved->level->grid, solved->level->stock, 0, NULL);

  g_assert_cmpint (effort, !=, MC_EFFORT_UNKNOWN);
  return effort;
}

/* A player whose first plan works needs one move for each mirror and no more. */
static void
test_obvious_route_fails (gconstpointer id)
{
  g_autoptr (Solved) solved = solved_load (GPOINTER_TO_INT (id));

  g_assert_cmpint (effort_of (solved), >, solved->verdict->min_mirrors);
}

static void
test_wall_follower_loses (gconstpointer id)
{
  g_autoptr (Solved) solved = solved_load (GPOINTER_TO_INT (id));

  g_assert_false (mc_wall_follower_wins (solved->level->grid, solved->level->stock.mirrors));
}

static void
test_offers_a_choice (gconstpointer id)
{
  g_autoptr (Solved) solved = solved_load (GPOINTER_TO_INT (id));

  g_assert_cmpint (mc_thinking_estimate (solved->level->grid, solved->level->stock, 0, NULL), >=,
                   5);
}

static void
test_twenty_different_levels (void)
{
  g_autofree char *folder = mc_path (MC_FOLDER_LEVELS, "classic");
  g_auto (GStrv) files = mc_pack_folder_list (folder, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_cmpuint (g_strv_length (files), ==, LAST_LEVEL);
  for (int id = 1; id <= LAST_LEVEL; id++)
    {
      g_autoptr (Solved) solved = solved_load (id);

      g_assert_true (g_hash_table_add (seen, g_strdup (solved->level->texts[MC_TEXT_NAME])));
      g_assert_true (
          g_hash_table_add (seen, mc_grid_hash (solved->level->grid, solved->level->stock)));
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  add_for_levels ("/tiers/fits-its-tier", FIRST_PUZZLE, LAST_LEVEL, test_tier);
  add_for_levels ("/tiers/budget-is-the-least-or-two-more", FIRST_PUZZLE, LAST_LEVEL, test_budget);
  add_for_levels ("/tiers/has-one-best-solution", FIRST_MEDIUM, LAST_LEVEL, test_unique);
  add_for_levels ("/tiers/uses-walls-and-later-fixed-mirrors", 1, LAST_LEVEL, test_pieces);
  add_for_levels ("/tiers/has-a-description-and-a-hint-with-no-figures", 1, LAST_LEVEL, test_texts);
  add_for_levels ("/tiers/obvious-route-fails", FIRST_PUZZLE, LAST_LEVEL, test_obvious_route_fails);
  add_for_levels ("/tiers/wall-follower-loses", FIRST_PUZZLE, LAST_LEVEL, test_wall_follower_loses);
  add_for_levels ("/tiers/hard-levels-take-several-plans", FIRST_HARD, LAST_LEVEL,
                  test_offers_a_choice);
  g_test_add_func ("/tiers/hold-twenty-different-levels", test_twenty_different_levels);
  return g_test_run ();
}
