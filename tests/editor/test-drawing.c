#include "mc-editor-test.h"

#include "mc-adaptive-bin.h"
#include "mc-paths.h"
#include "mc-play-view.h"
#include "mc-records.h"

static void
start_on (const char *text)
{
  g_autofree char *path = write_level (text);

  start_editor (path);
}

static void
assert_passes_strict_validation (const char *path)
{
  g_autofree char *program = mc_path (MC_FOLDER_PROGRAMS, "mirrorcave");
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error,
                                                      program, "validate", "--strict", path, NULL);

  g_subprocess_wait_check (process, NULL, &error);
  g_assert_no_error (error);
}

static void
test_level_is_drawn_played_and_saved_with_the_mouse (void)
{
  start_editor (NULL);
  mc_driver_drag_cell ((McPoint){ 7, 1 }, (McPoint){ 7, 9 }, LEFT_BUTTON);
  mc_driver_click_cell ((McPoint){ 7, 8 }, RIGHT_BUTTON);
  mc_driver_click_text ("Lamp");
  mc_driver_click_cell ((McPoint){ 2, 2 }, LEFT_BUTTON);
  mc_driver_click_text ("Target");
  mc_driver_click_cell ((McPoint){ 12, 2 }, LEFT_BUTTON);
  wait_for_text ("Solvable with 2 mirrors");

  g_autofree char *drawn = g_strdup (draft_text ());
  mc_driver_click_text ("Test Play");
  mc_driver_play_solution ();
  mc_driver_click_text ("Editor");
  g_assert_null (mc_driver_find (MC_TYPE_PLAY_VIEW));
  g_assert_cmpstr (draft_text (), ==, drawn);
  g_assert_true (mc_draft_can_undo (state ()->draft));
  g_assert_cmpint (mc_records_count (mc_app_settings (), ""), ==, 0);

  mc_driver_click_text ("Save");
  assert_passes_strict_validation (mc_document_get_path (state ()->document));
  mc_driver_click_text ("Back to Levels");
  wait_for_text ("My Levels");
  mc_driver_stop ();
}

