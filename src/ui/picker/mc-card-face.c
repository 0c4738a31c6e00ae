#include "mc-card-face.h"

#include "mc-app-stores.h"
#include "mc-format.h"
#include "mc-pack-summary.h"

#include <glib/gi18n.h>

#define INSET 4   /* round the picture */
#define PADDING 9 /* round the words */
#define GAP 4
#define DESCRIPTION_LINES 3
#define SMALL 0.88
#define COMPACT_PICTURE_WIDTH 112
#define ICON_SIZE 14
#define MEDAL_SIZE 24
#define DOT_SIZE 6
#define DOT_PITCH 8
/* More than a card can show. Laying out a text of a megabyte would take seconds. */
#define MAX_CHARACTERS 400

static void
set_state (McCardFace *self, const char *state, const char *icon, const char *color)
{
  self->state = state;
  self->icon = icon;
  self->color = color;
}

static void
read_progress (McCardFace *self, const McLevelEntry *entry)
{
  const McStock stock = entry->level->stock;

  self->attempt = mc_attempt_store_get (mc_app_attempts (), entry);
  /* A locked level that has an attempt stays playable. */
  self->is_open = self->is_open || self->attempt != NULL;

  const McRecord *record = mc_record_find_figures (mc_app_settings (), entry);
  if (record != NULL)
    {
      /* Translators: the state of a level that was won with as few mirrors, or pieces, as is
       * possible. */
      const char *best =
          mc_stock_is_only_mirrors (stock) ? _ ("Fewest mirrors") : _ ("Fewest pieces");

      self->is_solved = g_str_equal (entry->grid_hash, record->grid_hash);
      self->figures = mc_format_record (record, stock);
      if (mc_record_is_perfect (record))
        set_state (self, best, "mc-star-symbolic", "mc_accent");
      else
        set_state (self, C_ ("level state", "Completed"), "mc-check-symbolic", "mc_good");
    }
  else if (mc_record_find (mc_app_settings (), entry->key) != NULL)
    /* Translators: the state of a level that has been redrawn since it was won. */
    set_state (self, C_ ("level state", "Solved in an earlier form"), "mc-check-symbolic",
               "mc_dim");
  else if (!self->is_open)
    set_state (self, C_ ("level state", "Locked"), "mc-lock-symbolic", "mc_dim");
  else if (self->attempt != NULL)
    set_state (self, C_ ("level state", "In progress"), NULL, "mc_accent");
}

static char *
shorten (const char *text)
{
  return g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_CHARACTERS));
}

/* The pack's own author is named above the cards. */
static char *
credit_author (const McLevelEntry *entry)
{
  const char *author = mc_level_get_text (entry->level, MC_TEXT_AUTHOR);
  McPack *pack = *author != '\0' ? mc_library_find_pack (mc_app_library (), entry->key) : NULL;

  return pack != NULL && g_strcmp0 (mc_pack_get_info (pack)->author, author) == 0
             ? NULL
             : mc_format_author (author);
}

McCardFace *
mc_card_face_new (const McLevelEntry *entry, gboolean is_open)
{
  McCardFace *self = g_new0 (McCardFace, 1);

  self->level = entry->level;
  self->is_open = is_open;
  self->title = mc_level_entry_title (entry);
  if (entry->level == NULL)
    {
      self->description = g_strdup (entry->problem);
      set_state (self, _ ("Cannot be played"), "mc-warning-symbolic", "mc_bad");
      return self;
    }
  self->description = g_strdup (mc_level_get_text (entry->level, MC_TEXT_DESCRIPTION));
  self->author = credit_author (entry);
  read_progress (self, entry);
  return self;
}

void
mc_card_face_free (McCardFace *self)
{
  g_clear_object (&self->attempt);
  g_free (self->title);
  g_free (self->description);
  g_free (self->author);
  g_free (self->figures);
  g_free (self);
}

char *
mc_card_face_to_text (const McCardFace *self)
{
  const char *parts[] = { self->state, self->figures,
                          self->level != NULL ? mc_difficulty_label (self->level->difficulty)
                                              : NULL,
                          self->author };
  GString *text = g_string_new (self->title);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (text, ", %s", parts[i]);
  return g_string_free (text, FALSE);
}

