#include "mc-pack-curve.h"

#include "mc-pack-words.h"
#include "mc-pixels.h"
#include "mc-widget-utils.h"

#include <math.h>

#define INSET 6
/* Levels that are closer than this are averaged, and those closer than the second get no dots. */
#define LEAST_STEP 3
#define DOTTED_STEP 9
#define LOWEST_TOP 10

struct _McPackCurve
{
  GtkDrawingArea parent_instance;

  McPackListing *listing; /* (nullable) */
  McPackRater *rater;
  int marked;
};

typedef enum
{
  EFFORT,
  THINKING,
} Estimate;

G_DEFINE_FINAL_TYPE (McPackCurve, mc_pack_curve, GTK_TYPE_DRAWING_AREA)

static guint chosen_signal;

static int
count_levels (McPackCurve *self)
{
  return self->listing != NULL ? self->listing->n_ordered : 0;
}

/* Returns: negative if it is unknown. */
static int
estimate_at (McPackCurve *self, int index, Estimate which)
{
  const McRating *rating = mc_pack_rater_find (self->rater, self->listing->items[index].entry);

  return rating == NULL ? -1 : which == THINKING ? rating->thinking : rating->effort;
}

static double
step_of (McPackCurve *self)
{
  return (double) gtk_widget_get_width (GTK_WIDGET (self)) / count_levels (self);
}

static void
set_color (McPackCurve *self, cairo_t *cr, const char *name)
{
  const GdkRGBA color = mc_widget_find_color (GTK_WIDGET (self), name);

  gdk_cairo_set_source_rgba (cr, &color);
}

/* Returns: (transfer full): of graphene_point_t, without the levels that have no estimate. */
static GArray *
plot (McPackCurve *self, Estimate which, int top, int height)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (graphene_point_t));
  const int n_levels = count_levels (self), stride = (int) ceil (LEAST_STEP / step_of (self));

  for (int first = 0; first < n_levels; first += stride)
    {
      const int end = MIN (first + stride, n_levels);
      double sum = 0;
      int n_known = 0;

      for (int i = first; i < end; i++)
        {
          const int estimate = estimate_at (self, i, which);

          sum += log (MAX (estimate, 1)) / log (top);
          n_known += estimate >= 0;
        }
      if (n_known > 0)
        g_array_append_vals (
            points,
            &GRAPHENE_POINT_INIT (step_of (self) * (first + end) / 2,
                                  height - INSET - (height - 2 * INSET) * sum / n_known),
            1);
    }
  return points;
}

/* Effort is dashed and has squares, so that the lines differ in more than colour. */
static void
draw_line (McPackCurve *self, cairo_t *cr, Estimate which, int top, int height)
{
  static const double dashes[] = { 4, 3 };
  g_autoptr (GArray) points = plot (self, which, top, height);
  const graphene_point_t *point = (const graphene_point_t *) points->data;

  set_color (self, cr, which == THINKING ? "mc_accent" : "mc_effort");
  cairo_set_line_width (cr, which == THINKING ? 2 : 1.5);
  cairo_set_dash (cr, dashes, which == THINKING ? 0 : G_N_ELEMENTS (dashes), 0);
  for (guint i = 0; i < points->len; i++)
    cairo_line_to (cr, point[i].x, point[i].y);
  cairo_stroke (cr);
  for (guint i = 0; i < points->len && (step_of (self) >= DOTTED_STEP || points->len == 1); i++)
    {
      if (which == THINKING)
        cairo_arc (cr, point[i].x, point[i].y, 3, 0, 2 * G_PI);
      else
        cairo_rectangle (cr, point[i].x - 2.5, point[i].y - 2.5, 5, 5);
      cairo_fill (cr);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  McPackCurve *self = MC_PACK_CURVE (area);
  int top = LOWEST_TOP;

  if (count_levels (self) == 0 || width == 0)
    return;
  set_color (self, cr, "mc_control_hover");
  if (self->marked >= 0)
    cairo_rectangle (cr, round (self->marked * step_of (self)), 0, MAX (round (step_of (self)), 2),
                     height);
  cairo_fill (cr);
  set_color (self, cr, "mc_control_on");
  for (int i = 0; i < count_levels (self); i++)
    {
      top = MAX (top, MAX (estimate_at (self, i, THINKING), estimate_at (self, i, EFFORT)));
      if (i > 0 && self->listing->items[i].begins_chapter)
        cairo_rectangle (cr, round (i * step_of (self)), 0, 1, height);
    }
  cairo_fill (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_line (self, cr, EFFORT, top, height);
  draw_line (self, cr, THINKING, top, height);
}

static int
index_at (McPackCurve *self, double x)
{
  return CLAMP ((int) (x / step_of (self)), 0, count_levels (self) - 1);
}

static void
on_pressed (McPackCurve *self, int n_presses, double x, double y)
{
  if (count_levels (self) > 0)
    g_signal_emit (self, chosen_signal, 0, index_at (self, x));
}

static gboolean
mc_pack_curve_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                             GtkTooltip *tooltip)
{
  McPackCurve *self = MC_PACK_CURVE (widget);

  if (count_levels (self) == 0)
    return FALSE;

  const McPackItem *item = &self->listing->items[index_at (self, x)];
  g_autofree char *text =
      mc_pack_words_describe (item, mc_pack_rater_find (self->rater, item->entry));
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
mc_pack_curve_class_init (McPackCurveClass *klass)
{
  GTK_WIDGET_CLASS (klass)->query_tooltip = mc_pack_curve_query_tooltip;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  chosen_signal = g_signal_new ("chosen", MC_TYPE_PACK_CURVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
mc_pack_curve_init (McPackCurve *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  mc_drawing_area_set_image_func (GTK_DRAWING_AREA (self), draw, NULL);
}

void
mc_pack_curve_show (McPackCurve *self, McPackListing *listing, McPackRater *rater, int marked)
{
  self->listing = listing;
  self->rater = rater;
  self->marked = marked;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
