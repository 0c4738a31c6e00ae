#include "mc-chart.h"

#include "mc-goals.h"
#include "mc-painter.h"
#include "mc-survey.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#define MAX_SURVEYS 8192
#define SIGN_CELLS 3.5
#define MIN_SIGN 14.0
#define MAX_SIGN 30.0
#define CHOICE_RADIUS 0.8 /* of a sign's size */
#define GRID_OPACITY 0.07

static const McColor hall_color = { 0.78, 0.62, 1.0 }, solved_color = { 1.0, 0.7, 0.28 },
                     ink_color = { 1.0, 1.0, 1.0 };

struct _McChart
{
  McJourney *journey;
  GHashTable *surveys; /* a set of McSurvey */
  McChunkId hall;      /* that the compass points to */
  gboolean has_hall;

  /* Each sign is drawn once for a zoom, and then copied. */
  cairo_surface_t *stamps[MC_N_PIECES][MC_N_DIRECTIONS];
  McChartView stamp_view;
};

static guint
hash_id (gconstpointer key)
{
  const McChunkId *id = key;

  return (guint) id->x * 1021U + (guint) id->y;
}

static gboolean
equal_ids (gconstpointer a, gconstpointer b)
{
  return mc_chunk_id_equal (*(const McChunkId *) a, *(const McChunkId *) b);
}

McChart *
mc_chart_new (McJourney *journey)
{
  McChart *self = g_new (McChart, 1);

  *self = (McChart){ journey, g_hash_table_new_full (hash_id, equal_ids, g_free, NULL) };
  self->has_hall = mc_journey_find_hall (journey, &self->hall);
  return self;
}

static void
drop_stamps (McChart *self)
{
  for (int piece = 0; piece < MC_N_PIECES; piece++)
    for (int variant = 0; variant < MC_N_DIRECTIONS; variant++)
      g_clear_pointer (&self->stamps[piece][variant], cairo_surface_destroy);
}

void
mc_chart_free (McChart *self)
{
  drop_stamps (self);
  g_hash_table_unref (self->surveys);
  g_free (self);
}

/* Returns: (transfer none) */
static const McSurvey *
get_survey (McChart *self, McPoint corner)
{
  const McChunkId id = mc_site_chunk (mc_journey_site (self->journey, corner));
  McSurvey *survey = g_hash_table_lookup (self->surveys, &id);

  if (survey == NULL)
    {
      survey = mc_survey_new (self->journey, corner);
      g_hash_table_add (self->surveys, survey);
    }
  return survey;
}

static double
round_to_device (McChartView view, double pixels)
{
  return round (pixels * view.density) / view.density;
}

graphene_point_t
mc_chart_locate (McChartView view, McPoint at)
{
  return (
      graphene_point_t){ (float) (round_to_device (view, view.width / 2.0 - view.x * view.scale)
                                  + (at.x + 0.5) * view.scale),
                         (float) (round_to_device (view, view.height / 2.0 - view.y * view.scale)
                                  + (at.y + 0.5) * view.scale) };
}

static double
sign_size (McChartView view)
{
  return 2 * round (CLAMP (view.scale * SIGN_CELLS, MIN_SIGN, MAX_SIGN) / 2);
}

/* The places where the lamp is or can go stand out from those that only glimmer. */
static double
emphasis (McCell cell)
{
  if (cell.piece == MC_PIECE_LAMP)
    return 1.5;
  return cell.piece == MC_PIECE_LIT_BEACON ? 1.3 : 0.85;
}

static void
paint_sign (McChart *self, cairo_t *cr, McChartView view, McSign sign)
{
  const double size = sign_size (view) * emphasis (sign.cell);
  cairo_surface_t **stamp = &self->stamps[sign.cell.piece][sign.cell.variant];
  const graphene_point_t spot = mc_chart_locate (view, sign.at);

  if (*stamp == NULL)
    *stamp = mc_icon_image_new (sign.cell, size, view.density);
  cairo_set_source_surface (cr, *stamp, round_to_device (view, spot.x - size / 2),
                            round_to_device (view, spot.y - size / 2));
  cairo_paint (cr);
}

static void
paint_ring (cairo_t *cr, McChartView view, McPoint at, double radius, McColor color)
{
  const graphene_point_t spot = mc_chart_locate (view, at);

  cairo_arc (cr, spot.x, spot.y, radius, 0, 2 * G_PI);
  cairo_set_source_rgb (cr, color.red, color.green, color.blue);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

/* Writes @text centred below @top, with a dark rim to set it off from the ground. */
static void
paint_caption (cairo_t *cr, PangoLayout *layout, graphene_point_t top, const char *text)
{
  const McColor rim = mc_darkness_color ();
  int width = 0;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, NULL);
  cairo_move_to (cr, round (top.x - width / 2.0), roundf (top.y));
  pango_cairo_layout_path (cr, layout);
  cairo_set_source_rgb (cr, rim.red, rim.green, rim.blue);
  cairo_set_line_width (cr, 4);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, ink_color.red, ink_color.green, ink_color.blue);
  cairo_fill (cr);
}

