#include "mc-file-dialog.h"

#include <glib/gi18n.h>

#define DIALOG_KEY "mc-file-dialog"

struct _McFileDialog
{
  GtkWidget *parent;
  GtkFileChooserNative *chooser; /* (nullable) */
  McFileRequest request;         /* without the strings that were only borrowed */
};

static gboolean
has_fitting_ending (const McFileRequest *request, const char *name)
{
  const char *dot = strrchr (name, '.');

  return (dot != NULL && g_ascii_strcasecmp (dot + 1, request->ending) == 0)
         || (request->fits != NULL && request->fits (name));
}

static void
suggest_name (McFileDialog *self, const char *name)
{
  g_autofree char *complete =
      has_fitting_ending (&self->request, name)
          ? g_strdup (name)
          : g_strconcat (name, g_str_has_suffix (name, ".") ? "" : ".", self->request.ending, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (self->chooser), complete);
}

/* Only the chooser may settle a name: it asks about overwriting, and a portal grants no other. */
static void
ask_again (McFileDialog *self, GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (file));
  /* Translators: the title of a file chooser. %s is the ending of a file's name, such as txt. */
  g_autofree char *title = g_strdup_printf (_ ("The Name Must End in “.%s”"), self->request.ending);

  gtk_native_dialog_set_title (GTK_NATIVE_DIALOG (self->chooser), title);
  gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (self->chooser), folder, NULL);
  suggest_name (self, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static void
on_response (McFileDialog *self, int response)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (self->chooser);
  g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);

  if (response != GTK_RESPONSE_ACCEPT || file == NULL || g_file_peek_path (file) == NULL)
    return;
  if (gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE
      && !has_fitting_ending (&self->request, g_file_peek_path (file)))
    ask_again (self, file);
  else
    self->request.done (self->request.data, g_file_peek_path (file));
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

/* A portal may keep the chooser alive, and answer later. */
static void
clear_chooser (McFileDialog *self)
{
  if (self->chooser != NULL)
    g_signal_handlers_disconnect_by_data (self->chooser, self);
  g_clear_object (&self->chooser);
}

static void
dialog_free (gpointer self)
{
  clear_chooser (self);
  g_free (self);
}

McFileDialog *
mc_file_dialog_of (GtkWidget *page)
{
  if (g_object_get_data (G_OBJECT (page), DIALOG_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (page), DIALOG_KEY,
                            g_memdup2 (&(McFileDialog){ page }, sizeof (McFileDialog)),
                            dialog_free);
  return g_object_get_data (G_OBJECT (page), DIALOG_KEY);
}

GtkFileChooser *
mc_file_dialog_get_chooser (McFileDialog *self)
{
  return GTK_FILE_CHOOSER (self->chooser);
}

GtkNativeDialog *
mc_file_dialog_prepare (McFileDialog *self, const McFileRequest *request)
{
  const gboolean saves = request->name != NULL;

  clear_chooser (self);
  self->request = (McFileRequest){
    .ending = request->ending, .done = request->done, .data = request->data, .fits = request->fits
  };
  self->chooser = gtk_file_chooser_native_new (
      request->title, GTK_WINDOW (gtk_widget_get_root (self->parent)),
      saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  start_in_folder (GTK_FILE_CHOOSER (self->chooser), request->folder);
  add_filters (GTK_FILE_CHOOSER (self->chooser), request);
  if (saves)
    suggest_name (self, request->name);
  g_signal_connect_swapped (self->chooser, "response", G_CALLBACK (on_response), self);
  return GTK_NATIVE_DIALOG (self->chooser);
}
