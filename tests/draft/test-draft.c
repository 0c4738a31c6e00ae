#include "mc-draft-test.h"

#include "mc-clip-text.h"
#include "mc-grid-text.h"
#include "mc-header.h"
#include "mc-level.h"

#include <gio/gio.h>

#define ROOM                                                                                       \
  "█████\n"                                                                              \
  "█►..█\n"                                                                                  \
  "█...█\n"                                                                                    \
  "█..▽█\n"                                                                                  \
  "█████\n"

static void
set_cell (McDraft *draft, int x, int y, McPiece piece)
{
  g_autoptr (McGrid) grid = mc_grid_copy (mc_draft_get_grid (draft));

  mc_grid_set (grid, (McPoint){ x, y }, MC_CELL (piece, 0));
  mc_draft_set_grid (draft, grid, MC_NO_GESTURE);
}

static void
test_one_cell_changes_nothing_else (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("\xef\xbb\xbf# Mine\r\n  NAME :  A \r\nmood: calm\r\n"
                                             "  █████ \r\n"
                                             "  █▶  █\t\r\n"
                                             "# between\r\n"
                                             "  █   █\r\n"
                                             "  █████");

  set_cell (draft, 3, 1, MC_PIECE_WATER);
  mc_assert_text (draft, "\xef\xbb\xbf# Mine\r\n  NAME :  A \r\nmood: calm\r\n"
                         "  █████ \r\n"
                         "  █▶ ~█\t\r\n"
                         "# between\r\n"
                         "  █   █\r\n"
                         "  █████");
}

static void
test_new_rows_follow_the_files_style (void)
{
  g_autoptr (McDraft) draft = mc_test_draft (" █████\r\n █▶ ██\r\n █████");

  mc_draft_resize (draft, MC_DOWN, 2);
  mc_draft_resize (draft, MC_LEFT, 1);
  mc_assert_text (draft, " ██████\r\n █.▶ ██\r\n █...██\r\n █...██\r\n ██████");
}

static void
test_shrinking_walls_the_new_border (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("█████\n█►..█\n█.~.█\n█...█\n█..▽█\n█████\n# end\n");

  mc_draft_resize (draft, MC_UP, -1);
  mc_assert_text (draft, "█████\n█.~.█\n█...█\n█..▽█\n█████\n# end\n");
}

static void
test_size_stays_within_the_limits (void)
{
  g_autoptr (McDraft) draft = mc_test_draft (ROOM);

  mc_draft_resize (draft, MC_RIGHT, -1);
  g_assert_false (mc_draft_can_undo (draft));
  mc_draft_resize (draft, MC_RIGHT, 500);
  g_assert_cmpint (mc_draft_get_grid (draft)->width, ==, MC_LEVEL_MAX_SIDE);
}

static void
test_field_keeps_its_line_and_place (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("Hint :\tOld  \nName [CS]: x\nauthor:\n" ROOM);

  mc_draft_set_field (draft, "hint", " New: #1\nline ", MC_NO_GESTURE);
  mc_draft_set_field (draft, "name[cs]", "y", MC_NO_GESTURE);
  mc_draft_set_field (draft, "author", "Me", MC_NO_GESTURE);
  mc_assert_text (draft, "Hint :\tNew: #1 line  \nName [CS]: y\nauthor: Me\n" ROOM);
}

static void
test_translation_follows_its_key (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("name: A\nhint: B\n" ROOM);

  mc_draft_set_field (draft, "name[pt_BR]", "C", MC_NO_GESTURE);
  mc_draft_set_field (draft, "hint[pt-br]", "D", MC_NO_GESTURE);
  mc_assert_text (draft, "name: A\nname[pt_BR]: C\nhint: B\nhint[pt-br]: D\n" ROOM);

  g_auto (GStrv) languages = mc_header_list_languages (mc_draft_get_text (draft));
  g_assert_cmpstrv (languages, ((const char *[]){ "pt_BR", NULL }));
}

static void
test_typing_is_one_step_and_keeps_the_order (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("name: A\nhint: B\n" ROOM);

  mc_draft_set_field (draft, "name", "", "typing");
  mc_assert_text (draft, "hint: B\n" ROOM);
  mc_draft_set_field (draft, "name", "C", "typing");
  mc_draft_set_field (draft, "name", "Cd", "typing");
  mc_assert_text (draft, "name: Cd\nhint: B\n" ROOM);
  mc_draft_undo (draft);
  mc_assert_text (draft, "name: A\nhint: B\n" ROOM);
  g_assert_false (mc_draft_can_undo (draft));
}

static void
test_unknown_symbol_stays_until_painted_over (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("█████\n█x.?█\n█████\n");

  set_cell (draft, 1, 1, MC_PIECE_FLOOR);
  mc_draft_resize (draft, MC_LEFT, 1);
  mc_assert_text (draft, "██████\n█...?█\n██████\n");
}

static void
test_what_cannot_be_edited_is_refused (void)
{
  g_autoptr (McDraft) draft = mc_test_draft (ROOM);
  g_autofree char *dots = g_strnfill (300, '.');
  g_autofree char *essay = g_strnfill (MC_LEVEL_MAX_BYTES, 'a');
  g_autoptr (GError) error = NULL;

  g_assert_null (mc_draft_new ("name: \xe8\n", -1, &error));
  mc_assert_contains (error->message, "UTF-8");
  g_assert_false (mc_draft_set_text (draft, dots, MC_NO_GESTURE, NULL));
  mc_draft_set_field (draft, "hint", essay, MC_NO_GESTURE);
  mc_assert_text (draft, ROOM);
}

static void
test_clipboard_cells_need_no_walls (void)
{
  g_autoptr (McGrid) clip = mc_clip_text_read ("~1\r\n./\r\n");
  g_autofree char *rows = mc_grid_to_text (clip);

  g_assert_cmpstr (rows, ==, "~1\n.╱\n");
  g_assert_null (mc_clip_text_read ("name: A\n" ROOM));
  g_assert_null (mc_clip_text_read (" \n"));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/draft/one-cell-changes-nothing-else", test_one_cell_changes_nothing_else);
  g_test_add_func ("/draft/new-rows-follow-the-files-style", test_new_rows_follow_the_files_style);
  g_test_add_func ("/draft/shrinking-walls-the-new-border", test_shrinking_walls_the_new_border);
  g_test_add_func ("/draft/size-stays-within-the-limits", test_size_stays_within_the_limits);
  g_test_add_func ("/draft/field-keeps-its-line-and-place", test_field_keeps_its_line_and_place);
  g_test_add_func ("/draft/translation-follows-its-key", test_translation_follows_its_key);
  g_test_add_func ("/draft/typing-is-one-step-and-keeps-the-order",
                   test_typing_is_one_step_and_keeps_the_order);
  g_test_add_func ("/draft/unknown-symbol-stays-until-painted-over",
                   test_unknown_symbol_stays_until_painted_over);
  g_test_add_func ("/draft/what-cannot-be-edited-is-refused",
                   test_what_cannot_be_edited_is_refused);
  g_test_add_func ("/draft/clipboard-cells-need-no-walls", test_clipboard_cells_need_no_walls);
  return g_test_run ();
}
