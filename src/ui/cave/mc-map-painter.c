#include "mc-map-painter.h"

#include "mc-compass.h"
#include "mc-goals.h"

#include "mc-goals.h"
#include "mc-map-chunk.h"
#include "mc-painter.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#define MAX_CHUNKS 8192
#define SYMBOL_CELLS 3.5
#define MIN_SYMBOL 14.0
#define MAX_SYMBOL 30.0
#define CHOICE_RADIUS 0.8 /* of a symbol's size */
#define GRID_OPACITY 0.07

static const McColor hall_color = { 0.78, 0.62, 1.0 }, solved_color = { 1.0, 0.7, 0.28 },
                     ink_color = { 1.0, 1.0, 1.0 };

struct _McMapPainter
{
  McJourney *journey;
  GHashTable *chunks; /* a set of McMapChunk */
  McChunkId hall;     /* that the compass points to */
  gboolean has_hall;

  /* Each symbol is drawn once for a zoom, and then copied. */
  cairo_surface_t *symbol_images[MC_N_PIECES][MC_N_DIRECTIONS];
  McMapView image_view;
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

McMapPainter *
mc_map_painter_new (McJourney *journey)
{
  McMapPainter *self = g_new (McMapPainter, 1);

  *self = (McMapPainter){ journey, g_hash_table_new_full (hash_id, equal_ids, g_free, NULL) };
  self->hall = mc_compass_get_place (journey).id;
  self->has_hall = TRUE;
  return self;
}

static void
drop_symbol_images (McMapPainter *self)
{
  for (int piece = 0; piece < MC_N_PIECES; piece++)
    for (int variant = 0; variant < MC_N_DIRECTIONS; variant++)
      g_clear_pointer (&self->symbol_images[piece][variant], cairo_surface_destroy);
}

void
mc_map_painter_free (McMapPainter *self)
{
  drop_symbol_images (self);
  g_hash_table_unref (self->chunks);
  g_free (self);
}

/* Returns: (transfer none) */
static const McMapChunk *
get_chunk (McMapPainter *self, McPoint corner)
{
  const McChunkId id = mc_site_chunk (mc_journey_site (self->journey, corner));
  McMapChunk *chunk = g_hash_table_lookup (self->chunks, &id);

  if (chunk == NULL)
    {
      chunk = mc_map_chunk_new (self->journey, corner);
      g_hash_table_add (self->chunks, chunk);
    }
  return chunk;
}

static double
round_to_device (McMapView view, double pixels)
{
  return round (pixels * view.density) / view.density;
}

graphene_point_t
mc_map_painter_locate (McMapView view, McPoint at)
{
  return (
      graphene_point_t){ (float) (round_to_device (view, view.width / 2.0 - view.x * view.scale)
                                  + (at.x + 0.5) * view.scale),
                         (float) (round_to_device (view, view.height / 2.0 - view.y * view.scale)
                                  + (at.y + 0.5) * view.scale) };
}

static double
symbol_size (McMapView view)
{
  return 2 * round (CLAMP (view.scale * SYMBOL_CELLS, MIN_SYMBOL, MAX_SYMBOL) / 2);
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
paint_symbol (McMapPainter *self, cairo_t *cr, McMapView view, McMapSymbol symbol)
{
  const double size = symbol_size (view) * emphasis (symbol.cell);
  cairo_surface_t **image = &self->symbol_images[symbol.cell.piece][symbol.cell.variant];
  const graphene_point_t spot = mc_map_painter_locate (view, symbol.at);

  if (*image == NULL)
    *image = mc_icon_image_new (symbol.cell, size, view.density);
  cairo_set_source_surface (cr, *image, round_to_device (view, spot.x - size / 2),
                            round_to_device (view, spot.y - size / 2));
  cairo_paint (cr);
}

static void
paint_ring (cairo_t *cr, McMapView view, McPoint at, double radius, McColor color)
{
  const graphene_point_t spot = mc_map_painter_locate (view, at);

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
paint_hall (cairo_t *cr, McMapView view, McPoint middle, gboolean is_solved)
{
  const double dash = 5;

  cairo_set_dash (cr, &dash, is_solved ? 0 : 1, 0);
  paint_ring (cr, view, middle, view.scale * MC_CHUNK_SIDE / 2.0,
              is_solved ? solved_color : hall_color);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_landmarks (McMapPainter *self, cairo_t *cr, McMapView view, McPoint corner,
                 PangoLayout *layout)
{
  const McMapChunk *chunk = get_chunk (self, corner);
  const McPoint middle = { corner.x + MC_CHUNK_SIDE / 2, corner.y + MC_CHUNK_SIDE / 2 };
  graphene_point_t spot = mc_map_painter_locate (view, middle);

  if (chunk->is_solved_hall)
    paint_hall (cr, view, middle, TRUE);
  else if (self->has_hall && mc_chunk_id_equal (chunk->id, self->hall))
    {
      paint_hall (cr, view, middle, FALSE);
      if (chunk->n_symbols == 0)
        paint_symbol (self, cr, view, (McMapSymbol){ middle, MC_CELL (MC_PIECE_CRYSTAL, 0) });
      spot.y += (float) (view.scale * MC_CHUNK_SIDE) / 2;
      paint_caption (cr, layout, spot, _ ("Great hall"));
    }
  else if (mc_chunk_id_equal (chunk->id, MC_HOME))
    {
      spot = mc_map_painter_locate (view, mc_journey_beacon_near (self->journey, corner));
      spot.y += (float) (symbol_size (view) * CHOICE_RADIUS);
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
find_area (McMapView view)
{
  return (cairo_rectangle_int_t){
    first_corner (view.x, view.width, view.scale), first_corner (view.y, view.height, view.scale),
    ((int) (view.width / view.scale) / MC_CHUNK_SIDE + 2) * MC_CHUNK_SIDE,
    ((int) (view.height / view.scale) / MC_CHUNK_SIDE + 2) * MC_CHUNK_SIDE
  };
}

/* Lays the chunks of @area side by side, and appends their symbols to @symbols.
 * Returns: (transfer full) */
static cairo_surface_t *
assemble (McMapPainter *self, cairo_rectangle_int_t area, GArray *symbols)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.width, area.height);
  const gsize stride = cairo_image_surface_get_stride (image);
  guchar *pixels = cairo_image_surface_get_data (image);

  for (int y = 0; y < area.height; y += MC_CHUNK_SIDE)
    for (int x = 0; x < area.width; x += MC_CHUNK_SIDE)
      {
        const McMapChunk *chunk = get_chunk (self, (McPoint){ area.x + x, area.y + y });

        for (int row = 0; row < MC_CHUNK_SIDE; row++)
          memcpy (pixels + (y + row) * stride + x * sizeof (guint32), chunk->pixels[row],
                  sizeof chunk->pixels[row]);
        g_array_append_vals (symbols, chunk->symbols, chunk->n_symbols);
      }
  cairo_surface_mark_dirty (image);
  return image;
}

static void
paint_ground (McMapPainter *self, cairo_t *cr, McMapView view, GArray *symbols)
{
  const cairo_rectangle_int_t area = find_area (view);
  const graphene_point_t spot = mc_map_painter_locate (view, (McPoint){ area.x, area.y });
  cairo_surface_t *image = assemble (self, area, symbols);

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
paint_grid (cairo_t *cr, McMapView view)
{
  const cairo_rectangle_int_t area = find_area (view);
  const graphene_point_t spot = mc_map_painter_locate (view, (McPoint){ area.x, area.y });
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
mc_map_painter_paint (McMapPainter *self, cairo_t *cr, McMapView view, PangoContext *fonts)
{
  const cairo_rectangle_int_t area = find_area (view);
  g_autoptr (GArray) symbols = g_array_new (FALSE, FALSE, sizeof (McMapSymbol));
  g_autoptr (PangoLayout) layout = pango_layout_new (fonts);

  if (g_hash_table_size (self->chunks) > MAX_CHUNKS)
    g_hash_table_remove_all (self->chunks);
  if (view.scale != self->image_view.scale || view.density != self->image_view.density)
    drop_symbol_images (self);
  self->image_view = view;

  paint_ground (self, cr, view, symbols);
  paint_grid (cr, view);
  for (guint i = 0; i < symbols->len; i++)
    paint_symbol (self, cr, view, g_array_index (symbols, McMapSymbol, i));
  for (int y = area.y; y < area.y + area.height; y += MC_CHUNK_SIDE)
    for (int x = area.x; x < area.x + area.width; x += MC_CHUNK_SIDE)
      paint_landmarks (self, cr, view, (McPoint){ x, y }, layout);
}

void
mc_map_painter_ring_choice (cairo_t *cr, McMapView view, McPoint at)
{
  paint_ring (cr, view, at, symbol_size (view) * CHOICE_RADIUS, ink_color);
}
