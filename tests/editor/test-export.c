#include "mc-editor-test.h"

#include "mc-paper.h"

static gboolean
chooser_is_ready (void)
{
  g_autoptr (GFile) folder =
      gtk_file_chooser_get_current_folder (GTK_FILE_CHOOSER (editor ()->chooser));

  return folder != NULL && mc_driver_find_text ("Include the solution") != NULL;
}

static void
test_export_adds_the_ending_and_draws_the_level (void)
{
  g_autofree char *path = write_level (LEVEL);
  g_autofree char *drawing = g_build_filename (g_get_home_dir (), "x.svg", NULL);

  start_editor (path);
  wait_for_text ("Solvable with");
  gtk_widget_activate_action (GTK_WIDGET (editor ()), "editor.export", "i", MC_PAPER_SVG);
  mc_driver_wait_for (chooser_is_ready ());
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (editor ()->chooser), "x");
  mc_driver_click_text ("Save");
  wait_for_text ("has been exported");
  g_assert_true (file_holds (drawing, "<svg"));
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  mc_test_excuse_leaks ();
  g_test_add_func ("/export/export-adds-the-ending-and-draws-the-level",
                   test_export_adds_the_ending_and_draws_the_level);
  return g_test_run ();
}
