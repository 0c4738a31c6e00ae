#include "mc-pack-commands.h"

#include "mc-action.h"
#include "mc-announce.h"
#include "mc-dialogs.h"
#include "mc-follow.h"
#include "mc-level-files.h"
#include "mc-pack-dialogs.h"
#include "mc-pack-exporter.h"
#include "mc-pack-printer.h"
#include "mc-pack-undo.h"
#include "mc-save.h"
#include "mc-show-folder.h"

#include <glib/gi18n.h>

#define COMMANDS_KEY "mc-pack-commands"

typedef struct
{
  GtkWidget *page;
  GActionMap *actions;
  McDocument *document;
  McPackDraft *pack;
  McLevelOpener *opener;
  McLevelSaver *saver;
  McRowCommands *rows;
} McPackCommands;

/* A level that has no file yet comes after the last. */
static void
step_level (McPackCommands *self, GVariant *argument)
{
  const int step = g_variant_get_int32 (argument);

  if (!mc_level_files_is_pack (mc_pack_draft_get_folder (self->pack)))
    {
      mc_page_tell (self->page, _ ("This level is not in a pack."));
      return;
    }

  const McPackListing *listing = mc_pack_draft_read (self->pack);
  const int open = mc_pack_listing_find (listing, mc_document_get_path (self->document));
  McDocument *next =
      mc_level_opener_find_nearest (listing, (open >= 0 ? open : listing->n_items) + step, step);
  if (next != NULL)
    mc_level_opener_show (self->opener, next);
  else
    mc_page_tell (self->page, step > 0 ? _ ("This is the last level of the pack.")
                                       : _ ("This is the first level of the pack."));
}

/* Returns: its index if undoing would remove the open level, or else -1. */
static int
find_open_if_removed (McPackCommands *self)
{
  gboolean is_changed = FALSE;
  const McPackItem *item = mc_pack_undo_find_removed (self->pack, &is_changed);

  return item != NULL && g_strcmp0 (item->entry->path, mc_document_get_path (self->document)) == 0
             ? (int) (item - mc_pack_draft_get_listing (self->pack)->items)
             : -1;
}

static void
undo_now (int answer, gpointer data)
{
  McPackCommands *self = data;

  if (answer == 0)
    return;

  const int removed = find_open_if_removed (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *restored = mc_pack_undo (self->pack, self->document, &error);
  if (restored == NULL)
    {
      mc_pack_report (self->page, self->pack, error);
      return;
    }
  mc_announce (_ ("The change to the pack has been undone."));
  mc_row_commands_select (self->rows, restored);
  if (removed >= 0)
    mc_level_opener_replace_removed (self->opener, mc_pack_draft_get_listing (self->pack),
                                     MAX (removed - 1, 0));
  /* The empty cave that stood in for a pack's only level. */
  else if (*restored != '\0' && mc_document_get_path (self->document) == NULL
           && mc_level_files_is_blank (mc_draft_get_text (mc_document_get_draft (self->document))))
    mc_level_opener_open (self->opener, restored);
}

static void
undo_unless_work_is_lost (gpointer data)
{
  McPackCommands *self = data;
  gboolean is_changed = FALSE;
  const McPackItem *item = mc_pack_undo_find_removed (self->pack, &is_changed);

  if (!is_changed)
    {
      undo_now (1, self);
      return;
    }

  /* Translators: %s is the name of a level. */
  g_autofree char *heading = g_strdup_printf (_ ("Move “%s” to the trash?"), item->name);
  const McQuestion question = {
    heading, _ ("Undoing takes this level out of the pack, and you have worked on it since."),
    .answers = { { _ ("_Cancel") }, { _ ("_Remove"), MC_ANSWER_DESTRUCTIVE } }
  };
  mc_dialog_ask (self->page, &question, undo_now, self);
}

static void
undo (McPackCommands *self)
{
  if (find_open_if_removed (self) >= 0)
    mc_level_saver_settle (self->saver, undo_unless_work_is_lost, self);
  else
    undo_unless_work_is_lost (self);
}

static void
on_details_set (GtkWidget *page, McPackDraft *pack, const char *path)
{
  McPackCommands *self = g_object_get_data (G_OBJECT (page), COMMANDS_KEY);

  mc_document_inherit_author (self->document, mc_pack_draft_get_folder (pack));
  mc_pack_draft_watch (pack);
}

static void
edit_details (McPackCommands *self)
{
  mc_pack_ask_details (self->page, self->pack, NULL, on_details_set);
}

static void
export_saved (gpointer data)
{
  mc_pack_export (((McPackCommands *) data)->page, ((McPackCommands *) data)->pack);
}

static void
export_pack (McPackCommands *self)
{
  mc_level_saver_offer_to_save (self->saver, export_saved, self);
}

static void
print_saved (gpointer data)
{
  mc_pack_print (((McPackCommands *) data)->page, ((McPackCommands *) data)->pack);
}

static void
print_pack (McPackCommands *self)
{
  mc_level_saver_offer_to_save (self->saver, print_saved, self);
}

static void
show_folder (McPackCommands *self)
{
  mc_save_make_folder (mc_pack_draft_get_folder (self->pack));
  mc_show_folder (self->page, mc_pack_draft_get_folder (self->pack));
}

static void
update_actions (GtkWidget *page)
{
  McPackCommands *self = g_object_get_data (G_OBJECT (page), COMMANDS_KEY);
  const gboolean is_pack = mc_level_files_is_pack (mc_pack_draft_get_folder (self->pack));

  mc_action_enable (self->actions, "pack-undo",
                    mc_pack_draft_describe_last_edit (self->pack) != NULL);
  mc_action_enable (self->actions, "export-pack", is_pack);
  mc_action_enable (self->actions, "print-pack", is_pack);
}

void
mc_pack_commands_attach (GtkWidget *page, GActionMap *actions, McDocument *document,
                         McPackDraft *pack, McLevelOpener *opener, McLevelSaver *saver,
                         McRowCommands *rows)
{
  McPackCommands *self = g_new (McPackCommands, 1);

  *self = (McPackCommands){ page, actions, document, pack, opener, saver, rows };
  g_object_set_data_full (G_OBJECT (page), COMMANDS_KEY, self, g_free);
  mc_action_add (actions, "step-level", "i", step_level, self);
  mc_action_add (actions, "export-pack", NULL, export_pack, self);
  mc_action_add (actions, "print-pack", NULL, print_pack, self);
  mc_action_add (actions, "show-folder", NULL, show_folder, self);
  mc_action_add (actions, "pack-details", NULL, edit_details, self);
  mc_action_add (actions, "pack-undo", NULL, undo, self);
  mc_follow (pack, "changed", update_actions, page);
  update_actions (page);
}
