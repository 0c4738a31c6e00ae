/* What `validate` offers a repository of levels: pack.ini, ids, uniqueness and report formats. */
#include "mc-run.h"
#include "mc-zip.h"

#define BAD_CHAPTER "[Pack]\nTitle=Test\n\n[Chapter 1]\nTitle=One\nFirst=7\n"
#define ODD_SYMBOL "███████\n█....△█\n█..%..█\n█►....█\n███████\n"

static void
test_pack_file_is_checked (void)
{
  g_autoptr (McRun) run = NULL;

  mc_write_level ("pack/a.txt", 1, 1, ONE_TURN);
  mc_write_file ("pack/pack.ini", BAD_CHAPTER);
  mc_assert_prints ("mirrorcave validate pack", 1, "✗ pack/pack.ini:6:");
  mc_assert_prints ("mirrorcave validate pack/*", 1, "1 pack.ini checked. Failed: 1.");
  mc_assert_prints ("mirrorcave validate pack/pack.ini", 1, "✗ pack/pack.ini:6:");
  mc_assert_prints ("mirrorcave validate pack/a.txt", 0, "Passed: 1.");
  run = mc_run ("mirrorcave validate --format json pack", 1);
  mc_run_assert_json (run, "$.packs[0].problems[*].line", "[6]");
  mc_run_assert_json (run, "$.levels[*].status", "['solvable']");
  mc_run_assert_json (run, "$.failed_packs", "[1]");

  /* A level that is broken is no second fault of the pack. */
  mc_write_level ("pack/b.txt", 7, 1, ODD_SYMBOL);
  mc_assert_prints ("mirrorcave validate pack/pack.ini", 0, "Failed: 0.");
  mc_assert_prints ("mirrorcave validate --json pack", 1, "\"failed_packs\":0");
}

static void
test_id_is_held_against_siblings_in_a_pack (void)
{
  mc_write_level ("pack/a.txt", 1, 1, ONE_TURN);
  mc_write_level ("pack/b.txt", 1, 1, ONE_TURN);
  mc_assert_prints ("mirrorcave validate pack/a.txt", 0, "Passed: 1.");
  mc_write_file ("pack/pack.ini", "[Pack]\nTitle=Test\n");
  mc_assert_prints ("mirrorcave validate pack/a.txt", 1,
                    "a.txt:1:5: The id 1 is already used by “b");
  mc_assert_prints ("cd pack && mirrorcave validate b.txt", 1, "already used by “a.txt”");
  mc_assert_prints ("mirrorcave validate pack/b.txt pack/a.txt", 1, "Passed: 1. Failed: 1.");
}

static void
test_unique_fails_several_best_solutions (void)
{
  mc_write_level ("one.txt", 1, 3, ONE_TURN);
  mc_write_level ("three.txt", 2, 2, TWO_TURNS);
  mc_assert_prints ("mirrorcave validate --unique one.txt", 0, "Passed: 1.");
  mc_assert_prints ("mirrorcave validate three.txt", 0, "Passed: 1.");

  g_autoptr (McRun) run = mc_run ("mirrorcave validate --unique three.txt", 1);
  g_assert_true (g_regex_match_simple ("^✗ three.txt:6:(3: .* x 2|4: .* x 3|5: .* x 4), y 1.$",
                                       run->out, G_REGEX_MULTILINE, 0));
}

