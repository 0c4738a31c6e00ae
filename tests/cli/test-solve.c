#include "mc-run.h"

static void
test_json (void)
{
  g_autoptr (McRun) run = NULL;

  mc_write_level ("a.txt", 1, 3, ONE_TURN);
  run = mc_run ("mirrorcave solve --json a.txt", 0);
  mc_run_assert_json (run, "$.status", "['solvable']");
  mc_run_assert_json (run, "$.min_mirrors", "[1]");
  mc_run_assert_json (run, "$.reflections", "[1]");
  mc_run_assert_json (run, "$.mirrors[*]", "[{'x':5,'y':3,'type':'/','piece':'mirror'}]");
}

static void
test_counts_solutions (void)
{
  mc_write_level ("a.txt", 1, 2, TWO_TURNS);
  mc_assert_prints ("mirrorcave solve --json a.txt", 0, "\"solutions\":3,");
  mc_assert_prints ("mirrorcave solve a.txt", 0, "Best solutions: 3\n");
}

static void
test_picture (void)
{
  mc_write_level ("a.txt", 1, 1, ONE_TURN);
  mc_assert_prints ("mirrorcave solve a.txt", 0,
                    "   0    5\n"
                    " 0 ███████\n"
                    " 1 █....△█\n"
                    " 2 █....│█\n"
                    " 3 █►───/█\n"
                    " 4 ███████\n"
                    "\n"
                    "Mirrors: 5,3,/\n");
}

static void
test_no_solution (void)
{
  g_autoptr (McRun) run = NULL;

  mc_write_level ("a.txt", 1, 1, TWO_TURNS);
  run = mc_run ("mirrorcave solve --json a.txt", 1);
  mc_run_assert_json (run, "$.status", "['unsolvable']");
  mc_run_assert_json (run, "$.min_mirrors", "[null]");
  mc_run_assert_json (run, "$.solutions", "[0]");
  mc_run_assert_json (run, "$.mirrors", "[[]]");
}

static void
test_effort (void)
{
  mc_write_level ("a.txt", 1, 1, ONE_TURN);
  mc_assert_prints ("mirrorcave solve --effort --json a.txt", 0, "\"effort\":1,\"thinking\":1,");
  mc_assert_prints ("mirrorcave solve --effort a.txt", 0,
                    "about 1 move, as an estimate\nThinking: about 1 plan,");
}

static void
test_export (void)
{
  g_autoptr (McRun) run = NULL;

  mc_write_level ("a.txt", 12, 1, "name[cs]: Zkouška\n" ONE_TURN);
  run = mc_run ("LANGUAGE=cs mirrorcave export a.txt", 0);
  mc_run_assert_json (run, "$.id", "[12]");
  mc_run_assert_json (run, "$.name", "['Test']");
  mc_run_assert_json (run, "$.hint", "['']");
  mc_run_assert_json (run, "$.grid[3]", "[['█','►','.','.','.','.','█']]");
  mc_run_assert_json (run, "$.target", "[{'x':5,'y':1,'direction':'UP'}]");
}

static void
test_bad_files (void)
{
  static const char *const commands[] = { "solve", "trace", "export" };

  mc_write_level ("bad.txt", 1, 100, ONE_TURN);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *invalid = g_strdup_printf ("mirrorcave %s --json bad.txt", commands[i]);
      g_autofree char *missing = g_strdup_printf ("mirrorcave %s missing.txt", commands[i]);
      g_autoptr (McRun) run = mc_run (invalid, 1);

      mc_run_assert_json (run, "$.status", "['invalid']");
      mc_run_assert_json (run, "$.problems[*].line", "[4]");
      mc_assert_complains (missing, 2, "missing.txt");
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/solve/json-has-the-fewest-mirrors", test_json);
  g_test_add_func ("/solve/best-solutions-are-counted", test_counts_solutions);
  g_test_add_func ("/solve/people-get-a-picture", test_picture);
  g_test_add_func ("/solve/unsolvable-level-fails-with-no-mirrors", test_no_solution);
  g_test_add_func ("/solve/effort-is-reported-on-request", test_effort);
  g_test_add_func ("/export/gives-the-level-untranslated", test_export);
  g_test_add_func ("/commands/tell-an-invalid-level-from-a-missing-file", test_bad_files);
  return g_test_run ();
}
