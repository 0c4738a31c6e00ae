#include "mc-pack-commands.h"

#include "mc-action.h"
#include "mc-announce.h"
#include "mc-app-stores.h"
#include "mc-follow.h"
#include "mc-level-files.h"
#include "mc-pack-dialogs.h"
#include "mc-pack-edits.h"
#include "mc-pack-exporter.h"
#include "mc-pack-printer.h"
#include "mc-save.h"
#include "mc-show-folder.h"

#include <glib/gi18n.h>

#define COMMANDS_KEY "mc-pack-commands"

/* @path is that of the selected level, or NULL. */
typedef void (*LevelFunc) (McPackCommands *self, const char *path);

struct _McPackCommands
{
  GtkWidget *page;
  GActionMap *actions;
  McDocument *document;
  McPackDraft *pack;
  McLevelOpener *opener;
  McLevelSaver *saver;
  McPackPanel *panel; /* (nullable) */

  /* What waits for the answer about unsaved work. Its path is NULL for the open level, which saving
   * may name or rename. */
  LevelFunc waiting;
  char *waiting_path;
};

static McPackRowKey
selected_row (McPackCommands *self)
{
  return self->panel != NULL ? mc_pack_panel_get_selected (self->panel) : (McPackRowKey){ -1 };
}

/* Returns: (transfer full) (nullable): a copy, since every edit replaces the listing. */
static char *
path_at (McPackCommands *self, int index)
{
  const McPackListing *listing = mc_pack_draft_get_listing (self->pack);

  return listing != NULL && index >= 0 && index < listing->n_items
             ? g_strdup (listing->items[index].entry->path)
             : NULL;
}

static gboolean
is_open (McPackCommands *self, const char *path)
{
  return g_strcmp0 (path, mc_document_get_path (self->document)) == 0;
}

static void
select_row (McPackCommands *self, const char *path, gboolean is_heading)
{
  const int index = mc_pack_listing_find (mc_pack_draft_get_listing (self->pack), path);

  if (self->panel != NULL && index >= 0)
    mc_pack_panel_select (self->panel, (McPackRowKey){ index, is_heading });
}

static void
report (McPackCommands *self, const GError *error)
{
  if (error != NULL)
    mc_pack_show_error (self->page, error);
  else if (mc_pack_draft_describe_last_edit (self->pack) != NULL)
    mc_announce (mc_pack_draft_describe_last_edit (self->pack));
}

static void
run_waiting (gpointer data)
{
  McPackCommands *self = data;
  g_autofree char *path = g_strdup (
      self->waiting_path != NULL ? self->waiting_path : mc_document_get_path (self->document));
  const gboolean is_listed = mc_pack_listing_find (mc_pack_draft_read (self->pack), path) >= 0;

  select_row (self, path, FALSE);
  self->waiting (self, is_listed ? path : NULL);
}

static void
settle_and_run (McPackCommands *self, LevelFunc run)
{
  g_autofree char *path = path_at (self, selected_row (self).index);

  g_free (self->waiting_path);
  self->waiting_path = is_open (self, path) ? NULL : g_steal_pointer (&path);
  self->waiting = run;
  mc_level_saver_settle (self->saver, run_waiting, self);
}

McDocument *
mc_pack_open_nearest (const McPackListing *listing, int index, int step)
{
  McDocument *document = NULL;

  for (; document == NULL && index >= 0 && index < listing->n_items; index += step)
    document = mc_document_open (mc_app_settings (), listing->items[index].entry->path, NULL);
  return document;
}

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
      mc_pack_open_nearest (listing, (open >= 0 ? open : listing->n_items) + step, step);
  if (next != NULL)
    mc_level_opener_show (self->opener, next);
  else
    mc_page_tell (self->page, step > 0 ? _ ("This is the last level of the pack.")
                                       : _ ("This is the first level of the pack."));
}

static void
on_chapter_named (GtkWidget *page, McPackDraft *pack, const char *path)
{
  select_row (g_object_get_data (G_OBJECT (page), COMMANDS_KEY), path, TRUE);
}

static void
on_level_named (GtkWidget *page, McPackDraft *pack, const char *path)
{
  select_row (g_object_get_data (G_OBJECT (page), COMMANDS_KEY), path, FALSE);
}

