#include "mc-landmarks.h"

#define SHORE_POINTS 96
#define GEODE_TEETH 18
#define N_LEAF_CLUMPS 15

/* A closed line that wavers round an oval. */
static void
path_shore (cairo_t *cr, McVector radius, double waver)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < SHORE_POINTS; i++)
    {
      const double angle = i * MC_TURN / SHORE_POINTS;
      const double reach =
          1 + waver * (sin (3 * angle + 1) + 0.6 * sin (5 * angle) + 0.5 * sin (2 * angle));

      cairo_line_to (cr, radius.x * reach * cos (angle), radius.y * reach * sin (angle));
    }
  cairo_close_path (cr);
}

static void
draw_reeds (cairo_t *cr, const McPalette *palette, McVector foot)
{
  for (int i = -1; i <= 1; i++)
    {
      const McVector top = { foot.x + 0.11 * i, foot.y - 0.42 + 0.09 * i * i + 0.03 * i };

      cairo_move_to (cr, foot.x + 0.03 * i, foot.y);
      cairo_curve_to (cr, foot.x + 0.03 * i, foot.y - 0.15, top.x - 0.03 * i, top.y + 0.1, top.x,
                      top.y);
      mc_cairo_stroke (cr, palette->leaf.shine, 1, 0.018);
      mc_path_line (cr, MC_POINTS (top, { top.x - 0.025 * i, top.y + 0.09 }));
      mc_cairo_stroke (cr, palette->wood.shine, 1, 0.05);
    }
}

static void
draw_lake (cairo_t *cr, const McPalette *palette)
{
  static const McVector waves[] = { { -0.5, -0.25 }, { -0.22, -0.42 }, { 0.28, -0.38 },
                                    { -0.36, 0.3 },  { 0.05, 0.47 },   { 0.44, 0.36 } };
  const McTones *water = &palette->glass;

  path_shore (cr, (McVector){ 0.89, 0.78 }, 0.06);
  mc_cairo_fill (cr, mc_color_mix (water->shade, water->body, 0.55), 1);
  path_shore (cr, (McVector){ 0.85, 0.74 }, 0.06);
  mc_cairo_fill (cr, water->shade, 1);
  path_shore (cr, (McVector){ 0.74, 0.63 }, 0.065);
  mc_cairo_fill (cr, mc_color_mix (water->shade, palette->darkness, 0.25), 1);
  for (int ring = 1; ring <= 3; ring++)
    {
      mc_path_oval (cr, (McVector){ 0.08, 0 }, 0.15 * ring - 0.03, 0.075 * ring - 0.02);
      mc_cairo_stroke (cr, water->body, 1.2 - 0.22 * ring, 0.024);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (waves); i++)
    {
      mc_path_wave (cr, (McVector){ waves[i].x - 0.07, waves[i].y }, 0.07);
      mc_path_wave (cr, (McVector){ waves[i].x + 0.07, waves[i].y }, 0.07);
    }
  mc_cairo_stroke (cr, water->body, 1, 0.024);
  draw_reeds (cr, palette, (McVector){ -0.72, 0.5 });
  draw_reeds (cr, palette, (McVector){ 0.7, -0.3 });
}

/* A crystal that points from @foot along the x axis, towards @tip. */
static void
draw_tooth (cairo_t *cr, const McTones *tones, double foot, double tip, double half_width)
{
  const double neck = tip + 0.35 * (foot - tip);

  for (int side = -1; side <= 1; side += 2)
    {
      mc_path_polygon (cr, MC_POINTS ({ foot, 0 }, { foot, side * half_width },
                                      { neck, side * half_width * 0.8 }, { tip, 0 }));
      mc_cairo_fill (cr, side < 0 ? tones->body : tones->shade, 1);
    }
}

