#include "mc-map.h"

#include "mc-accessible-names.h"
#include "mc-journey-lookup.h"
#include "mc-map-canvas.h"
#include "mc-map-words.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define REACH 22       /* pixels from a beacon within which a click means it */
#define CLICK_SLACK 6  /* pixels that a click may move */
#define KEEP_INSIDE 72 /* pixels between the keyboard's choice and the edge */

struct _McMap
{
  GtkWidget parent_instance;

  McMapCanvas *canvas;
  McJourney *journey; /* the canvas's */
  McPoint choice;     /* a beacon, the middle of a chunk, or MC_NOWHERE */

  graphene_point_t pointer;
  McVector middle_before_drag;
  gboolean has_panned;
  double scrolled;
};

G_DEFINE_FINAL_TYPE (McMap, mc_map, GTK_TYPE_WIDGET)

static guint chosen_signal, pointed_signal;

static const McChart *
chart_of (McMap *self)
{
  return mc_map_canvas_get_chart (self->canvas);
}

static const McMapView *
view_of (McMap *self)
{
  return mc_map_canvas_get_view (self->canvas);
}

static McChunkId
chunk_at (McMap *self, McPoint at)
{
  return mc_site_chunk (mc_journey_site (self->journey, at));
}

static gboolean
can_travel (McMap *self)
{
  const McChartedChunk *chunk = mc_chart_find (chart_of (self), chunk_at (self, self->choice));

  return chunk != NULL && chunk->delta.lit && mc_point_equal (chunk->beacon.at, self->choice)
         && !mc_chunk_id_equal (chunk->delta.id, chart_of (self)->lamp);
}

static void
set_choice (McMap *self, McPoint at)
{
  g_autofree char *text = mc_point_is_somewhere (at)
                              ? mc_map_say_chunk (chart_of (self), chunk_at (self, at))
                              : mc_map_say_overview (chart_of (self));
  g_autofree char *label = g_strjoin ("\n", _ ("Map"), text, NULL);

  self->choice = at;
  mc_widget_set_accessible_label (GTK_WIDGET (self), label);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), can_travel (self) ? "pointer" : NULL);
  mc_map_canvas_ring (self->canvas, at);
  g_signal_emit (self, pointed_signal, 0, text);
}

graphene_point_t
mc_map_locate (McMap *self, McPoint at)
{
  const McVector spot = mc_map_view_locate (view_of (self), at);

  return (graphene_point_t){ (float) spot.x, (float) spot.y };
}

/* The ring goes to the beacon only if that is known, so as not to give it away. */
static McPoint
find_stop (McMap *self, McChunkId id)
{
  const McChartedChunk *chunk = mc_chart_find (chart_of (self), id);

  return chunk != NULL && chunk->is_sighted
             ? chunk->beacon.at
             : mc_point_add (mc_chart_corner (chart_of (self), id),
                             (McPoint){ MC_CHUNK_SIDE / 2, MC_CHUNK_SIDE / 2 });
}

/* Chooses the nearest of the lit beacons and the chunks with a known room. */
static void
point_at (McMap *self, double x, double y)
{
  const GPtrArray *chunks = chart_of (self)->chunks;
  const McPoint cell = mc_map_view_cell_at (view_of (self), (McVector){ x, y });
  double least = REACH / view_of (self)->scale;
  McPoint best = MC_NOWHERE;

  for (guint i = 0; i < chunks->len; i++)
    {
      const McChartedChunk *chunk = chunks->pdata[i];

      if (!chunk->delta.lit && chunk->standing == MC_STANDING_UNKNOWN)
        continue;

      const McPoint stop = find_stop (self, chunk->delta.id);
      const double distance = hypot (stop.x - cell.x, stop.y - cell.y);
      best = distance <= least ? stop : best;
      least = MIN (distance, least);
    }
  if (!mc_point_equal (best, self->choice))
    set_choice (self, best);
}

/* GTK repeats the last motion whenever the layout changes, which must not undo the keys' choice. */
static void
on_motion (McMap *self, double x, double y)
{
  const graphene_point_t pointer = { (float) x, (float) y };

  if (!graphene_point_equal (&pointer, &self->pointer))
    point_at (self, x, y);
  self->pointer = pointer;
}

static void
on_enter (McMap *self, double x, double y)
{
  self->pointer = (graphene_point_t){ (float) x, (float) y };
}

static void
choose (GtkWidget *widget, const char *action, GVariant *parameter)
{
  McMap *self = MC_MAP (widget);

  if (can_travel (self))
    g_signal_emit (self, chosen_signal, 0, self->choice.x, self->choice.y);
}

static void
centre_on_choice (McMap *self)
{
  mc_map_canvas_pan (self->canvas, (McVector){ self->choice.x + 0.5, self->choice.y + 0.5 });
}

void
mc_map_go_to_lamp (McMap *self)
{
  set_choice (self, find_stop (self, chart_of (self)->lamp));
  centre_on_choice (self);
}

static void
go_to_lamp (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mc_map_go_to_lamp (MC_MAP (widget));
}

static void
fit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mc_map_canvas_fit (MC_MAP (widget)->canvas);
}

