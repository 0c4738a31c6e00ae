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
#define DAWN_TO_A_FRAME 0.2
#define MOST_SPARKS 24

static const McVector margin = { 40, 36 };

struct _McCaveEndingWeb
{
  GtkWidget parent_instance;

  McJourney *journey;
  McChart *chart;
  McMapPainter *painter;
  GArray *legs;
  McMapView view;
  McMapPicture night, dawn; /* the light copies the second into the first as it goes */
  guint n_copied;           /* the legs that are done */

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
drop_pictures (McCaveEndingWeb *self)
{
  mc_map_picture_clear (&self->night);
  mc_map_picture_clear (&self->dawn);
  self->n_copied = 0;
}

static void
update_view (GtkWidget *widget)
{
  McCaveEndingWeb *self = MC_CAVE_ENDING_WEB (widget);
  const McMapView size = { .width = gtk_widget_get_width (widget),
                           .height = gtk_widget_get_height (widget),
                           .density = mc_widget_get_scale (widget) };

  self->view = mc_map_view_fit (size, self->chart->lit, margin);
  if (!mc_map_picture_shows (&self->dawn, &self->view))
    drop_pictures (self);
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (widget, advance, NULL, NULL);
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

/* Each glow has a node of its own, which keeps the large picture a plain copy.
 * Returns: (transfer full) */
static cairo_t *
append_glow (GtkSnapshot *snapshot, McVector spot, double radius, double strength)
{
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (spot.x - radius, spot.y - radius, 2 * radius, 2 * radius));

  mc_cairo_halo (cr, spot, radius, mc_palette_screen.glass.body, strength);
  return cr;
}

/* Returns: how many of the @tips of the light it has set. */
static int
spread_dawn (McCaveEndingWeb *self, McVector tips[MOST_SPARKS])
{
  const int hops = self->legs->len > 0 ? leg_at (self, self->legs->len - 1)->start + 1 : 0;
  const double time = hops * (self->progress - RUN_FROM) / (RUN_UNTIL - RUN_FROM);
  g_autoptr (cairo_t) cr = cairo_create (self->night.image);
  int n_tips = 0;

  cairo_set_source_surface (cr, self->dawn.image, 0, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, MIN (4 + self->view.scale * 10, 28));
  for (guint i = self->n_copied; i < self->legs->len && leg_at (self, i)->start < time; i++)
    {
      const McVector tip = mc_flood_leg_trace (leg_at (self, i), cr, &self->view, time);

      cairo_stroke (cr);
      if (leg_at (self, i)->start + 1 <= time)
        self->n_copied = i + 1;
      else if (n_tips < MOST_SPARKS)
        tips[n_tips++] = tip;
    }
  if (self->progress > RUN_UNTIL)
    cairo_paint_with_alpha (cr, DAWN_TO_A_FRAME * mc_ease (RUN_UNTIL, 1, self->progress));
  return n_tips;
}

static void
append_spark (GtkSnapshot *snapshot, McVector tip)
{
  g_autoptr (cairo_t) cr = append_glow (snapshot, tip, 26, 0.7);

  mc_path_star (cr, tip.x, tip.y, 11);
  mc_cairo_fill (cr, mc_palette_screen.glass.shine, 1);
}

/* The Source shines from the start, and home once the light has come. */
static void
append_ends (McCaveEndingWeb *self, GtkSnapshot *snapshot)
{
  const McChartedChunk *source =
      mc_chart_find (self->chart, mc_itinerary_of (self->chart->cave).source);
  const McPoint home = mc_chart_find (self->chart, MC_HOME)->beacon.at;
  const double swell = mc_ease (0, RUN_FROM * 1.5, self->progress);

  cairo_destroy (append_glow (snapshot, mc_map_view_locate (&self->view, home), margin.y,
                              0.5 * mc_ease (RUN_UNTIL - 0.05, 1, self->progress)));
  if (source == NULL || swell == 0)
    return;

  const McVector spot = mc_map_locate_room (&self->view, source);
  g_autoptr (cairo_t) cr = append_glow (snapshot, spot, margin.y, 0.6 * swell);
  mc_map_symbol_draw (cr, (McMapSymbol){ MC_SYMBOL_SOURCE }, spot, 2 * margin.y * swell);
}

static void
mc_cave_ending_web_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  McCaveEndingWeb *self = MC_CAVE_ENDING_WEB (widget);
  McMapPicture *shown = self->progress < 1 ? &self->night : &self->dawn;
  McVector tips[MOST_SPARKS];
  int n_tips = 0;

  if (!is_painted (self))
    mc_map_picture_update (mc_map_picture_shows (shown, &self->view) ? &self->dawn : shown,
                           self->painter, &self->view);
  else if (self->progress < 1)
    n_tips = spread_dawn (self, tips);

  g_autoptr (GskRenderNode) node = mc_map_picture_to_node (shown);
  gtk_snapshot_save (snapshot);
  mc_snapshot_count_pixels (snapshot, widget);
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
  for (int i = 0; i < n_tips; i++)
    append_spark (snapshot, tips[i]);
  append_ends (self, snapshot);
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
