#include "mc-cave-bar.h"

#include "mc-compass.h"

#include "mc-accessible-names.h"
#include "mc-cave-texts.h"
#include "mc-piece-icon.h"
#include "mc-place-words.h"
#include "mc-widget-utils.h"
#include "mc-wrap-box.h"

#include <glib/gi18n.h>
#include <math.h>

struct _McCaveBar
{
  GtkBox parent_instance;

  GtkLabel *beacons, *crystals, *sparks, *place;
  GtkWidget *spark_button, *compass, *needle, *room_button;
  double way_x, way_y; /* that the needle points, in chunks */
};

G_DEFINE_FINAL_TYPE (McCaveBar, mc_cave_bar, GTK_TYPE_BOX)

static void
draw_needle (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const McCaveBar *self = data;
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &color);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, width / 2.0, width / 2.0);
  if (self->way_x == 0 && self->way_y == 0)
    cairo_arc (cr, 0, 0, 0.45, 0, 2 * G_PI);
  else
    {
      cairo_rotate (cr, atan2 (self->way_y, self->way_x));
      cairo_move_to (cr, 0.95, 0);
      cairo_line_to (cr, -0.75, 0.55);
      cairo_line_to (cr, -0.35, 0);
      cairo_line_to (cr, -0.75, -0.55);
    }
  cairo_fill (cr);
}

/* Takes @text. A label that is set again is drawn again, so most moves leave them all alone. */
static void
show (GtkLabel *label, char *text)
{
  if (strcmp (gtk_label_get_text (label), text) != 0)
    gtk_label_set_text (label, text);
  g_free (text);
}

static void
describe (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

/* Setting a tooltip waits for the display, so most moves leave it alone. */
static void
explain (GtkWidget *widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
  describe (widget, text);
}

static void
show_compass (McCaveBar *self, McJourney *journey)
{
  const McChunkId lamp = mc_journey_get_state (journey)->lamp;
  const McPlace wanted = mc_compass_get_place (journey);
  const McPlace place = wanted.kind != MC_PLACE_NONE ? wanted : (McPlace){ MC_PLACE_HOME, MC_HOME };
  const double way_x = (double) (place.id.x - lamp.x), way_y = (double) (place.id.y - lamp.y);
  g_autofree char *name = mc_place_name (mc_journey_get_cave (journey), place);
  g_autofree char *hops = mc_place_say_hops (lamp, place.id);
  g_autofree char *way = mc_place_say_way (lamp, place.id);

  if (way_x != self->way_x || way_y != self->way_y)
    gtk_widget_queue_draw (self->needle);
  self->way_x = way_x;
  self->way_y = way_y;
  /* Translators: on the compass, as in "Glass Lake: 5 hops". */
  show (self->place, g_strdup_printf (C_ ("place and hops", "%s: %s"), name, hops));
  mc_button_set_accessible_name (self->compass, gtk_label_get_text (self->place));
  describe (self->compass, way);
}

static void
show_room (McCaveBar *self, McJourney *journey)
{
  const McWorldState *state = mc_journey_get_state (journey);
  const gboolean can_enter = !state->in_room && mc_journey_can_enter (journey);

  gtk_widget_set_visible (self->room_button, state->in_room || can_enter);
  gtk_button_set_label (GTK_BUTTON (self->room_button),
                        state->in_room ? C_ ("a room", "Leave") : C_ ("a room", "Enter"));
  explain (self->room_button,
           state->in_room ? _ ("Leave the room; your pieces stay (E)") : _ ("Enter the room (E)"));
  mc_widget_set_class (self->room_button, "suggested-action",
                       can_enter
                           && mc_journey_get_delta (journey, state->lamp).room < MC_ROOM_SOLVED);
  gtk_widget_set_sensitive (self->spark_button, !state->in_room);
}

void
mc_cave_bar_show (McCaveBar *self, McJourney *journey)
{
  const McWorldTotals *totals = &mc_journey_get_state (journey)->totals;
  g_autofree char *glow = mc_cave_text_for_glow (totals);

  show (self->beacons, mc_cave_text_for_beacons (totals));
  show (self->crystals, mc_cave_text_for_crystals (totals));
  explain (GTK_WIDGET (self->crystals), glow);
  show (self->sparks,
        g_strdup_printf (ngettext ("%d spark", "%d sparks", totals->sparks), totals->sparks));
  mc_button_set_accessible_name (gtk_widget_get_first_child (self->spark_button),
                                 gtk_label_get_text (self->sparks));
  show_compass (self, journey);
  show_room (self, journey);
}

GtkMenuButton *
mc_cave_bar_get_spark_button (McCaveBar *self)
{
  return GTK_MENU_BUTTON (self->spark_button);
}

static void
mc_cave_bar_class_init (McCaveBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MC_TYPE_PIECE_ICON);
  g_type_ensure (MC_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("cave/mc-cave-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, McCaveBar, beacons);
  gtk_widget_class_bind_template_child (widget_class, McCaveBar, crystals);
  gtk_widget_class_bind_template_child (widget_class, McCaveBar, sparks);
  gtk_widget_class_bind_template_child (widget_class, McCaveBar, spark_button);
  gtk_widget_class_bind_template_child (widget_class, McCaveBar, room_button);
  gtk_widget_class_bind_template_child (widget_class, McCaveBar, place);
  gtk_widget_class_bind_template_child (widget_class, McCaveBar, compass);
  gtk_widget_class_bind_template_child (widget_class, McCaveBar, needle);
}

static void
mc_cave_bar_init (McCaveBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->needle), draw_needle, self, NULL);
  gtk_widget_set_halign (
      GTK_WIDGET (gtk_menu_button_get_popover (GTK_MENU_BUTTON (self->spark_button))),
      GTK_ALIGN_END);
}