/* Rings a great hall at its true size, with dashes until it is solved. */
static void
paint_hall (cairo_t *cr, McChartView view, McPoint middle, gboolean is_solved)
{
  const double dash = 5;

  cairo_set_dash (cr, &dash, is_solved ? 0 : 1, 0);
  paint_ring (cr, view, middle, view.scale * MC_CHUNK_SIDE / 2.0,
              is_solved ? solved_color : hall_color);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_landmarks (McChart *self, cairo_t *cr, McChartView view, McPoint corner, PangoLayout *layout)
{
  const McSurvey *survey = get_survey (self, corner);
  const McPoint middle = { corner.x + MC_CHUNK_SIDE / 2, corner.y + MC_CHUNK_SIDE / 2 };
  graphene_point_t spot = mc_chart_locate (view, middle);

  if (survey->is_solved_hall)
    paint_hall (cr, view, middle, TRUE);
  else if (self->has_hall && mc_chunk_id_equal (survey->id, self->hall))
    {
      paint_hall (cr, view, middle, FALSE);
      if (survey->n_signs == 0)
        paint_sign (self, cr, view, (McSign){ middle, MC_CELL (MC_PIECE_CRYSTAL, 0) });
      spot.y += (float) (view.scale * MC_CHUNK_SIDE) / 2;
      paint_caption (cr, layout, spot, _ ("Great hall"));
    }
  else if (mc_chunk_id_equal (survey->id, MC_HOME))
    {
      spot = mc_chart_locate (view, mc_journey_beacon_near (self->journey, corner));
      spot.y += (float) (sign_size (view) * CHOICE_RADIUS);
      paint_caption (cr, layout, spot, C_ ("the first beacon", "Home"));
    }
}

static int
first_corner (double middle, int pixels, double scale)
{
  return (int) floor ((middle - pixels / 2.0 / scale) / MC_CHUNK_SIDE) * MC_CHUNK_SIDE;
}

/* Returns: the cells of all the chunks in view. */
static cairo_rectangle_int_t
find_area (McChartView view)
{
  return (cairo_rectangle_int_t){
    first_corner (view.x, view.width, view.scale), first_corner (view.y, view.height, view.scale),
    ((int) (view.width / view.scale) / MC_CHUNK_SIDE + 2) * MC_CHUNK_SIDE,
    ((int) (view.height / view.scale) / MC_CHUNK_SIDE + 2) * MC_CHUNK_SIDE
  };
}

/* Lays the surveys of @area side by side, and appends their signs to @signs.
 * Returns: (transfer full) */
static cairo_surface_t *
assemble (McChart *self, cairo_rectangle_int_t area, GArray *signs)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.width, area.height);
  const gsize stride = cairo_image_surface_get_stride (image);
  guchar *pixels = cairo_image_surface_get_data (image);

  for (int y = 0; y < area.height; y += MC_CHUNK_SIDE)
    for (int x = 0; x < area.width; x += MC_CHUNK_SIDE)
      {
        const McSurvey *survey = get_survey (self, (McPoint){ area.x + x, area.y + y });

        for (int row = 0; row < MC_CHUNK_SIDE; row++)
          memcpy (pixels + (y + row) * stride + x * sizeof (guint32), survey->pixels[row],
                  sizeof survey->pixels[row]);
        g_array_append_vals (signs, survey->signs, survey->n_signs);
      }
  cairo_surface_mark_dirty (image);
  return image;
}

static void
paint_ground (McChart *self, cairo_t *cr, McChartView view, GArray *signs)
{
  const cairo_rectangle_int_t area = find_area (view);
  const graphene_point_t spot = mc_chart_locate (view, (McPoint){ area.x, area.y });
  cairo_surface_t *image = assemble (self, area, signs);

  cairo_save (cr);
  cairo_translate (cr, spot.x, spot.y);
  cairo_scale (cr, view.scale, view.scale);
  cairo_set_source_surface (cr, image, -0.5, -0.5);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

/* A square for each chunk, by which hops can be counted. */
static void
paint_grid (cairo_t *cr, McChartView view)
{
  const cairo_rectangle_int_t area = find_area (view);
  const graphene_point_t spot = mc_chart_locate (view, (McPoint){ area.x, area.y });
  const double side = view.scale * MC_CHUNK_SIDE, line = round_to_device (view, 1);
  const double left = spot.x - view.scale / 2, top = spot.y - view.scale / 2;

  for (int i = 0; i < area.width / MC_CHUNK_SIDE; i++)
    cairo_rectangle (cr, left + i * side, 0, line, view.height);
  for (int i = 0; i < area.height / MC_CHUNK_SIDE; i++)
    cairo_rectangle (cr, 0, top + i * side, view.width, line);
  cairo_set_source_rgba (cr, ink_color.red, ink_color.green, ink_color.blue, GRID_OPACITY);
  cairo_fill (cr);
}

void
mc_chart_paint (McChart *self, cairo_t *cr, McChartView view, PangoContext *fonts)
{
  const cairo_rectangle_int_t area = find_area (view);
  g_autoptr (GArray) signs = g_array_new (FALSE, FALSE, sizeof (McSign));
  g_autoptr (PangoLayout) layout = pango_layout_new (fonts);

  if (g_hash_table_size (self->surveys) > MAX_SURVEYS)
    g_hash_table_remove_all (self->surveys);
  if (view.scale != self->stamp_view.scale || view.density != self->stamp_view.density)
    drop_stamps (self);
  self->stamp_view = view;

  paint_ground (self, cr, view, signs);
  paint_grid (cr, view);
  for (guint i = 0; i < signs->len; i++)
    paint_sign (self, cr, view, g_array_index (signs, McSign, i));
  for (int y = area.y; y < area.y + area.height; y += MC_CHUNK_SIDE)
    for (int x = area.x; x < area.x + area.width; x += MC_CHUNK_SIDE)
      paint_landmarks (self, cr, view, (McPoint){ x, y }, layout);
}

void
mc_chart_paint_choice (cairo_t *cr, McChartView view, McPoint at)
{
  paint_ring (cr, view, at, sign_size (view) * CHOICE_RADIUS, ink_color);
}
