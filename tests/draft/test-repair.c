#include "mc-draft-test.h"

#include "mc-level-reader.h"
#include "mc-repair.h"

#define NEW_HEADER "id: 7\nname: New Level\ndifficulty: easy\nmax_mirrors: 5\n\n"
#define ROOM                                                                                       \
  "█████\n"                                                                              \
  "█►.╲█\n"                                                                                \
  "█╱.██\n"                                                                                \
  "█..▽█\n"                                                                                  \
  "█████\n"

static void
assert_repair (const char *broken, const char *wanted)
{
  g_autofree char *repaired = mc_repair (broken, 7);
  g_autoptr (GError) error = NULL;
  g_autoptr (McLevel) level = mc_level_parse_or_explain (repaired, &error);

  g_assert_cmpstr (repaired, ==, wanted);
  g_assert_no_error (error);
}

static void
test_bare_grid_gets_a_header (void)
{
  assert_repair ("# By me\n" ROOM, "# By me\n" NEW_HEADER ROOM);
}

static void
test_short_rows_and_slashes_are_spelled_out (void)
{
  assert_repair (HEADER "█████\n█►.\\█\n█/.█\n█..▽█\n███\n", HEADER ROOM);
}

static void
test_hashes_become_rock (void)
{
  assert_repair (HEADER "#####\n#►.╲#\n#╱.##\n#..▽#\n#####\n", HEADER ROOM);
}

static void
test_typed_grid_shows_and_is_repaired_whole (void)
{
  static const char *const cases[][2] = {
    { "#####\n#►.╲#\n#╱.\n#..▽#\n#####\n", ROOM },
    { "###\n#►.╲\n╱.##\n#..▽#\n####\n", ROOM },
    { "#####\n>.\\#\n#/.##\n#..▽#\n#####\n", ROOM },
    { "#####\n#> \\#\n#/ ##\n#  ▽#\n#####\n", "█████\n█► ╲█\n█╱ ██\n█  ▽█\n█████\n" },
    { "█████\n#►.╲█\n█╱.##\n#..▽#\n#####\n", ROOM },
    { "#####\n█►.╲█\n█╱.██\n█..▽█\n#####\n", ROOM },
    { "#####\n#►.╲#\n#╱.##\n#..▽#\n█████\n", ROOM },
    { "█████\n#►..#\n█...█\n█...█\n█..▽█\n█████\n", "█████\n█►..█\n█...█\n█...█\n█..▽█\n█████\n" },
    { "######\n#v..#\n#.*.#\n#..T#\n#####\n", "██████\n█▼..██\n█.◆.██\n█..▽██\n██████\n" },
    { " #####\n\t#^.T#\n\n #...#\n #...#\n #####", " █████\n\t█▲.△█\n\n █...█\n █...█\n █████" },
    { "############\n## My map ##\n#01234\n#####\n#►.╲#\n# ...\n# #..*#\n#╱.##\n#v1.2\n#..▽#\n#####\n# ► lamp\n",
      "############\n## My map ##\n#01234\n█████\n█►.╲█\n# ...\n# #..*#\n█╱.██\n#v1.2\n█..▽█\n█████\n# ► lamp\n" },
    { "#####\n#►.╲# # move it\n█╱.██ <- Two\n#..▽#\n#####\n",
      "█████\n█►.╲█\n# move it\n█╱.██\n# <- Two\n█..▽█\n█████\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *typed = g_strconcat (HEADER, cases[i][0], NULL);
      g_autofree char *wanted = g_strconcat (HEADER, cases[i][1], NULL);
      g_autoptr (McDraft) draft = mc_test_draft (typed);
      g_autoptr (McLevel) level = mc_level_parse_or_explain (wanted, NULL);
      g_autofree char *shown = mc_grid_to_text (mc_draft_get_grid (draft));
      g_autofree char *rows = mc_grid_to_text (level->grid);

      g_assert_null (mc_level_parse_or_explain (typed, NULL));
      g_assert_cmpstr (shown, ==, rows);
      assert_repair (typed, wanted);
    }
}

static void
test_row_that_passes_for_a_comment_is_taken_in (void)
{
  assert_repair (HEADER "█████\n█►..█\n#.◆.#\n█...█\n█..▽█\n█████\n",
                 HEADER "█████\n█►..█\n█.◆.█\n█...█\n█..▽█\n█████\n");
}

static void
test_drawing_on_a_typed_grid_changes_that_grid (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("# Mine\n#####\n#.x*#\n#..\n#####\n");
  g_autoptr (McGrid) grid = mc_grid_copy (mc_draft_get_grid (draft));

  mc_draft_set_grid (draft, grid, MC_NO_GESTURE);
  g_assert_false (mc_draft_can_undo (draft));
  mc_grid_set (grid, (McPoint){ 1, 1 }, MC_CELL (MC_PIECE_LAMP, MC_RIGHT));
  mc_draft_set_grid (draft, grid, MC_NO_GESTURE);
  mc_assert_text (draft, "# Mine\n█████\n█►x◆█\n█..██\n█████\n");
}

static void
test_stray_lines_and_repeated_keys_become_comments (void)
{
  assert_repair (HEADER "Name: Other\nremember the milk\n" ROOM,
                 HEADER "# Name: Other\n# remember the milk\n" ROOM);
}

static void
test_sound_level_is_left_alone (void)
{
  assert_repair ("#####\nmood: calm\n" HEADER ROOM, "#####\nmood: calm\n" HEADER ROOM);
}

static void
test_broken_file_opens_unchanged (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("█████\n█/\n█████");
  g_autofree char *rows = mc_grid_to_text (mc_draft_get_grid (draft));

  mc_assert_text (draft, "█████\n█/\n█████");
  g_assert_cmpstr (rows, ==, "█████\n█╱███\n█████\n");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/repair/bare-grid-gets-a-header", test_bare_grid_gets_a_header);
  g_test_add_func ("/repair/short-rows-and-slashes-are-spelled-out",
                   test_short_rows_and_slashes_are_spelled_out);
  g_test_add_func ("/repair/hashes-become-rock", test_hashes_become_rock);
  g_test_add_func ("/repair/typed-grid-shows-and-is-repaired-whole",
                   test_typed_grid_shows_and_is_repaired_whole);
  g_test_add_func ("/repair/row-that-passes-for-a-comment-is-taken-in",
                   test_row_that_passes_for_a_comment_is_taken_in);
  g_test_add_func ("/repair/drawing-on-a-typed-grid-changes-that-grid",
                   test_drawing_on_a_typed_grid_changes_that_grid);
  g_test_add_func ("/repair/stray-lines-and-repeated-keys-become-comments",
                   test_stray_lines_and_repeated_keys_become_comments);
  g_test_add_func ("/repair/sound-level-is-left-alone", test_sound_level_is_left_alone);
  g_test_add_func ("/repair/broken-file-opens-unchanged", test_broken_file_opens_unchanged);
  return g_test_run ();
}
