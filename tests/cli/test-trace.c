#include "mc-run.h"

static void
test_win (void)
{
  g_autoptr (McRun) run = NULL;

  mc_write_level ("a.txt", 1, 1, ONE_TURN);
  run = mc_run ("mirrorcave trace --json a.txt 5,3,/", 0);
  mc_run_assert_json (run, "$.path[*].x", "[2,3,4,5,5,5]");
  mc_run_assert_json (run, "$.path[5]", "[{'x':5,'y':1,'direction':'UP'}]");
  mc_run_assert_json (run, "$.end", "['target']");
  mc_run_assert_json (run, "$.complete", "[true]");
  mc_assert_prints ("mirrorcave trace a.txt 5,3,slash", 0, "The level is won.");
}

static void
test_light_has_no_memory (void)
{
  g_autoptr (McRun) run = NULL;

  mc_write_level ("a.txt", 1, 1, ONE_TURN);
  run = mc_run ("mirrorcave trace --json a.txt '2,3,\\'", 0);
  mc_run_assert_json (run, "$.end", "['wall']");
  mc_run_assert_json (run, "$.light[2]", "[[0,0,0.5,0,0,0,0]]");
  mc_run_assert_json (run, "$.light[3]", "[[0,1,1,0.5,0,0,0]]");
}

static void
test_any_order (void)
{
  mc_write_level ("a.txt", 1, 3, TWO_TURNS);
  mc_assert_prints ("mirrorcave trace a.txt 3,3,backslash 3,1,backslash", 0, "won");
  mc_assert_prints ("mirrorcave trace a.txt 3,3,backslash 3,1,backslash 3,2,/", 0, "stops at 1,2");
}

static void
test_loop (void)
{
  mc_write_level ("a.txt", 1, 1,
                  "███████\n"
                  "█╱►.╲.█\n"
                  "█.....█\n"
                  "█╲...▷█\n"
                  "███████\n");
  mc_assert_prints ("mirrorcave trace --json a.txt 4,3,/", 0, "\"end\":\"loop\"");
  mc_assert_prints ("mirrorcave trace a.txt 4,3,/", 0, "loops");
}

static void
test_near_misses (void)
{
  mc_write_level ("a.txt", 1, 2,
                  "███████\n"
                  "█►....█\n"
                  "█◆....█\n"
                  "█...▷.█\n"
                  "███████\n");
  mc_assert_prints ("mirrorcave trace a.txt 4,1,backslash", 0, "the wrong way");
  mc_assert_prints ("mirrorcave trace a.txt 2,1,backslash 2,3,backslash", 0,
                    "1 crystal is still dark");
}

static void
test_refusals (void)
{
  mc_write_level ("a.txt", 1, 2, ONE_TURN);
  mc_assert_complains ("mirrorcave trace a.txt 0,0,/", 2, "0,0,/ is refused");
  mc_assert_complains ("mirrorcave trace a.txt 1,3,/", 2, "1,3,/ is refused");
  mc_assert_complains ("mirrorcave trace a.txt 2,2,/ 2,2,slash", 2, "2,2,slash is refused");
  mc_assert_complains ("mirrorcave trace a.txt 1,1,/ 2,1,/ 3,1,/", 2, "3,1,/ is refused");
  mc_assert_complains ("mirrorcave trace a.txt -1,2,/", 2, "outside the grid");
  mc_assert_complains ("mirrorcave trace a.txt 4294967298,2,/", 2, "outside the grid");
}

static void
test_malformed (void)
{
  mc_write_level ("a.txt", 1, 2, ONE_TURN);
  mc_assert_complains ("mirrorcave trace a.txt 2,2,", 2, "X,Y,TYPE");
  mc_assert_complains ("mirrorcave trace a.txt 2,/", 2, "X,Y,TYPE");
  mc_assert_complains ("mirrorcave trace a.txt b.txt", 2, "X,Y,TYPE");
}

#define PARTING                                                                                    \
  "max_red_prisms: 1\nR = red target up\nc = cyan target down\nB = bat\n███████\n█.R.B.█\n█►....█\n█....c█\n███████\n"

static void
test_branching_light (void)
{
  mc_write_level ("a.txt", 1, 1, PARTING);

  g_autoptr (McRun) won =
      mc_run ("mirrorcave trace a.txt --json 2,2,/,red-prism 5,2,backslash,mirror", 0);
  mc_run_assert_json (won, "$.complete", "[true]");
  mc_run_assert_json (won, "$.reflections", "[null]");
  mc_run_assert_json (won, "$.path", "[]");
  mc_run_assert_json (won, "$.rays[*].colour", "['red','white','cyan','cyan','cyan','cyan']");
  mc_assert_prints ("mirrorcave trace a.txt 2,2,/", 0,
                    "✗ 2,1: Target for a beam going up, red. Its light is white.");
  mc_assert_prints ("mirrorcave trace a.txt 4,2,/", 0, "4,1: The light wakes this bat.");
  mc_assert_complains ("mirrorcave trace a.txt 2,2,/,splitter", 2, "refused");
  mc_assert_complains ("mirrorcave trace a.txt 2,2,/,lens", 2, "red-prism");
}

static void
test_legend_in_commands (void)
{
  mc_write_level ("a.txt", 1, 1, PARTING);

  g_autoptr (McRun) level = mc_run ("mirrorcave export a.txt", 0);
  g_autoptr (McRun) solved = mc_run ("mirrorcave solve a.txt --json", 0);
  mc_run_assert_json (level, "$.grid[3][5]", "['c']");
  mc_run_assert_json (level, "$.legend.c",
                      "[{'piece':'target','colour':'cyan','direction':'DOWN'}]");
  mc_run_assert_json (level, "$.targets[*].colour", "['red','cyan']");
  mc_run_assert_json (level, "$.target", "[{'x':2,'y':1,'direction':'UP'}]");
  mc_run_assert_json (solved, "$.mirrors[*].piece", "['red-prism','mirror']");
  mc_run_assert_json (solved, "$.reflections", "[null]");
  mc_assert_prints ("mirrorcave solve a.txt", 0, "Pieces: 2,2,/,red-prism 5,2,\\");
  mc_assert_prints ("mirrorcave validate a.txt", 0, "solvable (2 pieces)");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/trace/lists-the-path-to-the-target", test_win);
  g_test_add_func ("/trace/light-is-that-of-the-last-beam-only", test_light_has_no_memory);
  g_test_add_func ("/trace/takes-mirrors-in-the-dark-and-after-a-win", test_any_order);
  g_test_add_func ("/trace/reports-a-loop", test_loop);
  g_test_add_func ("/trace/explains-a-near-miss", test_near_misses);
  g_test_add_func ("/trace/names-the-mirror-that-the-rules-refuse", test_refusals);
  g_test_add_func ("/trace/shows-how-to-write-a-mirror", test_malformed);
  g_test_add_func ("/trace/follows-branching-light", test_branching_light);
  g_test_add_func ("/trace/export-and-solve-know-the-new-pieces", test_legend_in_commands);
  return g_test_run ();
}
