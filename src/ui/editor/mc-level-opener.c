#include "mc-level-opener.h"

#include "mc-action.h"
#include "mc-app-stores.h"
#include "mc-editor-messages.h"
#include "mc-generator.h"
#include "mc-header.h"
#include "mc-level-files.h"
#include "mc-recovery.h"
#include "mc-zip.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct _McLevelOpener
{
  GtkWidget *page;
  McDocument *document; /* the one that the page shows */
  McFileDialog *dialog;
  GtkWidget *recovery_banner;
  McEditorFactoryFunc factory_for;
};

void
mc_level_opener_show (McLevelOpener *self, McDocument *document)
{
  mc_page_go (self->page, (McDestination){ MC_TO_OWN_PAGE,
                                           .factory = self->factory_for (self->page, document) });
}

/* Takes @document. */
static void
show_document (McLevelOpener *self, McDocument *document, const GError *error)
{
  if (document != NULL)
    mc_level_opener_show (self, document);
  else
    mc_editor_show_error (self->page, _ ("The level could not be opened"), error);
}

static gboolean
takes_new_levels (const char *folder)
{
  return mc_level_files_is_user_pack (folder)
         || (mc_level_files_is_pack (folder) && g_access (folder, W_OK) == 0);
}

void
mc_level_opener_start (McLevelOpener *self, const char *text)
{
  const char *folder = mc_document_get_folder (self->document);
  g_autoptr (GError) error = NULL;
  McDocument *document =
      mc_document_new (mc_app_settings (), text, takes_new_levels (folder) ? folder : NULL, &error);

  show_document (self, document, error);
}

static void
start_blank (McLevelOpener *self)
{
  mc_level_opener_start (self, NULL);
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

/* An empty cave that was inserted in a pack takes @text, and so keeps its place. */
static void
start_in_place (McLevelOpener *self, const char *text)
{
  McDraft *draft = mc_document_get_draft (self->document);
  const char *folder = mc_document_get_folder (self->document);
  g_autofree char *start =
      mc_level_files_start_text (folder, text, mc_document_get_id (self->document));

  if (mc_document_get_path (self->document) != NULL
      && mc_level_files_is_blank (mc_draft_get_text (draft)))
    mc_draft_set_text (draft, start, MC_NO_GESTURE, NULL);
  else
    mc_level_opener_start (self, text);
}

static void
generate (McLevelOpener *self, GVariant *argument)
{
  const McDifficulty difficulty = g_variant_get_int32 (argument);
  g_autoptr (GError) error = NULL;
  g_autoptr (McLevel) level = mc_generate (&(McRecipe){ difficulty, g_random_int () }, &error);
  g_autofree char *text = level != NULL ? translated_file (level) : NULL;

  if (text != NULL)
    start_in_place (self, text);
  else
    show_document (self, NULL, error);
}

static void
generate_medium (McLevelOpener *self)
{
  gtk_widget_activate_action (self->page, "editor.generate", "i", MC_MEDIUM);
}

void
mc_level_opener_open (McLevelOpener *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  McDocument *document = mc_document_open (mc_app_settings (), path, &error);

  show_document (self, document, error);
}

McDocument *
mc_level_opener_find_nearest (const McPackListing *listing, int index, int step)
{
  McDocument *document = NULL;

  for (; document == NULL && index >= 0 && index < listing->n_items; index += step)
    document = mc_document_open (mc_app_settings (), listing->items[index].entry->path, NULL);
  return document;
}

void
mc_level_opener_replace_removed (McLevelOpener *self, const McPackListing *listing, int index)
{
  McDocument *next = mc_level_opener_find_nearest (listing, index, 1);

  if (next == NULL)
    next = mc_level_opener_find_nearest (listing, MIN (index, listing->n_items) - 1, -1);
  mc_document_ignore_file (self->document);
  mc_level_opener_show (
      self,
      next != NULL ? next : mc_document_new (mc_app_settings (), NULL, listing->folder, NULL));
}

/* A zip cannot be edited until it is installed. */
static void
open_path (gpointer data, const char *path)
{
  McLevelOpener *self = data;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    mc_page_go (self->page, (McDestination){ MC_TO_EDITOR, .path = path });
  else if (mc_path_is_zip (path))
    mc_page_go (self->page, (McDestination){ MC_TO_FILE, .path = path });
  else
    mc_level_opener_open (self, path);
}

static void
open_recent (McLevelOpener *self, GVariant *path)
{
  open_path (self, g_variant_get_bytestring (path));
}

static void
recover (McLevelOpener *self)
{
  g_autoptr (GError) error = NULL;
  McDocument *document = mc_document_recover (mc_app_settings (), &error);

  if (document == NULL)
    gtk_widget_set_visible (self->recovery_banner, mc_recovery_is_waiting ());
  show_document (self, document, error);
}

static void
choose_file (McLevelOpener *self)
{
  gtk_native_dialog_show (mc_file_dialog_prepare (
      self->dialog, &(McFileRequest){ _ ("Open Level"), mc_document_get_folder (self->document),
                                      NULL, _ ("Level Files"), "txt", open_path, self }));
}

static gboolean
on_drop (McLevelOpener *self, const GValue *value)
{
  const char *path = g_file_peek_path (g_value_get_object (value));

  if (path != NULL)
    open_path (self, path);
  return path != NULL;
}

static void
accept_drops (McLevelOpener *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  /* Otherwise a text field would take the file's name as something typed. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (self->page, GTK_EVENT_CONTROLLER (target));
}

McLevelOpener *
mc_level_opener_attach (GtkWidget *page, GActionMap *actions, McDocument *document,
                        McFileDialog *dialog, GtkWidget *recovery_banner,
                        McEditorFactoryFunc factory_for)
{
  McLevelOpener *self = g_new (McLevelOpener, 1);

  *self = (McLevelOpener){ page, document, dialog, recovery_banner, factory_for };
  g_object_set_data_full (G_OBJECT (page), "mc-level-opener", self, g_free);
  mc_action_add (actions, "new", NULL, start_blank, self);
  mc_action_add (actions, "generate", "i", generate, self);
  mc_action_add (actions, "generate-medium", NULL, generate_medium, self);
  mc_action_add (actions, "open", NULL, choose_file, self);
  mc_action_add (actions, "open-recent", "ay", open_recent, self);
  mc_action_add (actions, "recover", NULL, recover, self);
  accept_drops (self);
  return self;
}