static gboolean
shows_choice (McMap *self)
{
  const McMapView *view = view_of (self);
  const McVector spot = mc_map_view_locate (view, self->choice);

  return mc_point_is_somewhere (self->choice) && MIN (spot.x, view->width - spot.x) >= REACH
         && MIN (spot.y, view->height - spot.y) >= KEEP_INSIDE;
}

static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  McMap *self = MC_MAP (widget);
  const McChunkId from =
      mc_point_is_somewhere (self->choice) ? chunk_at (self, self->choice) : chart_of (self)->lamp;

  set_choice (self, find_stop (self, mc_chunk_id_step (from, g_variant_get_int32 (parameter))));
  if (!shows_choice (self))
    centre_on_choice (self);
}

void
mc_map_zoom (McMap *self, int steps)
{
  const McMapView *view = view_of (self);
  const McPoint lamp = find_stop (self, chart_of (self)->lamp);
  const McVector spot = mc_map_view_locate (view, shows_choice (self) ? self->choice : lamp);
  const gboolean is_in_view =
      MIN (spot.x, spot.y) > 0 && spot.x < view->width && spot.y < view->height;

  /* The middle of a winding journey may well be empty. */
  mc_map_canvas_zoom (self->canvas, steps,
                      is_in_view ? spot : (McVector){ view->width / 2.0, view->height / 2.0 });
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mc_map_zoom (MC_MAP (widget), g_variant_get_int32 (parameter));
}

static gboolean
on_scroll (McMap *self, double dx, double dy)
{
  self->scrolled += dy;
  mc_map_canvas_zoom (self->canvas, -(int) self->scrolled,
                      (McVector){ self->pointer.x, self->pointer.y });
  self->scrolled -= (int) self->scrolled;
  return GDK_EVENT_STOP;
}

static void
on_drag_begin (McMap *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->middle_before_drag = view_of (self)->middle;
  self->has_panned = FALSE;
  point_at (self, x, y);
}

static void
on_drag_update (McMap *self, double dx, double dy)
{
  const double scale = view_of (self)->scale;

  self->has_panned = self->has_panned || hypot (dx, dy) > CLICK_SLACK;
  if (self->has_panned)
    mc_map_canvas_pan (self->canvas, (McVector){ self->middle_before_drag.x - dx / scale,
                                                 self->middle_before_drag.y - dy / scale });
}

static void
on_drag_end (McMap *self)
{
  if (!self->has_panned)
    choose (GTK_WIDGET (self), NULL, NULL);
}

void
mc_map_show_journey (McMap *self, McJourney *journey)
{
  self->journey = journey;
  mc_map_canvas_show (self->canvas, journey);
  set_choice (self, MC_NOWHERE);
}

/* The ring is the mark of focus, so Tab brings it out. */
static gboolean
mc_map_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (!GTK_WIDGET_CLASS (mc_map_parent_class)->focus (widget, direction))
    return FALSE;
  if (!mc_point_is_somewhere (MC_MAP (widget)->choice))
    mc_map_go_to_lamp (MC_MAP (widget));
  return TRUE;
}

static void
mc_map_dispose (GObject *object)
{
  mc_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (mc_map_parent_class)->dispose (object);
}

static void
bind_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key, keypad;
    const char *action;
    int parameter;
  } keys[] = {
    { GDK_KEY_Up, GDK_KEY_KP_Up, "map.step", MC_UP },
    { GDK_KEY_Right, GDK_KEY_KP_Right, "map.step", MC_RIGHT },
    { GDK_KEY_Down, GDK_KEY_KP_Down, "map.step", MC_DOWN },
    { GDK_KEY_Left, GDK_KEY_KP_Left, "map.step", MC_LEFT },
    { GDK_KEY_plus, GDK_KEY_KP_Add, "map.zoom", 1 },
    { GDK_KEY_equal, GDK_KEY_KP_Equal, "map.zoom", 1 },
    { GDK_KEY_minus, GDK_KEY_KP_Subtract, "map.zoom", -1 },
    { GDK_KEY_Return, GDK_KEY_KP_Enter, "map.choose" },
    { GDK_KEY_space, GDK_KEY_KP_Space, "map.choose" },
    { GDK_KEY_Home, GDK_KEY_KP_Home, "map.lamp" },
    { GDK_KEY_f, GDK_KEY_KP_Multiply, "map.fit" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      gtk_widget_class_add_binding_action (widget_class, keys[i].key, 0, keys[i].action, "i",
                                           keys[i].parameter);
      gtk_widget_class_add_binding_action (widget_class, keys[i].keypad, 0, keys[i].action, "i",
                                           keys[i].parameter);
    }
}

static void
mc_map_class_init (McMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_map_dispose;
  widget_class->focus = mc_map_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_widget_class_install_action (widget_class, "map.step", "i", step);
  gtk_widget_class_install_action (widget_class, "map.zoom", "i", zoom);
  gtk_widget_class_install_action (widget_class, "map.choose", "i", choose);
  gtk_widget_class_install_action (widget_class, "map.lamp", "i", go_to_lamp);
  gtk_widget_class_install_action (widget_class, "map.fit", "i", fit);
  bind_keys (widget_class);

  chosen_signal = g_signal_new ("beacon-chosen", MC_TYPE_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  pointed_signal = g_signal_new ("pointed", MC_TYPE_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mc_map_init (McMap *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->canvas = g_object_new (MC_TYPE_MAP_CANVAS, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->canvas), GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_enter), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
}
