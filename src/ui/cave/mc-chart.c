#include "mc-chart.h"

#include "mc-painter.h"

#include <math.h>

#define MAX_SHEETS 8192
#define SIGN_CELLS 3.5
#define MIN_SIGN 14.0
#define MAX_SIGN 30.0
#define MAX_CRYSTAL_SIGNS MC_HALL_CRYSTALS

static const McColor hall_color = { 0.78, 0.62, 1.0 }, choice_color = { 1.0, 1.0, 1.0 };

typedef struct
{
  McPoint at;
  McCell cell;
} Sign;

/* One chunk of the map. */
typedef struct
{
  McChunkId id;
  guint32 pixels[MC_CHUNK_SIDE][MC_CHUNK_SIDE];
  Sign signs[1 + MAX_CRYSTAL_SIGNS];
  int n_signs;
} Sheet;

struct _McChart
{
  McJourney *journey;
  GHashTable *sheets; /* a set of Sheet */

  /* Each sign is drawn once for a zoom, and then copied. */
  cairo_surface_t *stamps[MC_N_PIECES][MC_N_DIRECTIONS];
  int stamp_scale;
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
  g_hash_table_unref (self->sheets);
  g_free (self);
}

static guint32
to_pixel (McColor color)
{
  return (guint32) (color.red * 255) << 16 | (guint32) (color.green * 255) << 8
         | (guint32) (color.blue * 255);
}

/* Beacons and crystals glimmer near the lamp, and a lit beacon keeps those of its chunk in view. */
static void
survey (McChart *self, Sheet *sheet, McPoint corner, gboolean glimmers)
{
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    {
      Sign sign = { { corner.x + mc_chunk_point (i).x, corner.y + mc_chunk_point (i).y } };
      const gboolean seen = mc_journey_look (self->journey, sign.at, &sign.cell) != MC_LIGHT_DARK;
      const gboolean has_sign = mc_cell_shows_in_the_dark (sign.cell)
                                || sign.cell.piece == MC_PIECE_LIT_BEACON
                                || sign.cell.piece == MC_PIECE_LAMP;

      if (seen)
        sheet->pixels[i / MC_CHUNK_SIDE][i % MC_CHUNK_SIDE] = to_pixel (mc_cell_color (sign.cell));
      if (has_sign && (seen || glimmers))
        sheet->signs[sheet->n_signs++] = sign;
    }
}

static Sheet *
sheet_new (McChart *self, McChunkId id, McPoint corner)
{
  const McGrid *window = mc_attempt_get_grid (mc_journey_get_attempt (self->journey));
  const McDelta delta = mc_journey_get_delta (self->journey, id);
  const gboolean glimmers = delta.lit || mc_grid_contains (window, corner);
  const guint32 darkness = to_pixel (mc_darkness_color ());
  Sheet *sheet = g_new0 (Sheet, 1);

  sheet->id = id;
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    sheet->pixels[i / MC_CHUNK_SIDE][i % MC_CHUNK_SIDE] = darkness;
  if (glimmers || mc_cell_set_count (&delta.seen) > 0)
    survey (self, sheet, corner, glimmers);
  return sheet;
}

/* Returns: (transfer none) */
static const Sheet *
get_sheet (McChart *self, McPoint corner)
{
  const McChunkId id = mc_site_chunk (mc_journey_site (self->journey, corner));
  Sheet *sheet = g_hash_table_lookup (self->sheets, &id);

  if (sheet == NULL)
    {
      sheet = sheet_new (self, id, corner);
      g_hash_table_add (self->sheets, sheet);
    }
  return sheet;
}

graphene_point_t
mc_chart_locate (McChartView view, McPoint at)
{
  return (graphene_point_t){
    (float) (round (view.width / 2.0 - view.x * view.scale) + (at.x + 0.5) * view.scale),
    (float) (round (view.height / 2.0 - view.y * view.scale) + (at.y + 0.5) * view.scale)
  };
}

static double
sign_size (McChartView view)
{
  return 2 * round (CLAMP (view.scale * SIGN_CELLS, MIN_SIGN, MAX_SIGN) / 2);
}

static cairo_surface_t *
stamp_new (McCell cell, double size, int density)
{
  const int side = (int) ceil (size) * density;
  cairo_surface_t *stamp = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);

  cairo_surface_set_device_scale (stamp, density, density);

  cairo_t *cr = cairo_create (stamp);
  mc_paint_icon (cr, cell, size);
  cairo_destroy (cr);
  return stamp;
}

