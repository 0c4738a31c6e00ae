#include "mc-map-canvas.h"

#include "mc-map-picture.h"
#include "mc-pixels.h"
#include "mc-upload-memory.h"

/* Pixels to a cell. */
#define READABLE_SCALE 0.7
#define USUAL_SCALE 4.0
#define LARGEST_SCALE 20.0
#define ALWAYS_ALLOWED_SCALE 1.0

#define ZOOM_STEP 1.42
#define RING_RADIUS 17

/* Leaves room for the message above and the buttons below. */
static const McVector margin = { 44, 84 };

/* How the view answers a change of size. */
typedef enum
{
  FRAMING_FREE,
  FRAMING_OPENING,
  FRAMING_ALL,
} Framing;

struct _McMapCanvas
{
  GtkWidget parent_instance;

  McJourney *journey;
  McChart *chart;
  McMapPainter *painter;
  McMapPicture picture;
  GskRenderNode *node; /* (nullable): of the picture */
  McMapView view;
  Framing framing;
  McPoint ring;
  guint tick;
  McUploadMemory upload_memory;
};

G_DEFINE_FINAL_TYPE (McMapCanvas, mc_map_canvas, GTK_TYPE_WIDGET)

static McMapView
view_of_all (McMapCanvas *self)
{
  const McChart *chart = self->chart;
  const McChunkId aim = chart->compass.kind != MC_PLACE_NONE ? chart->compass.id : chart->lamp;

  return mc_map_view_fit (self->view,
                          mc_extent_add_chunk (chart->lit, mc_chart_corner (chart, aim)), margin);
}

static McMapView
opening_view (McMapCanvas *self)
{
  const McMapView all = view_of_all (self);
  const McMapView lit = mc_map_view_fit (self->view, self->chart->lit, margin);
  const McPoint lamp = mc_journey_get_grid (self->journey)->lamps[0];
  McMapView near = {
    { lamp.x + 0.5, lamp.y + 0.5 }, USUAL_SCALE, all.width, all.height, all.density
  };

  /* A far goal is not worth shrinking a young journey to a speck. */
  if (all.scale >= MAX (MIN (lit.scale * 0.6, USUAL_SCALE / 2), READABLE_SCALE))
    return all;
  mc_map_view_zoom (&near, USUAL_SCALE, (McVector){ all.width / 2.0, all.height / 2.0 });
  return lit.scale >= READABLE_SCALE ? lit : near;
}

static void
update_view (GtkWidget *widget)
{
  McMapCanvas *self = MC_MAP_CANVAS (widget);

  self->view.width = gtk_widget_get_width (widget);
  self->view.height = gtk_widget_get_height (widget);
  self->view.density = mc_widget_get_scale (widget);
  if (self->framing != FRAMING_FREE)
    self->view = self->framing == FRAMING_ALL ? view_of_all (self) : opening_view (self);
  gtk_widget_queue_draw (widget);
}

static void
set_framing (McMapCanvas *self, Framing framing)
{
  self->framing = framing;
  update_view (GTK_WIDGET (self));
}

static void
drop_picture (McMapCanvas *self)
{
  g_clear_pointer (&self->node, gsk_render_node_unref);
  mc_map_picture_clear (&self->picture);
}

static void
drop_journey (McMapCanvas *self)
{
  drop_picture (self);
  g_clear_pointer (&self->painter, mc_map_painter_free);
  g_clear_pointer (&self->chart, mc_chart_free);
  g_clear_object (&self->journey);
}

void
mc_map_canvas_show (McMapCanvas *self, McJourney *journey)
{
  g_object_ref (journey);
  drop_journey (self);
  self->journey = journey;
  self->chart = mc_chart_new (journey);
  self->painter =
      mc_map_painter_new (journey, self->chart, gtk_widget_get_pango_context (GTK_WIDGET (self)));
  set_framing (self, FRAMING_OPENING);
}

