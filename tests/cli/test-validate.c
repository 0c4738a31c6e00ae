#include "mc-run.h"

#define WALLED_OFF                                                                                 \
  "███████\n"                                                                        \
  "█►.█..█\n"                                                                              \
  "█..█..█\n"                                                                                \
  "█..█.▷█\n"                                                                              \
  "███████\n"

/* Far more search than fits in a microsecond. */
#define MANY_CRYSTALS                                                                              \
  "████████████████\n"                                             \
  "█►.............█\n"                                                                       \
  "█..◆.......◆...█\n"                                                                     \
  "█......◆.......█\n"                                                                       \
  "█.◆.........◆..█\n"                                                                     \
  "█....◆.........█\n"                                                                       \
  "█........◆....◆█\n"                                                                     \
  "█◆.............█\n"                                                                       \
  "█.....◆......◆.█\n"                                                                     \
  "█...◆..........█\n"                                                                       \
  "█.........◆....█\n"                                                                       \
  "█.......◆.....▷█\n"                                                                     \
  "████████████████\n"

static void
test_line_for_each_level (void)
{
  g_autoptr (McRun) run = NULL;

  mc_write_level ("pack/level-10.TXT", 10, 2, TWO_TURNS);
  mc_write_level ("pack/level-9.txt", 9, 1, ONE_TURN);
  mc_write_file ("pack/pack.ini", "[Pack]\nTitle=Test\n");
  run = mc_run ("mirrorcave validate --strict pack", 0);
  g_assert_cmpstr (run->out, ==,
                   "✓ Level 9 solvable (1 mirror)\n"
                   "✓ Level 10 solvable (2 mirrors)\n"
                   "2 levels checked. Passed: 2. Failed: 0. With warnings: 0.\n");
  g_assert_cmpstr (run->err, ==, "");
}

static void
test_problems_are_located (void)
{
  g_autoptr (McRun) run = NULL;

  mc_write_level ("a.txt", 1, 100, "███████\n█....△█\n█..?..█\n█►....█\n███████\n");
  mc_assert_prints ("mirrorcave validate a.txt", 1, "✗ a.txt:7:4: ");
  run = mc_run ("mirrorcave validate --json a.txt", 1);
  mc_run_assert_json (run, "$.levels[0].status", "['invalid']");
  mc_run_assert_json (run, "$.levels[0].min_mirrors", "[null]");
  mc_run_assert_json (run, "$.levels[0].problems[*].severity", "['error','error']");
  mc_run_assert_json (run, "$.levels[0].problems[*].line", "[4,7]");
}

static void
test_small_budget (void)
{
  g_autoptr (McRun) run = NULL;

  mc_write_level ("a.txt", 1, 1, TWO_TURNS);
  mc_write_level ("b.txt", 2, 9, WALLED_OFF);
  mc_assert_prints ("mirrorcave validate a.txt", 1,
                    "✗ a.txt:4:14: Level 1 unsolvable: it takes 2 mirrors, but max_mirrors is 1.");
  mc_assert_prints ("mirrorcave validate b.txt", 1, "no number of mirrors");
  run = mc_run ("mirrorcave validate --json .", 1);
  mc_run_assert_json (run, "$.levels[*].status", "['unsolvable','unsolvable']");
  mc_run_assert_json (run, "$.levels[*].needed_mirrors", "[2,null]");
}

static void
test_warnings (void)
{
  mc_write_level ("free.txt", 1, 1, NO_TURN);
  mc_write_level ("key.txt", 2, 1, "colour: red\n" ONE_TURN);
  mc_assert_prints ("mirrorcave validate .", 0, "Passed: 2. Failed: 0. With warnings: 2.");
  mc_assert_prints ("mirrorcave validate --strict free.txt", 1, "won with no mirror");
  mc_assert_prints ("mirrorcave validate --strict key.txt", 1, "⚠ key.txt:5:1: ");
}

static void
test_timeout (void)
{
  mc_write_level ("a.txt", 1, 40, MANY_CRYSTALS);
  mc_assert_prints ("mirrorcave validate --timeout 0.000001 a.txt", 0, "⚠ a.txt: Level 1 timeout");
  mc_assert_prints ("mirrorcave validate --timeout 0.000001 --strict --json a.txt", 1,
                    "\"status\":\"timeout\"");
  mc_assert_prints ("mirrorcave solve --timeout 0.000001 a.txt", 1, "timeout");
}