static void
draw_geode (cairo_t *cr, const McPalette *palette)
{
  const McTones *stone = &palette->dull_crystal;
  guint32 dice = 5;

  path_shore (cr, (McVector){ 0.95, 0.95 }, 0.025);
  mc_cairo_fill (cr, palette->plinth.shine, 1);
  path_shore (cr, (McVector){ 0.86, 0.86 }, 0.025);
  mc_cairo_fill (cr, stone->shine, 1);
  path_shore (cr, (McVector){ 0.81, 0.81 }, 0.025);
  mc_cairo_fill (cr, mc_color_mix (stone->shade, palette->darkness, 0.45), 1);
  for (int i = 0; i < GEODE_TEETH; i++)
    {
      cairo_rotate (cr, MC_TURN / GEODE_TEETH);
      draw_tooth (cr, &palette->crystal, 0.79,
                  (i % 2 == 0 ? 0.36 : 0.52) + mc_roll (&dice, -0.04, 0.04), 0.095);
    }
  mc_path_star (cr, -0.02, 0.02, 0.19);
  mc_path_star (cr, 0.17, -0.15, 0.08);
  mc_cairo_fill (cr, palette->crystal.shine, 1);
}

/* One that does not reach up to the arches has broken off. */
static void
draw_column (cairo_t *cr, const McTones *stone, double x, double top, gboolean is_whole)
{
  const double half = 0.075, foot = 0.52;

  mc_path_polygon (cr, MC_POINTS ({ x - half, foot }, { x - half, top },
                                  { x - 0.01, top + (is_whole ? 0 : 0.07) },
                                  { x + 0.03, top + (is_whole ? 0 : 0.03) },
                                  { x + half, top + (is_whole ? 0 : 0.11) }, { x + half, foot }));
  mc_cairo_fill (cr, stone->body, 1);
  for (int flute = -1; flute <= 1; flute += 2)
    mc_path_line (cr, MC_POINTS ({ x + 0.027 * flute, top + 0.13 }, { x + 0.027 * flute, foot }));
  mc_cairo_stroke (cr, stone->shade, 1, 0.016);
  cairo_rectangle (cr, x - 0.105, foot - 0.02, 0.21, 0.07);
  if (is_whole)
    cairo_rectangle (cr, x - 0.11, top, 0.22, 0.07);
  mc_cairo_fill (cr, stone->shine, 1);
}

/* The wall that two arches carry, crumbling towards the right. */
static void
draw_arcade (cairo_t *cr, const McTones *stone, double spring)
{
  mc_path_line (cr,
                MC_POINTS ({ 0.34, spring }, { 0.34, -0.45 }, { 0.22, -0.49 }, { 0.2, -0.6 },
                           { -0.02, -0.6 }, { -0.06, -0.72 }, { -0.76, -0.72 }, { -0.76, spring }));
  cairo_arc (cr, -0.45, spring, 0.16, G_PI, 0);
  cairo_arc (cr, 0.01, spring, 0.16, G_PI, 0);
  mc_cairo_fill (cr, stone->body, 1);
  for (int arch = 0; arch < 2; arch++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, -0.45 + 0.46 * arch, spring, 0.225, G_PI + 0.15, -0.15);
    }
  mc_path_line (cr, MC_POINTS ({ -0.75, -0.59 }, { -0.06, -0.59 }));
  mc_cairo_stroke (cr, stone->shade, 1, 0.016);
  mc_path_polygon (
      cr, MC_POINTS ({ -0.82, -0.71 }, { -0.82, -0.79 }, { -0.26, -0.79 }, { -0.19, -0.71 }));
  mc_cairo_fill (cr, stone->shine, 1);
}

static void
draw_ruin (cairo_t *cr, const McPalette *palette)
{
  const McColor marble = mc_color_mix (palette->brass.shine, palette->steel.body, 0.4);
  const McTones stone = { mc_color_mix (marble, palette->darkness, 0.6),
                          mc_color_mix (marble, palette->darkness, 0.25), marble };
  const double spring = -0.25;

  draw_arcade (cr, &stone, spring);
  for (int i = 0; i < 3; i++)
    draw_column (cr, &stone, -0.68 + 0.46 * i, spring, TRUE);
  draw_column (cr, &stone, 0.68, 0.05, FALSE);
  cairo_rectangle (cr, -0.87, 0.585, 1.74, 0.09);
  cairo_rectangle (cr, -0.96, 0.69, 1.3, 0.09);
  mc_path_polygon (cr, MC_POINTS ({ 0.4, 0.69 }, { 0.9, 0.69 }, { 0.96, 0.78 }, { 0.37, 0.78 }));
  mc_path_polygon (cr, MC_POINTS ({ 0.38, 0.57 }, { 0.39, 0.44 }, { 0.51, 0.41 }, { 0.55, 0.57 }));
  mc_cairo_fill (cr, stone.body, 1);
}