static void
name_chapter (McPackCommands *self)
{
  mc_pack_ask_chapter (self->page, self->pack, selected_row (self).index, on_chapter_named);
}

static void
rename_selected (McPackCommands *self)
{
  if (selected_row (self).is_heading)
    name_chapter (self);
  else
    mc_pack_ask_name (self->page, self->pack, selected_row (self).index, self->document,
                      on_level_named);
}

static void
open_selected (McPackCommands *self)
{
  g_autofree char *path = path_at (self, selected_row (self).index);

  if (selected_row (self).is_heading)
    name_chapter (self);
  else if (is_open (self, path))
    gtk_widget_activate_action (self->page, "editor.uncover-board", NULL);
  else
    mc_level_opener_open (self->opener, path);
}

/* Takes @path. */
static void
open_added (McPackCommands *self, char *path, const GError *error)
{
  if (path != NULL)
    mc_level_opener_open (self->opener, path);
  report (self, error);
  g_free (path);
}

static void
insert_after (McPackCommands *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  char *added = mc_pack_insert (self->pack, path, &error);

  open_added (self, added, error);
}

static void
insert (McPackCommands *self)
{
  settle_and_run (self, insert_after);
}

static void
duplicate_level (McPackCommands *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  char *added = path != NULL ? mc_pack_duplicate (self->pack, path, &error) : NULL;

  open_added (self, added, error);
}

static void
duplicate (McPackCommands *self)
{
  settle_and_run (self, duplicate_level);
}

/* If it was the open level, the editor goes to the one that has taken its row. */
static void
on_removed (GtkWidget *page, McPackDraft *pack, const char *path)
{
  McPackCommands *self = g_object_get_data (G_OBJECT (page), COMMANDS_KEY);
  const McPackListing *listing = mc_pack_draft_get_listing (pack);

  if (!is_open (self, path))
    return;

  McDocument *next = mc_pack_open_nearest (listing, selected_row (self).index, 1);
  mc_document_ignore_file (self->document);
  mc_level_opener_show (
      self->opener,
      next != NULL ? next : mc_document_new (mc_app_settings (), NULL, listing->folder, NULL));
}

static void
delete_level (McPackCommands *self, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (path != NULL && mc_pack_delete (self->pack, path, &error))
    on_removed (self->page, self->pack, path);
  report (self, error);
}

static void
transfer_level (McPackCommands *self, const char *path)
{
  if (path != NULL)
    mc_pack_ask_transfer (self->page, self->pack, selected_row (self).index, on_removed);
}

static void
remove_selected (McPackCommands *self, LevelFunc remove)
{
  g_autofree char *path = path_at (self, selected_row (self).index);

  if (is_open (self, path))
    settle_and_run (self, remove);
  else
    remove (self, path);
}

static void
delete_selected (McPackCommands *self)
{
  g_autofree char *path = path_at (self, selected_row (self).index);
  g_autoptr (GError) error = NULL;

  if (!selected_row (self).is_heading)
    {
      remove_selected (self, delete_level);
      return;
    }
  mc_pack_set_chapter (self->pack, path, NULL, &error);
  report (self, error);
}

static void
transfer (McPackCommands *self)
{
  remove_selected (self, transfer_level);
}

static void
shift (McPackCommands *self, gboolean down)
{
  g_autofree char *path = path_at (self, selected_row (self).index);
  g_autoptr (GError) error = NULL;

  mc_pack_shift (self->pack, path, down, &error);
  select_row (self, path, FALSE);
  report (self, error);
}

static void
shift_up (McPackCommands *self)
{
  shift (self, FALSE);
}

static void
shift_down (McPackCommands *self)
{
  shift (self, TRUE);
}

/* @argument is an index, which may lie past the end, and whether to go after that level. */
static void
place (McPackCommands *self, GVariant *argument)
{
  const int last = mc_pack_draft_get_listing (self->pack)->n_ordered - 1;
  int index = 0;
  gboolean after = FALSE;

  g_variant_get (argument, "(ib)", &index, &after);

  g_autofree char *path = path_at (self, selected_row (self).index);
  g_autofree char *anchor = path_at (self, MIN (index, last));
  g_autoptr (GError) error = NULL;
  mc_pack_move (self->pack, path, anchor, after || index > last, &error);
  select_row (self, path, FALSE);
  report (self, error);
}