static void
test_repeated_id (void)
{
  g_autoptr (McRun) run = NULL;

  mc_write_level ("one/a.txt", 5, 1, ONE_TURN);
  mc_write_level ("one/b.txt", 5, 2, TWO_TURNS);
  mc_write_level ("two/a.txt", 5, 1, ONE_TURN);
  run = mc_run ("mirrorcave validate --json .", 1);
  mc_run_assert_json (run, "$.levels[*].status", "['solvable','invalid','solvable']");
  mc_run_assert_json (run, "$.levels[*].min_mirrors", "[1,null,1]");
  mc_assert_prints ("mirrorcave validate one/a.txt two/../one/b.txt", 1,
                    "b.txt:1:5: The id 5 is already used by “a.txt”");
}

static void
test_each_file_once (void)
{
  g_autoptr (McRun) run = NULL;

  mc_write_level ("pack/a.txt", 1, 1, ONE_TURN);
  mc_write_level ("pack/deeper/b.txt", 1, 1, ONE_TURN);
  mc_write_file ("pack/.hidden/notes.txt", "No level.");
  run = mc_run ("ln -s .. pack/deeper/up && mirrorcave validate --json pack ./pack/a.txt pack/", 0);
  mc_run_assert_json (run, "$.levels[*].file", "['pack/a.txt','pack/deeper/b.txt']");
  mc_assert_prints ("mirrorcave validate pack", 0, "(1 mirror)  pack/deeper/b.txt\n");
}

static void
test_order (void)
{
  g_autoptr (GString) want = g_string_new (NULL);

  for (int id = 1; id <= 300; id++)
    {
      g_autofree char *name = g_strdup_printf ("level-%d.txt", id);

      mc_write_level (name, id, 2, TWO_TURNS);
      g_string_append_printf (want, "✓ Level %d solvable (2 mirrors)\n", id);
    }
  mc_assert_prints ("mirrorcave validate .", 0, want->str);
}

static void
test_unreadable_path (void)
{
  g_autoptr (McRun) run = NULL;

  mc_write_level ("a.txt", 1, 1, ONE_TURN);
  run = mc_run ("mirrorcave validate --json missing.txt a.txt", 2);
  mc_assert_contains (run->err, "missing.txt");
  mc_run_assert_json (run, "$.levels[*].file", "['a.txt']");
}

static void
test_no_level (void)
{
  mc_assert_complains ("mkdir empty && mirrorcave validate empty", 2, "No level was found");
}

static void
test_endless_input (void)
{
  mc_assert_complains ("mirrorcave validate /dev/zero", 2, "not a regular file");
  mc_assert_complains ("mkdir p && mkfifo p/a.txt && mirrorcave validate p", 2, "p/a.txt");
  mc_assert_complains ("mkdir l && ln -s a.txt l/a.txt && mirrorcave validate l", 2, "l/a.txt");
  mc_assert_prints ("truncate -s 1G big.txt && mirrorcave validate big.txt", 1, "1 MiB");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/validate/prints-a-line-for-each-level-and-a-total", test_line_for_each_level);
  g_test_add_func ("/validate/every-problem-is-located", test_problems_are_located);
  g_test_add_func ("/validate/says-how-many-mirrors-it-would-take", test_small_budget);
  g_test_add_func ("/validate/warnings-fail-only-when-strict", test_warnings);
  g_test_add_func ("/validate/time-out-is-a-warning", test_timeout);
  g_test_add_func ("/validate/repeated-id-spoils-the-later-file-of-a-folder", test_repeated_id);
  g_test_add_func ("/validate/links-and-repeated-paths-give-each-file-once", test_each_file_once);
  g_test_add_func ("/validate/many-levels-come-out-in-order", test_order);
  g_test_add_func ("/validate/unreadable-path-does-not-hide-the-rest", test_unreadable_path);
  g_test_add_func ("/validate/finding-no-level-is-an-error", test_no_level);
  g_test_add_func ("/validate/devices-pipes-loops-and-giants-are-refused", test_endless_input);
  return g_test_run ();
}
