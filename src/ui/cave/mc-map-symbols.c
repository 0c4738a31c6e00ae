#include "mc-map-symbols.h"

#include "mc-painter.h"
#include "mc-shapes.h"

#define STAR_POINTS 5
#define SOURCE_RAYS 12

static const McPalette *const palette = &mc_palette_screen;

static void
draw_star (cairo_t *cr, double radius)
{
  for (int i = 0; i < 2 * STAR_POINTS; i++)
    {
      const double angle = i * G_PI / STAR_POINTS, reach = i % 2 == 0 ? radius : radius * 0.46;

      cairo_line_to (cr, reach * sin (angle), -reach * cos (angle));
    }
  cairo_close_path (cr);
  mc_cairo_gradient (cr, &palette->gold, (McVector){ 0, -radius }, (McVector){ 0, 1.5 * radius });
  cairo_fill (cr);
}

static void
draw_beacon (cairo_t *cr, gboolean is_at_par)
{
  mc_cairo_halo (cr, (McVector){ 0, 0 }, 0.5, palette->beam.shade, 0.6);
  if (is_at_par)
    {
      draw_star (cr, 0.33);
      return;
    }
  mc_path_disc (cr, 0, 0, 0.18);
  mc_cairo_fill (cr, palette->beam.body, 1);
  mc_path_disc (cr, 0, 0, 0.1);
  mc_cairo_fill (cr, palette->beam.shine, 1);
}

/* Uses the path up. */
static void
draw_plate (cairo_t *cr, McColor rim, double width)
{
  mc_cairo_color (cr, palette->darkness, 0.92);
  cairo_fill_preserve (cr);
  mc_cairo_stroke (cr, rim, 1, mc_cairo_at_least (cr, width, 1));
}

static void
draw_padlock (cairo_t *cr)
{
  cairo_arc (cr, 0, -0.1, 0.13, G_PI, MC_TURN);
  mc_cairo_stroke (cr, palette->steel.body, 1, 0.09);
  mc_path_box (cr, -0.22, -0.06, 0.44, 0.33, 0.05);
  mc_cairo_fill (cr, palette->steel.body, 1);
}

static void
draw_question (cairo_t *cr)
{
  cairo_arc (cr, 0, -0.11, 0.14, G_PI, 2.3 * G_PI);
  cairo_line_to (cr, 0, 0.07);
  mc_cairo_stroke (cr, palette->text, 1, 0.11);
  mc_path_disc (cr, 0, 0.25, 0.07);
  mc_cairo_fill (cr, palette->text, 1);
}

static void
draw_standing (cairo_t *cr, McRoomStanding standing)
{
  const McColor rims[] = { [MC_STANDING_SEALED] = palette->steel.shade,
                           [MC_STANDING_UNSOLVED] = palette->steel.body,
                           [MC_STANDING_SOLVED] = palette->target.body,
                           [MC_STANDING_AT_PAR] = palette->gold.shade };

  mc_path_box (cr, -0.45, -0.45, 0.9, 0.9, 0.2);
  draw_plate (cr, rims[standing], 0.06);
  if (standing == MC_STANDING_SEALED)
    draw_padlock (cr);
  else if (standing == MC_STANDING_UNSOLVED)
    draw_question (cr);
  else if (standing == MC_STANDING_AT_PAR)
    draw_star (cr, 0.34);
  else
    {
      mc_path_line (cr, MC_POINTS ({ -0.22, 0.02 }, { -0.06, 0.18 }, { 0.23, -0.17 }));
      mc_cairo_stroke (cr, palette->target.body, 1, 0.13);
    }
}

static void
draw_hall (cairo_t *cr, McCaveTool tool)
{
  cairo_arc (cr, 0, -0.03, 0.43, G_PI, MC_TURN);
  cairo_line_to (cr, 0.43, 0.45);
  cairo_line_to (cr, -0.43, 0.45);
  cairo_close_path (cr);
  draw_plate (cr, palette->dull_crystal.shine, 0.06);
  cairo_translate (cr, 0, 0.04);
  cairo_scale (cr, 0.7, 0.7);
  mc_draw_cave_tool (cr, palette, tool);
}

static void
draw_source (cairo_t *cr)
{
  const McTones *white = &palette->lights[MC_WHITE];

  mc_cairo_halo (cr, (McVector){ 0, 0 }, 0.5, palette->tint, 0.7);
  for (int i = 0; i < 2 * SOURCE_RAYS; i++)
    {
      const double angle = i * G_PI / SOURCE_RAYS, ray = i % 4 == 0 ? 0.48 : 0.33;
      const double reach = i % 2 == 0 ? ray : 0.16;

      cairo_line_to (cr, reach * sin (angle), reach * cos (angle));
    }
  mc_cairo_fill (cr, white->body, 1);
  mc_cairo_halo (cr, (McVector){ 0, 0 }, 0.3, white->shine, 1);
}

