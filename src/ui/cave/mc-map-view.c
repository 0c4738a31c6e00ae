#include "mc-map-view.h"

#define LARGEST_FIT 10.0
#define EVEN_FROM 3 /* device pixels to a cell */

McVector
mc_map_view_origin (const McMapView *self)
{
  return (McVector){
    round ((self->width / 2.0 - self->middle.x * self->scale) * self->density) / self->density,
    round ((self->height / 2.0 - self->middle.y * self->scale) * self->density) / self->density
  };
}

McVector
mc_map_view_locate (const McMapView *self, McPoint at)
{
  const McVector origin = mc_map_view_origin (self);

  return (McVector){ origin.x + (at.x + 0.5) * self->scale, origin.y + (at.y + 0.5) * self->scale };
}

static int
to_cell (double cells)
{
  return (int) CLAMP (floor (cells), G_MININT / 2.0, G_MAXINT / 2.0);
}

McPoint
mc_map_view_cell_at (const McMapView *self, McVector spot)
{
  const McVector origin = mc_map_view_origin (self);

  return (McPoint){ to_cell ((spot.x - origin.x) / self->scale),
                    to_cell ((spot.y - origin.y) / self->scale) };
}

void
mc_map_view_zoom (McMapView *self, double scale, McVector pivot)
{
  const double pixels = scale * self->density;
  const double even = pixels >= EVEN_FROM ? floor (pixels) / self->density : scale;
  const double shift = 1 / self->scale - 1 / even;

  self->middle.x += (pivot.x - self->width / 2.0) * shift;
  self->middle.y += (pivot.y - self->height / 2.0) * shift;
  self->scale = even;
}

static double
fit_side (int pixels, double margin, int cells)
{
  return MAX (pixels - 2 * margin, MAX (pixels, 1) / 2.0) / cells;
}

McMapView
mc_map_view_fit (McMapView self, McExtent extent, McVector margin)
{
  const double across = fit_side (self.width, margin.x, extent.most.x - extent.least.x);
  const double down = fit_side (self.height, margin.y, extent.most.y - extent.least.y);

  self.middle =
      (McVector){ (extent.least.x + extent.most.x) / 2.0, (extent.least.y + extent.most.y) / 2.0 };
  self.scale = MIN (MIN (across, down), LARGEST_FIT);
  mc_map_view_zoom (&self, self.scale, (McVector){ self.width / 2.0, self.height / 2.0 });
  return self;
}