static void
draw_trunk (cairo_t *cr, const McPalette *palette)
{
  for (int side = 0; side < 2; side++)
    {
      cairo_scale (cr, -1, 1);
      cairo_move_to (cr, -0.01, 0.88);
      cairo_curve_to (cr, 0.1, 0.86, 0.14, 0.93, 0.24, 0.95);
      cairo_line_to (cr, 0.22, 0.87);
      cairo_line_to (cr, 0.52, 0.9);
      cairo_curve_to (cr, 0.2, 0.78, 0.14, 0.62, 0.16, 0.42);
      cairo_curve_to (cr, 0.2, 0.26, 0.42, 0.24, 0.6, 0.02);
      cairo_line_to (cr, 0.5, -0.02);
      cairo_curve_to (cr, 0.36, 0.14, 0.2, 0.14, 0.1, 0.22);
      cairo_line_to (cr, 0.12, -0.2);
      cairo_line_to (cr, -0.01, -0.2);
      mc_cairo_fill (cr, mc_color_mix (palette->wood.body, palette->wood.shine, 0.9 - 0.3 * side),
                     1);
    }
}

/* A cloud of leaves with a lobed edge. */
static void
draw_foliage (cairo_t *cr, McVector middle, McVector radius, McColor color)
{
  guint32 dice = mc_hash ((guint64) (100 * radius.x), 1);

  mc_path_oval (cr, middle, radius.x, radius.y);
  for (int i = 0; i < N_LEAF_CLUMPS; i++)
    {
      const double angle = i * MC_TURN / N_LEAF_CLUMPS;

      mc_path_disc (cr, middle.x + radius.x * cos (angle), middle.y + radius.y * sin (angle),
                    radius.x * mc_roll (&dice, 0.2, 0.28));
    }
  mc_cairo_fill (cr, color, 1);
}

static void
draw_oak (cairo_t *cr, const McPalette *palette)
{
  const McTones *leaf = &palette->leaf;
  const McColor sunny = mc_color_mix (leaf->body, leaf->shine, 0.45);

  draw_foliage (cr, (McVector){ 0, -0.3 }, (McVector){ 0.76, 0.46 },
                mc_color_mix (leaf->shade, leaf->body, 0.5));
  draw_trunk (cr, palette);
  draw_foliage (cr, (McVector){ 0.5, -0.2 }, (McVector){ 0.3, 0.18 }, leaf->body);
  draw_foliage (cr, (McVector){ -0.5, -0.2 }, (McVector){ 0.32, 0.18 }, leaf->body);
  draw_foliage (cr, (McVector){ 0.02, -0.46 }, (McVector){ 0.46, 0.28 }, leaf->body);
  draw_foliage (cr, (McVector){ -0.12, -0.6 }, (McVector){ 0.27, 0.13 }, sunny);
  draw_foliage (cr, (McVector){ -0.57, -0.27 }, (McVector){ 0.16, 0.07 }, sunny);
  draw_foliage (cr, (McVector){ 0.47, -0.28 }, (McVector){ 0.15, 0.06 }, sunny);
}

void
mc_draw_landmark (cairo_t *cr, const McPalette *palette, McLandmarkKind kind)
{
  static void (*const drawings[MC_N_LANDMARK_KINDS]) (cairo_t *, const McPalette *) = {
    [MC_LANDMARK_LAKE] = draw_lake,
    [MC_LANDMARK_GEODE] = draw_geode,
    [MC_LANDMARK_RUIN] = draw_ruin,
    [MC_LANDMARK_OAK] = draw_oak,
  };

  if (drawings[kind] != NULL)
    drawings[kind](cr, palette);
}
