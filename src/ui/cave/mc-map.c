#include "mc-map.h"

#include "mc-compass.h"
#include "mc-goals.h"

#include "mc-accessible-names.h"
#include "mc-cave-texts.h"
#include "mc-map-painter.h"
#include "mc-pixels.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_SCALE 3
#define FIRST_SCALE 6
#define MAX_SCALE 16
#define REACH 22       /* pixels from a beacon within which a click means it */
#define CLICK_SLACK 6  /* pixels that a click may move */
#define KEEP_INSIDE 48 /* pixels between the keyboard's choice and the edge */

struct _McMap
{
  GtkWidget parent_instance;

  McJourney *journey;
  McMapPainter *painter;
  McMapView view;
  int wanted_scale; /* which the view rounds to device pixels */
  McPoint choice;   /* a beacon, or MC_NOWHERE */

  graphene_point_t pointer;
  McMapView view_before_drag;
  gboolean has_panned;
  double scrolled;
};

G_DEFINE_FINAL_TYPE (McMap, mc_map, GTK_TYPE_WIDGET)

static guint chosen_signal, pointed_signal;

static McPoint
lamp_of (McMap *self)
{
  return mc_journey_get_grid (self->journey)->lamps[0];
}

static void
set_choice (McMap *self, McPoint beacon)
{
  if (mc_point_equal (beacon, self->choice))
    return;

  g_autofree char *text = mc_cave_text_for_cell (self->journey, beacon);
  g_autofree char *label = g_strjoin ("\n", _ ("Map"), text, NULL);
  self->choice = beacon;
  mc_widget_set_accessible_label (GTK_WIDGET (self), label);
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self), mc_journey_is_lit_beacon (self->journey, beacon) ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, pointed_signal, 0, text);
}

graphene_point_t
mc_map_locate (McMap *self, McPoint at)
{
  return mc_map_painter_locate (self->view, at);
}

static void
point_at (McMap *self, double x, double y)
{
  const McMapView view = self->view;
  const McPoint beacon = mc_journey_beacon_near (
      self->journey, (McPoint){ (int) floor (view.x + (x - view.width / 2.0) / view.scale),
                                (int) floor (view.y + (y - view.height / 2.0) / view.scale) });
  const graphene_point_t drawn = mc_map_locate (self, beacon);
  const gboolean is_near = hypot (drawn.x - x, drawn.y - y) <= REACH;

  set_choice (self,
              is_near && mc_journey_is_lit_beacon (self->journey, beacon) ? beacon : MC_NOWHERE);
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

  if (mc_journey_is_lit_beacon (self->journey, self->choice))
    g_signal_emit (self, chosen_signal, 0, self->choice.x, self->choice.y);
}

static void
centre_on (McMap *self, McPoint at)
{
  self->view.x = at.x + 0.5;
  self->view.y = at.y + 0.5;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mc_map_go_to_lamp (McMap *self)
{
  centre_on (self, lamp_of (self));
  set_choice (self, lamp_of (self));
}

static void
go_to_lamp (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mc_map_go_to_lamp (MC_MAP (widget));
}

/* The ring goes to where the next beacon is only if that is known, so as not to give it away. */
static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  McMap *self = MC_MAP (widget);
  const McPoint way = mc_point_step ((McPoint){ 0, 0 }, g_variant_get_int32 (parameter));
  const McPoint from = mc_point_is_somewhere (self->choice) ? self->choice : lamp_of (self);
  const McPoint middle = {
    from.x - mc_floor_mod (from.x, MC_CHUNK_SIDE) + way.x * MC_CHUNK_SIDE + MC_CHUNK_SIDE / 2,
    from.y - mc_floor_mod (from.y, MC_CHUNK_SIDE) + way.y * MC_CHUNK_SIDE + MC_CHUNK_SIDE / 2
  };
  const McPoint beacon = mc_journey_beacon_near (self->journey, middle);
  const gboolean is_known = mc_journey_is_lit_beacon (self->journey, beacon)
                            || mc_grid_contains (mc_journey_get_grid (self->journey), beacon);

  set_choice (self, is_known ? beacon : middle);

  const graphene_point_t drawn = mc_map_locate (self, self->choice);
  if (MIN (drawn.x, self->view.width - drawn.x) < KEEP_INSIDE
      || MIN (drawn.y, self->view.height - drawn.y) < KEEP_INSIDE)
    centre_on (self, self->choice);
}

static void
update_view (GtkWidget *widget)
{
  McMap *self = MC_MAP (widget);
  const double density = mc_widget_get_scale (widget);

  self->view.width = gtk_widget_get_width (widget);
  self->view.height = gtk_widget_get_height (widget);
  self->view.density = density;
  self->view.scale = round (self->wanted_scale * density) / density;
  gtk_widget_queue_draw (widget);
}

void
mc_map_zoom (McMap *self, int steps)
{
  self->wanted_scale =
      CLAMP (self->wanted_scale + steps * (1 + self->wanted_scale / 8), MIN_SCALE, MAX_SCALE);
  update_view (GTK_WIDGET (self));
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
  mc_map_zoom (self, -(int) self->scrolled);
  self->scrolled -= (int) self->scrolled;
  return GDK_EVENT_STOP;
}

static void
on_drag_begin (McMap *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->view_before_drag = self->view;
  self->has_panned = FALSE;
  point_at (self, x, y);
}

static void
on_drag_update (McMap *self, double dx, double dy)
{
  self->has_panned = self->has_panned || hypot (dx, dy) > CLICK_SLACK;
  if (!self->has_panned)
    return;
  self->view.x = self->view_before_drag.x - dx / self->view.scale;
  self->view.y = self->view_before_drag.y - dy / self->view.scale;
  gtk_widget_queue_draw (GTK_WIDGET (self));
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
  g_clear_pointer (&self->painter, mc_map_painter_free);
  g_set_object (&self->journey, journey);
  self->painter = mc_map_painter_new (journey);
  self->choice = MC_NOWHERE;
  mc_map_go_to_lamp (self);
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
mc_map_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  update_view (widget);
}

static void
mc_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  McMap *self = MC_MAP (widget);

  gtk_snapshot_save (snapshot);

  const graphene_rect_t all = mc_snapshot_count_pixels (snapshot, widget);
  g_autoptr (GskRenderNode) node = gsk_cairo_node_new (&all);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_scale (cr, self->view.density, self->view.density);
  mc_map_painter_paint (self->painter, cr, self->view, gtk_widget_get_pango_context (widget));
  if (mc_point_is_somewhere (self->choice))
    mc_map_painter_ring_choice (cr, self->view, self->choice);
  cairo_destroy (cr);
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}

static void
mc_map_finalize (GObject *object)
{
  g_clear_pointer (&MC_MAP (object)->painter, mc_map_painter_free);
  g_clear_object (&MC_MAP (object)->journey);
  G_OBJECT_CLASS (mc_map_parent_class)->finalize (object);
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

  G_OBJECT_CLASS (klass)->finalize = mc_map_finalize;
  widget_class->focus = mc_map_focus;
  widget_class->size_allocate = mc_map_size_allocate;
  widget_class->snapshot = mc_map_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_widget_class_install_action (widget_class, "map.step", "i", step);
  gtk_widget_class_install_action (widget_class, "map.zoom", "i", zoom);
  gtk_widget_class_install_action (widget_class, "map.choose", "i", choose);
  gtk_widget_class_install_action (widget_class, "map.lamp", "i", go_to_lamp);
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

  self->wanted_scale = FIRST_SCALE;
  update_view (GTK_WIDGET (self));
  mc_widget_watch_pixels (GTK_WIDGET (self), update_view);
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
