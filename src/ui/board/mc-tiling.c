#include "mc-tiling.h"

#include "mc-tile-painter.h"

#define WIDEST_SPAN 16
#define WIDEST_TILE_PIXELS 256

McTiling
mc_tiling_for_size (int size)
{
  McTiling self = { WIDEST_SPAN };

  while (self.span > 1 && self.span * size > WIDEST_TILE_PIXELS)
    self.span /= 2;
  return self;
}

void
mc_tiling_shift (McTiling *self, McPoint by)
{
  const McPoint tiles = { (int) mc_floor_div (self->phase.x + by.x, self->span),
                          (int) mc_floor_div (self->phase.y + by.y, self->span) };

  self->range.x += tiles.x;
  self->range.y += tiles.y;
  self->phase.x += by.x - tiles.x * self->span;
  self->phase.y += by.y - tiles.y * self->span;
}

/* Without a phase, the tile with the number 0,0 starts in the middle of the cell -1,-1. */
static McPoint
first_cell (const McTiling *self, McPoint tile)
{
  return (McPoint){ tile.x * self->span + self->phase.x - 1,
                    tile.y * self->span + self->phase.y - 1 };
}

cairo_rectangle_int_t
mc_tiling_find_range (const McTiling *self, const McCamera *camera, McPoint heading)
{
  const int size = mc_camera_get_size (camera), side = self->span * size;
  const McPoint corner = mc_camera_get_corner (camera, first_cell (self, (McPoint){ 0, 0 }));
  const McPoint start = { corner.x + mc_tile_inset (size), corner.y + mc_tile_inset (size) };
  McPoint first = { (int) mc_floor_div (-start.x, side) - (heading.x < 0),
                    (int) mc_floor_div (-start.y, side) - (heading.y < 0) };
  McPoint last = {
    (int) mc_floor_div (camera->viewport.width - 1 - start.x, side) + (heading.x > 0),
    (int) mc_floor_div (camera->viewport.height - 1 - start.y, side) + (heading.y > 0)
  };

  if (!camera->endless)
    {
      first = (McPoint){ MAX (first.x, 0), MAX (first.y, 0) };
      last = (McPoint){ MIN (last.x, camera->extent.x / self->span),
                        MIN (last.y, camera->extent.y / self->span) };
    }
  return (cairo_rectangle_int_t){ first.x, first.y, MAX (last.x - first.x + 1, 0),
                                  MAX (last.y - first.y + 1, 0) };
}

static McPoint
tile_at (const McTiling *self, int index)
{
  return (McPoint){ self->range.x + index % self->range.width,
                    self->range.y + index / self->range.width };
}

gboolean
mc_tiling_is_among (const McTiling *self, int index, cairo_rectangle_int_t range)
{
  const McPoint tile = tile_at (self, index);

  return (guint) (tile.x - range.x) < (guint) range.width
         && (guint) (tile.y - range.y) < (guint) range.height;
}

McPoint
mc_tiling_get_first_cell (const McTiling *self, int index)
{
  return first_cell (self, tile_at (self, index));
}

int
mc_tiling_find_tile (const McTiling *self, McPoint at)
{
  const cairo_rectangle_int_t range = self->range;
  const McPoint first = first_cell (self, (McPoint){ range.x, range.y });
  const int x = at.x - first.x, y = at.y - first.y;

  if (range.width * range.height == 0 || x < 0 || y < 0 || x > range.width * self->span
      || y > range.height * self->span)
    return -1;
  /* The last tile also shows half of the cells that would start the next. */
  return MIN (y / self->span, range.height - 1) * range.width
         + MIN (x / self->span, range.width - 1);
}
