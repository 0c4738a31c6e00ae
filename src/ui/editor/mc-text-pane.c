#include "mc-text-pane.h"

#include "mc-follow.h"
#include "mc-page.h"
#include "mc-text-columns.h"

#define GESTURE "text pane"

struct _McTextPane
{
  GtkTextView parent_instance;

  McDraft *draft;
  McTextColumns *columns;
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

  if (g_str_equal (shown, text))
    return;

  GtkTextIter start =
      mc_text_columns_iter_at (self->columns, (int) g_utf8_strlen (shown, (gssize) head));
  GtkTextIter end = mc_text_columns_iter_at (
      self->columns, (int) g_utf8_strlen (shown, (gssize) (strlen (shown) - tail)));
  gtk_text_buffer_delete (buffer_of (self), &start, &end);
  gtk_text_buffer_insert (buffer_of (self), &start, text + head,
                          (int) (strlen (text) - head - tail));
  mc_text_columns_align (self->columns);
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

  mc_text_columns_align (self->columns);
  if (mc_draft_set_text (self->draft, text, GESTURE, &error))
    return;
  mc_page_tell (self, error->message);
  show_text (self);
}

static void
mc_text_pane_backspace (GtkTextView *view)
{
  McTextPane *self = MC_TEXT_PANE (view);

  mc_text_columns_unmark_near_caret (self->columns);
  GTK_TEXT_VIEW_CLASS (mc_text_pane_parent_class)->backspace (view);
  mc_text_columns_align (self->columns);
}

static void
mc_text_pane_delete_from_cursor (GtkTextView *view, GtkDeleteType type, int count)
{
  McTextPane *self = MC_TEXT_PANE (view);

  mc_text_columns_unmark_near_caret (self->columns);
  GTK_TEXT_VIEW_CLASS (mc_text_pane_parent_class)->delete_from_cursor (view, type, count);
  mc_text_columns_align (self->columns);
}

static void
mc_text_pane_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (mc_text_pane_parent_class)->css_changed (widget, change);
  mc_text_columns_fit_font (MC_TEXT_PANE (widget)->columns);
}

static void
mc_text_pane_finalize (GObject *object)
{
  mc_text_columns_free (MC_TEXT_PANE (object)->columns);
  G_OBJECT_CLASS (mc_text_pane_parent_class)->finalize (object);
}

static void
mc_text_pane_class_init (McTextPaneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_text_pane_finalize;
  GTK_WIDGET_CLASS (klass)->css_changed = mc_text_pane_css_changed;
  GTK_TEXT_VIEW_CLASS (klass)->backspace = mc_text_pane_backspace;
  GTK_TEXT_VIEW_CLASS (klass)->delete_from_cursor = mc_text_pane_delete_from_cursor;
}

static void
mc_text_pane_init (McTextPane *self)
{
  self->columns = mc_text_columns_new (GTK_TEXT_VIEW (self));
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
mc_text_pane_go_to (McTextPane *self, McFilePlace place)
{
  GtkTextBuffer *buffer = buffer_of (self);
  const GtkTextIter iter =
      mc_text_columns_iter_at_column (self->columns, place.line - 1, MAX (place.column - 1, 0));

  gtk_text_buffer_place_cursor (buffer, &iter);
  gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (self), gtk_text_buffer_get_insert (buffer));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}