const McChart *
mc_map_canvas_get_chart (McMapCanvas *self)
{
  return self->chart;
}

const McMapView *
mc_map_canvas_get_view (McMapCanvas *self)
{
  return &self->view;
}

void
mc_map_canvas_fit (McMapCanvas *self)
{
  set_framing (self, FRAMING_ALL);
}

void
mc_map_canvas_pan (McMapCanvas *self, McVector middle)
{
  self->view.middle = middle;
  set_framing (self, FRAMING_FREE);
}

void
mc_map_canvas_zoom (McMapCanvas *self, int steps, McVector pivot)
{
  const double least = MIN (MIN (view_of_all (self).scale, ALWAYS_ALLOWED_SCALE), self->view.scale);
  const double wanted = self->view.scale * pow (ZOOM_STEP, steps);

  mc_map_view_zoom (&self->view, CLAMP (wanted, least, LARGEST_SCALE), pivot);
  set_framing (self, FRAMING_FREE);
}

void
mc_map_canvas_ring (McMapCanvas *self, McPoint at)
{
  self->ring = at;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
mc_map_canvas_is_complete (McMapCanvas *self)
{
  return mc_map_picture_shows (&self->picture, &self->view);
}

static gboolean
draw_again (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MC_MAP_CANVAS (widget)->tick = 0;
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static void
update_node (McMapCanvas *self)
{
  mc_map_picture_update (&self->picture, self->painter, &self->view);
  g_clear_pointer (&self->node, gsk_render_node_unref);
  self->node = mc_map_picture_to_node (&self->picture);
  if (!mc_map_canvas_is_complete (self) && self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), draw_again, NULL, NULL);
}

static void
append_ring (McMapCanvas *self, GtkSnapshot *snapshot)
{
  const McVector spot = mc_map_view_locate (&self->view, self->ring);
  const double reach = RING_RADIUS + 4;
  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (spot.x - reach, spot.y - reach, 2 * reach, 2 * reach));

  mc_path_disc (cr, spot.x, spot.y, RING_RADIUS);
  mc_cairo_stroke (cr, mc_palette_screen.darkness, 0.6, 5);
  mc_path_disc (cr, spot.x, spot.y, RING_RADIUS);
  mc_cairo_stroke (cr, mc_palette_screen.text, 1, 2);
}

static void
mc_map_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  McMapCanvas *self = MC_MAP_CANVAS (widget);

  if (!mc_map_canvas_is_complete (self))
    update_node (self);
  mc_upload_memory_keep (&self->upload_memory, widget);
  gtk_snapshot_save (snapshot);
  mc_snapshot_count_pixels (snapshot, widget);
  gtk_snapshot_append_node (snapshot, self->node);
  gtk_snapshot_restore (snapshot);
  if (mc_point_is_somewhere (self->ring))
    append_ring (self, snapshot);
}

static void
mc_map_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  update_view (widget);
}

static void
mc_map_canvas_unmap (GtkWidget *widget)
{
  drop_picture (MC_MAP_CANVAS (widget));
  mc_upload_memory_clear (&MC_MAP_CANVAS (widget)->upload_memory);
  GTK_WIDGET_CLASS (mc_map_canvas_parent_class)->unmap (widget);
}

static void
mc_map_canvas_finalize (GObject *object)
{
  drop_journey (MC_MAP_CANVAS (object));
  G_OBJECT_CLASS (mc_map_canvas_parent_class)->finalize (object);
}

static void
mc_map_canvas_class_init (McMapCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_map_canvas_finalize;
  widget_class->size_allocate = mc_map_canvas_size_allocate;
  widget_class->snapshot = mc_map_canvas_snapshot;
  widget_class->unmap = mc_map_canvas_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mc_map_canvas_init (McMapCanvas *self)
{
  self->ring = MC_NOWHERE;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  mc_widget_watch_pixels (GTK_WIDGET (self), update_view);
}
