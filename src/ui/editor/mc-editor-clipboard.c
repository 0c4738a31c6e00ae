#include "mc-editor-private.h"

#include "mc-grid-text.h"

#include <glib/gi18n.h>

static GdkClipboard *
clipboard_of (McEditor *self)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (self));
}

void
mc_editor_copy_level (McEditor *self)
{
  gdk_clipboard_set_text (clipboard_of (self), mc_draft_get_text (self->state->draft));
  mc_page_tell (self, _ ("The level has been copied as text."));
}

void
mc_editor_copy (McEditor *self)
{
  g_autoptr (McGrid) clip = mc_edit_tools_copy (self->state->tools);
  g_autofree char *rows = clip != NULL ? mc_grid_to_text (clip) : NULL;

  if (rows != NULL)
    gdk_clipboard_set_text (clipboard_of (self), rows);
  else
    mc_editor_copy_level (self);
}

void
mc_editor_cut (McEditor *self)
{
  mc_editor_copy (self);
  mc_edit_tools_delete_selection (self->state->tools);
}

/* Returns: (transfer full) (nullable): NULL if the page has gone meanwhile. */
static char *
finish_reading (McEditor *self, GObject *clipboard, GAsyncResult *result)
{
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return NULL;
  return g_utf8_make_valid (text != NULL ? text : "", -1);
}

static void
start_from (McEditor *self, const char *text)
{
  if (mc_grid_text_exists (text))
    mc_editor_start (self, text);
  else
    mc_page_tell (self, _ ("The clipboard holds no level."));
}

static void
on_level_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (McEditor) self = data;
  g_autofree char *text = finish_reading (self, clipboard, result);

  if (text != NULL)
    start_from (self, text);
}

void
mc_editor_paste_level (McEditor *self)
{
  gdk_clipboard_read_text_async (clipboard_of (self), NULL, on_level_read, g_object_ref (self));
}

static void
on_anything_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (McEditor) self = data;
  g_autofree char *text = finish_reading (self, clipboard, result);
  g_autoptr (McGrid) clip = text != NULL ? mc_grid_text_read_clip (text) : NULL;

  if (clip != NULL)
    {
      mc_edit_tools_paste (self->state->tools, clip,
                           mc_board_get_cursor (mc_editor_board_get_board (self->canvas)));
      mc_editor_show_board (self);
    }
  else if (text != NULL)
    start_from (self, text);
}

void
mc_editor_paste (McEditor *self)
{
  gdk_clipboard_read_text_async (clipboard_of (self), NULL, on_anything_read, g_object_ref (self));
}
