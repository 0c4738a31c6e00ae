#include "mc-import.h"

#include "mc-page.h"

#include <glib/gi18n.h>

static void
import_file (McPackBrowser *browser, GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (gtk_widget_get_root (GTK_WIDGET (browser)) == NULL)
    return;
  if (path == NULL)
    mc_page_warn (browser, _ ("Only files on this computer can be opened."));
  else
    mc_page_go (browser, (McDestination){ MC_TO_FILE, .path = path });
}

/* Some file managers, and “Copy Path” in all, put a file on the clipboard as its path or URI. */
static void
import_text (McPackBrowser *browser, const char *text)
{
  g_autofree char *line = g_strstrip (g_strdup (text));
  g_autofree char *path =
      g_path_is_absolute (line) ? g_strdup (line) : g_filename_from_uri (line, NULL, NULL);

  if (path != NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    mc_page_go (browser, (McDestination){ MC_TO_FILE, .path = path });
  else
    mc_page_go (browser, (McDestination){ MC_TO_TEXT, .text = text });
}

void
mc_import_value (McPackBrowser *browser, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    import_text (browser, g_value_get_string (value) != NULL ? g_value_get_string (value) : "");
  else
    for (const GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
      import_file (browser, file->data);
}

static gboolean
drop (McPackBrowser *browser, const GValue *value)
{
  mc_import_value (browser, value);
  return TRUE;
}

void
mc_import_accept_drops (GtkWidget *area, McPackBrowser *browser)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop), browser);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (target));
}

static void
paste (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (McPackBrowser) browser = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (value != NULL)
    mc_import_value (browser, value);
  else
    mc_page_tell (browser, _ ("The clipboard holds no level."));
}

void
mc_import_from_clipboard (McPackBrowser *browser)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (browser));
  const gboolean has_files =
      gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "text/uri-list")
      || gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard),
                                            GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, paste, g_object_ref (browser));
}

static void
take_choice (GtkFileChooser *chooser, int response, gpointer data)
{
  g_autoptr (McPackBrowser) browser = data;
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  g_object_unref (chooser);
  if (file != NULL)
    import_file (browser, file);
}

/* Takes @filter (nullable). */
static void
choose_file (McPackBrowser *browser, const char *title, GtkFileChooserAction action,
             GtkFileFilter *filter)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (browser))), action, NULL, NULL);

  if (filter != NULL)
    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  g_clear_object (&filter);
  g_signal_connect (chooser, "response", G_CALLBACK (take_choice), g_object_ref (browser));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
mc_import_from_chooser (McPackBrowser *browser, GtkFileChooserAction action)
{
  choose_file (browser,
               action == GTK_FILE_CHOOSER_ACTION_OPEN ? _ ("Play a Level File")
                                                      : _ ("Install a Pack"),
               action, NULL);
}

void
mc_import_zip_from_chooser (McPackBrowser *browser)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Packs"));
  gtk_file_filter_add_suffix (filter, "zip");
  gtk_file_filter_add_pattern (filter, MC_PACK_FILE);
  choose_file (browser, _ ("Install a Pack"), GTK_FILE_CHOOSER_ACTION_OPEN, filter);
}
