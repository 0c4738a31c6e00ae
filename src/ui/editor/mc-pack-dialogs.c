#include "mc-pack-dialogs.h"

#include "mc-announce.h"
#include "mc-dialogs.h"
#include "mc-editor-messages.h"
#include "mc-header.h"
#include "mc-pack-chooser.h"
#include "mc-pack-edits.h"
#include "mc-page.h"
#include "mc-title-fields.h"
#include "mc-user-packs.h"

#include <glib/gi18n.h>

typedef struct _Form Form;

/* Each question fills in the fields that it has. */
struct _Form
{
  GtkWidget *page;
  gboolean (*apply) (Form *self, GError **error);
  McPackDraft *pack;
  McPackEditedFunc done;
  char *path;
  McDocument *document;
  McTitleFields *title;
  GtkEditable *line;
  GtkCheckButton *unlocks;
  McPackChooser *chooser;
};

void
mc_pack_report (GtkWidget *page, McPackDraft *pack, const GError *error)
{
  if (error != NULL)
    mc_editor_show_error (page, _ ("The pack could not be changed"), error);
  else if (mc_pack_draft_describe_last_edit (pack) != NULL)
    mc_announce (mc_pack_draft_describe_last_edit (pack));
}

McPackListing *
mc_pack_require_sound (GtkWidget *page, McPackDraft *pack, const char *heading)
{
  McPackListing *listing = mc_pack_draft_read (pack);

  if (listing->damage == NULL)
    return listing;
  mc_editor_show_error (page, heading, &(GError){ .message = listing->damage });
  return NULL;
}

static void
on_answer (int answer, gpointer data)
{
  g_autofree Form *self = data;
  g_autoptr (GError) error = NULL;

  if (answer > 0 && self->apply (self, &error) && self->done != NULL)
    self->done (self->page, self->pack, self->path);
  if (error != NULL)
    mc_pack_report (self->page, self->pack, error);
  g_clear_object (&self->pack);
  g_free (self->path);
}

static void
ask (Form form, const char *heading, const char *body, gpointer fields, const char *verb)
{
  const McQuestion question = { heading, body, fields,
                                .answers = { { _ ("_Cancel") }, { verb, MC_ANSWER_SUGGESTED } } };

  if (form.pack != NULL)
    g_object_ref (form.pack);
  mc_dialog_ask (form.page, &question, on_answer, g_memdup2 (&form, sizeof form));
}

static const McPackItem *
item_at (McPackDraft *pack, int index)
{
  return &mc_pack_draft_get_listing (pack)->items[index];
}

static GtkBox *
add_pack_fields (Form *form, const McPackInfo *info, const char *fallback_title)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));

  form->title = mc_title_fields_new (&info->title, fallback_title);
  gtk_box_append (box, GTK_WIDGET (form->title));
  form->line = mc_box_append_field (box, _ ("Author"), info->author);
  gtk_widget_set_tooltip_text (GTK_WIDGET (form->line), _ ("New levels get this author too."));
  form->unlocks = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Levels unlock in order"),
                                "active", info->unlocks_in_order, NULL);
  gtk_box_append (box, GTK_WIDGET (form->unlocks));
  return box;
}

static gboolean
set_details (Form *self, const McTitle *title, GError **error)
{
  g_autofree char *author = mc_field_read (self->line);

  return mc_pack_set_details (self->pack, title, author,
                              gtk_check_button_get_active (self->unlocks), error);
}

/* An untitled pack stays so: “My Levels” follows the language, and exporting asks for a title. */
static gboolean
apply_details (Form *self, GError **error)
{
  McTitle title = *mc_title_fields_read (self->title);

  if (mc_title_fields_are_empty (self->title))
    title.plain = NULL;
  return set_details (self, &title, error);
}

void
mc_pack_ask_details (GtkWidget *page, McPackDraft *pack, const char *advice, McPackEditedFunc done)
{
  const McPackListing *listing =
      mc_pack_require_sound (page, pack, _ ("The pack could not be changed"));
  g_autoptr (McPackInfo) untitled = mc_pack_info_parse ("", 0, NULL);
  g_autofree char *fallback = mc_pack_info_title (untitled, mc_pack_draft_get_folder (pack));
  Form form = { page, apply_details, pack, done };

  if (listing == NULL)
    return;

  GtkBox *fields = add_pack_fields (&form, listing->info, fallback);
  ask (form, _ ("Pack Details"), advice, fields, _ ("_Save"));
}

static gboolean
apply_new (Form *self, GError **error)
{
  g_autofree char *folder = mc_user_pack_create (mc_title_fields_read (self->title)->plain, error);

  if (folder == NULL)
    return FALSE;
  self->pack = mc_pack_draft_new (NULL, folder);
  return set_details (self, mc_title_fields_read (self->title), error);
}

static void
edit_pack (GtkWidget *page, McPackDraft *pack, const char *path)
{
  gtk_widget_activate_action (page, "win.edit-pack", "^ay", mc_pack_draft_get_folder (pack));
}

