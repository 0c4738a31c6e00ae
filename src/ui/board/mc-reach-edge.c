#include "mc-reach-edge.h"

#include "mc-nodes.h"

#define FADE_SECONDS 0.4
#define SHADE 0.6
#define SHADE_STEPS 6
/* In the widget's pixels. */
#define LINE_WIDTH 2
#define SHADE_STEP 6
#define SHORTEST_STEP 14

void
mc_reach_edge_follow (McReachEdge *self, const McScene *scene, McPoint shift, gboolean fades)
{
  const cairo_rectangle_int_t fresh = { 0, 0, scene->shows_reach ? scene->grid->width : 0,
                                        scene->shows_reach ? scene->grid->height : 0 };
  const cairo_rectangle_int_t old = { shift.x, shift.y, self->present.width, self->present.height };

  if (fades && (gdk_rectangle_equal (&old, &fresh) || old.width + fresh.width == 0))
    {
      self->former.x += shift.x;
      self->former.y += shift.y;
    }
  else
    *self = (McReachEdge){ fresh, old, fades ? MAX (1 - self->fading, 0.5) : 0 };
}

void
mc_reach_edge_advance (McReachEdge *self, double seconds, gboolean is_busy)
{
  self->fading = MAX (self->fading - seconds / FADE_SECONDS, is_busy ? MIN (self->fading, 0.5) : 0);
}

typedef struct
{
  GtkSnapshot *snapshot;
  const McCamera *camera;
  const McPalette *palette;
  double strength;
} Pen;

/* Fills what is in view of the pixels from @low up to @high. */
static void
fill (const Pen *pen, McColor color, double alpha, McPoint low, McPoint high)
{
  const McViewport *viewport = &pen->camera->viewport;
  const int x = MAX (low.x, 0), y = MAX (low.y, 0);

  mc_snapshot_fill (pen->snapshot, color, alpha * pen->strength,
                    (cairo_rectangle_int_t){ x, y, MIN (high.x, viewport->width) - x,
                                             MIN (high.y, viewport->height) - y });
}

/* Only a band, since shading all the rest would take a large part of each frame. */
static void
shade_outside (const Pen *pen, McPoint low, McPoint high)
{
  const McColor dark = pen->palette->darkness;
  const int step = MAX ((int) (SHADE_STEP * pen->camera->viewport.scale), 1);

  for (int i = 0; i < SHADE_STEPS; i++)
    {
      const double alpha = SHADE * (SHADE_STEPS - i) / SHADE_STEPS;
      const McPoint from = { low.x - step, low.y - step }, to = { high.x + step, high.y + step };

      fill (pen, dark, alpha, from, (McPoint){ to.x, low.y });
      fill (pen, dark, alpha, (McPoint){ from.x, high.y }, to);
      fill (pen, dark, alpha, (McPoint){ from.x, low.y }, (McPoint){ low.x, high.y });
      fill (pen, dark, alpha, (McPoint){ high.x, low.y }, (McPoint){ to.x, high.y });
      low = from;
      high = to;
    }
}

/* From @start, @length pixels to the right or down. A dark bed lets it show on snow. */
static void
draw_dashes (const Pen *pen, McPoint start, McPoint way, int length)
{
  const double scale = pen->camera->viewport.scale;
  const int size = mc_camera_get_size (pen->camera), half = (int) ceil (LINE_WIDTH * scale / 2);
  const int step = size < SHORTEST_STEP * scale ? 2 * size : size;

  fill (pen, pen->palette->darkness, 0.45, (McPoint){ start.x - 2 * half, start.y - 2 * half },
        (McPoint){ start.x + way.x * length + 2 * half, start.y + way.y * length + 2 * half });
  for (int middle = 0; middle <= length; middle += step)
    {
      const int from = MAX (middle - step / 4, 0), to = MIN (middle + step / 4, length);

      fill (pen, pen->palette->faint_text, 0.8,
            (McPoint){ start.x + way.x * from - half, start.y + way.y * from - half },
            (McPoint){ start.x + way.x * to + half, start.y + way.y * to + half });
    }
}

static void
draw_edge (const Pen *pen, cairo_rectangle_int_t cells)
{
  const McPoint low = mc_camera_get_corner (pen->camera, (McPoint){ cells.x, cells.y });
  const McPoint high = mc_camera_get_corner (
      pen->camera, (McPoint){ cells.x + cells.width, cells.y + cells.height });
  const McPoint right = { 1, 0 }, down = { 0, 1 };

  if (cells.width == 0 || pen->strength <= 0)
    return;
  shade_outside (pen, low, high);
  draw_dashes (pen, low, right, high.x - low.x);
  draw_dashes (pen, low, down, high.y - low.y);
  draw_dashes (pen, (McPoint){ low.x, high.y }, right, high.x - low.x);
  draw_dashes (pen, (McPoint){ high.x, low.y }, down, high.y - low.y);
}

void
mc_reach_edge_snapshot (const McReachEdge *self, GtkSnapshot *snapshot, const McCamera *camera,
                        const McPalette *palette)
{
  draw_edge (&(Pen){ snapshot, camera, palette, 2 * self->fading - 1 }, self->former);
  draw_edge (&(Pen){ snapshot, camera, palette, 1 - 2 * self->fading }, self->present);
}
