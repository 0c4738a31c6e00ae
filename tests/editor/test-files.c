#include "mc-editor-test.h"

#include "mc-paths.h"
#include "mc-user-packs.h"

#include <glib/gstdio.h>

#define PAINTED "█►....█\n█..█..█\n"

static McWindow *
start_with_unsaved_work (const char *path)
{
  McWindow *window = start_editor (path);

  mc_driver_click_cell ((McPoint){ 3, 2 }, LEFT_BUTTON);
  wait_for_draft (PAINTED);
  return window;
}

static void
test_one_guard_stands_before_every_way_out (void)
{
  static const char *const ways[] = { "ctrl+n", "ctrl+l", "ctrl+w", "ctrl+q" };
  g_autofree char *path = write_level (LEVEL);

  start_with_unsaved_work (path);
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      mc_driver_keys (ways[i]);
      mc_driver_click_text ("Cancel");
      wait_for_draft (PAINTED);
    }
  mc_driver_keys ("ctrl+n");
  mc_driver_click_text ("Save");
  wait_for_text ("Draw a cave");
  g_assert_true (file_holds (path, PAINTED));
  mc_driver_stop ();
}

static void
test_discarded_work_is_not_offered_again (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_with_unsaved_work (path);
  mc_driver_keys ("ctrl+l");
  mc_driver_click_text ("Discard");
  mc_driver_wait_for (mc_driver_find_text ("Discard") == NULL
                      && mc_driver_find (MC_TYPE_EDITOR) == NULL);
  g_assert_null (mc_driver_find_text ("Recover"));
  mc_driver_stop ();
  g_assert_false (mc_editor_has_recovery ());
  g_assert_true (file_holds (path, LEVEL));
}

static void
test_failed_save_says_why_and_keeps_the_page (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_with_unsaved_work (path);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_mkdir (path, 0700));
  mc_driver_keys ("ctrl+l");
  mc_driver_click_text ("Save");
  wait_for_text ("not a regular file");
  mc_driver_click_text ("OK");
  wait_for_text ("• Pool");
  mc_assert_contains (draft_text (), PAINTED);
  mc_driver_stop ();
}

static void
test_outside_change_offers_a_reload_and_guards_the_file (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_with_unsaved_work (path);
  g_free (write_level ("# Theirs\n" LEVEL));
  mc_driver_keys ("ctrl+s");
  mc_driver_click_text ("Cancel");
  g_assert_true (file_holds (path, "# Theirs\n" LEVEL));
  mc_driver_click_text ("Reload");
  wait_for_draft ("# Theirs\n" LEVEL);
  mc_driver_stop ();
}

static void
test_level_goes_to_a_new_pack (void)
{
  g_autofree char *path = write_level (LEVEL);
  GtkWidget *editor = GTK_WIDGET (mc_window_get_page (start_editor (path)));

  gtk_widget_activate_action (editor, "editor.save-to-pack", NULL);
  mc_driver_click (mc_driver_find (GTK_TYPE_ENTRY));
  mc_driver_type ("Wet Caves");
  mc_driver_keys ("Return");
  wait_for_text ("Wet Caves / pool.txt");

  g_auto (GStrv) packs = mc_user_pack_list ();
  g_assert_cmpstr (packs[0], ==, mc_document_get_folder (bench ()->document));
  mc_driver_stop ();
}

static gboolean
a_draft_holds (const char *part)
{
  g_autofree char *folder = mc_path (MC_FOLDER_DRAFTS, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      if (g_str_has_suffix (name, ".json") && file_holds (path, part))
        return TRUE;
    }
  return FALSE;
}

static void
test_unsaved_work_survives_sigkill (void)
{
  g_autofree char *path = write_level (LEVEL);
  GSubprocess *game = mc_driver_spawn ((const char *[]){ "edit", path, NULL });

  mc_driver_keys ("v");
  mc_driver_wait_for (a_draft_holds ("Pool"));
  g_assert_false (mc_editor_has_recovery ());
  mc_driver_kill (game, SIGKILL);
  g_assert_true (file_holds (path, LEVEL));

  mc_driver_start ();
  mc_driver_click_text ("Recover It");
  wait_for_text ("• Pool");
  mc_driver_keys ("ctrl+s");
  g_assert_true (file_holds (path, "█....▷█\n█.....█\n█►....█\n"));
  mc_driver_stop ();
  g_assert_false (mc_editor_has_recovery ());
}

static void
test_logout_keeps_the_last_stroke (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_with_unsaved_work (path);
  mc_driver_stop ();

  start_editor (NULL);
  mc_driver_click_text ("Recover It");
  mc_driver_wait_for (mc_driver_find_text ("• Pool") != NULL);
  mc_assert_contains (draft_text (), PAINTED);
  g_assert_null (mc_driver_find_text ("Recover It"));
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/files/one-guard-stands-before-every-way-out",
                   test_one_guard_stands_before_every_way_out);
  g_test_add_func ("/files/discarded-work-is-not-offered-again",
                   test_discarded_work_is_not_offered_again);
  g_test_add_func ("/files/failed-save-says-why-and-keeps-the-page",
                   test_failed_save_says_why_and_keeps_the_page);
  g_test_add_func ("/files/outside-change-offers-a-reload-and-guards-the-file",
                   test_outside_change_offers_a_reload_and_guards_the_file);
  g_test_add_func ("/files/level-goes-to-a-new-pack", test_level_goes_to_a_new_pack);
  g_test_add_func ("/files/unsaved-work-survives-sigkill", test_unsaved_work_survives_sigkill);
  g_test_add_func ("/files/logout-keeps-the-last-stroke", test_logout_keeps_the_last_stroke);
  return g_test_run ();
}
