#include "mc-cave-bar.h"

#include "mc-compass.h"
#include "mc-goals.h"

#include "mc-cave-texts.h"
#include "mc-piece-icon.h"
#include "mc-widget-utils.h"
#include "mc-wrap-box.h"

#include <glib/gi18n.h>
#include <math.h>

struct _McCaveBar
{
  GtkBox parent_instance;

  GtkLabel *beacons, *crystals, *sparks, *farthest, *biome, *hall;
  GtkWidget *compass, *needle;
  McPoint way; /* to the hall, in hops */
};

G_DEFINE_FINAL_TYPE (McCaveBar, mc_cave_bar, GTK_TYPE_BOX)

static void
draw_needle (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const McPoint way = MC_CAVE_BAR (data)->way;
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &color);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, width / 2.0, width / 2.0);
  if (way.x == 0 && way.y == 0)
    cairo_arc (cr, 0, 0, 0.45, 0, 2 * G_PI);
  else
    {
      cairo_rotate (cr, atan2 (way.y, way.x));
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
explain (GtkLabel *label, char *text)
{
  gtk_widget_set_tooltip_text (gtk_widget_get_parent (GTK_WIDGET (label)), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  g_free (text);
}

static void
show_compass (McCaveBar *self, McJourney *journey)
{
  const McChunkId lamp = mc_journey_get_state (journey)->lamp;
  McChunkId hall = lamp;

  gtk_widget_set_visible (self->compass, mc_journey_find_hall (journey, &hall));

  const McPoint way = { (int) (hall.x - lamp.x), (int) (hall.y - lamp.y) };
  const int hops = (int) mc_chunk_id_distance (hall, lamp);
  if (!mc_point_equal (way, self->way))
    gtk_widget_queue_draw (self->needle);
  self->way = way;
  show (self->hall,
        hops == 0
            ? g_strdup (_ ("Great hall: here"))
            : g_strdup_printf (ngettext ("Great hall: %d hop", "Great hall: %d hops", hops), hops));
  explain (self->hall, mc_cave_text_for_compass (lamp, hall));
}

void
mc_cave_bar_show (McCaveBar *self, McJourney *journey)
{
  const McWorldTotals *totals = &mc_journey_get_state (journey)->totals;

  show (self->beacons, mc_cave_text_for_beacons (totals));
  show (self->crystals, mc_cave_text_for_crystals (totals));
  explain (self->crystals, mc_cave_text_for_glow (totals));
  show (self->sparks,
        g_strdup_printf (ngettext ("%d spark", "%d sparks", totals->sparks), totals->sparks));
  show (self->farthest, mc_cave_text_for_farthest (totals));
  show (self->biome, g_strdup (mc_climate_label (mc_journey_get_biome (journey))));
  show_compass (self, journey);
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
  gtk_widget_class_bind_template_child (widget_class, McCaveBar, farthest);
  gtk_widget_class_bind_template_child (widget_class, McCaveBar, biome);
  gtk_widget_class_bind_template_child (widget_class, McCaveBar, hall);
  gtk_widget_class_bind_template_child (widget_class, McCaveBar, compass);
  gtk_widget_class_bind_template_child (widget_class, McCaveBar, needle);
}

static void
mc_cave_bar_init (McCaveBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->needle), draw_needle, self, NULL);
}
