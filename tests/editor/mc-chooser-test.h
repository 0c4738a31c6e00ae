/* For the tests that open GTK's file chooser. */
#pragma once

#include "mc-editor-test.h"

#include <glib/gstdio.h>

static inline gboolean
chooser_offers (const char *wanted)
{
  GtkFileChooser *chooser = mc_editor_get_file_chooser (editor ());
  g_autoptr (GFile) folder = gtk_file_chooser_get_current_folder (chooser);
  g_autofree char *name = gtk_file_chooser_get_current_name (chooser);

  return folder != NULL && g_strcmp0 (name, wanted) == 0
         && gtk_native_dialog_get_visible (GTK_NATIVE_DIALOG (chooser));
}

/* Now and then a button is drawn before it is laid out while GTK's chooser is open. */
static inline GLogWriterOutput
excuse_early_drawing (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  g_autofree char *text = g_log_writer_format_fields (level, fields, n_fields, FALSE);

  if (strstr (text, "Trying to snapshot GtkButton") != NULL)
    return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

/* In place of mc_driver_init(). GTK keeps its list of chosen files where it first finds it, so that
 * must outlast each test. Returns: (transfer full): that folder, for run_with_choosers(). */
static inline char *
init_with_choosers (int *argc, char ***argv)
{
  char *lasting = g_dir_make_tmp (NULL, NULL);

  g_setenv ("XDG_DATA_HOME", lasting, TRUE);
  gtk_recent_manager_get_default ();
  mc_driver_init (argc, argv);
  mc_test_excuse_leaks ();
  g_log_set_writer_func (excuse_early_drawing, NULL, NULL);
  return lasting;
}

static inline int
run_with_choosers (const char *lasting)
{
  g_autofree char *list = g_build_filename (lasting, "recently-used.xbel", NULL);
  const int status = g_test_run ();

  (void) g_remove (list);
  (void) g_rmdir (lasting);
  return status;
}