void
mc_pack_ask_new (GtkWidget *page)
{
  g_autoptr (McPackInfo) blank = mc_pack_info_parse ("", 0, NULL);
  Form form = { page, apply_new, .done = edit_pack };
  GtkBox *fields = add_pack_fields (&form, blank, _ ("New Pack"));

  ask (form, _ ("New Pack"), NULL, fields, _ ("C_reate"));
}

static gboolean
apply_chapter (Form *self, GError **error)
{
  return mc_pack_set_chapter (self->pack, self->path, mc_title_fields_read (self->title), error);
}

void
mc_pack_ask_chapter (GtkWidget *page, McPackDraft *pack, int index, McPackEditedFunc done)
{
  const McPackItem *item = item_at (pack, index);
  const McTitle *title =
      item->begins_chapter ? mc_pack_listing_chapter_title (mc_pack_draft_get_listing (pack), index)
                           : NULL;
  /* Translators: %s is the name of a level. */
  g_autofree char *body = g_strdup_printf (_ ("It begins with “%s”."), item->name);
  const Form form = { page,
                      apply_chapter,
                      pack,
                      done,
                      g_strdup (item->entry->path),
                      .title = mc_title_fields_new (title, _ ("New Chapter")) };

  ask (form, title != NULL ? _ ("Rename the Chapter") : _ ("New Chapter"), body, form.title,
       title != NULL ? _ ("_Rename") : _ ("C_reate"));
}

static gboolean
apply_name (Form *self, GError **error)
{
  g_autofree char *name = mc_field_read (self->line);
  g_autofree char *old_path = g_steal_pointer (&self->path);

  if (*name == '\0')
    return FALSE;
  self->path = mc_pack_rename (self->pack, old_path, name, self->document, error);
  return self->path != NULL;
}

void
mc_pack_ask_name (GtkWidget *page, McPackDraft *pack, int index, McDocument *document,
                  McPackEditedFunc done)
{
  const McPackItem *item = item_at (pack, index);
  const gboolean is_open = g_strcmp0 (item->entry->path, mc_document_get_path (document)) == 0;
  g_autofree char *typed_name =
      is_open ? mc_header_get (mc_draft_get_text (mc_document_get_draft (document)), MC_KEY_NAME)
              : NULL;
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  const Form form = { page,
                      apply_name,
                      pack,
                      done,
                      g_strdup (item->entry->path),
                      document,
                      .line = mc_box_append_field (box, _ ("Name"),
                                                   typed_name != NULL ? typed_name : item->name) };

  ask (form, _ ("Rename the Level"), NULL, box, _ ("_Rename"));
}

static gboolean
apply_transfer (Form *self, GError **error)
{
  g_autofree char *folder = mc_pack_chooser_finish (self->chooser, error);
  g_autofree char *moved =
      folder != NULL ? mc_pack_transfer (self->pack, self->path, folder, error) : NULL;

  if (moved == NULL)
    return FALSE;

  g_autofree char *title = mc_pack_folder_title (folder);
  /* Translators: %s is the title of a pack. */
  g_autofree char *news = g_strdup_printf (_ ("The level is now in “%s”."), title);
  mc_page_tell (self->page, news);
  return TRUE;
}

void
mc_pack_ask_transfer (GtkWidget *page, McPackDraft *pack, int index, McPackEditedFunc done)
{
  const McPackItem *item = item_at (pack, index);
  const Form form = { page,
                      apply_transfer,
                      pack,
                      done,
                      g_strdup (item->entry->path),
                      .chooser = mc_pack_chooser_new (NULL, mc_pack_draft_get_folder (pack)) };

  ask (form, _ ("Move to Another Pack"), item->name, form.chooser, _ ("_Move"));
}

static gboolean
apply_deletion (Form *self, GError **error)
{
  return mc_pack_delete (self->pack, self->path, FALSE, error);
}

void
mc_pack_delete_or_ask (GtkWidget *page, McPackDraft *pack, const char *path, McPackEditedFunc done)
{
  g_autoptr (GError) error = NULL;

  if (mc_pack_delete (pack, path, TRUE, &error))
    done (page, pack, path);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    {
      mc_pack_report (page, pack, error);
      return;
    }

  const McPackItem *item =
      item_at (pack, mc_pack_listing_find (mc_pack_draft_get_listing (pack), path));
  const Form form = { page, apply_deletion, g_object_ref (pack), done, g_strdup (path) };
  /* Translators: %s is the name of a level. */
  g_autofree char *heading = g_strdup_printf (_ ("Delete “%s” for good?"), item->name);
  const McQuestion question = { heading, error->message,
                                .answers = { { _ ("_Cancel") },
                                             { _ ("_Delete"), MC_ANSWER_DESTRUCTIVE } } };
  mc_dialog_ask (page, &question, on_answer, g_memdup2 (&form, sizeof form));
}
