#include "mc-editor-test.h"

#include "mc-header.h"
#include "mc-paths.h"

#include <glib/gstdio.h>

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
test_read_only_home_is_reported_and_saving_works_later (void)
{
  g_autofree char *path = write_level (LEVEL);

  mc_test_protect_home (TRUE);
  start_with_unsaved_work (path);
  mc_driver_keys ("ctrl+s");
  wait_for_text ("Permission denied");
  mc_driver_click_text ("OK");
  assert_file (path, LEVEL);
  mc_test_protect_home (FALSE);
  mc_driver_keys ("ctrl+s");
  mc_driver_wait_for (file_holds (path, PAINTED));
  mc_driver_stop ();
}

static void
test_damaged_draft_is_reported_and_no_longer_offered (void)
{
  g_autofree char *draft = mc_path (MC_FOLDER_DRAFTS, "1.json");

  mc_test_write (draft, "{\"version\":1,\"te");
  start_editor (NULL);
  mc_driver_click_text ("Recover It");
  wait_for_text ("set aside");
  mc_driver_click_text ("OK");
  g_assert_null (mc_driver_find_text ("Recover It"));
  mc_driver_stop ();
}

static void
assert_shown_and_saved_as_text (const char *value)
{
  static const char *const keys[] = { "name",   "description", "hint",
                                      "author", "name[de]",    "difficulty" };
  g_autofree char *text = g_strdup (LEVEL);

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autofree char *before = text;
      text = mc_header_set (before, keys[i], value);
    }

  g_autofree char *path = write_home_file ("<i>%n\xe8.txt", text);
  g_autofree char *title = g_strconcat ("• ", value, NULL);
  McWindow *window = start_editor (path);
  const int width = gtk_widget_get_width (GTK_WIDGET (window));

  wait_for_text ("<i>%n\uFFFD.txt");
  wait_for_text ("must be easy");
  mc_driver_click_text ("Translations");
  mc_driver_keys ("Escape h");
  wait_for_text (title);
  mc_driver_keys ("h ctrl+s F5");
  wait_for_text ("Back to the Editor");
  wait_for_text (value);
  mc_driver_settle ();
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), ==, width);
  assert_file (path, text);
  mc_driver_stop ();
}

static void
test_odd_texts_and_file_names_stay_text (void)
{
  g_autofree char *long_word = g_strnfill (1000, 'W');

  assert_shown_and_saved_as_text ("<b>%s%n</b> &amp; _x \x1b[31m שלום עולם");
  assert_shown_and_saved_as_text (long_word);
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/faults/logout-keeps-the-last-stroke", test_logout_keeps_the_last_stroke);
  g_test_add_func ("/faults/failed-save-says-why-and-keeps-the-page",
                   test_failed_save_says_why_and_keeps_the_page);
  g_test_add_func ("/faults/read-only-home-is-reported-and-saving-works-later",
                   test_read_only_home_is_reported_and_saving_works_later);
  g_test_add_func ("/faults/damaged-draft-is-reported-and-no-longer-offered",
                   test_damaged_draft_is_reported_and_no_longer_offered);
  g_test_add_func ("/faults/odd-texts-and-file-names-stay-text",
                   test_odd_texts_and_file_names_stay_text);
  return g_test_run ();
}