static void
test_github_annotations_are_escaped (void)
{
  mc_write_level ("a,b:c%\n::d.txt", 1, 1, ODD_SYMBOL);
  mc_write_level ("free.txt", 2, 1, NO_TURN);

  g_autoptr (McRun) run = mc_run ("mirrorcave validate --format github .", 1);
  g_auto (GStrv) lines = g_strsplit (run->out, "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 4);
  g_assert_true (
      g_str_has_prefix (lines[0], "::error file=a%2Cb%3Ac%25%0A%3A%3Ad.txt,line=7,col=4::"));
  mc_assert_contains (lines[0], "“%25”");
  g_assert_true (g_str_has_prefix (lines[1], "::warning file=free.txt::Level 2"));
  mc_assert_prints ("mirrorcave validate --format github --strict free.txt", 1,
                    "::error file=free");
  mc_assert_prints ("mirrorcave validate --format github gone.txt", 2, "::error file=gone.txt::");
}

static void
note_element (GMarkupParseContext *context, const char *element, const char **names,
              const char **values, gpointer outline, GError **error)
{
  g_string_append_printf (outline, "%s ", element);
  for (int i = 0; g_str_equal (element, "testsuite") && names[i] != NULL; i++)
    if (!g_str_equal (names[i], "name"))
      g_string_append_printf (outline, "%s=%s ", names[i], values[i]);
}

static void
test_junit_report_is_well_formed (void)
{
  g_autoptr (GString) outline = g_string_new (NULL);
  g_autoptr (GMarkupParseContext) parser =
      g_markup_parse_context_new (&(GMarkupParser){ note_element }, 0, outline, NULL);

  mc_write_level ("pack/a<&\"\x01\xff\xef\xbf\xbf.txt", 1, 1, ODD_SYMBOL);
  mc_write_level ("pack/free.txt", 2, 1, NO_TURN);
  mc_write_level ("pack/good.txt", 3, 1, ONE_TURN);
  mc_write_file ("pack/pack.ini", BAD_CHAPTER);

  g_autoptr (McRun) run = mc_run ("mirrorcave validate --format junit pack gone.txt", 2);
  g_assert_true (g_markup_parse_context_parse (parser, run->out, -1, NULL));
  g_assert_true (g_markup_parse_context_end_parse (parser, NULL));
  g_assert_cmpstr (outline->str, ==,
                   "testsuites testsuite tests=5 failures=2 errors=1 testcase failure "
                   "testcase system-out testcase testcase error testcase failure ");
  mc_assert_contains (run->out, "name=\"pack/a&lt;&amp;&quot;\uFFFD\uFFFD\uFFFD.txt\"");
}

static void
test_zip_is_checked_like_its_folder (void)
{
  mc_write_level ("pack/a.txt", 1, 1, ONE_TURN);
  mc_write_level ("pack/b.txt", 2, 1, TWO_TURNS);
  mc_write_file ("pack/pack.ini", BAD_CHAPTER);
  mc_write_file ("torn.zip", "PK\3\4 and no more");

  g_autoptr (McRun) here = mc_run ("pwd", 0);
  g_autofree char *folder = g_build_filename (g_strchomp (here->out), "pack", NULL);
  g_autofree char *zip = g_strconcat (folder, ".zip", NULL);
  g_assert_true (mc_zip_write (folder, zip, NULL));
  mc_assert_prints ("mirrorcave validate pack.zip", 1, "b.txt:4:14: Level 2 unsolvable");
  mc_assert_prints ("mirrorcave validate pack.zip", 1, "pack.ini:6:");
  mc_assert_complains ("mirrorcave validate torn.zip", 2, "damaged");
}

static void
test_unknown_format_is_refused (void)
{
  mc_assert_complains ("mirrorcave validate --format xml .", 2, "not “xml”");
  mc_assert_complains ("mirrorcave validate --format junit --json .", 2, "either");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/ci/pack-file-is-checked", test_pack_file_is_checked);
  g_test_add_func ("/ci/id-is-held-against-siblings-in-a-pack",
                   test_id_is_held_against_siblings_in_a_pack);
  g_test_add_func ("/ci/unique-fails-several-best-solutions",
                   test_unique_fails_several_best_solutions);
  g_test_add_func ("/ci/github-annotations-are-escaped", test_github_annotations_are_escaped);
  g_test_add_func ("/ci/junit-report-is-well-formed", test_junit_report_is_well_formed);
  g_test_add_func ("/ci/zip-is-checked-like-its-folder", test_zip_is_checked_like_its_folder);
  g_test_add_func ("/ci/unknown-format-is-refused", test_unknown_format_is_refused);
  return g_test_run ();
}
