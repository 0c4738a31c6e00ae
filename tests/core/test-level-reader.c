#include "mc-level-reader.h"
#include "mc-test.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const char clean[] = "id: 7\n"
                            "name: At 3:45 # <b>%s\n"
                            "difficulty: easy\n"
                            "max_mirrors: 2\n"
                            "\n"
                            "███████\n"
                            "█....△█\n"
                            "█.█...█\n"
                            "█►....█\n"
                            "███████\n";

static char *
edited (const char *old, const char *new)
{
  GString *text = g_string_new (clean);

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  return g_string_free (text, FALSE);
}

static void
test_harmless_spellings (void)
{
  static const char *const edits[][2] = {
    { "id:", "\uFEFFid:" },
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\n", " \t\n\n\u00A0 " },
    { "\n", "\n# id: 9\n" },
    { "\n\n", "\n########\n" },
    { "\n\n", "\n#######\n#..◆..#\n#######\n" },
    { "█►", "# █..◆..█\n#█..◆..█\n# 1234567\n# ...\n####################\n█►" },
    { ": e", "\t:E" },
    { "max_", "MAX_" },
    { ".", " " },
    { ".", "\u00A0" },
    { ".", "\t" },
    { "►", "▶\uFE0F" },
    { "█\n", "█\uFE0E\n" },
    { "█►....█\n███████\n", "█►....█\n███████" },
    { "7", "007" },
    { "\n\n", "\nhint:\nName [cs]:\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autofree char *text = edited (edits[i][0], edits[i][1]);
      g_autoptr (GArray) problems = mc_problems_new ();
      g_autoptr (McLevel) level = mc_level_parse (text, -1, problems);

      g_assert_cmpuint (problems->len, ==, 0);

      g_autofree char *written = mc_level_to_text (level);
      g_assert_cmpstr (written, ==, clean);
    }
}

static void
test_mistakes (void)
{
  static const struct
  {
    const char *old, *new;
    int line, column;
    const char *says;
  } cases[] = {
    { "id: 7", "id: 0", 1, 5, "from 1 to 2147483647" },
    { "id: 7", "id: 2147483648", 1, 5, "from 1 to 2147483647" },
    { ": 2", ":  two", 4, 15, "“two”" },
    { "easy", "tough", 3, 13, "easy, medium or hard" },
    { "At 3:45 # <b>%s", "", 2, 6, "name is empty" },
    { "\n\n", "\n ID: 8\n", 5, 2, "already given on line 1" },
    { "\n\n", "\nname[pt-BR]: a\nname[PT_br]: b\n", 6, 1, "already given on line 5" },
    { "\n\n", "\nwalls are █\n", 5, 1, "neither" },
    { "max_mirrors: 2\n", "", 0, 0, "“max_mirrors” is missing" },
    { "█.█...█", "  █.█.x.█", 8, 7, "“x” is not a piece" },
    { "█.█...█", "█\uFE0F.█.\033.█", 8, 6, "“U+001B”" },
    { "█.█...█", "█.█♣..█", 8, 4, "“♣” is not a piece" },
    { "█.█...█", "█.█\\..█", 8, 4, "“╲”" },
    { "█.█...█", "█.#...█", 8, 3, "Walls are “█”" },
    { "█.█...█", "█.█..█", 8, 7, "has 6 cells" },
    { "\n\n███████", "\n\n████████", 6, 8, "has 8 cells" },
    { "█.█...█", "..█...█", 8, 1, "gap" },
    { "█.█...█", "█.█.4.█", 8, 5, "Portal 4 has only one end" },
    { "█.█...█", "█.█444█", 8, 6, "both its ends" },
    { "█.█...█\n", "", 6, 1, "7×4" },
    { "█.█...█", "█◆◆◆◆◆█\n█◆◆◆◆◆█\n█◆◆◆◆◆█\n█◆◆...█", 11, 3, "at most 16" },
    { "►", ".", 0, 0, "no lamp" },
    { "△", ".", 0, 0, "no target" },
    { "█", "#", 6, 1, "Walls are “█”" },
    { "█►....█", "#►....#", 9, 1, "Walls are “█”" },
    { "\n\n███████", "\n\n#######", 6, 1, "Walls are “█”" },
    { "█.█...█", "█.█...█ # a note", 8, 9, "line of its own" },
    { "█.█...█", "█.█.:.█", 8, 5, "“:” is not a piece" },
    { "At", "A\xe8", 2, 8, "UTF-8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = edited (cases[i].old, cases[i].new);
      g_autoptr (GArray) problems = mc_problems_new ();

      g_assert_null (mc_level_parse (text, -1, problems));

      const McProblem *problem = mc_problems_first_error (problems);
      mc_assert_contains (problem->message, cases[i].says);
      g_assert_cmpint (problem->place.line, ==, cases[i].line);
      g_assert_cmpint (problem->place.column, ==, cases[i].column);
      g_assert_cmpuint (problems->len, ==, 1);
    }
}

static void
assert_only_warns (const char *old, const char *new, const char *says)
{
  g_autofree char *text = edited (old, new);
  g_autoptr (GArray) problems = mc_problems_new ();
  g_autoptr (McLevel) level = mc_level_parse (text, -1, problems);

  g_assert_nonnull (level);
  g_assert_cmpuint (problems->len, ==, 1);
  mc_assert_contains (g_array_index (problems, McProblem, 0).message, says);

  g_autofree char *written = mc_level_to_text (level);
  g_assert_cmpstr (written, ==, clean);
}

static void
test_unknown_keys (void)
{
  static const char *const lines[] = {
    "k12: v",        "v1.2.3: x", "2027-11-14: done", "1.: first",
    "12: █ is rock", "my key: 1", "č12: █",           "~~: x",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *start = g_strconcat (lines[i], "\nid:", NULL);

      assert_only_warns ("id:", start, "is unknown");
    }
}

static void
test_comment_like_a_row (void)
{
  assert_only_warns ("█►", "#..◆..#\n█►", "looks like a grid row");
  assert_only_warns ("█►", "#█.◆..█\n█►", "looks like a grid row");
  assert_only_warns ("█►", "#►.*\n█►", "looks like a grid row");
}

static void
test_reports_everything_in_order (void)
{
  g_autoptr (GArray) problems = mc_problems_new ();

  g_assert_null (mc_level_parse (
      "██?██\n█►.▷█\n█...█\n█..?█\n█████\nid: x\ncolour: red\nname: a\nmax_mirrors: 1", -1,
      problems));
  g_assert_cmpuint (problems->len, ==, 5);
  mc_assert_point (g_array_index (problems, McProblem, 1).place.cell, 3, 3);
  g_assert_cmpint (g_array_index (problems, McProblem, 3).severity, ==, MC_SEVERITY_WARNING);
  mc_assert_contains (g_array_index (problems, McProblem, 4).message, "difficulty");
}

static void
assert_size_verdict (int width, int height, const char *says)
{
  McGrid *grid = mc_grid_new (width, height);
  g_autoptr (McLevel) level = mc_level_new (grid);
  g_autoptr (GError) error = NULL;

  level->id = 1;
  level->texts[MC_TEXT_NAME] = g_strdup ("Large");
  mc_grid_set (grid, (McPoint){ 1, 1 }, MC_CELL (MC_PIECE_LAMP, 0));
  mc_grid_set (grid, (McPoint){ width - 2, height - 2 }, MC_CELL (MC_PIECE_TARGET, 0));

  g_autofree char *text = mc_level_to_text (level);
  g_autoptr (McLevel) read = mc_level_parse_or_explain (text, &error);
  g_assert_true ((read != NULL) == (says == NULL));
  if (says != NULL)
    mc_assert_contains (error->message, says);
}

static void
test_limits (void)
{
  assert_size_verdict (5, 5, NULL);
  assert_size_verdict (100, 100, NULL);
  assert_size_verdict (101, 5, "too wide");
  assert_size_verdict (5, 101, "too tall");
  assert_size_verdict (600, 600, "1 MiB");
}

static void
assert_load_fails (const char *path, const char *says)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mc_level_load_or_explain (path, &error));
  mc_assert_contains (error->message, says);
}

