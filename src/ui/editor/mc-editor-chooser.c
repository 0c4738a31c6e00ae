#include "mc-editor-private.h"

#include "mc-filing.h"
#include "mc-follow.h"

#include <glib/gi18n.h>

static void
on_response (McEditor *self, int response)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (self->chooser));

  if (response != GTK_RESPONSE_ACCEPT || file == NULL || g_file_peek_path (file) == NULL)
    return;

  g_autofree char *path = mc_filing_complete_path (g_file_peek_path (file), self->chosen_ending);
  self->on_chosen (self, path);
}

static void
start_in_folder (GtkFileChooser *chooser, const char *path)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
}

static void
add_filters (GtkFileChooser *chooser, const McFileRequest *request)
{
  g_autoptr (GtkFileFilter) kind = g_object_new (GTK_TYPE_FILE_FILTER, "name", request->kind, NULL);
  g_autoptr (GtkFileFilter) all =
      g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("All Files"), NULL);

  gtk_file_filter_add_suffix (kind, request->ending);
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, kind);
  gtk_file_chooser_add_filter (chooser, all);
}

void
mc_editor_prepare_chooser (McEditor *self, const McFileRequest *request)
{
  const gboolean saves = request->name != NULL;

  g_clear_object (&self->chooser);
  self->chosen_ending = request->ending;
  self->on_chosen = request->done;
  self->chooser = gtk_file_chooser_native_new (
      request->title, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
      saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  start_in_folder (GTK_FILE_CHOOSER (self->chooser), request->folder);
  add_filters (GTK_FILE_CHOOSER (self->chooser), request);
  if (saves)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (self->chooser), request->name);
  mc_follow (self->chooser, "response", on_response, self);
}