static PangoLayout *
layout_new (GtkWidget *widget, const char *text, gboolean is_title)
{
  g_autofree char *shown = shorten (text);
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, g_strdelimit (shown, "\n", ' '));
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, is_title ? pango_attr_weight_new (PANGO_WEIGHT_BOLD)
                                               : pango_attr_scale_new (SMALL));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  return layout;
}

static int
title_height (int line_height)
{
  return (int) (line_height / SMALL) + GAP;
}

McCardShape
mc_card_shape_compute (GtkWidget *widget, int width, int room, gboolean compact)
{
  g_autoptr (PangoLayout) line = layout_new (widget, "0", FALSE);
  McCardShape shape = { 0 };

  pango_layout_get_pixel_size (line, NULL, &shape.line_height);
  shape.height = 2 * PADDING + title_height (shape.line_height) + GAP
                 + (DESCRIPTION_LINES + 1) * shape.line_height;
  if (compact)
    {
      shape.picture_width = MAX (COMPACT_PICTURE_WIDTH, width / 3);
      shape.picture_height = shape.height - 2 * INSET;
      return shape;
    }
  shape.picture_height = CLAMP (room - shape.height - INSET, width / 2, width * 2 / 3);
  shape.height += INSET + shape.picture_height;
  return shape;
}

/* The x of something @width wide that starts @x from the card's leading edge. */
static float
from_start (GtkWidget *card, int x, int width)
{
  return (float) (gtk_widget_get_direction (card) == GTK_TEXT_DIR_RTL
                      ? gtk_widget_get_width (card) - x - width
                      : x);
}

graphene_rect_t
mc_card_shape_get_picture (const McCardShape *self, GtkWidget *card)
{
  const int width =
      self->picture_width > 0 ? self->picture_width : gtk_widget_get_width (card) - 2 * INSET;

  return GRAPHENE_RECT_INIT (from_start (card, INSET, width), INSET, width, self->picture_height);
}

typedef struct
{
  GtkWidget *card;
  GtkSnapshot *snapshot;
  int x, y, width; /* what is still free for words */
  gboolean is_cut;
} Pen;

static GdkRGBA
color_named (const Pen *pen, const char *name)
{
  const gboolean is_plain =
      g_str_equal (name, "mc_dim")
      && gtk_widget_has_css_class (GTK_WIDGET (gtk_widget_get_root (pen->card)), "high-contrast");
  GdkRGBA color = { 0 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (pen->card),
                                  is_plain ? "mc_text" : name, &color);
  return color;
}

/* Returns: the width that it took. */
static int
write_text (Pen *pen, const char *text, gboolean is_title, int n_lines, const char *color_name)
{
  g_autoptr (PangoLayout) layout = layout_new (pen->card, text, is_title);
  const GdkRGBA color = color_named (pen, color_name);
  PangoRectangle extents;

  pango_layout_set_width (layout, MAX (pen->width, 0) * PANGO_SCALE);
  pango_layout_set_height (layout, -n_lines);
  pango_layout_get_pixel_extents (layout, NULL, &extents);
  pen->is_cut = pen->is_cut || pango_layout_is_ellipsized (layout);
  gtk_snapshot_save (pen->snapshot);
  gtk_snapshot_translate (
      pen->snapshot,
      &GRAPHENE_POINT_INIT (from_start (pen->card, pen->x, extents.width) - extents.x, pen->y));
  gtk_snapshot_append_layout (pen->snapshot, layout, &color);
  gtk_snapshot_restore (pen->snapshot);
  return extents.width;
}

static void
draw_disc (const Pen *pen, int x, int y, int size, const char *color_name)
{
  const GdkRGBA color = color_named (pen, color_name);
  const float half = (float) size / 2;
  GskRoundedRect disc;

  gsk_rounded_rect_init_from_rect (
      &disc, &GRAPHENE_RECT_INIT (from_start (pen->card, x, size), y, size, size), half);
  gtk_snapshot_append_border (pen->snapshot, &disc, (float[]){ half, half, half, half },
                              (GdkRGBA[]){ color, color, color, color });
}

