#include "mc-silhouette.h"

#include "mc-landmarks.h"
#include "mc-tile-painter.h"

/* One picture of each kind serves every zoom, since a soft edge suits it. */
#define DOTS_TO_A_CELL 16
enum
{
  SIDE = MC_LANDMARK_SIDE * DOTS_TO_A_CELL
};
/* Out of 256: how bright it is, and how much of it is left beside a seen cell. */
#define STRENGTH 52
#define BESIDE_SEEN 100
/* So much is taken off, which keeps it out of the seen cell. */
#define CUT (BESIDE_SEEN * 3 / 4)

static const guint32 *
get_picture (McLandmarkKind kind)
{
  static guint32 *pictures[MC_N_LANDMARK_KINDS];

  if (g_once_init_enter (&pictures[kind]))
    {
      guint32 *dots = g_new0 (guint32, (gsize) SIDE * SIDE);
      g_autoptr (cairo_surface_t) image = cairo_image_surface_create_for_data (
          (guchar *) dots, CAIRO_FORMAT_ARGB32, SIDE, SIDE, SIDE * sizeof *dots);
      g_autoptr (cairo_t) cr = mc_cairo_begin (image, MC_LANDMARK_RADIUS * DOTS_TO_A_CELL);

      mc_draw_landmark (cr, &mc_palette_screen, kind);
      cairo_surface_flush (image);
      g_once_init_leave (&pictures[kind], dots);
    }
  return pictures[kind];
}

static int
weight_at (const McSeenArea *area, McPoint at)
{
  if (mc_seen_area_at (area, at)->shine != MC_SHINE_DARK)
    return 0;
  for (int y = at.y - 1; y <= at.y + 1; y++)
    for (int x = at.x - 1; x <= at.x + 1; x++)
      if (mc_seen_area_at (area, (McPoint){ x, y })->shine != MC_SHINE_DARK)
        return BESIDE_SEEN;
  return 256;
}

/* @share is out of 256. */
static inline guint32
mix_dots (guint32 from, guint32 to, guint share)
{
  return (((from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share) >> 8 & 0xff00ff)
         | (((from & 0xff00) * (256 - share) + (to & 0xff00) * share) >> 8 & 0xff00);
}

/* The square between the middles of four cells. */
typedef struct
{
  const guint32 *dots; /* of the picture, from the dot just before the first middle */
  int weights[2][2];
} Quad;

/* @down is how far down the quad it lies, out of 256. */
static void
paint_row (const Quad *quad, guint32 *pixels, int size, int down)
{
  const int y = down * DOTS_TO_A_CELL + 128, step = (256 << 8) / size;
  const guint32 *upper = quad->dots + (gsize) (y >> 8) * (gsize) SIDE;
  const int left = (quad->weights[0][0] * (256 - down) + quad->weights[1][0] * down) >> 8;
  const int right = (quad->weights[0][1] * (256 - down) + quad->weights[1][1] * down) >> 8;
  guint32 row[DOTS_TO_A_CELL + 2];

  for (int i = 0; i < DOTS_TO_A_CELL + 2; i++)
    {
      const int weight = left + (right - left) * MIN (i, DOTS_TO_A_CELL) / DOTS_TO_A_CELL;

      row[i] = mix_dots (0, mix_dots (upper[i], upper[i + SIDE], y & 255),
                         MAX (weight - CUT, 0) * STRENGTH / (256 - CUT));
    }
  for (int i = 0; i < size; i++)
    {
      const int x = ((i * step + step / 2) * DOTS_TO_A_CELL >> 8) + 128;

      /* A bright pixel would overflow. */
      if ((pixels[i] & 0x808080) == 0)
        pixels[i] += mix_dots (row[x >> 8], row[(x >> 8) + 1], x & 255);
    }
}

/* Returns: whether the quad to the lower right of @at has any of a picture. */
static gboolean
find_quad (Quad *quad, const McSeenArea *area, McPoint at)
{
  const int reach = MC_LANDMARK_RADIUS + 1, middle = MC_LANDMARK_SIDE / 2;

  quad->dots = NULL;
  for (int corner = 0; corner < 4 && quad->dots == NULL; corner++)
    {
      const McSeenCell *spot =
          mc_seen_area_at (area, (McPoint){ at.x + corner % 2, at.y + corner / 2 });
      const int x = spot->landmark_x - corner % 2, y = spot->landmark_y - corner / 2;
      const int inset = DOTS_TO_A_CELL / 2 - 1;

      if (spot->landmark != MC_LANDMARK_NONE && spot->shine == MC_SHINE_DARK
          && ABS (x - middle) <= reach && ABS (y - middle) <= reach)
        quad->dots = get_picture (spot->landmark)
                     + ((y * DOTS_TO_A_CELL + inset) * SIDE + x * DOTS_TO_A_CELL + inset);
    }
  for (int corner = 0; corner < 4 && quad->dots != NULL; corner++)
    quad->weights[corner / 2][corner % 2] =
        weight_at (area, (McPoint){ at.x + corner % 2, at.y + corner / 2 });
  return quad->dots != NULL;
}

void
mc_silhouette_paint (cairo_surface_t *tile, const McSeenArea *area, int size)
{
  const int width = cairo_image_surface_get_width (tile);
  const int height = cairo_image_surface_get_height (tile);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (tile);
  Quad quad;

  for (int top = 0; top < height; top += size)
    for (int left = 0; left < width; left += size)
      if (find_quad (&quad, area,
                     (McPoint){ area->x + MC_TILE_MARGIN + left / size,
                                area->y + MC_TILE_MARGIN + top / size }))
        for (int y = 0; y < size; y++)
          paint_row (&quad, pixels + (gsize) (top + y) * width + left, size,
                     (256 * y + 128) / size);
}
