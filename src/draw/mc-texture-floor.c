/* Open ground: flagstones, one to a cell, with what each biome strews on them, and water. */
#include "mc-texture.h"

#define FLOOR_TONE 0.65

static McColor
grey (double value)
{
  return (McColor){ value, value, value };
}

/* Returns: a place in one of the quad's quarters, clear of the joints and the quad's sides. */
static McVector
scatter (guint32 *dice)
{
  const double x = mc_roll (dice, 0.13, 0.34), y = mc_roll (dice, 0.13, 0.34);

  return (McVector){ (*dice & 1U) != 0 ? x : -x, (*dice & 2U) != 0 ? y : -y };
}

static void
draw_mottling (cairo_t *cr, guint32 *dice)
{
  for (int i = 0; i < 7; i++)
    {
      const McVector at = scatter (dice);
      const double room = 0.5 - MAX (fabs (at.x), fabs (at.y));

      mc_path_oval (cr, at, room * mc_roll (dice, 0.5, 1), room * mc_roll (dice, 0.3, 0.7));
      mc_cairo_fill (cr, grey (i % 2 == 0 ? 0.1 : 0.9), 0.028);
    }
}

/* The joints between the four cells, and the chipped corners where they meet. */
static void
draw_joints (cairo_t *cr, guint32 *dice, double depth)
{
  const McVector across[] = { { -0.6, 0 }, { -0.45, 0 }, { -0.25, mc_roll (dice, -0.012, 0.012) },
                              { 0, 0 },    { 0.45, 0 },  { 0.6, 0 } };
  const McVector down[] = { { 0, -0.6 }, { 0, -0.45 },
                            { 0, 0 },    { mc_roll (dice, -0.012, 0.012), 0.25 },
                            { 0, 0.45 }, { 0, 0.6 } };
  McVector chip[MC_QUAD_CORNERS];
  const double width = mc_cairo_at_least (cr, 0.03, 1);

  cairo_save (cr);
  cairo_translate (cr, width, width);
  mc_path_line (cr, across, G_N_ELEMENTS (across));
  mc_path_line (cr, down, G_N_ELEMENTS (down));
  mc_cairo_stroke (cr, grey (0.9), 0.45 * depth, 0.7 * width);
  cairo_restore (cr);

  mc_path_line (cr, across, G_N_ELEMENTS (across));
  mc_path_line (cr, down, G_N_ELEMENTS (down));
  mc_cairo_stroke (cr, grey (0.15), depth, width);
  for (int i = 0; i < MC_QUAD_CORNERS; i++)
    {
      const double reach = mc_roll (dice, 0.04, 0.1);
      chip[i] = (McVector){ reach * cos (i * G_PI_2), reach * sin (i * G_PI_2) };
    }
  mc_path_polygon (cr, chip, MC_QUAD_CORNERS);
  mc_cairo_fill (cr, grey (FLOOR_TONE + (0.15 - FLOOR_TONE) * depth), 1);
}

static void
draw_pebble (cairo_t *cr, guint32 *dice)
{
  const McVector at = scatter (dice);
  const double size = mc_roll (dice, 0.018, 0.045);

  mc_path_oval (cr, (McVector){ at.x + 0.3 * size, at.y + 0.45 * size }, 1.1 * size, 0.8 * size);
  mc_cairo_fill (cr, grey (0.2), 0.5);
  mc_path_oval (cr, at, size, 0.75 * size);
  mc_cairo_fill (cr, grey (mc_roll (dice, 0.62, 0.8)), 1);
}

static void
draw_crack (cairo_t *cr, guint32 *dice)
{
  const McVector end = scatter (dice);

  mc_path_line (cr, MC_POINTS ({ 0.5 * end.x, 0 }, { 0.8 * end.x, 0.35 * end.y },
                               { 0.65 * end.x, 0.65 * end.y }, end));
  mc_cairo_stroke (cr, grey (0.2), 0.3, 0.014);
}

static void
draw_glitter (cairo_t *cr, guint32 *dice)
{
  const McVector at = scatter (dice);

  mc_path_star (cr, at.x, at.y, mc_roll (dice, 0.03, 0.065));
  mc_cairo_fill (cr, grey (0.95), 0.9);
}

static void
draw_tuft (cairo_t *cr, guint32 *dice)
{
  const McVector at = scatter (dice);

  for (int blade = -1; blade <= 1; blade++)
    {
      const double x = at.x + 0.03 * blade, height = mc_roll (dice, 0.07, 0.13);
      mc_path_polygon (cr, MC_POINTS ({ x - 0.016, at.y }, { x + 0.04 * blade, at.y - height },
                                      { x + 0.016, at.y }));
    }
  mc_cairo_fill (cr, grey ((*dice & 1U) != 0 ? 0.88 : 0.36), 0.8);
}

