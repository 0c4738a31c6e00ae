#include "mc-map-patch.h"

/* Pixels to a cell. */
#define CORNERS_FROM 0.7
#define GLOW_FROM 0.3

#define GLOW_WIDTH 7.0 /* times that of the line */
#define ROOM_SHARE 0.6 /* likewise */

static double
line_width (const McMapView *view)
{
  return CLAMP (0.75 + view->scale * 0.4, 0.9, 3.4);
}

static void
add_line (const McMapPatch *patch, McPoint from, McPoint to)
{
  const McVector start = mc_map_view_locate (patch->view, from);
  const McVector end = mc_map_view_locate (patch->view, to);
  const double reach = MAX (fabs (end.x - start.x), fabs (end.y - start.y)) / 2;

  if (!mc_map_patch_is_near (patch, mc_vector_mix (start, end, 0.5),
                             reach + GLOW_WIDTH * line_width (patch->view)))
    return;
  cairo_move_to (patch->cr, start.x, start.y);
  cairo_line_to (patch->cr, end.x, end.y);
}

/* From afar a route is one straight line, as in a chart of the stars. */
static void
add_routes (const McMapPatch *patch, gboolean jumps)
{
  for (guint i = 0; i < patch->chunks->len; i++)
    {
      const McChartedChunk *chunk = patch->chunks->pdata[i];
      const McKeptRoute *route = &chunk->delta.route;
      const int stride = patch->view->scale >= CORNERS_FROM ? 1 : MAX (route->n_corners - 1, 1);

      for (int end = stride; end < route->n_corners; end += stride)
        if ((stride == 1 && route->corners[end].is_jump) == jumps)
          add_line (patch, mc_point_add (chunk->corner, mc_kept_route_corner (route, end - stride)),
                    mc_point_add (chunk->corner, mc_kept_route_corner (route, end)));
    }
}

static void
stroke_again (cairo_t *cr, McColor color, double alpha, double width)
{
  mc_cairo_color (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}

/* Uses the path up. */
static void
shine (const McMapPatch *patch, const McTones *tones, double width)
{
  if (patch->view->scale >= MC_MAP_TERRAIN_FROM)
    stroke_again (patch->cr, tones->shade, 0.11, width * GLOW_WIDTH);
  if (patch->view->scale >= GLOW_FROM)
    stroke_again (patch->cr, tones->shade, 0.28, width * 3);
  stroke_again (patch->cr, tones->body, 1, width);
  if (width > 1.5)
    stroke_again (patch->cr, tones->shine, 1, width * 0.4);
  cairo_new_path (patch->cr);
}

static void
paint_room (const McMapPatch *patch, McPoint corner, const GArray *beams)
{
  for (McLightColor color = MC_NO_COLOR; color <= MC_WHITE && beams->len > 0; color++)
    {
      for (guint i = 0; i < beams->len; i++)
        {
          const McMapBeam *beam = &g_array_index (beams, McMapBeam, i);

          if (beam->color == color)
            add_line (patch, mc_point_add (corner, beam->from), mc_point_add (corner, beam->to));
        }
      if (cairo_has_current_point (patch->cr))
        shine (patch, mc_palette_beam (&mc_palette_screen, color),
               line_width (patch->view) * ROOM_SHARE);
    }
}

void
mc_map_paint_web (const McMapPatch *patch, const McTones *tones)
{
  const double width = line_width (patch->view);
  const double dashes[] = { 0, 2.5 * width };

  cairo_save (patch->cr);
  /* Upright boxes are far quicker to fill than round ends, which only show from close by. */
  cairo_set_line_cap (patch->cr,
                      patch->view->scale >= 3 ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_SQUARE);
  for (guint i = 0; i < patch->chunks->len; i++)
    {
      const McChartedChunk *chunk = patch->chunks->pdata[i];
      const McMapChunk *terrain = mc_map_patch_get_terrain (patch, chunk);

      if (terrain != NULL)
        paint_room (patch, chunk->corner, terrain->beams);
    }
  add_routes (patch, FALSE);
  shine (patch, tones, width);
  add_routes (patch, TRUE);
  cairo_set_dash (patch->cr, dashes, G_N_ELEMENTS (dashes), 0);
  mc_cairo_stroke (patch->cr, tones->body, 0.9, width);
  cairo_restore (patch->cr);
}
