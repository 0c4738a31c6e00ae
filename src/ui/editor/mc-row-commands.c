#include "mc-row-commands.h"

#include "mc-action.h"
#include "mc-follow.h"
#include "mc-level-files.h"
#include "mc-pack-dialogs.h"
#include "mc-pack-edits.h"

#define COMMANDS_KEY "mc-row-commands"

/* @path is that of the selected level, or NULL. */
typedef void (*LevelFunc) (McRowCommands *self, const char *path);

struct _McRowCommands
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
selected_row (McRowCommands *self)
{
  return self->panel != NULL ? mc_pack_panel_get_selected (self->panel) : (McPackRowKey){ -1 };
}

/* Returns: (transfer full) (nullable): a copy, since every edit replaces the listing. */
static char *
path_at (McRowCommands *self, int index)
{
  const McPackListing *listing = mc_pack_draft_get_listing (self->pack);

  return listing != NULL && index >= 0 && index < listing->n_items
             ? g_strdup (listing->items[index].entry->path)
             : NULL;
}

static gboolean
is_open (McRowCommands *self, const char *path)
{
  return g_strcmp0 (path, mc_document_get_path (self->document)) == 0;
}

static void
select_row (McRowCommands *self, const char *path, gboolean is_heading)
{
  const int index = mc_pack_listing_find (mc_pack_draft_get_listing (self->pack), path);

  if (self->panel != NULL && index >= 0)
    mc_pack_panel_select (self->panel, (McPackRowKey){ index, is_heading });
}

static void
run_waiting (gpointer data)
{
  McRowCommands *self = data;
  g_autofree char *path = g_strdup (
      self->waiting_path != NULL ? self->waiting_path : mc_document_get_path (self->document));
  const gboolean is_listed = mc_pack_listing_find (mc_pack_draft_read (self->pack), path) >= 0;

  select_row (self, path, FALSE);
  self->waiting (self, is_listed ? path : NULL);
}

static void
settle_and_run (McRowCommands *self, LevelFunc run)
{
  g_autofree char *path = path_at (self, selected_row (self).index);

  g_free (self->waiting_path);
  self->waiting_path = is_open (self, path) ? NULL : g_steal_pointer (&path);
  self->waiting = run;
  mc_level_saver_settle (self->saver, run_waiting, self);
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
name_chapter (McRowCommands *self)
{
  mc_pack_ask_chapter (self->page, self->pack, selected_row (self).index, on_chapter_named);
}

static void
rename_selected (McRowCommands *self)
{
  if (selected_row (self).is_heading)
    name_chapter (self);
  else
    mc_pack_ask_name (self->page, self->pack, selected_row (self).index, self->document,
                      on_level_named);
}

static void
open_selected (McRowCommands *self)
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
open_added (McRowCommands *self, char *path, const GError *error)
{
  if (path != NULL)
    mc_level_opener_open (self->opener, path);
  mc_pack_report (self->page, self->pack, error);
  g_free (path);
}

static void
insert_after (McRowCommands *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  char *added = mc_pack_insert (self->pack, path, &error);

  open_added (self, added, error);
}

static void
insert (McRowCommands *self)
{
  settle_and_run (self, insert_after);
}

static void
duplicate_level (McRowCommands *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  char *added = path != NULL ? mc_pack_duplicate (self->pack, path, &error) : NULL;

  open_added (self, added, error);
}

static void
duplicate (McRowCommands *self)
{
  settle_and_run (self, duplicate_level);
}

/* If it was the open level, the editor goes to the one that has taken its row. */
static void
on_removed (GtkWidget *page, McPackDraft *pack, const char *path)
{
  McRowCommands *self = g_object_get_data (G_OBJECT (page), COMMANDS_KEY);

  if (is_open (self, path))
    mc_level_opener_replace_removed (self->opener, mc_pack_draft_get_listing (pack),
                                     selected_row (self).index);
}

static void
delete_level (McRowCommands *self, const char *path)
{
  if (path != NULL)
    mc_pack_delete_or_ask (self->page, self->pack, path, on_removed);
}

static void
transfer_level (McRowCommands *self, const char *path)
{
  if (path != NULL)
    mc_pack_ask_transfer (self->page, self->pack, selected_row (self).index, on_removed);
}

static void
remove_selected (McRowCommands *self, LevelFunc remove)
{
  g_autofree char *path = path_at (self, selected_row (self).index);

  if (is_open (self, path))
    settle_and_run (self, remove);
  else
    remove (self, path);
}

static void
delete_selected (McRowCommands *self)
{
  g_autofree char *path = path_at (self, selected_row (self).index);
  g_autoptr (GError) error = NULL;

  if (!selected_row (self).is_heading)
    {
      remove_selected (self, delete_level);
      return;
    }
  mc_pack_set_chapter (self->pack, path, NULL, &error);
  mc_pack_report (self->page, self->pack, error);
}

static void
transfer (McRowCommands *self)
{
  remove_selected (self, transfer_level);
}

static void
shift (McRowCommands *self, gboolean down)
{
  g_autofree char *path = path_at (self, selected_row (self).index);
  g_autoptr (GError) error = NULL;

  mc_pack_shift (self->pack, path, down, &error);
  select_row (self, path, FALSE);
  mc_pack_report (self->page, self->pack, error);
}

static void
shift_up (McRowCommands *self)
{
  shift (self, FALSE);
}

static void
shift_down (McRowCommands *self)
{
  shift (self, TRUE);
}

/* @argument is an index, which may lie past the end, and whether to go after that level. */
static void
place (McRowCommands *self, GVariant *argument)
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
  mc_pack_report (self->page, self->pack, error);
}

static void
update_actions (GtkWidget *page)
{
  McRowCommands *self = g_object_get_data (G_OBJECT (page), COMMANDS_KEY);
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
  mc_action_enable (self->actions, "pack-insert", is_pack);
}

void
mc_row_commands_select (McRowCommands *self, const char *path)
{
  select_row (self, path, FALSE);
}

void
mc_row_commands_set_panel (McRowCommands *self, McPackPanel *panel)
{
  self->panel = panel;
  mc_follow (panel, "selected", update_actions, self->page);
  update_actions (self->page);
}

static void
commands_free (gpointer self)
{
  g_free (((McRowCommands *) self)->waiting_path);
  g_free (self);
}

McRowCommands *
mc_row_commands_attach (GtkWidget *page, GActionMap *actions, McDocument *document,
                        McPackDraft *pack, McLevelOpener *opener, McLevelSaver *saver)
{
  McRowCommands *self = g_new (McRowCommands, 1);

  *self = (McRowCommands){ page, actions, document, pack, opener, saver };
  g_object_set_data_full (G_OBJECT (page), COMMANDS_KEY, self, commands_free);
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
  g_signal_connect_object (pack, "changed", G_CALLBACK (update_actions), page,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  update_actions (page);
  return self;
}
