#include "mc-chooser-test.h"

#include "mc-level-reader.h"
#include "mc-print.h"

#include <unistd.h>

static void
choose_name (const char *offered, const char *name)
{
  mc_driver_wait_for (chooser_offers (offered));
  gtk_file_chooser_set_current_name (mc_editor_get_file_chooser (editor ()), name);
  mc_driver_click_text ("Save");
}

static void
start_export (const char *path)
{
  start_editor (path);
  wait_for_text ("Solvable with");
  gtk_widget_activate_action (GTK_WIDGET (editor ()), "editor.export", "i", MC_PRINT_SVG);
}

static gboolean
home_file_holds (const char *name, const char *part)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);

  return file_holds (path, part);
}

static void
test_chooser_comes_back_with_the_ending_and_the_choice (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_export (path);
  mc_driver_click_text ("Include the solution");
  choose_name ("pool.svg", "v1.2");
  mc_driver_wait_for (chooser_offers ("v1.2.svg"));
  g_assert_false (home_file_holds ("v1.2.svg", ""));
  g_assert_cmpstr (gtk_file_chooser_get_choice (mc_editor_get_file_chooser (editor ()), "solution"),
                   ==, "true");
  mc_driver_click_text ("Save");
  wait_for_text ("has been exported");
  g_assert_true (home_file_holds ("v1.2.svg", "<svg"));
  g_assert_false (home_file_holds ("v1.2", ""));
  mc_driver_stop ();
}

static void
test_ending_of_another_format_chooses_that_format (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_export (path);
  choose_name ("pool.svg", "x.PDF");
  wait_for_text ("has been exported");
  g_assert_true (home_file_holds ("x.PDF", "%PDF"));
  mc_driver_stop ();
}

static char *
checksum_of (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);
  g_autofree char *bytes = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, (guchar *) bytes, length);
}

static void
test_level_without_an_id_is_exported_with_its_legend_and_stock (void)
{
  const char *text = "id: 1\nname: Pool\ndifficulty: easy\nmax_mirrors: 0\nmax_red_prisms: 1\n"
                     "R = red target down\n█████\n█►..█\n█...█\n█..R█\n█████\n";
  g_autofree char *path = write_level (text + strlen ("id: 1\n"));
  g_autofree char *wanted_path = g_build_filename (g_get_home_dir (), "wanted.png", NULL);
  g_autoptr (McLevel) level = mc_level_parse_or_explain (text, NULL);

  start_export (path);
  choose_name ("pool.svg", "found.png");
  wait_for_text ("has been exported");
  g_assert_true (mc_print_write (&(McPrintLevel){ level }, 1, wanted_path, NULL));

  g_autofree char *found = checksum_of ("found.png");
  g_autofree char *wanted = checksum_of ("wanted.png");
  g_assert_cmpstr (found, ==, wanted);
  mc_driver_stop ();
}

static void
test_export_never_replaces_the_level (void)
{
  g_autofree char *path = write_level (LEVEL);
  g_autofree char *link = g_build_filename (g_get_home_dir (), "link.svg", NULL);

  g_assert_no_errno (symlink (path, link));
  start_export (path);
  choose_name ("pool.svg", "link.svg");
  mc_driver_click_text ("Replace");
  wait_for_text ("own file");
  mc_driver_click_text ("OK");
  assert_file (link, LEVEL);
  mc_driver_stop ();
}

static void
test_save_as_without_the_ending_asks_before_it_replaces (void)
{
  g_autofree char *path = write_level (LEVEL);
  g_autofree char *other = write_home_file ("two-doors.txt", "# Other\n");

  start_editor (path);
  mc_driver_keys ("ctrl+shift+s");
  choose_name ("level.txt", "two-doors");
  choose_name ("two-doors.txt", "two-doors.txt");
  wait_for_text ("Replace");
  assert_file (other, "# Other\n");
  mc_driver_click_text ("Replace");
  mc_driver_wait_for (file_holds (other, LEVEL));
  g_assert_false (home_file_holds ("two-doors", ""));
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  g_autofree char *lasting = init_with_choosers (&argc, &argv);

  g_test_add_func ("/export/level-without-an-id-is-exported-with-its-legend-and-stock",
                   test_level_without_an_id_is_exported_with_its_legend_and_stock);
  g_test_add_func ("/export/chooser-comes-back-with-the-ending-and-the-choice",
                   test_chooser_comes_back_with_the_ending_and_the_choice);
  g_test_add_func ("/export/ending-of-another-format-chooses-that-format",
                   test_ending_of_another_format_chooses_that_format);
  g_test_add_func ("/export/export-never-replaces-the-level", test_export_never_replaces_the_level);
  g_test_add_func ("/export/save-as-without-the-ending-asks-before-it-replaces",
                   test_save_as_without_the_ending_asks_before_it_replaces);
  return run_with_choosers (lasting);
}
