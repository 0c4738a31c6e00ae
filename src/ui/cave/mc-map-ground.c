#include "mc-map-patch.h"

#define SMALLEST_DOT 2.0 /* pixels, from afar */
#define CRISP_FROM 3.0   /* pixels to a cell */
#define SMALLEST_LANDMARK 6.0
#define LANDMARK_OPACITY 0.36

/* An image with one dot for each square of `step` cells. */
typedef struct
{
  cairo_surface_t *image;
  McPoint first; /* counted in dots */
  int step;
} Dots;

static void
paint_landmarks (const McMapPatch *patch)
{
  const double size = 2 * MC_LANDMARK_RADIUS * patch->view->scale;
  const McPoint middle = { MC_LANDMARK_SIDE / 2, MC_LANDMARK_SIDE / 2 };

  for (guint i = 0; i < patch->chart->regions->len && size >= SMALLEST_LANDMARK; i++)
    {
      const McLandmark landmark =
          g_array_index (patch->chart->regions, McChartedRegion, i).landmark;
      const McPoint at = mc_point_add (mc_chart_corner (patch->chart, landmark.corner), middle);

      if (landmark.kind != MC_LANDMARK_NONE)
        mc_map_patch_stamp (patch, (McMapSymbol){ MC_SYMBOL_LANDMARK, landmark.kind },
                            mc_map_view_locate (patch->view, at), size, LANDMARK_OPACITY);
    }
}

static McPoint
dot_of (McPoint cell, int step)
{
  return (McPoint){ (int) mc_floor_div (cell.x, step), (int) mc_floor_div (cell.y, step) };
}

/* With a dot to spare on each side, so that smoothing leaves no seams between patches. */
static Dots
make_dots (const McMapPatch *patch)
{
  int step = 1;

  while (patch->view->scale < MC_MAP_TERRAIN_FROM && step * patch->view->scale < SMALLEST_DOT)
    step *= 2;

  const McPoint first = dot_of (mc_map_view_cell_at (patch->view, patch->least), step);
  const McPoint last = dot_of (mc_map_view_cell_at (patch->view, patch->most), step);
  return (Dots){ cairo_image_surface_create (CAIRO_FORMAT_ARGB32, last.x - first.x + 3,
                                             last.y - first.y + 3),
                 { first.x - 1, first.y - 1 },
                 step };
}

static void
put_dot (const Dots *dots, McPoint cell, guint32 pixel)
{
  const McPoint at = mc_point_subtract (dot_of (cell, dots->step), dots->first);
  const int width = cairo_image_surface_get_width (dots->image);

  if (at.x >= 0 && at.x < width && at.y >= 0 && at.y < cairo_image_surface_get_height (dots->image))
    ((guint32 *) cairo_image_surface_get_data (dots->image))[at.y * width + at.x] = pixel;
}

static void
put_chunk (const Dots *dots, const McMapPatch *patch, const McChartedChunk *chunk)
{
  const McMapChunk *terrain = mc_map_patch_get_terrain (patch, chunk);
  const guint32 tint =
      terrain == NULL ? mc_map_chunk_tint (patch->chart->cave, chunk->delta.id) : 0;
  const int step = MIN (dots->step, MC_CHUNK_SIDE);

  for (McPoint at = { 0, step / 2 }; at.y < MC_CHUNK_SIDE; at.y += step)
    for (at.x = step / 2; at.x < MC_CHUNK_SIDE; at.x += step)
      if (mc_cell_set_has (&chunk->delta.seen, at))
        put_dot (dots, mc_point_add (chunk->corner, at),
                 terrain != NULL ? terrain->pixels[mc_chunk_index (at)] : tint);
}

void
mc_map_paint_ground (const McMapPatch *patch)
{
  const Dots dots = make_dots (patch);
  const McVector origin = mc_map_view_origin (patch->view);
  const double size = dots.step * patch->view->scale;

  paint_landmarks (patch);
  for (guint i = 0; i < patch->chunks->len; i++)
    if (mc_map_patch_has_chunk (patch, patch->chunks->pdata[i]))
      put_chunk (&dots, patch, patch->chunks->pdata[i]);
  cairo_surface_mark_dirty (dots.image);

  cairo_save (patch->cr);
  cairo_translate (patch->cr, origin.x + dots.first.x * size, origin.y + dots.first.y * size);
  cairo_scale (patch->cr, size, size);
  cairo_set_source_surface (patch->cr, dots.image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (patch->cr), patch->view->scale >= CRISP_FROM
                                                              ? CAIRO_FILTER_NEAREST
                                                              : CAIRO_FILTER_BILINEAR);
  cairo_paint (patch->cr);
  cairo_restore (patch->cr);
  cairo_surface_destroy (dots.image);
}