static void
test_odd_files (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "level.txt", NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  assert_load_fails (path, "No such file");
  assert_load_fails (g_get_home_dir (), "folder");
  assert_load_fails ("/dev/zero", "not a regular file");
  g_assert_no_errno (mkfifo (path, 0600));
  assert_load_fails (path, "not a regular file");
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (symlink (path, path));
  assert_load_fails (path, "symbolic links");
  g_assert_no_errno (g_unlink (path));
  g_assert_true (g_file_set_contents (path, "", 0, NULL));
  assert_load_fails (path, "empty");
  g_assert_no_errno (truncate (path, (off_t) 1 << 30));
  assert_load_fails (path, "1 MiB");
}

static void
test_file_names (void)
{
  g_assert_true (mc_is_level_file_name ("LEVEL.TXT"));
  g_assert_false (mc_is_level_file_name ("._level.txt"));
  g_assert_false (mc_is_level_file_name ("level.txt~"));
}

static void
test_zero_byte (void)
{
  static const char text[] = "id: 1\nname: A\0B\n";
  g_autoptr (GArray) problems = mc_problems_new ();

  g_assert_null (mc_level_parse (text, sizeof text - 1, problems));

  const McProblem *problem = mc_problems_first_error (problems);
  mc_assert_contains (problem->message, "zero byte");
  g_assert_cmpint (problem->place.line, ==, 2);
  g_assert_cmpint (problem->place.column, ==, 8);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/reader/harmless-spellings-change-nothing", test_harmless_spellings);
  g_test_add_func ("/reader/each-mistake-gets-one-located-message", test_mistakes);
  g_test_add_func ("/reader/any-unknown-key-is-a-warning", test_unknown_keys);
  g_test_add_func ("/reader/a-comment-like-a-row-is-a-warning", test_comment_like_a_row);
  g_test_add_func ("/reader/reports-every-problem-in-order", test_reports_everything_in_order);
  g_test_add_func ("/reader/keeps-to-the-size-limits", test_limits);
  g_test_add_func ("/reader/refuses-odd-files-by-name", test_odd_files);
  g_test_add_func ("/reader/knows-level-files-by-name", test_file_names);
  g_test_add_func ("/reader/a-zero-byte-is-named-and-located", test_zero_byte);
  return g_test_run ();
}