static void
paint_sign (McChart *self, cairo_t *cr, McChartView view, Sign sign)
{
  const double size = sign_size (view) * (sign.cell.piece == MC_PIECE_LAMP ? 1.5 : 1);
  cairo_surface_t **stamp = &self->stamps[sign.cell.piece][sign.cell.variant];
  const graphene_point_t spot = mc_chart_locate (view, sign.at);

  if (*stamp == NULL)
    *stamp = stamp_new (sign.cell, size, view.density);
  cairo_set_source_surface (cr, *stamp, round (spot.x - size / 2), round (spot.y - size / 2));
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

/* The hall that the compass points to, as a dashed circle of its true size. */
static void
paint_hall (McChart *self, cairo_t *cr, McChartView view)
{
  const McChunkId lamp = mc_journey_get_logbook (self->journey)->lamp;
  const double dash = 5;
  McChunkId hall;

  if (!mc_journey_find_hall (self->journey, &hall))
    return;

  const McPoint middle = { (int) (hall.x - lamp.x) * MC_CHUNK_SIDE + MC_WINDOW_SIDE / 2,
                           (int) (hall.y - lamp.y) * MC_CHUNK_SIDE + MC_WINDOW_SIDE / 2 };
  cairo_set_dash (cr, &dash, 1, 0);
  paint_ring (cr, view, middle, view.scale * MC_CHUNK_SIDE / 2.0, hall_color);
  cairo_set_dash (cr, NULL, 0, 0);
  if (get_sheet (self, (McPoint){ middle.x - MC_CHUNK_SIDE / 2, middle.y - MC_CHUNK_SIDE / 2 })
          ->n_signs
      == 0)
    paint_sign (self, cr, view, (Sign){ middle, MC_CELL (MC_PIECE_CRYSTAL, 0) });
}

static int
first_corner (double middle, int pixels, int scale)
{
  return (int) floor ((middle - pixels / 2.0 / scale) / MC_CHUNK_SIDE) * MC_CHUNK_SIDE;
}

/* Lays the sheets from @first on side by side in @image, and appends their signs to @signs. */
static void
assemble (McChart *self, cairo_surface_t *image, McPoint first, GArray *signs)
{
  const gsize stride = cairo_image_surface_get_stride (image);
  guchar *pixels = cairo_image_surface_get_data (image);

  for (int y = 0; y < cairo_image_surface_get_height (image); y += MC_CHUNK_SIDE)
    for (int x = 0; x < cairo_image_surface_get_width (image); x += MC_CHUNK_SIDE)
      {
        const Sheet *sheet = get_sheet (self, (McPoint){ first.x + x, first.y + y });

        for (int row = 0; row < MC_CHUNK_SIDE; row++)
          memcpy (pixels + (y + row) * stride + x * sizeof (guint32), sheet->pixels[row],
                  sizeof sheet->pixels[row]);
        g_array_append_vals (signs, sheet->signs, sheet->n_signs);
      }
  cairo_surface_mark_dirty (image);
}

static void
paint_ground (McChart *self, cairo_t *cr, McChartView view, GArray *signs)
{
  const McPoint first = { first_corner (view.x, view.width, view.scale),
                          first_corner (view.y, view.height, view.scale) };
  const graphene_point_t spot = mc_chart_locate (view, first);
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (view.width / view.scale / MC_CHUNK_SIDE + 2) * MC_CHUNK_SIDE,
      (view.height / view.scale / MC_CHUNK_SIDE + 2) * MC_CHUNK_SIDE);

  assemble (self, image, first, signs);
  cairo_save (cr);
  cairo_translate (cr, spot.x, spot.y);
  cairo_scale (cr, view.scale, view.scale);
  cairo_set_source_surface (cr, image, -0.5, -0.5);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

void
mc_chart_paint (McChart *self, cairo_t *cr, McChartView view)
{
  g_autoptr (GArray) signs = g_array_new (FALSE, FALSE, sizeof (Sign));

  if (g_hash_table_size (self->sheets) > MAX_SHEETS)
    g_hash_table_remove_all (self->sheets);
  if (view.scale != self->stamp_scale)
    drop_stamps (self);
  self->stamp_scale = view.scale;

  paint_ground (self, cr, view, signs);
  for (guint i = 0; i < signs->len; i++)
    paint_sign (self, cr, view, g_array_index (signs, Sign, i));
  paint_hall (self, cr, view);
}

void
mc_chart_paint_choice (cairo_t *cr, McChartView view, McPoint at)
{
  paint_ring (cr, view, at, sign_size (view) * 0.8, choice_color);
}

McPoint
mc_chart_beacon_near (McChart *self, McPoint at)
{
  const McSite site = mc_journey_site (self->journey, at);
  const guint64 seed = mc_chunk_cache_get_seed (mc_journey_get_cache (self->journey));
  const McPoint beacon = mc_terrain_beacon (seed, mc_site_chunk (site)).at;

  return (McPoint){ at.x - mc_site_within (site).x + beacon.x,
                    at.y - mc_site_within (site).y + beacon.y };
}
