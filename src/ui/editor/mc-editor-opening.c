#include "mc-editor-private.h"

#include "mc-app-stores.h"
#include "mc-follow.h"
#include "mc-generator.h"
#include "mc-header.h"
#include "mc-level-files.h"
#include "mc-recovery.h"

#include <glib/gi18n.h>

static McPage *
build (gpointer document)
{
  return mc_editor_new (g_object_ref (document));
}

McPageFactory
mc_editor_factory (McDocument *document)
{
  return (McPageFactory){ build, document, g_object_unref };
}

/* Takes @document. */
static void
go_on_with (McEditor *self, McDocument *document, const GError *error)
{
  if (document != NULL)
    mc_page_go (self, (McDestination){ MC_TO_OWN_PAGE, .factory = mc_editor_factory (document) });
  else
    mc_editor_report (self, _ ("The level could not be opened"), error);
}

void
mc_editor_start (McEditor *self, const char *text)
{
  const char *folder = mc_document_get_folder (self->state->document);
  g_autoptr (GError) error = NULL;
  McDocument *document = mc_document_new (
      mc_app_settings (), text, mc_level_files_is_user_pack (folder) ? folder : NULL, &error);

  go_on_with (self, document, error);
}

void
mc_editor_start_blank (McEditor *self)
{
  mc_editor_start (self, NULL);
}

/* The designer will rewrite the texts, and so gets them in the language of the window. */
static char *
translated_file (const McLevel *level)
{
  char *file = mc_level_to_text (level);

  for (McText text = 0; text < MC_N_TEXTS; text++)
    {
      g_autofree char *before = file;
      file = mc_header_set (before, mc_text_key (text), mc_level_get_text (level, text));
    }
  return file;
}

void
mc_editor_generate (McEditor *self, int difficulty)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (McLevel) level = mc_generate (&(McRecipe){ difficulty, g_random_int () }, &error);
  g_autofree char *text = level != NULL ? translated_file (level) : NULL;

  if (text != NULL)
    mc_editor_start (self, text);
  else
    go_on_with (self, NULL, error);
}

void
mc_editor_open_path (McEditor *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  McDocument *document = mc_document_open (mc_app_settings (), path, &error);

  go_on_with (self, document, error);
}

void
mc_editor_recover (McEditor *self)
{
  g_autoptr (GError) error = NULL;
  McDocument *document = mc_document_recover (mc_app_settings (), &error);

  if (document == NULL)
    gtk_widget_set_visible (self->recovery_banner, mc_recovery_is_waiting ());
  go_on_with (self, document, error);
}

void
mc_editor_open (McEditor *self)
{
  mc_editor_prepare_chooser (
      self, &(McFileRequest){ _ ("Open Level"), mc_document_get_folder (self->state->document),
                              NULL, _ ("Level Files"), "txt", mc_editor_open_path });
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static gboolean
on_drop (McEditor *self, const GValue *value)
{
  const char *path = g_file_peek_path (g_value_get_object (value));

  if (path != NULL)
    mc_editor_open_path (self, path);
  return path != NULL;
}

void
mc_editor_accept_drops (McEditor *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  /* Otherwise a text field would take the file's name as something typed. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  mc_follow (target, "drop", on_drop, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
