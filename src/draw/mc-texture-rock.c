/* Rock: a top of weathered slabs, and faceted cliffs under a rim that catches the light. */
#include "mc-texture.h"

/* Slabs lie in a honeycomb with this many to a period. The rows are even, so that it repeats. */
#define SLAB_COLUMNS 5
#define SLAB_ROWS 6
#define SLAB_CORNERS 6

/* Returns: from 1 for a side that faces the top left to -1. The outside is on its right. */
static double
sunniness (McVector from, McVector to)
{
  const double dx = to.x - from.x, dy = to.y - from.y;

  return (0.55 * dy - 0.83 * dx) / MAX (hypot (dx, dy), 1e-6);
}

static void
fill_grey (cairo_t *cr, double value)
{
  mc_cairo_fill (cr, (McColor){ value, value, value }, 1);
}

static guint32
slab_dice (int column, int row, int columns)
{
  return mc_hash ((column + 2 * columns) % columns, (row + SLAB_ROWS) % SLAB_ROWS + columns * 100);
}

static McVector
honeycomb_corner (int column, int row)
{
  guint32 dice = slab_dice (column, row, 2 * SLAB_COLUMNS);
  const double x = column / 2.0 + mc_roll (&dice, -0.22, 0.22);
  const double y = row + ((column + row) % 2 == 0 ? 0.15 : -0.15) + mc_roll (&dice, -0.26, 0.26);

  return (McVector){ (x / SLAB_COLUMNS - 0.5) * MC_STONE_PERIOD,
                     (y / SLAB_ROWS - 0.5) * MC_STONE_PERIOD };
}

static void
draw_slab (cairo_t *cr, const McVector *rim, guint32 dice)
{
  const double tone = mc_roll (&dice, 0.38, 0.52);
  McVector peak = mc_vector_mix (rim[0], rim[SLAB_CORNERS / 2], 0.5), top[SLAB_CORNERS];

  peak.x += mc_roll (&dice, -0.18, 0.12);
  peak.y += mc_roll (&dice, -0.2, 0.05);
  for (int i = 0; i < SLAB_CORNERS; i++)
    top[i] = mc_vector_mix (rim[i], peak, mc_roll (&dice, 0.18, 0.6));

  mc_path_polygon (cr, rim, SLAB_CORNERS);
  fill_grey (cr, tone);
  for (int i = 0; i < SLAB_CORNERS; i++)
    {
      const int next = (i + 1) % SLAB_CORNERS;
      mc_path_polygon (cr, MC_POINTS (rim[i], rim[next], top[next], top[i]));
      fill_grey (cr, tone - 0.025 + 0.115 * sunniness (rim[i], rim[next]));
    }
  mc_path_line (cr, rim + SLAB_CORNERS / 2 - 1, SLAB_CORNERS / 2 + 1);
  mc_cairo_stroke (cr, (McColor){ 0.15, 0.15, 0.15 }, mc_roll (&dice, 0.5, 1), 0.035);
}

void
mc_draw_stone (cairo_t *cr)
{
  cairo_set_source_rgb (cr, 0.3, 0.3, 0.3);
  cairo_paint (cr);
  for (int row = -1; row <= SLAB_ROWS; row++)
    for (int column = -1; column <= SLAB_COLUMNS; column++)
      {
        const int left = 2 * column + (row + SLAB_ROWS) % 2;
        const McVector rim[SLAB_CORNERS] = {
          honeycomb_corner (left, row),         honeycomb_corner (left, row + 1),
          honeycomb_corner (left + 1, row + 1), honeycomb_corner (left + 2, row + 1),
          honeycomb_corner (left + 2, row),     honeycomb_corner (left + 1, row),
        };
        draw_slab (cr, rim, slab_dice (column, row, SLAB_COLUMNS));
      }
}

/* Some of the stone's pattern, plus a brightness of its own, and no open ground. */
static McColor
rock (double stone, double own)
{
  return (McColor){ stone, own, 0 };
}

static void
draw_facets (cairo_t *cr, const McOutline *outline, guint32 *dice)
{
  const McVector *foot = outline->foot, *brow = outline->brow;

  for (int i = 0; i + 1 < MC_OUTLINE_POINTS; i++)
    {
      const double sun = sunniness (foot[i], foot[i + 1]);
      const double tone = 0.3 + (sun > 0 ? 0.3 : 0.2) * sun + mc_roll (dice, -0.05, 0.05);

      mc_path_polygon (cr, MC_POINTS (foot[i], foot[i + 1], brow[i + 1], brow[i]));
      mc_cairo_fill (cr, rock (0.25, tone), 1);
      mc_path_polygon (cr, MC_POINTS (foot[i], foot[i + 1], brow[i + (*dice & 1U)]));
      mc_cairo_fill (cr, rock (0.25, 0.7 * tone), 1);
    }
}

static void
draw_rim (cairo_t *cr, const McVector *brow)
{
  for (int i = 0; i + 1 < MC_OUTLINE_POINTS; i++)
    {
      mc_path_line (cr, brow + i, 2);
      mc_cairo_stroke (cr, rock (0, 0.87 + 0.12 * sunniness (brow[i], brow[i + 1])), 1,
                       mc_cairo_at_least (cr, 0.032, 1));
    }
}

void
mc_draw_cliff (cairo_t *cr, guint mask, guint variant)
{
  McOutline outlines[2];
  const int n_outlines = mc_outlines_find (mask, variant, outlines);
  guint32 dice = mc_hash (variant, mask);

  mc_cairo_color (cr, mask == MC_QUAD_FULL ? rock (1, 0) : (McColor){ 0, 0, 1 }, 1);
  cairo_paint (cr);
  for (const McOutline *outline = outlines; outline < outlines + n_outlines; outline++)
    {
      mc_path_line (cr, outline->foot, MC_OUTLINE_POINTS);
      mc_cairo_stroke (cr, rock (0, 0.03), 0.9, mc_cairo_at_least (cr, 0.055, 2));
      mc_outline_path_area (cr, outline, outline->foot);
      mc_cairo_fill (cr, rock (1, 0), 1);
      draw_facets (cr, outline, &dice);
      draw_rim (cr, outline->brow);
    }
}
