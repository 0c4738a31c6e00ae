/* Levels are only ever asked to defeat this player, so here it shows that it can win. */
#include "mc-test.h"
#include "mc-wall-follower.h"

static void
test_wins_within_budget (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("██████\n"
                                          "█◁...█\n"
                                          "████.█\n"
                                          "█►...█\n"
                                          "██████\n");

  g_assert_true (mc_wall_follower_wins (grid, 2));
  g_assert_false (mc_wall_follower_wins (grid, 1));
}

static void
test_misses_early_turn (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("███████\n"
                                          "██△████\n"
                                          "██.████\n"
                                          "█►....█\n"
                                          "███████\n");

  g_assert_false (mc_wall_follower_wins (grid, 3));
}

static void
test_turns_before_water (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("███████\n"
                                          "███△███\n"
                                          "███.███\n"
                                          "█►..~~█\n"
                                          "███████\n");

  g_assert_true (mc_wall_follower_wins (grid, 1));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/wall-follower/wins-with-either-slant-within-budget", test_wins_within_budget);
  g_test_add_func ("/wall-follower/misses-a-turn-short-of-the-wall", test_misses_early_turn);
  g_test_add_func ("/wall-follower/turns-on-the-last-dry-cell", test_turns_before_water);
  return g_test_run ();
}
