#include "mc-draft-test.h"

#include "draft/mc-repair.h"
#include "mc-level-reader.h"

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
  g_test_add_func ("/repair/stray-lines-and-repeated-keys-become-comments",
                   test_stray_lines_and_repeated_keys_become_comments);
  g_test_add_func ("/repair/sound-level-is-left-alone", test_sound_level_is_left_alone);
  g_test_add_func ("/repair/broken-file-opens-unchanged", test_broken_file_opens_unchanged);
  return g_test_run ();
}
