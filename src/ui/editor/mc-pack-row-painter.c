#include "mc-pack-row-painter.h"

#include "mc-drawing-helpers.h"
#include "mc-pack-words.h"
#include "mc-painter.h"
#include "mc-pixels.h"
#include "mc-widget-utils.h"

#define PADDING 6
#define THUMBNAIL_WIDTH 76
#define THUMBNAIL_HEIGHT 54
#define MOST_THUMBNAILS 256
#define SMALL_TEXT 0.86
#define DOT 5

typedef struct
{
  GtkWidget *widget;
  const McPackRowContent *content;
  GHashTable *thumbnails;
} Painter;

static const McPackItem *
item_of (const Painter *self)
{
  return &self->content->listing->items[self->content->key.index];
}

/* Takes @text. */
static PangoLayout *
layout_new (const Painter *self, char *text, gboolean is_title)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (self->widget, text);
  g_autoptr (PangoAttrList) style = pango_attr_list_new ();

  pango_attr_list_insert (style, is_title ? pango_attr_weight_new (PANGO_WEIGHT_BOLD)
                                          : pango_attr_scale_new (SMALL_TEXT));
  pango_layout_set_attributes (layout, style);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  g_free (text);
  return layout;
}

static int
line_height (GtkWidget *widget)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (widget), NULL, NULL);
  const int height = PANGO_PIXELS_CEIL (pango_font_metrics_get_height (metrics));

  pango_font_metrics_unref (metrics);
  return height;
}

/* The line is centred on @middle. Returns: its width. */
static int
draw_line (GtkSnapshot *snapshot, PangoLayout *layout, int left, int right, int middle,
           GdkRGBA color)
{
  int width = 0, height = 0;

  pango_layout_set_width (layout, MAX (right - left, 1) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, &height);

  const int top = middle - height / 2;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (left, top));
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
  return width;
}

static void
push_rounded (GtkSnapshot *snapshot, graphene_rect_t box, float radius)
{
  GskRoundedRect rounded;

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&rounded, &box, radius));
}

static void
fill_rounded (GtkSnapshot *snapshot, graphene_rect_t box, float radius, GdkRGBA color)
{
  push_rounded (snapshot, box, radius);
  gtk_snapshot_append_color (snapshot, &color, &box);
  gtk_snapshot_pop (snapshot);
}

static cairo_surface_t *
find_thumbnail (const Painter *self, McLevel *level)
{
  const double scale = mc_widget_get_scale (self->widget);
  cairo_surface_t *image = g_hash_table_lookup (self->thumbnails, level);
  double old_scale = 0;

  if (image != NULL)
    cairo_surface_get_device_scale (image, &old_scale, NULL);
  if (old_scale == scale)
    return image;
  if (g_hash_table_size (self->thumbnails) >= MOST_THUMBNAILS)
    g_hash_table_remove_all (self->thumbnails);
  image = mc_image_new (THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, scale);

  g_autoptr (cairo_t) cr = cairo_create (image);
  const McScene scene = { level->grid,
                          .has_colors = mc_grid_has_colors (level->grid, level->stock) };
  mc_paint_thumbnail (cr, &scene, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
  g_hash_table_replace (self->thumbnails, mc_level_ref (level), image);
  return image;
}

static void
draw_warning (const Painter *self, GtkSnapshot *snapshot, graphene_rect_t box)
{
  const int size = 24;
  GtkWidget *widget = self->widget;
  const GdkRGBA color = mc_widget_find_color (widget, "mc_bad");
  const GdkRGBA night = mc_widget_find_color (widget, "mc_night");
  g_autoptr (GtkIconPaintable) icon = gtk_icon_theme_lookup_icon (
      gtk_icon_theme_get_for_display (gtk_widget_get_display (widget)), "mc-warning-symbolic", NULL,
      size, gtk_widget_get_scale_factor (widget), GTK_TEXT_DIR_NONE, 0);

  gtk_snapshot_append_color (snapshot, &night, &box);
  graphene_rect_inset (&box, (box.size.width - (float) size) / 2,
                       (box.size.height - (float) size) / 2);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &box.origin);
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), snapshot, size, size,
                                            &color, 1);
  gtk_snapshot_restore (snapshot);
}

