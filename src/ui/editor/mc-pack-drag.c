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
  GtkEventController *follower; /* of the window, while it is dragged */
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

gboolean
mc_pack_drag_cancel (McPackDrag *self)
{
  self->index = -1;
  if (self->image == NULL)
    return FALSE;
  g_clear_object (&self->image);
  gtk_widget_remove_controller (gtk_event_controller_get_widget (self->follower), self->follower);
  gtk_widget_remove_tick_callback (self->view, self->tick);
  gtk_widget_queue_draw (self->canvas);

  /* They may never hear of the release. */
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (self->view);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      gtk_event_controller_reset (controller);
    }
  return TRUE;
}

static void
let_go (McPackDrag *self)
{
  const int index = self->index;
  const Gap gap = find_gap (self);

  mc_pack_drag_cancel (self);
  if (gap.key.index >= 0)
    self->drop (self->canvas, index, gap.key, gap.after);
}

static void
follow_pointer (McPackDrag *self, GdkEvent *event)
{
  GtkNative *window = gtk_widget_get_native (self->view);
  double x = 0, y = 0, frame_x = 0, frame_y = 0;

  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (window, &frame_x, &frame_y);
  gtk_widget_translate_coordinates (GTK_WIDGET (window), self->view, x - frame_x, y - frame_y, &x,
                                    &self->y);
  gtk_widget_queue_draw (self->canvas);
}

/* The gesture loses the pointer when the pressed row scrolls out of view, so the window follows it.
 */
static gboolean
on_window_event (McPackDrag *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_MOTION_NOTIFY || type == GDK_TOUCH_UPDATE)
    follow_pointer (self, event);
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)
    let_go (self);
  else if (type == GDK_TOUCH_CANCEL || type == GDK_GRAB_BROKEN)
    mc_pack_drag_cancel (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_update (McPackDrag *self, double x_offset, double y_offset)
{
  McPackRow *row = self->index >= 0 && self->image == NULL && fabs (y_offset) >= THRESHOLD
                       ? mc_pack_row_find_at (self->view, self->start_y)
                       : NULL;

  if (row == NULL)
    return;

  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (GTK_WIDGET (row));
  self->image = gdk_paintable_get_current_image (live);
  self->y = self->start_y + y_offset;
  self->last_frame = 0;
  self->tick = gtk_widget_add_tick_callback (self->view, scroll, self, NULL);
  self->follower = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (self->follower, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->follower, "event", G_CALLBACK (on_window_event), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (self->view)), self->follower);
  gtk_gesture_set_state (self->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_queue_draw (self->canvas);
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

McPackDrag *
mc_pack_drag_attach (GtkWidget *view, GtkWidget *canvas, McPackDropFunc drop)
{
  McPackDrag *self = g_new (McPackDrag, 1);

  *self = (McPackDrag){ view, canvas, drop, gtk_gesture_drag_new (), -1 };
  g_object_set_data_full (G_OBJECT (view), "mc-pack-drag", self, g_free);
  g_signal_connect_swapped (self->gesture, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect_swapped (self->gesture, "drag-update", G_CALLBACK (on_update), self);
  g_signal_connect_swapped (view, "unmap", G_CALLBACK (mc_pack_drag_cancel), self);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->gesture),
                                              GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (self->gesture));
  return self;
}
