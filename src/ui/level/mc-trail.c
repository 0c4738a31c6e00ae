#include "mc-trail.h"

#include "mc-desktop-style.h"
#include "mc-pixels.h"
#include "mc-shapes.h"

#define USUAL_ROW 10
#define PIECE_SCALE 0.8
#define LARGEST_CELL 64
#define LARGEST_HEIGHT 290
#define MARGIN 0.25 /* in cells, for the glow */
#define SECONDS 2.0
#define POP_CELLS 1.5 /* how far the beam goes while a star springs up */

typedef struct
{
  McVector at;
  McCell cell; /* floor for a level */
  gboolean has_star;
} Stop;

struct _McTrail
{
  GtkDrawingArea parent_instance;

  GArray *stops; /* in the beam's order, and one cell apart */
  McVector extent;
  double progress;
  gint64 start_time;
};

G_DEFINE_FINAL_TYPE (McTrail, mc_trail, GTK_TYPE_DRAWING_AREA)

static void
add_stop (McTrail *self, McPoint at, McCell cell, gboolean has_star)
{
  const Stop stop = { { at.x, at.y }, cell, has_star };

  g_array_append_val (self->stops, stop);
}

static gboolean
advance (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  McTrail *self = MC_TRAIL (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->start_time == 0)
    self->start_time = now;
  self->progress = mc_widget_animates (widget)
                       ? MIN ((double) (now - self->start_time) / G_USEC_PER_SEC / SECONDS, 1)
                       : 1;
  gtk_widget_queue_draw (widget);
  return self->progress < 1;
}

void
mc_trail_show (McTrail *self, const McMilestone *milestone)
{
  const int n_levels = milestone->n_levels;
  const int per_row = n_levels <= USUAL_ROW ? MIN (n_levels, USUAL_ROW / 2)
                                            : MAX (USUAL_ROW, (int) ceil (sqrt (n_levels * 1.6)));
  McPoint at = { 0, 0 };
  int step = 1;

  g_array_set_size (self->stops, 0);
  add_stop (self, at, MC_CELL (MC_PIECE_LAMP, MC_RIGHT), FALSE);
  for (int i = 0; i < n_levels; i++)
    {
      if (i > 0 && i % per_row == 0)
        {
          at.x += step;
          add_stop (self, at, MC_CELL (MC_PIECE_MIRROR, step > 0 ? MC_BACKSLASH : MC_SLASH), FALSE);
          at.y++;
          add_stop (self, at, MC_CELL (MC_PIECE_MIRROR, step > 0 ? MC_SLASH : MC_BACKSLASH), FALSE);
          step = -step;
        }
      at.x += step;
      add_stop (self, at, MC_CELL (MC_PIECE_FLOOR, 0), mc_entry_has_star (milestone->levels[i]));
    }
  at.x += step;
  add_stop (self, at, MC_CELL (MC_PIECE_TARGET, step > 0 ? MC_RIGHT : MC_LEFT), FALSE);
  self->extent = (McVector){ per_row + 2 + 2 * MARGIN, at.y + 1 + 2 * MARGIN };
  gtk_widget_add_tick_callback (GTK_WIDGET (self), advance, NULL, NULL);
}

static void
draw_beam (cairo_t *cr, const Stop *stops, double reach)
{
  const McTones *beam = &mc_palette_screen.beam;
  const int whole = (int) reach;
  const McVector tip = mc_vector_mix (stops[whole].at, stops[(int) ceil (reach)].at, reach - whole);
  const struct
  {
    McColor color;
    double alpha, width;
  } strokes[] = { { beam->shade, 0.10, 0.5 },
                  { beam->shade, 0.22, 0.26 },
                  { beam->body, 1, 0.1 },
                  { beam->shine, 1, 0.04 } };

  for (gsize stroke = 0; stroke < G_N_ELEMENTS (strokes); stroke++)
    {
      for (int i = 0; i <= whole; i++)
        cairo_line_to (cr, stops[i].at.x, stops[i].at.y);
      cairo_line_to (cr, tip.x, tip.y);
      mc_cairo_stroke (cr, strokes[stroke].color, strokes[stroke].alpha, strokes[stroke].width);
    }
}

/* @age runs from 0, as the beam arrives, to 1. It stays 0 for a star that is not earned. */
static void
draw_star (cairo_t *cr, double age)
{
  const McPalette *palette = &mc_palette_screen;
  const double radius = 0.33 + 0.05 * age + 0.16 * sin (age * G_PI);

  mc_cairo_halo (cr, (McVector){ 0, 0 }, 0.72, palette->beam.body, 0.45 * age);
  for (int corner = 0; corner < 10; corner++)
    {
      const double length = corner % 2 == 0 ? radius : radius * 0.48;

      cairo_line_to (cr, length * sin (corner * MC_TURN / 10),
                     -length * cos (corner * MC_TURN / 10));
    }
  cairo_close_path (cr);
  if (age > 0)
    {
      mc_cairo_gradient (cr, &palette->beam, (McVector){ 0, -0.5 }, (McVector){ 0.2, 0.7 });
      mc_cairo_fill_outlined (cr, palette);
      return;
    }
  mc_cairo_color (cr, palette->darkness, 1);
  cairo_fill_preserve (cr);
  mc_cairo_stroke (cr, palette->faint_text, 1, mc_cairo_at_least (cr, 0.035, 1));
}

static double
cell_size_in (const McTrail *self, double width)
{
  return MIN (MIN (LARGEST_CELL, LARGEST_HEIGHT / self->extent.y), width / self->extent.x);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  const McTrail *self = MC_TRAIL (area);
  const Stop *stops = &g_array_index (self->stops, Stop, 0);
  const int last = (int) self->stops->len - 1;
  const double cell = cell_size_in (self, width), reach = self->progress * (last + POP_CELLS);
  const double inset = (0.5 + MARGIN) * cell;

  mc_cairo_prepare (cr, (McVector){ (width - self->extent.x * cell) / 2 + inset, inset }, cell);
  draw_beam (cr, stops, MIN (reach, last));
  for (int i = 0; i <= last; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, stops[i].at.x, stops[i].at.y);
      if (stops[i].cell.piece == MC_PIECE_FLOOR)
        draw_star (cr, stops[i].has_star ? CLAMP ((reach - i) / POP_CELLS, 0, 1) : 0);
      else
        {
          cairo_scale (cr, PIECE_SCALE, PIECE_SCALE);
          mc_shape_draw (cr, &(McDrawnPiece){ &mc_palette_screen, stops[i].cell, reach >= i });
        }
      cairo_restore (cr);
    }
}

static void
mc_trail_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  const McTrail *self = MC_TRAIL (widget);
  const double cell = cell_size_in (
      self, orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0 ? for_size : G_MAXINT16);

  *minimum = 0;
  *natural = (int) ceil (
      cell * (orientation == GTK_ORIENTATION_VERTICAL ? self->extent.y : self->extent.x));
}

static GtkSizeRequestMode
mc_trail_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mc_trail_finalize (GObject *object)
{
  g_array_unref (MC_TRAIL (object)->stops);
  G_OBJECT_CLASS (mc_trail_parent_class)->finalize (object);
}

static void
mc_trail_class_init (McTrailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_trail_finalize;
  widget_class->measure = mc_trail_measure;
  widget_class->get_request_mode = mc_trail_get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mc_trail_init (McTrail *self)
{
  self->stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  mc_drawing_area_set_image_func (GTK_DRAWING_AREA (self), draw, NULL);
}