static void
test_keyboard_alone_draws_selects_and_resizes (void)
{
  start_on (LEVEL);
  mc_board_set_cursor (mc_driver_find (MC_TYPE_BOARD), (McPoint){ 2, 1 });
  mc_driver_keys ("q r space Right Down space Right w b shift+Down");
  wait_for_draft ("█►~~..█\n█.~~█.█\n█...█▷█\n");
  mc_driver_keys ("s space Right space h Escape alt+Right");
  wait_for_draft ("█►~~...█\n█.~~█..█\n█...◁███\n");
  mc_driver_keys ("ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_cmpstr (draft_text (), ==, LEVEL);
  mc_driver_stop ();
}

static void
test_letters_typed_in_a_field_are_only_text (void)
{
  start_on (LEVEL);
  mc_driver_keys ("F9");
  mc_driver_type ("show <b>%s");
  wait_for_draft ("name: show <b>%s\nmood");
  mc_assert_contains (draft_text (), "█►....█\n");
  g_assert_cmpint (mc_edit_tools_get_tool (state ()->tools), ==, MC_TOOL_BRUSH);
  g_assert_nonnull (mc_driver_find_text ("• show <b>%s"));
  mc_driver_keys ("ctrl+z");
  g_assert_cmpstr (draft_text (), ==, LEVEL);
  mc_driver_stop ();
}

static void
test_solutions_are_stepped_through_and_a_suggestion_taken (void)
{
  start_on (LEVEL);
  wait_for_text ("1 of 3");
  mc_driver_keys ("shift+n");
  wait_for_text ("3 of 3");
  mc_driver_keys ("F9 Tab Tab Tab Tab Tab Tab 1");
  mc_driver_click_text ("Allow 2 Mirrors");
  wait_for_text ("Solvable with 2 mirrors");
  g_assert_cmpstr (draft_text (), ==, LEVEL);
  mc_driver_stop ();
}

static void
test_problem_jumps_to_its_cell_and_is_repaired (void)
{
  start_on ("█████\n█►.\\█\n█..█\n█..▽█\n█████\n");
  mc_driver_click_text ("╲");
  mc_assert_point (mc_board_get_cursor (mc_driver_find (MC_TYPE_BOARD)), 3, 1);
  mc_driver_keys ("F8");
  g_assert_cmpint (mc_board_get_cursor (mc_driver_find (MC_TYPE_BOARD)).y, ==, 2);
  mc_driver_click_text ("Repair");
  wait_for_draft ("max_mirrors: 5\n\n█████\n█►.╲█\n█..██\n");
  mc_driver_wait_for (mc_driver_find_text ("Problem") == NULL);
  mc_driver_stop ();
}

static void
test_looking_at_odd_fields_changes_nothing (void)
{
  start_on ("id: 007\ndifficulty: tough\nmax_mirrors: 200\n█████\n█►.▷█\n█████\n");
  mc_driver_keys ("F9 Tab Tab Tab Tab Tab Tab Tab Tab Tab Escape");
  g_assert_false (mc_draft_can_undo (state ()->draft));
  mc_driver_keys ("F9 Tab Tab Tab Tab Tab Tab Down");
  wait_for_draft ("max_mirrors: 98\n");
  mc_driver_stop ();
}

static void
test_cells_and_levels_go_through_the_clipboard (void)
{
  start_on (LEVEL);
  mc_driver_keys ("ctrl+shift+c s");
  mc_driver_keys ("ctrl+v");
  mc_driver_wait_for (mc_document_get_path (state ()->document) == NULL);
  g_assert_cmpstr (draft_text (), ==, LEVEL);

  mc_driver_keys ("s");
  mc_driver_drag_cell ((McPoint){ 1, 1 }, (McPoint){ 2, 1 }, LEFT_BUTTON);
  mc_driver_keys ("ctrl+x");
  mc_driver_hover_cell ((McPoint){ 3, 2 });
  mc_driver_keys ("ctrl+v");
  wait_for_draft ("█.....█\n█..►..█\n");
  mc_driver_stop ();
}

static void
test_translation_and_text_pane_edit_the_same_file (void)
{
  start_on (LEVEL);
  mc_driver_click_text ("Translations");
  mc_driver_click_text ("Add a Language");
  wait_for_text ("Afar");
  mc_driver_keys ("g e r m Return");
  mc_driver_type ("Teich");
  wait_for_draft ("name: Pool\nname[de]: Teich\n");
  mc_driver_click_text ("Text");
  mc_driver_click (mc_driver_find (GTK_TYPE_TEXT_VIEW));
  mc_driver_keys ("ctrl+Home numbersign");
  wait_for_draft ("## Mine\nid: 1\nname: Pool\nname[de]: Teich\n");
  mc_driver_stop ();
}

static void
test_new_page_for_a_language_keeps_the_work (void)
{
  McWindow *window = start_editor (NULL);

  mc_driver_click_text ("Start from a Generated Cave");
  wait_for_text ("Solvable with");
  mc_driver_keys ("h");

  g_autofree char *flipped = g_strdup (draft_text ());
  mc_window_rebuild (window);
  wait_for_text ("Solvable with");
  g_assert_cmpstr (draft_text (), ==, flipped);
  g_assert_true (mc_draft_can_undo (state ()->draft));
  mc_driver_stop ();
}

static void
test_keys_still_work_after_a_submenu (void)
{
  start_editor (NULL);
  mc_driver_click_text ("Main Menu");
  mc_driver_click_text ("Export");
  mc_driver_click_text ("PNG Picture…");
  mc_driver_settle ();
  mc_driver_keys ("l");
  mc_driver_wait_for (mc_edit_tools_get_tool (state ()->tools) == MC_TOOL_LINE);
  mc_driver_stop ();
}

static void
test_closed_menu_cannot_take_the_keys_back (void)
{
  GtkRoot *root = GTK_ROOT (start_editor (NULL));

  for (int round = 0; round < 2; round++)
    {
      mc_driver_click_text ("Main Menu");
      mc_driver_wait_for (GTK_IS_POPOVER (gtk_widget_get_native (gtk_root_get_focus (root))));
      mc_driver_click_text ("Export");
      mc_driver_wait_for (mc_driver_find_text ("PNG Picture…") != NULL);

      GtkWidget *item = gtk_widget_get_parent (mc_driver_find_text ("PNG Picture…"));
      mc_driver_click (item);
      mc_driver_wait_for (MC_IS_BOARD (gtk_root_get_focus (root)));
      /* As newer GTK does when the pointer has moved just before a click. */
      g_assert_true (gtk_widget_get_focusable (item));
      gtk_widget_grab_focus (item);
      g_assert_true (MC_IS_BOARD (gtk_root_get_focus (root)));
    }
  mc_driver_stop ();
}

static void
assert_fits (void)
{
  GtkWidget *bin = mc_driver_find (MC_TYPE_ADAPTIVE_BIN);
  GtkWidget *content = gtk_widget_get_first_child (bin);

  mc_driver_settle ();
  g_assert_cmpint (gtk_widget_get_width (content), <=, 360);
  g_assert_cmpint (gtk_widget_get_height (content), <=, 640);
}

static void
test_board_and_panel_each_fit_a_phone (void)
{
  start_on (LEVEL);
  mc_driver_resize (360, 640);
  wait_for_text ("1 of 3");
  assert_fits ();
  mc_driver_keys ("a");
  wait_for_text ("Add Another");
  assert_fits ();
  mc_driver_keys ("s");
  assert_fits ();
  mc_driver_click_text ("Details");
  wait_for_text ("Best solutions");
  assert_fits ();
  mc_driver_stop ();
}

static void
test_new_level_asks_for_its_pieces_and_takes_a_name (void)
{
  start_editor (NULL);
  mc_driver_click_cell ((McPoint){ 3, 3 }, LEFT_BUTTON);
  mc_driver_keys ("F5");
  wait_for_text ("Place the lamp\nChoose Lamp");
  mc_driver_wait_for (!mc_analysis_is_checking (state ()->analysis));
  g_assert_null (mc_driver_find_text ("Problem"));
  mc_driver_click (mc_driver_find (GTK_TYPE_ENTRY));
  mc_driver_type ("A");
  wait_for_draft ("name: A\n");
  mc_driver_keys ("BackSpace");
  wait_for_draft ("name: New Level\n");
  mc_driver_stop ();
}

static void
test_suggestion_is_taken_from_inside_a_paragraph (void)
{
  start_on ("difficulty: hard\nmax_mirrors: 1\n█████\n█►..█\n█..▷█\n█...█\n█████\n");
  wait_for_text ("Allow 2 Mirrors");
  mc_driver_keys ("F9 Tab F7");
  wait_for_draft ("max_mirrors: 2\n");
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/drawing/level-is-drawn-played-and-saved-with-the-mouse",
                   test_level_is_drawn_played_and_saved_with_the_mouse);
  g_test_add_func ("/drawing/keyboard-alone-draws-selects-and-resizes",
                   test_keyboard_alone_draws_selects_and_resizes);
  g_test_add_func ("/drawing/letters-typed-in-a-field-are-only-text",
                   test_letters_typed_in_a_field_are_only_text);
  g_test_add_func ("/drawing/solutions-are-stepped-through-and-a-suggestion-taken",
                   test_solutions_are_stepped_through_and_a_suggestion_taken);
  g_test_add_func ("/drawing/problem-jumps-to-its-cell-and-is-repaired",
                   test_problem_jumps_to_its_cell_and_is_repaired);
  g_test_add_func ("/drawing/looking-at-odd-fields-changes-nothing",
                   test_looking_at_odd_fields_changes_nothing);
  g_test_add_func ("/drawing/cells-and-levels-go-through-the-clipboard",
                   test_cells_and_levels_go_through_the_clipboard);
  g_test_add_func ("/drawing/translation-and-text-pane-edit-the-same-file",
                   test_translation_and_text_pane_edit_the_same_file);
  g_test_add_func ("/drawing/new-page-for-a-language-keeps-the-work",
                   test_new_page_for_a_language_keeps_the_work);
  g_test_add_func ("/drawing/keys-still-work-after-a-submenu",
                   test_keys_still_work_after_a_submenu);
  g_test_add_func ("/drawing/closed-menu-cannot-take-the-keys-back",
                   test_closed_menu_cannot_take_the_keys_back);
  g_test_add_func ("/drawing/board-and-panel-each-fit-a-phone",
                   test_board_and_panel_each_fit_a_phone);
  g_test_add_func ("/drawing/new-level-asks-for-its-pieces-and-takes-a-name",
                   test_new_level_asks_for_its_pieces_and_takes_a_name);
  g_test_add_func ("/drawing/suggestion-is-taken-from-inside-a-paragraph",
                   test_suggestion_is_taken_from_inside_a_paragraph);
  return g_test_run ();
}
