#include "mc-text-columns.h"

#define LEFT_TO_RIGHT_MARK "\u200E"
#define RIGHT_TO_LEFT_MARK 0x200F
#define FIRST_HEBREW 0x590 /* all letters before it run left to right */
#define FITTING_STEPS 12

/* The first draws every piece one letter wide. Others may need so much scaling that pieces get
 * small. */
#define SYMBOL_FONTS "DejaVu Sans Mono,monospace"

struct McTextColumns
{
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GdkDevice *keyboard; /* nullable */
  GtkTextTag *hidden;
  GHashTable *tags;                 /* a symbol to the GtkTextTag that scales it */
  int letter_width;                 /* in Pango units, as the tags were fitted to it */
  int aligned_above, aligned_below; /* how many lines at either end have not changed */
};

/* Arrows, mathematics, boxes, blocks, shapes and dingbats. */
static gboolean
is_symbol (gunichar c)
{
  return c >= 0x2190 && c <= 0x27BF;
}

static int
measure (McTextColumns *self, const char *text, double scale)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self->view), text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width = 0;

  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  if (is_symbol (g_utf8_get_char (text)))
    pango_attr_list_insert (attributes, pango_attr_family_new (SYMBOL_FONTS));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_size (layout, &width, NULL);
  return width;
}

/* Hinting rounds widths, so the scale is searched for. */
static void
fit_symbol (gpointer symbol, gpointer tag, gpointer data)
{
  McTextColumns *self = data;
  double low = 0, high = 2, scale = 1;

  for (int i = 0, width;
       i < FITTING_STEPS && (width = measure (self, symbol, scale)) != self->letter_width; i++)
    {
      *(width < self->letter_width ? &low : &high) = scale;
      scale = (low + high) / 2;
    }
  g_object_set (tag, "scale", scale, NULL);
}

void
mc_text_columns_fit_font (McTextColumns *self)
{
  const int letter_width = measure (self, "0", 1);

  if (letter_width == self->letter_width)
    return;
  self->letter_width = letter_width;
  g_hash_table_foreach (self->tags, fit_symbol, self);

  /* In a row, a tab is one cell. */
  PangoTabArray *tabs = pango_tab_array_new_with_positions (1, FALSE, PANGO_TAB_LEFT, letter_width);
  gtk_text_view_set_tabs (self->view, tabs);
  pango_tab_array_free (tabs);
}

/* Takes @symbol. */
static GtkTextTag *
tag_for (McTextColumns *self, char *symbol)
{
  GtkTextTag *tag = g_hash_table_lookup (self->tags, symbol);

  if (tag == NULL)
    {
      tag = gtk_text_buffer_create_tag (self->buffer, NULL, "family", SYMBOL_FONTS, NULL);
      fit_symbol (symbol, tag, self);
    }
  g_hash_table_insert (self->tags, symbol, tag);
  return tag;
}

/* Returns: the length of the symbol at @text, with a variation selector that picks its font. */
static gsize
symbol_length (const char *text)
{
  const char *next = g_utf8_next_char (text);
  const gunichar selector = g_utf8_get_char (next);

  return (selector == 0xFE0E || selector == 0xFE0F ? g_utf8_next_char (next) : next) - text;
}

static void
scale_symbols (McTextColumns *self, int line, const char *text)
{
  for (const char *at = text; *at != '\0';)
    {
      const char *first = at;
      const gsize length = symbol_length (first);
      GtkTextIter start, end;

      while (strncmp (at, first, length) == 0 && symbol_length (at) == length)
        at += length;
      if (!is_symbol (g_utf8_get_char (first)))
        continue;
      gtk_text_buffer_get_iter_at_line_index (self->buffer, &start, line, (int) (first - text));
      gtk_text_buffer_get_iter_at_line_index (self->buffer, &end, line, (int) (at - text));
      gtk_text_buffer_apply_tag (self->buffer, tag_for (self, g_strndup (first, length)), &start,
                                 &end);
    }
}

/* Removes the line's marks and tags. Returns: (transfer full): its text. */
static char *
clear_line (McTextColumns *self, int line)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_line (self->buffer, &end, line);
  while (!gtk_text_iter_ends_line (&end))
    {
      start = end;
      gtk_text_iter_forward_char (&end);
      if (gtk_text_iter_get_char (&start) == g_utf8_get_char (LEFT_TO_RIGHT_MARK)
          && gtk_text_iter_has_tag (&start, self->hidden))
        gtk_text_buffer_delete (self->buffer, &start, &end);
    }
  gtk_text_buffer_get_iter_at_line (self->buffer, &start, line);
  gtk_text_buffer_remove_all_tags (self->buffer, &start, &end);
  return gtk_text_iter_get_slice (&start, &end);
}