static void
draw_sand_ripple (cairo_t *cr, guint32 *dice)
{
  const McVector at = scatter (dice);

  mc_path_wave (cr, at, 0.13);
  mc_cairo_stroke (cr, grey (0.85), 0.4, 0.022);
  mc_path_wave (cr, (McVector){ at.x, at.y + 0.022 }, 0.13);
  mc_cairo_stroke (cr, grey (0.3), 0.3, 0.022);
}

void
mc_draw_floor (cairo_t *cr, McBiome biome, guint variant)
{
  static void (*const strew[MC_N_BIOMES]) (cairo_t *, guint32 *) = {
    [MC_BIOME_PLAIN] = draw_pebble,
    [MC_BIOME_SNOW] = draw_glitter,
    [MC_BIOME_TEMPERATE] = draw_tuft,
    [MC_BIOME_DESERT] = draw_sand_ripple,
  };
  guint32 dice = mc_hash (biome, variant);

  mc_cairo_color (cr, grey (FLOOR_TONE), 1);
  cairo_paint (cr);
  draw_mottling (cr, &dice);
  draw_joints (cr, &dice, biome == MC_BIOME_PLAIN ? 0.42 : 0.26);
  if (biome == MC_BIOME_PLAIN && variant % 4 == 0)
    draw_crack (cr, &dice);
  for (guint i = 0; i < variant % 4; i++)
    strew[biome](cr, &dice);
}

static McColor
wet (double brightness)
{
  return (McColor){ brightness, 0, 0 };
}

static void
draw_shallows (cairo_t *cr, const McOutline *outline)
{
  mc_path_line (cr, outline->foot, MC_OUTLINE_POINTS);
  mc_cairo_stroke (cr, (McColor){ 0, 0.62, 0 }, 1, 0.09);
  cairo_save (cr);
  mc_outline_path_area (cr, outline, outline->foot);
  cairo_clip (cr);
  mc_cairo_color (cr, wet (0.48), 1);
  cairo_paint (cr);
  for (int band = 0; band < 3; band++)
    {
      static const double tones[] = { 0.52, 0.57, 0.66 }, widths[] = { 0.46, 0.24, 0.06 };
      mc_path_line (cr, outline->foot, MC_OUTLINE_POINTS);
      mc_cairo_stroke (cr, wet (tones[band]), 1, widths[band]);
    }
  cairo_restore (cr);
}

/* Water wears its corners away, each by another amount, so that no pool is square. */
static void
round_shore (McOutline *outline, guint32 *dice)
{
  const McVector start = outline->foot[0], end = outline->foot[MC_OUTLINE_POINTS - 1];
  const double wear = mc_roll (dice, 0.2, 0.6);

  for (int i = 1; i < MC_OUTLINE_POINTS - 1; i++)
    outline->foot[i] = mc_vector_mix (
        outline->foot[i], mc_vector_mix (start, end, (double) i / (MC_OUTLINE_POINTS - 1)), wear);
}

void
mc_draw_water (cairo_t *cr, guint mask, guint variant)
{
  McOutline outlines[2];
  const int n_outlines = mc_outlines_find (mask, variant, outlines);
  guint32 dice = mc_hash (mask, variant);

  mc_cairo_color (cr, mask == MC_QUAD_FULL ? wet (0.48) : (McColor){ 0, 1, 0 }, 1);
  cairo_paint (cr);
  if (mask == MC_QUAD_FULL)
    {
      mc_path_line (cr, MC_POINTS ({ -0.06, 0 }, { 0.06, 0 }));
      mc_path_line (cr, MC_POINTS ({ 0, -0.06 }, { 0, 0.06 }));
      mc_cairo_stroke (cr, wet (0.38), 1, 0.025);
    }
  for (int i = 0; i < n_outlines; i++)
    {
      if (outlines[i].n_corners == 1)
        round_shore (&outlines[i], &dice);
      draw_shallows (cr, &outlines[i]);
    }

  /* Two ripples to a cell, so that water is known without its colour. */
  for (int corner = 0; corner < MC_QUAD_CORNERS; corner += 2)
    if ((mask >> corner & 1U) != 0)
      {
        const double side = corner == 0 ? -1 : 1;
        const double x = mc_roll (&dice, 0.3, 0.35), y = mc_roll (&dice, 0.22, 0.4);
        mc_path_wave (cr, (McVector){ side * x, side * y }, 0.125);
        mc_cairo_stroke (cr, wet (0.95), 0.8, 0.028);
      }
}