static void
draw_home (cairo_t *cr)
{
  mc_path_polygon (cr, MC_POINTS ({ 0, -0.46 }, { 0.43, -0.08 }, { 0.36, -0.08 }, { 0.36, 0.38 },
                                  { -0.36, 0.38 }, { -0.36, -0.08 }, { -0.43, -0.08 }));
  draw_plate (cr, palette->brass.shine, 0.06);
  cairo_translate (cr, 0, 0.05);
  cairo_scale (cr, 0.8, 0.8);
  draw_beacon (cr, FALSE);
}

static void
draw_lamp (cairo_t *cr, McCell cell)
{
  mc_cairo_halo (cr, (McVector){ 0, 0 }, 0.5, palette->beam.body, 0.9);
  mc_path_disc (cr, 0, 0, 0.29);
  draw_plate (cr, palette->beam.shine, 0.03);
  cairo_scale (cr, 0.5, 0.5);
  mc_shape_draw (cr, &(McDrawnPiece){ palette, cell });
}

static void
draw_compass (cairo_t *cr)
{
  mc_path_disc (cr, 0, 0, 0.38);
  mc_cairo_stroke (cr, palette->tint, 1, mc_cairo_at_least (cr, 0.025, 1.5));
  for (int i = 0; i < MC_N_DIRECTIONS; i++)
    {
      mc_path_polygon (cr, MC_POINTS ({ 0.5, 0 }, { 0.38, 0.06 }, { 0.38, -0.06 }));
      cairo_rotate (cr, MC_TURN / MC_N_DIRECTIONS);
    }
  mc_cairo_fill (cr, palette->tint, 1);
}

static void
draw_own_symbol (cairo_t *cr, McMapSymbol symbol)
{
  if (symbol.kind == MC_SYMBOL_BEACON)
    draw_beacon (cr, symbol.variant);
  else if (symbol.kind == MC_SYMBOL_STANDING)
    draw_standing (cr, symbol.variant);
  else if (symbol.kind == MC_SYMBOL_HALL)
    draw_hall (cr, symbol.variant);
  else if (symbol.kind == MC_SYMBOL_SOURCE)
    draw_source (cr);
  else if (symbol.kind == MC_SYMBOL_HOME)
    draw_home (cr);
  else if (symbol.kind == MC_SYMBOL_LAMP)
    draw_lamp (cr, symbol.cell);
  else
    draw_compass (cr);
}

void
mc_map_symbol_draw (cairo_t *cr, McMapSymbol symbol, McVector middle, double size)
{
  cairo_save (cr);
  cairo_translate (cr, middle.x - size / 2, middle.y - size / 2);
  if (symbol.kind == MC_SYMBOL_PIECE)
    mc_paint_icon (cr, symbol.cell, size);
  else if (symbol.kind == MC_SYMBOL_VAULT)
    mc_paint_icon (cr, MC_CELL (MC_PIECE_VAULT, symbol.variant), size);
  else if (symbol.kind == MC_SYMBOL_TOOL)
    mc_paint_cave_tool (cr, symbol.variant, size);
  else if (symbol.kind == MC_SYMBOL_LANDMARK)
    mc_paint_landmark (cr, symbol.variant, size);
  else
    {
      mc_cairo_prepare (cr, (McVector){ size / 2, size / 2 }, size);
      draw_own_symbol (cr, symbol);
    }
  cairo_restore (cr);
}

typedef struct
{
  McMapSymbol symbol;
  int pixels;
} Stamp;

static guint
hash_stamp (gconstpointer key)
{
  const Stamp *stamp = key;

  return mc_hash (stamp->symbol.kind << 8 | stamp->symbol.cell.piece, stamp->pixels);
}

static gboolean
equal_stamps (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Stamp)) == 0;
}

GHashTable *
mc_map_stamps_new (void)
{
  return g_hash_table_new_full (hash_stamp, equal_stamps, g_free,
                                (GDestroyNotify) cairo_surface_destroy);
}

/* Returns: (transfer none) */
static cairo_surface_t *
get_image (GHashTable *stamps, Stamp stamp, double density)
{
  cairo_surface_t *image = g_hash_table_lookup (stamps, &stamp);
  const double size = stamp.pixels / density;

  if (image != NULL)
    return image;
  image = mc_image_new (size, size, density);

  g_autoptr (cairo_t) cr = cairo_create (image);
  mc_map_symbol_draw (cr, stamp.symbol, (McVector){ size / 2, size / 2 }, size);
  g_hash_table_insert (stamps, g_memdup2 (&stamp, sizeof stamp), image);
  return image;
}

void
mc_map_stamp (GHashTable *stamps, cairo_t *cr, McMapSymbol symbol, McVector middle, double size,
              double opacity)
{
  const double density = mc_cairo_get_density (cr);
  const Stamp stamp = { symbol, (int) ceil (size * density) };

  cairo_set_source_surface (cr, get_image (stamps, stamp, density),
                            floor (middle.x * density - stamp.pixels / 2.0 + 0.51) / density,
                            floor (middle.y * density - stamp.pixels / 2.0 + 0.51) / density);
  cairo_paint_with_alpha (cr, opacity);
}
