#include "mc-editor-test.h"

static void
test_title_typed_at_once_names_the_new_pack (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_editor (path);
  gtk_widget_activate_action (GTK_WIDGET (editor ()), "editor.save-to-pack", NULL);
  mc_driver_type ("Wet Hollow Caves");
  mc_driver_keys ("Return");
  wait_for_text ("Wet Hollow Caves / pool.txt");
  assert_file (mc_document_get_path (state ()->document), LEVEL);

  g_auto (GStrv) packs = mc_user_pack_folders ();
  g_assert_cmpstr (packs[0], ==, mc_document_get_folder (state ()->document));
  mc_driver_stop ();
}

/* Escape then leads back to the board, where a letter counts again. */
static void
assert_letters_leave_the_level_alone (void)
{
  mc_driver_keys ("v 3 Escape");
  mc_driver_settle ();
  g_assert_cmpstr (draft_text (), ==, LEVEL);
  g_assert_cmpint (mc_edit_tools_get_piece (state ()->tools), ==, MC_PIECE_WALL);
  mc_driver_keys ("v");
  wait_for_draft ("█....▷█\n█.....█\n█►....█\n");
  mc_driver_stop ();
}

static void
test_typing_on_past_the_last_text_leaves_the_level_alone (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_editor (path);
  mc_driver_keys ("F9 Tab Return Return");
  assert_letters_leave_the_level_alone ();
}

static void
test_typing_in_the_size_popover_leaves_the_level_alone (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_editor (path);
  mc_driver_keys ("ctrl+r");
  mc_driver_click_text ("Right");
  assert_letters_leave_the_level_alone ();
}

/* Until the popover is laid out, Tab follows the order of its widgets, not their places. */
static void
test_size_is_typed_at_once (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_editor (path);
  mc_driver_xdotool_unheard ("key --delay 2 ctrl+r 1 2 Tab 8 Return");
  wait_for_text ("12 × 8");
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/typing/title-typed-at-once-names-the-new-pack",
                   test_title_typed_at_once_names_the_new_pack);
  g_test_add_func ("/typing/typing-on-past-the-last-text-leaves-the-level-alone",
                   test_typing_on_past_the_last_text_leaves_the_level_alone);
  g_test_add_func ("/typing/typing-in-the-size-popover-leaves-the-level-alone",
                   test_typing_in_the_size_popover_leaves_the_level_alone);
  g_test_add_func ("/typing/size-is-typed-at-once", test_size_is_typed_at_once);
  return g_test_run ();
}
