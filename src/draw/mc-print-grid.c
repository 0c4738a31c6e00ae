#include "mc-print-grid.h"

#include "mc-light-lanes.h"
#include "mc-outline.h"
#include "mc-shapes.h"
#include "mc-visibility.h"

static const McPalette *const palette = &mc_palette_paper;

static guint
quad_mask (const McGrid *grid, McPoint at, McPiece piece)
{
  guint mask = 0;

  for (int i = 0; i < MC_QUAD_CORNERS; i++)
    {
      const McPoint cell = { at.x + mc_quad_cells[i].x, at.y + mc_quad_cells[i].y };
      mask |= (guint) (mc_grid_contains (grid, cell) && mc_grid_get (grid, cell).piece == piece)
              << i;
    }
  return mask;
}

static void
path_quad (cairo_t *cr, guint mask, guint variant, gboolean as_area)
{
  McOutline outlines[2];
  const int n_outlines = mc_outlines_find (mask, variant, outlines);

  if (as_area && mask == MC_QUAD_FULL)
    mc_path_polygon (cr, MC_POINTS ({ -0.5, 0.5 }, { 0.5, 0.5 }, { 0.5, -0.5 }, { -0.5, -0.5 }));
  for (int i = 0; i < n_outlines; i++)
    if (as_area)
      mc_outline_path_area (cr, &outlines[i], outlines[i].foot);
    else
      mc_path_line (cr, outlines[i].foot, MC_OUTLINE_POINTS);
}

/* One path for all quads, since separate fills would show hairlines between them. */
static void
path_ground (cairo_t *cr, const McGrid *grid, McPiece piece, gboolean as_area)
{
  for (McPoint at = { 0, 0 }; at.y <= grid->height; at.y++)
    for (at.x = 0; at.x <= grid->width; at.x++)
      {
        cairo_save (cr);
        cairo_translate (cr, at.x, at.y);
        path_quad (cr, quad_mask (grid, at, piece), mc_hash (at.x, at.y) % MC_OUTLINE_VARIANTS,
                   as_area);
        cairo_restore (cr);
      }
}

static void
draw_rulings (cairo_t *cr, const McGrid *grid)
{
  for (int x = 1; x < grid->width; x++)
    mc_path_line (cr, MC_POINTS ({ x, 0.5 }, { x, grid->height - 0.5 }));
  for (int y = 1; y < grid->height; y++)
    mc_path_line (cr, MC_POINTS ({ 0.5, y }, { grid->width - 0.5, y }));
  mc_cairo_stroke (cr, palette->grid, 1, 0.025);
}

static void
draw_ground (cairo_t *cr, const McGrid *grid)
{
  const McGroundColors *colors = &palette->ground[MC_BIOME_PLAIN];

  path_ground (cr, grid, MC_PIECE_WATER, TRUE);
  mc_cairo_fill (cr, colors->water, 1);
  draw_rulings (cr, grid);

  path_ground (cr, grid, MC_PIECE_WATER, FALSE);
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (grid->cells[i].piece == MC_PIECE_WATER)
      {
        const McPoint at = mc_grid_point (grid, i);
        mc_path_wave (cr, (McVector){ at.x + 0.38, at.y + 0.34 }, 0.17);
        mc_path_wave (cr, (McVector){ at.x + 0.62, at.y + 0.68 }, 0.17);
      }
  mc_cairo_stroke (cr, palette->glass.shade, 1, 0.028);

  path_ground (cr, grid, MC_PIECE_WALL, TRUE);
  mc_cairo_fill (cr, colors->rock, 1);
  path_ground (cr, grid, MC_PIECE_WALL, FALSE);
  mc_cairo_stroke (cr, palette->outline, 1, 0.045);
}

static void
path_lanes (cairo_t *cr, const McSeenArea *seen, McLightColor color)
{
  McLightLane lanes[MC_MAX_LIGHT_LANES];

  for (McPoint at = { 0, 0 }; at.y < seen->height; at.y++)
    for (at.x = 0; at.x < seen->width; at.x++)
      for (int i = 0, n_lanes = mc_light_lanes_find (*mc_seen_area_at (seen, at), lanes);
           i < n_lanes; i++)
        if (lanes[i].color == color)
          {
            const McVector from = mc_light_lane_point (lanes[i], 0, 0),
                           to = mc_light_lane_point (lanes[i], 0.5, 0);

            cairo_move_to (cr, at.x + 0.5 + from.x, at.y + 0.5 + from.y);
            cairo_line_to (cr, at.x + 0.5 + to.x, at.y + 0.5 + to.y);
          }
}

/* Coloured light has dark edges, since white and yellow would not show on paper. */
static void
draw_beam (cairo_t *cr, const McSeenArea *seen, gboolean has_colors)
{
  path_lanes (cr, seen, MC_NO_COLOR);
  mc_cairo_stroke (cr, palette->beam.shade, 1, 0.1);
  for (McLightColor color = MC_RED; has_colors && color <= MC_WHITE; color++)
    {
      path_lanes (cr, seen, color);
      mc_cairo_color (cr, palette->lights[color].shade, 1);
      cairo_set_line_width (cr, 0.14);
      cairo_stroke_preserve (cr);
      mc_cairo_stroke (cr, palette->lights[color].body, 1, 0.075);
    }
}

static void
draw_pieces (cairo_t *cr, const McSeenArea *seen, McShapeLayer layer)
{
  for (McPoint at = { 0, 0 }; at.y < seen->height; at.y++)
    for (at.x = 0; at.x < seen->width; at.x++)
      {
        const McSeenCell *spot = mc_seen_area_at (seen, at);

        cairo_save (cr);
        cairo_translate (cr, at.x + 0.5, at.y + 0.5);
        mc_shape_draw_layer (cr,
                             &(McDrawnPiece){ palette, spot->cell, .has_colors = spot->has_colors,
                                              .pose = (double) spot->pose / MC_POSE_ACTIVE },
                             layer);
        if (layer == MC_LAYER_TOP)
          mc_light_lanes_draw_signs (cr, *spot, palette);
        cairo_restore (cr);
      }
}

void
mc_print_grid_draw (cairo_t *cr, const McGrid *grid, gboolean with_beam, gboolean has_colors)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, grid);

  g_autofree McSeenArea *seen = mc_visibility_see_scene (
      &(McScene){ grid, with_beam ? &beam : NULL, NULL, has_colors }, MC_PROGRESS_DONE);
  cairo_new_path (cr);
  draw_ground (cr, grid);
  draw_pieces (cr, seen, MC_LAYER_BASE);
  draw_beam (cr, seen, has_colors);
  draw_pieces (cr, seen, MC_LAYER_TOP);
}