static void
undo (McPackCommands *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *restored = mc_pack_undo (self->pack, &error);

  if (restored == NULL)
    mc_pack_show_error (self->page, error);
  else
    mc_announce (_ ("The change to the pack has been undone."));
  select_row (self, restored, FALSE);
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
  const McPackListing *listing = mc_pack_draft_get_listing (self->pack);
  const McPackRowKey row = selected_row (self);
  const gboolean is_pack = mc_level_files_is_pack (mc_pack_draft_get_folder (self->pack));
  const gboolean has_row = listing != NULL && row.index >= 0 && row.index < listing->n_items;
  const gboolean has_level = has_row && !row.is_heading;
  const gboolean is_ordered = has_level && row.index < listing->n_ordered;

  mc_action_enable (self->actions, "pack-open", has_row);
  mc_action_enable (self->actions, "pack-rename", has_row);
  mc_action_enable (self->actions, "pack-delete", has_row);
  mc_action_enable (self->actions, "pack-duplicate", has_level);
  mc_action_enable (self->actions, "pack-transfer", has_level);
  mc_action_enable (self->actions, "pack-place", has_level);
  mc_action_enable (self->actions, "pack-chapter",
                    is_ordered && !listing->items[row.index].begins_chapter);
  mc_action_enable (self->actions, "pack-up", is_ordered && row.index > 0);
  mc_action_enable (self->actions, "pack-down", is_ordered && row.index + 1 < listing->n_ordered);
  mc_action_enable (self->actions, "pack-undo",
                    mc_pack_draft_describe_last_edit (self->pack) != NULL);
  mc_action_enable (self->actions, "pack-insert", is_pack);
  mc_action_enable (self->actions, "export-pack", is_pack);
  mc_action_enable (self->actions, "print-pack", is_pack);
}

void
mc_pack_commands_set_panel (McPackCommands *self, McPackPanel *panel)
{
  self->panel = panel;
  mc_follow (panel, "selected", update_actions, self->page);
  update_actions (self->page);
}

static void
commands_free (gpointer self)
{
  g_free (((McPackCommands *) self)->waiting_path);
  g_free (self);
}

McPackCommands *
mc_pack_commands_attach (GtkWidget *page, GActionMap *actions, McDocument *document,
                         McPackDraft *pack, McLevelOpener *opener, McLevelSaver *saver)
{
  McPackCommands *self = g_new (McPackCommands, 1);

  *self = (McPackCommands){ page, actions, document, pack, opener, saver };
  g_object_set_data_full (G_OBJECT (page), COMMANDS_KEY, self, commands_free);
  mc_action_add (actions, "step-level", "i", step_level, self);
  mc_action_add (actions, "export-pack", NULL, export_pack, self);
  mc_action_add (actions, "print-pack", NULL, print_pack, self);
  mc_action_add (actions, "show-folder", NULL, show_folder, self);
  mc_action_add (actions, "pack-details", NULL, edit_details, self);
  mc_action_add (actions, "pack-open", NULL, open_selected, self);
  mc_action_add (actions, "pack-insert", NULL, insert, self);
  mc_action_add (actions, "pack-duplicate", NULL, duplicate, self);
  mc_action_add (actions, "pack-rename", NULL, rename_selected, self);
  mc_action_add (actions, "pack-chapter", NULL, name_chapter, self);
  mc_action_add (actions, "pack-up", NULL, shift_up, self);
  mc_action_add (actions, "pack-down", NULL, shift_down, self);
  mc_action_add (actions, "pack-place", "(ib)", place, self);
  mc_action_add (actions, "pack-transfer", NULL, transfer, self);
  mc_action_add (actions, "pack-delete", NULL, delete_selected, self);
  mc_action_add (actions, "pack-undo", NULL, undo, self);
  g_signal_connect_object (pack, "changed", G_CALLBACK (update_actions), page,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  update_actions (page);
  return self;
}
