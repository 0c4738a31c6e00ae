#include "mc-blend.h"

#define LANES 4

typedef guint32 Pixels __attribute__ ((vector_size (4 * LANES)));
typedef guint16 Channels __attribute__ ((vector_size (4 * LANES)));
typedef gint16 SignedChannels __attribute__ ((vector_size (4 * LANES)));

/* Takes every second channel of each pixel. A beam's glow is brighter than its alpha, so sums may
 * overflow. */
static inline Pixels
blend_channels (Pixels below, Pixels above, Channels keep)
{
  const Channels kept = ((Channels) below & 255) * keep + 128;
  const Channels sum = ((kept + (kept >> 8)) >> 8) + ((Channels) above & 255);

  return (Pixels) ((sum | (Channels) ((SignedChannels) sum > 255)) & 255);
}

static inline void
blend_pixels (guint32 *target, const guint32 *source, gsize n_pixels, guint32 hiding)
{
  Pixels below = { 0 }, above = { 0 };

  memcpy (&below, target, n_pixels * sizeof *target);
  memcpy (&above, source, n_pixels * sizeof *source);

  const Pixels clear = 255 - (above >> 24 & hiding);
  const Channels keep = (Channels) (clear | clear << 16);
  below = blend_channels (below, above, keep) | blend_channels (below >> 8, above >> 8, keep) << 8;
  memcpy (target, &below, n_pixels * sizeof *target);
}

void
mc_blend_image (cairo_surface_t *target, cairo_surface_t *source, McPoint corner, gboolean adds)
{
  const int target_width = cairo_image_surface_get_width (target);
  const int source_width = cairo_image_surface_get_width (source);
  const int left = MAX (corner.x, 0), width = MIN (corner.x + source_width, target_width) - left;
  const int bottom = MIN (corner.y + cairo_image_surface_get_height (source),
                          cairo_image_surface_get_height (target));
  guint32 *target_pixels = (guint32 *) cairo_image_surface_get_data (target);
  const guint32 *source_pixels = (const guint32 *) cairo_image_surface_get_data (source);
  const guint32 hiding = adds ? 0 : 255;

  for (gssize y = MAX (corner.y, 0); width > 0 && y < bottom; y++)
    {
      guint32 *to = target_pixels + y * target_width + left;
      const guint32 *from = source_pixels + (y - corner.y) * source_width + left - corner.x;
      int x = 0;

      for (; x + LANES <= width; x += LANES)
        blend_pixels (to + x, from + x, LANES, hiding);
      for (; x < width; x++)
        blend_pixels (to + x, from + x, 1, hiding);
    }
}
