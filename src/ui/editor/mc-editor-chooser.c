#include "mc-editor-private.h"

#include "mc-follow.h"

static void
on_response (McEditor *self, int response)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (self->chooser));

  if (response == GTK_RESPONSE_ACCEPT && file != NULL && g_file_peek_path (file) != NULL)
    self->on_chosen (self, g_file_peek_path (file));
}

static void
start_in_folder (GtkFileChooser *chooser, const char *path)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
}

void
mc_editor_prepare_chooser (McEditor *self, const char *title, const char *folder, const char *name,
                           McChosenFunc done)
{
  g_clear_object (&self->chooser);
  self->on_chosen = done;
  self->chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
      name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  start_in_folder (GTK_FILE_CHOOSER (self->chooser), folder);
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (self->chooser), name);
  mc_follow (self->chooser, "response", on_response, self);
}