static void
draw_medal (const Pen *pen, const McCardFace *face, int x, int y)
{
  const int margin = (MEDAL_SIZE - ICON_SIZE) / 2;
  const GdkRGBA color = color_named (pen, face->color);
  g_autoptr (GtkIconPaintable) icon = gtk_icon_theme_lookup_icon (
      gtk_icon_theme_get_for_display (gtk_widget_get_display (pen->card)), face->icon, NULL,
      ICON_SIZE, gtk_widget_get_scale_factor (pen->card), GTK_TEXT_DIR_NONE, 0);

  draw_disc (pen, x, y, MEDAL_SIZE, "mc_card");
  gtk_snapshot_save (pen->snapshot);
  gtk_snapshot_translate (
      pen->snapshot,
      &GRAPHENE_POINT_INIT (from_start (pen->card, x + margin, ICON_SIZE), y + margin));
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), pen->snapshot, ICON_SIZE,
                                            ICON_SIZE, &color, 1);
  gtk_snapshot_restore (pen->snapshot);
}

static void
advance (Pen *pen, int width)
{
  pen->x += width;
  pen->width -= width;
}

/* The difficulty's dots, and then the record, or else the difficulty in a word and the state. */
static void
draw_footer (Pen *pen, const McCardFace *face, int line_height)
{
  static const char *const colors[MC_N_DIFFICULTIES] = { "mc_good", "mc_caution", "mc_bad" };

  if (face->level == NULL)
    {
      write_text (pen, face->state, FALSE, 1, face->color);
      return;
    }

  const McDifficulty difficulty = face->level->difficulty;
  for (int i = 0; i <= (int) difficulty; i++, advance (pen, DOT_PITCH))
    draw_disc (pen, pen->x, pen->y + (line_height - DOT_SIZE) / 2, DOT_SIZE, colors[difficulty]);
  advance (pen, GAP - 1);
  if (face->figures != NULL)
    write_text (pen, face->figures, FALSE, 1, "mc_text");
  else if (face->state != NULL && face->is_open)
    write_text (pen, face->state, FALSE, 1, face->color);
  else
    write_text (pen, mc_difficulty_label (difficulty), FALSE, 1, "mc_dim");
}

gboolean
mc_card_face_snapshot (const McCardFace *self, const McCardShape *shape, GtkWidget *card,
                       GtkSnapshot *snapshot)
{
  const int picture_end = INSET + (int) mc_card_shape_get_picture (shape, card).size.width;
  const gboolean is_beside = shape->picture_width > 0;
  Pen pen = { card, snapshot, PADDING + (is_beside ? picture_end : 0),
              PADDING + (is_beside ? 0 : INSET + shape->picture_height) };
  const int footer_y = shape->height - PADDING - shape->line_height;

  pen.width = gtk_widget_get_width (card) - pen.x - PADDING;
  if (self->level == NULL)
    draw_medal (&pen, self, (INSET + picture_end - MEDAL_SIZE) / 2,
                INSET + (shape->picture_height - MEDAL_SIZE) / 2);
  else if (self->icon != NULL)
    draw_medal (&pen, self, gtk_widget_get_width (card) - INSET - GAP - MEDAL_SIZE,
                INSET + (is_beside ? 0 : GAP));

  /* The medal would hide too much of a small picture, so there it ends the title's line. */
  const int medal_width = is_beside && self->level != NULL && self->icon != NULL ? MEDAL_SIZE : 0;
  pen.width -= medal_width;
  write_text (&pen, self->title, TRUE, 1, self->is_open ? "mc_text" : "mc_dim");
  pen.width += medal_width;
  pen.y += title_height (shape->line_height);
  if (self->author != NULL)
    {
      write_text (&pen, self->author, FALSE, 1, self->is_open ? "mc_text" : "mc_dim");
      pen.y += shape->line_height;
    }
  write_text (&pen, self->description, FALSE, DESCRIPTION_LINES - (self->author != NULL), "mc_dim");
  pen.y = footer_y;
  draw_footer (&pen, self, shape->line_height);
  return pen.is_cut;
}
