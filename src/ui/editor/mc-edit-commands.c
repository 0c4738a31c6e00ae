#include "mc-edit-commands.h"

#include "mc-action.h"
#include "mc-app-stores.h"
#include "mc-clip-text.h"
#include "mc-grid-text.h"
#include "mc-header.h"
#include "mc-level-files.h"
#include "mc-repair.h"
#include "mc-verdict-text.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *page;
  McEditorState *state;
  McBoard *board;
  McLevelOpener *opener;
} Commands;

static void
cancel (Commands *self)
{
  mc_edit_tools_cancel (self->state->tools);
  mc_proposal_dismiss (self->state->proposal);
  gtk_widget_grab_focus (self->page);
}

static void
transform (Commands *self, GVariant *how)
{
  mc_edit_tools_transform (self->state->tools, g_variant_get_int32 (how));
}

static void
grow (Commands *self, GVariant *edge)
{
  mc_draft_resize (self->state->draft, g_variant_get_int32 (edge), 1);
}

static void
shrink (Commands *self, GVariant *edge)
{
  mc_draft_resize (self->state->draft, g_variant_get_int32 (edge), -1);
}

static void
step_option (McEditTools *tools, GVariant *step)
{
  mc_edit_tools_step_option (tools, g_variant_get_int32 (step));
}

static void
add_lamp (McEditTools *tools)
{
  mc_edit_tools_set_piece (tools, MC_PIECE_LAMP);
  mc_edit_tools_set_adds (tools, TRUE);
}

static void
add_target (McEditTools *tools)
{
  mc_edit_tools_set_piece (tools, MC_PIECE_TARGET);
  mc_edit_tools_set_adds (tools, TRUE);
}

static void
choose_missing_piece (Commands *self)
{
  mc_edit_tools_set_cell (self->state->tools,
                          mc_verdict_text_missing_piece (mc_draft_get_grid (self->state->draft)));
  gtk_widget_grab_focus (self->page);
}

static void
repair (Commands *self)
{
  const int id =
      mc_level_files_next_id (mc_document_get_folder (self->state->document), mc_app_settings ());
  g_autofree char *mended = mc_repair (mc_draft_get_text (self->state->draft), id);
  g_autofree char *text = mc_id_check_get_problem (self->state->id_check) != NULL
                              ? mc_header_set_number (mended, MC_KEY_ID, id)
                              : g_strdup (mended);
  g_autoptr (GError) error = NULL;

  if (!mc_draft_set_text (self->state->draft, text, MC_NO_GESTURE, &error))
    mc_page_tell (self->page, error->message);
}

static GdkClipboard *
clipboard_of (Commands *self)
{
  return gtk_widget_get_clipboard (self->page);
}

static void
copy_level (Commands *self)
{
  gdk_clipboard_set_text (clipboard_of (self), mc_draft_get_text (self->state->draft));
  mc_page_tell (self->page, _ ("The level has been copied as text."));
}

static void
copy (Commands *self)
{
  g_autoptr (McGrid) clip = mc_edit_tools_copy (self->state->tools);
  g_autofree char *rows = clip != NULL ? mc_grid_text_new (clip) : NULL;

  if (rows != NULL)
    gdk_clipboard_set_text (clipboard_of (self), rows);
  else
    copy_level (self);
}

static void
cut (Commands *self)
{
  copy (self);
  mc_edit_tools_delete_selection (self->state->tools);
}

/* Returns: (transfer full) (nullable): NULL if the page has gone meanwhile. */
static char *
finish_reading (Commands *self, GObject *clipboard, GAsyncResult *result)
{
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (self->page) == NULL)
    return NULL;
  return g_utf8_make_valid (text != NULL ? text : "", -1);
}

static void
start_from (Commands *self, const char *text)
{
  if (mc_grid_text_exists (text))
    mc_level_opener_start (self->opener, text);
  else
    mc_page_tell (self->page, _ ("The clipboard holds no level."));
}

static void
on_level_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Commands *self = data;
  g_autofree char *text = finish_reading (self, clipboard, result);

  if (text != NULL)
    start_from (self, text);
  g_object_unref (self->page);
}

static void
paste_level (Commands *self)
{
  g_object_ref (self->page);
  gdk_clipboard_read_text_async (clipboard_of (self), NULL, on_level_read, self);
}

static void
on_anything_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Commands *self = data;
  g_autofree char *text = finish_reading (self, clipboard, result);
  g_autoptr (McGrid) clip = text != NULL ? mc_clip_text_read (text) : NULL;

  if (clip != NULL)
    {
      mc_edit_tools_paste (self->state->tools, clip, mc_board_get_cursor (self->board));
      gtk_widget_grab_focus (self->page);
    }
  else if (text != NULL)
    start_from (self, text);
  g_object_unref (self->page);
}

static void
paste (Commands *self)
{
  g_object_ref (self->page);
  gdk_clipboard_read_text_async (clipboard_of (self), NULL, on_anything_read, self);
}

void
mc_edit_commands_attach (GtkWidget *page, GActionMap *actions, McEditorState *state, McBoard *board,
                         McLevelOpener *opener)
{
  Commands *self = g_new (Commands, 1);

  *self = (Commands){ page, state, board, opener };
  g_object_set_data_full (G_OBJECT (page), "mc-edit-commands", self, g_free);
  mc_action_add (actions, "undo", NULL, mc_draft_undo, state->draft);
  mc_action_add (actions, "redo", NULL, mc_draft_redo, state->draft);
  mc_action_add (actions, "select-all", NULL, mc_edit_tools_select_all, state->tools);
  mc_action_add (actions, "delete", NULL, mc_edit_tools_delete_selection, state->tools);
  mc_action_add (actions, "step-option", "i", step_option, state->tools);
  mc_action_add (actions, "add-lamp", NULL, add_lamp, state->tools);
  mc_action_add (actions, "add-target", NULL, add_target, state->tools);
  mc_action_add (actions, "take-suggestion", NULL, mc_verdict_text_take_suggestion, state);
  mc_action_add (actions, "cancel", NULL, cancel, self);
  mc_action_add (actions, "transform", "i", transform, self);
  mc_action_add (actions, "grow", "i", grow, self);
  mc_action_add (actions, "shrink", "i", shrink, self);
  mc_action_add (actions, "take-missing-piece", NULL, choose_missing_piece, self);
  mc_action_add (actions, "repair", NULL, repair, self);
  mc_action_add (actions, "cut", NULL, cut, self);
  mc_action_add (actions, "copy", NULL, copy, self);
  mc_action_add (actions, "paste", NULL, paste, self);
  mc_action_add (actions, "copy-level", NULL, copy_level, self);
  mc_action_add (actions, "paste-level", NULL, paste_level, self);
}
