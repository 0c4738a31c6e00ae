#include "mc-cave-ending-web.h"

#include "mc-cave-ending-flood.h"
#include "mc-desktop-style.h"
#include "mc-itinerary.h"
#include "mc-map-picture.h"
#include "mc-map-symbols.h"
#include "mc-pixels.h"

#define SECONDS 8.0
/* As shares of that time. The Source swells, the light runs, and then all the cave brightens. */
#define RUN_FROM 0.1
#define RUN_UNTIL 0.85
#define MOST_SPARKS 48

static const McVector margin = { 40, 36 };

struct _McCaveEndingWeb
{
  GtkWidget parent_instance;

  McJourney *journey;
  McChart *chart;
  McMapPainter *painter;
  GArray *legs;
  McMapView view;
  McMapPicture night, dawn;
  cairo_surface_t *mask; /* (nullable): where dawn shows */
  guint n_masked;        /* the legs that it has whole */

  double progress;
  gint64 start_time;
  guint tick;
};

G_DEFINE_FINAL_TYPE (McCaveEndingWeb, mc_cave_ending_web, GTK_TYPE_WIDGET)

static gboolean
is_painted (McCaveEndingWeb *self)
{
  return mc_map_picture_shows (&self->dawn, &self->view)
         && (self->progress == 1 || mc_map_picture_shows (&self->night, &self->view));
}

static gboolean
advance (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  McCaveEndingWeb *self = MC_CAVE_ENDING_WEB (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->progress == 0 && (self->start_time == 0 || !is_painted (self)))
    self->start_time = now;
  self->progress = mc_widget_animates (widget)
                       ? MIN ((double) (now - self->start_time) / G_USEC_PER_SEC / SECONDS, 1)
                       : 1;
  gtk_widget_queue_draw (widget);
  if (self->progress == 1 && is_painted (self))
    self->tick = 0;
  return self->tick != 0;
}

static void
drop_mask (McCaveEndingWeb *self)
{
  g_clear_pointer (&self->mask, cairo_surface_destroy);
  self->n_masked = 0;
}

static void
update_view (GtkWidget *widget)
{
  McCaveEndingWeb *self = MC_CAVE_ENDING_WEB (widget);
  const McMapView size = { .width = gtk_widget_get_width (widget),
                           .height = gtk_widget_get_height (widget),
                           .density = mc_widget_get_scale (widget) };

  self->view = mc_map_view_fit (size, self->chart->lit, margin);
  drop_mask (self);
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (widget, advance, NULL, NULL);
}

static void
drop_pictures (McCaveEndingWeb *self)
{
  mc_map_picture_clear (&self->night);
  mc_map_picture_clear (&self->dawn);
  drop_mask (self);
}

static void
drop_journey (McCaveEndingWeb *self)
{
  drop_pictures (self);
  g_clear_pointer (&self->legs, g_array_unref);
  g_clear_pointer (&self->painter, mc_map_painter_free);
  g_clear_pointer (&self->chart, mc_chart_free);
  g_clear_object (&self->journey);
}

const McChart *
mc_cave_ending_web_show (McCaveEndingWeb *self, McJourney *journey)
{
  GtkWidget *widget = GTK_WIDGET (self);

  g_object_ref (journey);
  drop_journey (self);
  self->journey = journey;
  self->chart = mc_chart_new (journey);
  self->painter = mc_map_painter_new (journey, self->chart, gtk_widget_get_pango_context (widget));
  self->legs = mc_flood_plan (self->chart);
  self->progress = mc_widget_animates (widget) ? 0 : 1;
  self->start_time = 0;
  update_view (widget);
  return self->chart;
}

gboolean
mc_cave_ending_web_is_moving (McCaveEndingWeb *self)
{
  return self->tick != 0;
}

static const McFloodLeg *
leg_at (McCaveEndingWeb *self, guint index)
{
  return &g_array_index (self->legs, McFloodLeg, index);
}

/* The mask only ever grows, so a frame draws just the legs where the light is now.
 * Returns: how many of their @tips it has set. */
static int
grow_mask (McCaveEndingWeb *self, McVector tips[MOST_SPARKS])
{
  const int hops = self->legs->len > 0 ? leg_at (self, self->legs->len - 1)->start + 1 : 0;
  const double time = hops * (self->progress - RUN_FROM) / (RUN_UNTIL - RUN_FROM);
  int n_tips = 0;

  if (self->mask == NULL)
    self->mask = mc_image_new (self->view.width, self->view.height, self->view.density);

  g_autoptr (cairo_t) cr = cairo_create (self->mask);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, MIN (4 + self->view.scale * 10, 28));
  for (guint i = self->n_masked; i < self->legs->len && leg_at (self, i)->start < time; i++)
    {
      const McVector tip = mc_flood_leg_trace (leg_at (self, i), cr, &self->view, time);

      cairo_stroke (cr);
      if (leg_at (self, i)->start + 1 <= time)
        self->n_masked = i + 1;
      else if (n_tips < MOST_SPARKS)
        tips[n_tips++] = tip;
    }
  return n_tips;
}

