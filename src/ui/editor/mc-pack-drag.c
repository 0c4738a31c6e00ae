#include "mc-pack-drag.h"

#include "mc-widget-utils.h"

#include <math.h>

#define THRESHOLD 8
#define SCROLL_EDGE 40
/* Pixels a second, for each pixel that the pointer is into the edge. */
#define SCROLL_SPEED 24

struct _McPackDrag
{
  GtkWidget *view, *canvas;
  McPackDropFunc drop;
  GtkGesture *gesture;

  int index;           /* of the level under the press, or -1 */
  GdkPaintable *image; /* of its row; NULL until it is dragged */
  double start_y, y;
  guint tick;
  gint64 last_frame;
};

typedef struct
{
  McPackRowKey key;
  gboolean after;
  float y;
} Gap;

static Gap
find_gap (McPackDrag *self)
{
  const double y = CLAMP (self->y, 1, gtk_widget_get_height (self->view) - 1);
  McPackRow *row = NULL;
  graphene_rect_t box;

  /* Below the last row, it goes after that. */
  for (int above = (int) y; row == NULL && above > 0; above -= THRESHOLD)
    row = mc_pack_row_find_at (self->view, above);
  if (row == NULL || !gtk_widget_compute_bounds (GTK_WIDGET (row), self->view, &box))
    return (Gap){ { -1 } };

  const gboolean after = y > box.origin.y + box.size.height / 2;
  return (Gap){ mc_pack_row_get_key (row), after, box.origin.y + (after ? box.size.height : 0) };
}

static gboolean
scroll (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  McPackDrag *self = data;
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  const double depth = MIN (self->y - SCROLL_EDGE, 0)
                       + MAX (self->y - gtk_widget_get_height (view) + SCROLL_EDGE, 0);

  if (depth != 0 && self->last_frame > 0)
    {
      gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment)
                                                + depth * SCROLL_SPEED
                                                      * (double) (now - self->last_frame) / 1e6);
      gtk_widget_queue_draw (self->canvas);
    }
  self->last_frame = now;
  return G_SOURCE_CONTINUE;
}

/* A finger scrolls the list, so it drags a level only by the dots at the row's end. */
static void
on_begin (McPackDrag *self, double x, double y)
{
  McPackRow *row = mc_pack_row_find_at (self->view, y);
  const gboolean scrolls =
      gdk_device_get_source (gtk_gesture_get_device (self->gesture)) == GDK_SOURCE_TOUCHSCREEN
      && x < gtk_widget_get_width (self->view) - 2 * MC_PACK_ROW_MENU_WIDTH;

  self->start_y = y;
  self->index = row != NULL && !scrolls && !mc_pack_row_get_key (row).is_heading
                    ? mc_pack_row_get_key (row).index
                    : -1;
}

static void
on_update (McPackDrag *self, double x_offset, double y_offset)
{
  McPackRow *row = self->index >= 0 && self->image == NULL && fabs (y_offset) >= THRESHOLD
                       ? mc_pack_row_find_at (self->view, self->start_y)
                       : NULL;

  self->y = self->start_y + y_offset;
  if (row != NULL)
    {
      g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (GTK_WIDGET (row));

      self->image = gdk_paintable_get_current_image (live);
      self->last_frame = 0;
      self->tick = gtk_widget_add_tick_callback (self->view, scroll, self, NULL);
      gtk_gesture_set_state (self->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    }
  if (self->image != NULL)
    gtk_widget_queue_draw (self->canvas);
}

gboolean
mc_pack_drag_cancel (McPackDrag *self)
{
  self->index = -1;
  if (self->image == NULL)
    return FALSE;
  g_clear_object (&self->image);
  gtk_widget_remove_tick_callback (self->view, self->tick);
  gtk_widget_queue_draw (self->canvas);
  return TRUE;
}

static void
on_end (McPackDrag *self)
{
  const int index = self->index;
  const Gap gap = find_gap (self);

  if (mc_pack_drag_cancel (self) && gap.key.index >= 0)
    self->drop (self->canvas, index, gap.key, gap.after);
}

void
mc_pack_drag_draw (McPackDrag *self, GtkSnapshot *snapshot)
{
  graphene_rect_t view;

  if (self->image == NULL || !gtk_widget_compute_bounds (self->view, self->canvas, &view))
    return;

  const GdkRGBA accent = mc_widget_find_color (self->view, "mc_accent");
  const GdkRGBA ground = mc_widget_find_color (self->view, "mc_control_hover");
  const graphene_rect_t row =
      GRAPHENE_RECT_INIT (0, 0, gdk_paintable_get_intrinsic_width (self->image),
                          gdk_paintable_get_intrinsic_height (self->image));
  const float inset = (view.size.width - row.size.width) / 2;
  GskRoundedRect rounded;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (3 * inset, (float) self->y - row.size.height / 2));
  gtk_snapshot_push_opacity (snapshot, 0.85);
  gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&rounded, &row, 8));
  gtk_snapshot_append_color (snapshot, &ground, &row);
  gdk_paintable_snapshot (self->image, snapshot, row.size.width, row.size.height);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_restore (snapshot);
  gtk_snapshot_append_color (
      snapshot, &accent,
      &GRAPHENE_RECT_INIT (inset, MAX (find_gap (self).y - 1, 0), row.size.width, 3));
}

static void
drag_free (gpointer self)
{
  g_clear_object (&((McPackDrag *) self)->image);
  g_free (self);
}

McPackDrag *
mc_pack_drag_attach (GtkWidget *view, GtkWidget *canvas, McPackDropFunc drop)
{
  McPackDrag *self = g_new (McPackDrag, 1);

  *self = (McPackDrag){ view, canvas, drop, gtk_gesture_drag_new (), -1 };
  g_object_set_data_full (G_OBJECT (view), "mc-pack-drag", self, drag_free);
  g_signal_connect_swapped (self->gesture, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect_swapped (self->gesture, "drag-update", G_CALLBACK (on_update), self);
  g_signal_connect_swapped (self->gesture, "drag-end", G_CALLBACK (on_end), self);
  g_signal_connect_swapped (self->gesture, "cancel", G_CALLBACK (mc_pack_drag_cancel), self);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->gesture),
                                              GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (self->gesture));
  return self;
}