static gboolean
may_run_right_to_left (McTextColumns *self, const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar c = g_utf8_get_char (text);

      if (g_unichar_isalpha (c) || c == RIGHT_TO_LEFT_MARK)
        return c >= FIRST_HEBREW;
    }
  return self->keyboard != NULL && gdk_device_get_direction (self->keyboard) == PANGO_DIRECTION_RTL;
}

static void
align_line (McTextColumns *self, int line)
{
  g_autofree char *text = clear_line (self, line);
  GtkTextIter start;

  scale_symbols (self, line, text);
  if (*text == '\0' || !may_run_right_to_left (self, text))
    return;
  gtk_text_buffer_get_iter_at_line (self->buffer, &start, line);
  gtk_text_buffer_insert_with_tags (self->buffer, &start, LEFT_TO_RIGHT_MARK, -1, self->hidden,
                                    NULL);
}

void
mc_text_columns_align (McTextColumns *self)
{
  const int end = gtk_text_buffer_get_line_count (self->buffer) - self->aligned_below;

  mc_text_columns_fit_font (self);
  for (int line = self->aligned_above; line < end; line++)
    align_line (self, line);
  self->aligned_above = self->aligned_below = G_MAXINT;
}

static void
note_change (McTextColumns *self, const GtkTextIter *start, const GtkTextIter *end)
{
  const int last = gtk_text_buffer_get_line_count (self->buffer) - 1;

  self->aligned_above = MIN (self->aligned_above, gtk_text_iter_get_line (start));
  self->aligned_below = MIN (self->aligned_below, last - gtk_text_iter_get_line (end));
}

void
mc_text_columns_unmark_near_caret (McTextColumns *self)
{
  GtkTextIter caret;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &caret,
                                    gtk_text_buffer_get_insert (self->buffer));
  note_change (self, &caret, &caret);
  g_free (clear_line (self, gtk_text_iter_get_line (&caret)));
}

GtkTextIter
mc_text_columns_iter_at (McTextColumns *self, int offset)
{
  GtkTextIter iter;

  gtk_text_buffer_get_start_iter (self->buffer, &iter);
  while (gtk_text_iter_get_offset (&iter) < offset)
    {
      offset += gtk_text_iter_starts_tag (&iter, self->hidden);
      if (!gtk_text_iter_forward_to_tag_toggle (&iter, self->hidden))
        break;
    }
  gtk_text_iter_set_offset (&iter, offset);
  return iter;
}

GtkTextIter
mc_text_columns_iter_at_column (McTextColumns *self, int line, int column)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line (self->buffer, &iter, line);
  column += gtk_text_iter_has_tag (&iter, self->hidden);
  gtk_text_buffer_get_iter_at_line_offset (self->buffer, &iter, line, column);
  return iter;
}

static void
note_insertion (McTextColumns *self, const GtkTextIter *at)
{
  note_change (self, at, at);
}

static void
align_all (McTextColumns *self)
{
  self->aligned_above = self->aligned_below = 0;
  mc_text_columns_align (self);
}

McTextColumns *
mc_text_columns_new (GtkTextView *view)
{
  McTextColumns *self = g_new0 (McTextColumns, 1);
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (GTK_WIDGET (view)));

  self->view = view;
  self->buffer = g_object_ref (gtk_text_view_get_buffer (view));
  self->hidden = gtk_text_buffer_create_tag (self->buffer, NULL, "invisible", TRUE, NULL);
  self->tags = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_signal_connect_swapped (self->buffer, "insert-text", G_CALLBACK (note_insertion), self);
  g_signal_connect_swapped (self->buffer, "delete-range", G_CALLBACK (note_change), self);
  if (seat != NULL && g_set_object (&self->keyboard, gdk_seat_get_keyboard (seat)))
    g_signal_connect_swapped (self->keyboard, "notify::direction", G_CALLBACK (align_all), self);
  return self;
}

void
mc_text_columns_free (McTextColumns *self)
{
  g_signal_handlers_disconnect_by_data (self->buffer, self);
  g_object_unref (self->buffer);
  if (self->keyboard != NULL)
    g_signal_handlers_disconnect_by_data (self->keyboard, self);
  g_clear_object (&self->keyboard);
  g_hash_table_unref (self->tags);
  g_free (self);
}