static void
paint_run (McCaveEndingWeb *self, cairo_t *cr)
{
  const McPalette *palette = &mc_palette_screen;
  McVector tips[MOST_SPARKS];
  const int n_tips = grow_mask (self, tips);

  cairo_set_source_surface (cr, self->night.image, 0, 0);
  cairo_paint (cr);
  cairo_set_source_surface (cr, self->dawn.image, 0, 0);
  cairo_mask_surface (cr, self->mask, 0, 0);
  cairo_paint_with_alpha (cr, mc_ease (RUN_UNTIL, 1, self->progress));
  for (int i = 0; i < n_tips; i++)
    {
      mc_cairo_halo (cr, tips[i], 26, palette->glass.body, 0.7);
      mc_path_star (cr, tips[i].x, tips[i].y, 11);
      mc_cairo_fill (cr, palette->glass.shine, 1);
    }
}

/* The Source shines from the start, and home once the light has come. */
static void
paint_ends (McCaveEndingWeb *self, cairo_t *cr)
{
  const McChartedChunk *source =
      mc_chart_find (self->chart, mc_itinerary_of (self->chart->cave).source);
  const McChartedChunk *home = mc_chart_find (self->chart, MC_HOME);
  const McColor glow = mc_palette_screen.glass.body;

  mc_cairo_halo (cr, mc_map_view_locate (&self->view, home->beacon.at), margin.y, glow,
                 0.5 * mc_ease (RUN_UNTIL - 0.05, 1, self->progress));
  if (source == NULL)
    return;

  const McVector spot = mc_map_locate_room (&self->view, source);
  const double swell = mc_ease (0, RUN_FROM * 1.5, self->progress);
  mc_cairo_halo (cr, spot, margin.y, glow, 0.6 * swell);
  if (swell > 0)
    mc_map_symbol_draw (cr, (McMapSymbol){ MC_SYMBOL_SOURCE }, spot, 2 * margin.y * swell);
}

static void
mc_cave_ending_web_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  McCaveEndingWeb *self = MC_CAVE_ENDING_WEB (widget);
  const gboolean has_night =
      self->progress == 1 || mc_map_picture_shows (&self->night, &self->view);

  if (!is_painted (self))
    mc_map_picture_update (has_night ? &self->dawn : &self->night, self->painter, &self->view);
  gtk_snapshot_save (snapshot);

  const graphene_rect_t pixels = mc_snapshot_count_pixels (snapshot, widget);
  g_autoptr (GskRenderNode) node = gsk_cairo_node_new (&pixels);
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);
  cairo_scale (cr, self->view.density, self->view.density);
  if (self->progress < 1 && is_painted (self))
    paint_run (self, cr);
  else
    {
      cairo_set_source_surface (cr, self->progress < 1 ? self->night.image : self->dawn.image, 0,
                                0);
      cairo_paint (cr);
    }
  paint_ends (self, cr);
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}

static void
mc_cave_ending_web_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  update_view (widget);
}

static void
mc_cave_ending_web_unmap (GtkWidget *widget)
{
  McCaveEndingWeb *self = MC_CAVE_ENDING_WEB (widget);

  if (self->tick != 0)
    gtk_widget_remove_tick_callback (widget, self->tick);
  self->tick = 0;
  drop_pictures (self);
  GTK_WIDGET_CLASS (mc_cave_ending_web_parent_class)->unmap (widget);
}

static void
mc_cave_ending_web_finalize (GObject *object)
{
  drop_journey (MC_CAVE_ENDING_WEB (object));
  G_OBJECT_CLASS (mc_cave_ending_web_parent_class)->finalize (object);
}

static void
mc_cave_ending_web_class_init (McCaveEndingWebClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_cave_ending_web_finalize;
  widget_class->size_allocate = mc_cave_ending_web_size_allocate;
  widget_class->snapshot = mc_cave_ending_web_snapshot;
  widget_class->unmap = mc_cave_ending_web_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mc_cave_ending_web_init (McCaveEndingWeb *self)
{
  self->night.style = MC_MAP_AT_NIGHT;
  self->dawn.style = MC_MAP_AT_DAWN;
}
