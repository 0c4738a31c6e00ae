#include "mc-text-pane.h"

#include "mc-follow.h"
#include "mc-window.h"

#define GESTURE "text pane"

struct _McTextPane
{
  GtkTextView parent_instance;

  McDraft *draft;
};

G_DEFINE_FINAL_TYPE (McTextPane, mc_text_pane, GTK_TYPE_TEXT_VIEW)

static GtkTextBuffer *
buffer_of (McTextPane *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static char *
dup_shown_text (McTextPane *self)
{
  char *text = NULL;

  g_object_get (buffer_of (self), "text", &text, NULL);
  return text;
}

/* In bytes, and in whole lines. */
static gsize
common_start (const char *a, const char *b)
{
  gsize length = 0;

  for (gsize i = 0; a[i] != '\0' && a[i] == b[i]; i++)
    if (a[i] == '\n')
      length = i + 1;
  return length;
}

static gsize
common_end (const char *a, const char *b)
{
  const gsize a_length = strlen (a);
  const gsize b_length = strlen (b);
  gsize length = 0;

  for (gsize i = 1; i <= MIN (a_length, b_length) && a[a_length - i] == b[b_length - i]; i++)
    if (a[a_length - i] == '\n')
      length = i - 1;
  return length;
}

/* Replaces only the lines that differ, so that the view stays put and painting stays quick. */
static void
show_text (McTextPane *self)
{
  g_autofree char *shown = dup_shown_text (self);
  const char *text = mc_draft_get_text (self->draft);
  const gsize head = common_start (shown, text);
  const gsize tail = common_end (shown + head, text + head);
  GtkTextIter start;
  GtkTextIter end;

  if (g_str_equal (shown, text))
    return;
  gtk_text_buffer_get_iter_at_offset (buffer_of (self), &start,
                                      (int) g_utf8_strlen (shown, (gssize) head));
  gtk_text_buffer_get_iter_at_offset (
      buffer_of (self), &end, (int) g_utf8_strlen (shown, (gssize) (strlen (shown) - tail)));
  gtk_text_buffer_delete (buffer_of (self), &start, &end);
  gtk_text_buffer_insert (buffer_of (self), &start, text + head,
                          (int) (strlen (text) - head - tail));
}

static void
show_text_if_visible (McTextPane *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_text (self);
}

static void
on_typed (McTextPane *self)
{
  g_autofree char *text = dup_shown_text (self);
  g_autoptr (GError) error = NULL;

  if (mc_draft_set_text (self->draft, text, GESTURE, &error))
    return;
  mc_window_tell (mc_window_of (self), error->message);
  show_text (self);
}

static void
mc_text_pane_class_init (McTextPaneClass *klass)
{
}

static void
mc_text_pane_init (McTextPane *self)
{
}

void
mc_text_pane_attach (McTextPane *self, McDraft *draft)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->draft = draft;
  gtk_text_buffer_set_enable_undo (buffer_of (self), FALSE);
  mc_follow (buffer_of (self), "end-user-action", on_typed, self);
  mc_follow (draft, "changed", show_text_if_visible, self);
  mc_follow (focus, "leave", mc_draft_end_gesture, draft);
  g_signal_connect (self, "map", G_CALLBACK (show_text), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}

void
mc_text_pane_go_to (McTextPane *self, McPlace place)
{
  GtkTextBuffer *buffer = buffer_of (self);
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line_offset (buffer, &iter, place.line - 1,
                                           MAX (place.column - 1, 0));
  gtk_text_buffer_place_cursor (buffer, &iter);
  gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (self), gtk_text_buffer_get_insert (buffer));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}