static void
draw_thumbnail (const Painter *self, GtkSnapshot *snapshot, int middle)
{
  const int top = middle - THUMBNAIL_HEIGHT / 2;
  const graphene_rect_t box = GRAPHENE_RECT_INIT (PADDING, top, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
  McLevel *level = item_of (self)->entry->level;

  push_rounded (snapshot, box, 5);
  if (level != NULL)
    {
      g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (snapshot, &box);

      cairo_set_source_surface (cr, find_thumbnail (self, level), box.origin.x, box.origin.y);
      cairo_paint (cr);
    }
  else
    draw_warning (self, snapshot, box);
  gtk_snapshot_pop (snapshot);
}

/* As many dots as on its badge. Returns: where they begin. */
static int
draw_difficulty (const Painter *self, GtkSnapshot *snapshot, int right, int middle)
{
  static const char *const colors[MC_N_DIFFICULTIES] = { "mc_good", "mc_caution", "mc_bad" };
  const McLevel *level = item_of (self)->entry->level;

  for (McDifficulty i = 0; level != NULL && i <= level->difficulty; i++)
    {
      right -= DOT + 2;
      fill_rounded (snapshot, GRAPHENE_RECT_INIT (right, middle - 2, DOT, DOT), DOT / 2.0F,
                    mc_widget_find_color (self->widget, colors[level->difficulty]));
    }
  return right - PADDING;
}

static void
draw_level (const Painter *self, GtkSnapshot *snapshot, int right, int middle)
{
  static const char *const colors[] = {
    [MC_VERDICT_TONE_NEUTRAL] = "mc_dim",
    [MC_VERDICT_TONE_GOOD] = "mc_good",
    [MC_VERDICT_TONE_DOUBTFUL] = "mc_caution",
    [MC_VERDICT_TONE_BAD] = "mc_bad",
  };
  GtkWidget *widget = self->widget;
  const McPackRowContent *content = self->content;
  const int left = THUMBNAIL_WIDTH + 2 * PADDING + 3, step = line_height (widget) + 1;
  McVerdictTone tone;
  g_autofree char *name = mc_pack_words_title (item_of (self));
  g_autoptr (PangoLayout) title =
      layout_new (self, g_strconcat (content->is_modified ? "• " : "", name, NULL), TRUE);
  g_autoptr (PangoLayout) verdict =
      layout_new (self, mc_pack_words_verdict (item_of (self), content->rating, &tone), FALSE);
  g_autoptr (PangoLayout) figures =
      layout_new (self, mc_pack_words_figures (item_of (self), content->rating), FALSE);

  draw_thumbnail (self, snapshot, middle);
  draw_line (snapshot, title, left, draw_difficulty (self, snapshot, right, middle - step),
             middle - step,
             mc_widget_find_color (widget, content->is_open ? "mc_accent" : "mc_text"));
  draw_line (snapshot, verdict, left, right, middle, mc_widget_find_color (widget, colors[tone]));
  draw_line (snapshot, figures, left, right, middle + step,
             mc_widget_find_color (widget, "mc_dim"));
  if (content->is_open)
    fill_rounded (snapshot, GRAPHENE_RECT_INIT (0, middle - step, 3, 2 * step), 1.5F,
                  mc_widget_find_color (widget, "mc_accent"));
}

static void
draw_heading (const Painter *self, GtkSnapshot *snapshot, int right, int middle)
{
  GtkWidget *widget = self->widget;
  g_autoptr (PangoLayout) title = layout_new (
      self, mc_pack_words_chapter (self->content->listing, self->content->key.index), TRUE);
  g_autoptr (PangoLayout) length =
      layout_new (self,
                  mc_pack_words_count (mc_pack_listing_chapter_length (self->content->listing,
                                                                       self->content->key.index)),
                  FALSE);
  const GdkRGBA rule = mc_widget_find_color (widget, "mc_control_on");
  int width = 0;

  pango_layout_get_pixel_size (length, &width, NULL);
  draw_line (snapshot, length, right - width, right + 1, middle,
             mc_widget_find_color (widget, "mc_dim"));
  right -= width + PADDING;

  const int left = 2 * PADDING
                   + draw_line (snapshot, title, PADDING, right, middle,
                                mc_widget_find_color (widget, "mc_text"));
  gtk_snapshot_append_color (snapshot, &rule,
                             &GRAPHENE_RECT_INIT (left, middle, MAX (right - left, 0), 1));
}

void
mc_pack_row_paint (GtkWidget *widget, GtkSnapshot *snapshot, const McPackRowContent *content,
                   GHashTable *thumbnails)
{
  const Painter painter = { widget, content, thumbnails };
  const int right = gtk_widget_get_width (widget) - MC_PACK_ROW_MENU_WIDTH;
  const int middle = gtk_widget_get_height (widget) / 2;

  if (content->key.is_heading)
    draw_heading (&painter, snapshot, right, middle);
  else
    draw_level (&painter, snapshot, right, middle);
  for (int i = -1; i <= 1; i++)
    fill_rounded (snapshot, GRAPHENE_RECT_INIT (right + 11, middle + 5 * i - 1, 3, 3), 1.5F,
                  mc_widget_find_color (widget, "mc_dim"));
}

int
mc_pack_row_height (GtkWidget *widget, gboolean is_heading)
{
  return is_heading ? line_height (widget) + 3 * PADDING
                    : MAX (3 * line_height (widget), THUMBNAIL_HEIGHT) + 2 * PADDING;
}

GHashTable *
mc_pack_row_make_thumbnails (void)
{
  return g_hash_table_new_full (NULL, NULL, (GDestroyNotify) mc_level_unref,
                                (GDestroyNotify) cairo_surface_destroy);
}
