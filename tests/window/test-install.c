#include "mc-driver.h"
#include "mc-launch.h"
#include "mc-pack-test.h"
#include "mc-picker.h"
#include "mc-records.h"
#include "mc-remove-pack.h"
#include "mc-zip.h"

#define wait_for_text(text) mc_driver_wait_for (mc_driver_find_text (text) != NULL)

static const char *
zip_of (const char *name)
{
  g_autofree char *path = g_strconcat (at_home (name), ".zip", NULL);

  g_assert_true (mc_zip_write (at_home (name), path, NULL));
  return g_intern_string (path);
}

static void
test_install_update_remove (void)
{
  write_level (at_home ("ponds"), "a.txt", 1, "Brook", 0);
  write_in (at_home ("ponds"), "notes.txt", "Have fun");
  write_in (at_home ("ponds"), "pack.ini", "[Pack]\nTitle=<b>Ponds\nAuthor=Ann\nId=x\n");

  McWindow *window = mc_driver_start ();
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), zip_of ("ponds"));
  mc_driver_keys ("ctrl+v");
  wait_for_text ("1 level by Ann");
  g_assert_nonnull (mc_driver_find_text ("1 · Brook"));
  g_assert_nonnull (mc_driver_find_text ("notes.txt"));
  g_assert_false (g_file_test (in_packs ("ponds"), G_FILE_TEST_EXISTS));
  mc_driver_keys ("Return");
  wait_for_text ("The pack “<b>Ponds” is installed.");

  mc_launch_file (window, in_packs ("ponds/a.txt"));
  mc_driver_settle ();
  mc_driver_play_solution ();
  write_level (at_home ("ponds"), "b.txt", 2, "Spring", 1);
  write_in (at_home ("ponds"), "pack.ini", "[Pack]\nTitle=Lakes\nId=x\nOrder=2;1\n");
  mc_launch_file (window, zip_of ("ponds"));
  wait_for_text ("1 new level");
  mc_driver_keys ("Return");
  wait_for_text ("The pack “Lakes” is updated.");
  mc_driver_wait_for (mc_library_find_entry (mc_app_library (), "user/ponds/2") != NULL);

  const McLevelEntry *won = mc_library_find_entry (mc_app_library (), "user/ponds/1");
  g_assert_cmpint (won->number, ==, 2);
  g_assert_nonnull (mc_record_find_figures (mc_app_settings (), won));

  g_assert_true (MC_IS_PICKER (mc_window_get_page (window)));
  mc_remove_pack_ask (GTK_WIDGET (mc_window_get_page (window)), in_packs ("ponds"));
  mc_driver_click_text ("Remove");
  wait_for_text ("is in the trash");
  g_assert_null (mc_library_find_pack (mc_app_library (), "user/ponds/1"));
  g_assert_true (g_file_test (in_packs ("../../Trash/files/ponds/a.txt"), G_FILE_TEST_EXISTS));
  mc_driver_stop ();
}

static void
test_several (void)
{
  write_level (at_home ("first"), "a.txt", 1, "One", 0);
  write_level (at_home ("second"), "a.txt", 1, "Two", 0);
  mc_test_write (at_home ("cut.zip"), "PK\3\4");

  McWindow *window = mc_driver_start ();
  mc_launch_file (window, at_home ("first"));
  mc_launch_file (window, at_home ("cut.zip"));
  mc_launch_file (window, zip_of ("second"));
  wait_for_text ("1 · One");
  mc_driver_keys ("Escape");
  wait_for_text ("1 · Two");
  mc_driver_keys ("Escape");
  wait_for_text ("The zip is damaged");

  g_autoptr (GDir) packs = g_dir_open (in_packs (NULL), 0, NULL);
  g_assert_null (g_dir_read_name (packs));
  mc_launch_file (window, at_home ("first"));
  wait_for_text ("1 · One");
  mc_driver_stop ();
}

static void
test_zip_in_editor (void)
{
  write_level (at_home ("ponds"), "a.txt", 1, "Brook", 0);
  mc_launch_editor (mc_driver_start (), zip_of ("ponds"));
  wait_for_text ("1 · Brook");
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/install/a-pasted-zip-is-installed-updated-and-removed",
                   test_install_update_remove);
  g_test_add_func ("/install/several-take-turns-and-a-refusal-leaves-nothing", test_several);
  g_test_add_func ("/install/a-zip-given-to-the-editor-is-offered", test_zip_in_editor);
  return g_test_run ();
}
