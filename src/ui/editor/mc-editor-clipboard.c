#include "mc-editor-clipboard.h"

#include "mc-action.h"
#include "mc-grid-text.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *page;
  McEditorState *state;
  McBoard *board;
  McLevelOpener *opener;
} Clipboard;

static GdkClipboard *
clipboard_of (Clipboard *self)
{
  return gtk_widget_get_clipboard (self->page);
}

static void
copy_level (Clipboard *self)
{
  gdk_clipboard_set_text (clipboard_of (self), mc_draft_get_text (self->state->draft));
  mc_page_tell (self->page, _ ("The level has been copied as text."));
}

static void
copy (Clipboard *self)
{
  g_autoptr (McGrid) clip = mc_edit_tools_copy (self->state->tools);
  g_autofree char *rows = clip != NULL ? mc_grid_to_text (clip) : NULL;

  if (rows != NULL)
    gdk_clipboard_set_text (clipboard_of (self), rows);
  else
    copy_level (self);
}

static void
cut (Clipboard *self)
{
  copy (self);
  mc_edit_tools_delete_selection (self->state->tools);
}

/* Returns: (transfer full) (nullable): NULL if the page has gone meanwhile. */
static char *
finish_reading (Clipboard *self, GObject *clipboard, GAsyncResult *result)
{
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (self->page) == NULL)
    return NULL;
  return g_utf8_make_valid (text != NULL ? text : "", -1);
}

static void
start_from (Clipboard *self, const char *text)
{
  if (mc_grid_text_exists (text))
    mc_level_opener_start (self->opener, text);
  else
    mc_page_tell (self->page, _ ("The clipboard holds no level."));
}

static void
on_level_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Clipboard *self = data;
  g_autofree char *text = finish_reading (self, clipboard, result);

  if (text != NULL)
    start_from (self, text);
  g_object_unref (self->page);
}

static void
paste_level (Clipboard *self)
{
  g_object_ref (self->page);
  gdk_clipboard_read_text_async (clipboard_of (self), NULL, on_level_read, self);
}

static void
on_anything_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Clipboard *self = data;
  g_autofree char *text = finish_reading (self, clipboard, result);
  g_autoptr (McGrid) clip = text != NULL ? mc_grid_text_read_clip (text) : NULL;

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
paste (Clipboard *self)
{
  g_object_ref (self->page);
  gdk_clipboard_read_text_async (clipboard_of (self), NULL, on_anything_read, self);
}

void
mc_editor_clipboard_attach (GtkWidget *page, GActionMap *actions, McEditorState *state,
                            McBoard *board, McLevelOpener *opener)
{
  Clipboard *self = g_new (Clipboard, 1);

  *self = (Clipboard){ page, state, board, opener };
  g_object_set_data_full (G_OBJECT (page), "mc-editor-clipboard", self, g_free);
  mc_action_add (actions, "cut", NULL, cut, self);
  mc_action_add (actions, "copy", NULL, copy, self);
  mc_action_add (actions, "paste", NULL, paste, self);
  mc_action_add (actions, "copy-level", NULL, copy_level, self);
  mc_action_add (actions, "paste-level", NULL, paste_level, self);
}
