/* What only the Endless Cave shows: trails, silhouettes, walls and stars. */
#include "mc-painter.h"
#include "mc-test.h"
#include "mc-tile-painter.h"

#define SIZE 12
#define MIDDLE ((McPoint){ 16, 16 })

/* Returns: (transfer full): a landmark's square, all dark. */
static McSeenArea *
square_new (McLandmarkKind kind)
{
  McSeenArea *area = mc_seen_area_new (0, 0, MC_LANDMARK_SIDE, MC_LANDMARK_SIDE);

  for (int i = 0; i < MC_LANDMARK_SIDE * MC_LANDMARK_SIDE; i++)
    area->spots[i] = (McSeenCell){ .landmark = kind,
                                   .landmark_x = i % MC_LANDMARK_SIDE,
                                   .landmark_y = i / MC_LANDMARK_SIDE };
  return area;
}

static cairo_surface_t *
paint (const McSeenArea *area)
{
  g_autoptr (McAtlas) atlas = mc_atlas_new (&mc_palette_screen, SIZE);

  return mc_tile_paint (atlas, &(McSceneBounds){ .endless = TRUE }, area);
}

/* @x and @y count pixels from the corner of the cell 0,0, for an area that starts there. */
static guint32
pixel_at (cairo_surface_t *image, int x, int y)
{
  const int start = MC_TILE_MARGIN * SIZE + mc_tile_inset (SIZE);

  return ((const guint32 *) cairo_image_surface_get_data (
      image))[(y - start) * cairo_image_surface_get_width (image) + x - start];
}

static int
count_differences (cairo_surface_t *first, cairo_surface_t *second, McPoint cell, int side)
{
  int count = 0;

  for (int y = cell.y * SIZE; y < (cell.y + side) * SIZE; y++)
    for (int x = cell.x * SIZE; x < (cell.x + side) * SIZE; x++)
      count += pixel_at (first, x, y) != pixel_at (second, x, y);
  return count;
}

static cairo_surface_t *
paint_with (McLandmarkKind kind, McSeenCell middle, McSeenCell to_the_right)
{
  g_autofree McSeenArea *area = square_new (kind);

  *mc_seen_area_at (area, MIDDLE) = middle;
  *mc_seen_area_at (area, mc_point_step (MIDDLE, MC_RIGHT)) = to_the_right;
  return paint (area);
}

static McSeenCell
remembered (McPiece piece)
{
  return (McSeenCell){ { piece, .look = 128 }, .shine = MC_SHINE_MEMORY };
}

static void
test_silhouettes (void)
{
  cairo_surface_t *images[MC_N_LANDMARK_KINDS];

  for (McLandmarkKind kind = 0; kind < MC_N_LANDMARK_KINDS; kind++)
    {
      images[kind] = paint_with (kind, remembered (MC_PIECE_FLOOR), remembered (MC_PIECE_FLOOR));
      g_assert_cmpint (count_differences (images[0], images[kind], MIDDLE, 1), ==, 0);
      for (McLandmarkKind other = 0; other < kind; other++)
        g_assert_cmpint (count_differences (images[other], images[kind], (McPoint){ 4, 4 }, 24), >,
                         100L * SIZE * SIZE);
    }
  for (McLandmarkKind kind = 0; kind < MC_N_LANDMARK_KINDS; kind++)
    cairo_surface_destroy (images[kind]);
}

static int
red_in_the_middle (McSeenCell spot)
{
  g_autoptr (cairo_surface_t) image = paint_with (MC_LANDMARK_NONE, spot, spot);
  int sum = 0;

  for (int y = 0; y < SIZE; y++)
    sum += (int) (pixel_at (image, MIDDLE.x * SIZE + SIZE - 2, MIDDLE.y * SIZE + y) >> 16 & 0xff);
  return sum;
}

static void
test_trail (void)
{
  McSeenCell trail = remembered (MC_PIECE_FLOOR), beam = trail, other_way = trail;
  const int bare = red_in_the_middle (trail);

  trail.trail = beam.arms = 1U << MC_RIGHT;
  other_way.trail = 1U << MC_LEFT;
  g_assert_cmpint (red_in_the_middle (trail) - bare, >, 200);
  g_assert_cmpint (red_in_the_middle (trail) - bare, <, (red_in_the_middle (beam) - bare) * 3 / 5);
  g_assert_cmpint (red_in_the_middle (other_way) - bare, <, 40);
}

static int
compare_middles (McSeenCell first, McSeenCell beside_first, McSeenCell second,
                 McSeenCell beside_second)
{
  g_autoptr (cairo_surface_t) one = paint_with (MC_LANDMARK_NONE, first, beside_first);
  g_autoptr (cairo_surface_t) other = paint_with (MC_LANDMARK_NONE, second, beside_second);

  return count_differences (one, other, MIDDLE, 1);
}

static void
test_walls_join (void)
{
  const McSeenCell wall = remembered (MC_PIECE_MASONRY);

  g_assert_cmpint (compare_middles (wall, wall, wall, remembered (MC_PIECE_FLOOR)), >=, SIZE);
}

static void
test_star_or_arrow (void)
{
  const McSeenCell floor = remembered (MC_PIECE_FLOOR);
  McSeenCell up = remembered (MC_PIECE_LIT_BEACON), down = up;

  down.cell.variant = MC_DOWN;
  g_assert_cmpint (compare_middles (up, floor, down, floor), >, 20);
  up.pose = down.pose = MC_POSE_ACTIVE;
  g_assert_cmpint (compare_middles (up, floor, down, floor), ==, 0);
}

static GBytes *
picture_of (int index)
{
  g_autoptr (cairo_surface_t) image = mc_image_new (24, 24, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const int tool = index % MC_N_CAVE_TOOLS;

  if (index < MC_N_CAVE_TOOLS)
    mc_paint_cave_tool (cr, tool, 24);
  else if (index < 2 * MC_N_CAVE_TOOLS)
    mc_paint_icon (cr, MC_CELL (MC_PIECE_VAULT, tool), 24);
  else
    mc_paint_landmark (cr, index - 2 * MC_N_CAVE_TOOLS, 24);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return g_bytes_new (cairo_image_surface_get_data (image), sizeof (guint32) * 24 * 24);
}

static void
test_pictures_differ (void)
{
  g_autoptr (GHashTable) pictures =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (int i = 0; i < 2 * MC_N_CAVE_TOOLS + MC_N_LANDMARK_KINDS; i++)
    g_assert_true (g_hash_table_add (pictures, picture_of (i)));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/cave/silhouettes-differ-and-keep-off-seen-cells", test_silhouettes);
  g_test_add_func ("/cave/trail-shows-its-arms-and-is-weaker-than-the-beam", test_trail);
  g_test_add_func ("/cave/walls-join-their-neighbours", test_walls_join);
  g_test_add_func ("/cave/lit-beacon-shows-its-arrow-until-it-has-a-star", test_star_or_arrow);
  g_test_add_func ("/cave/tools-vaults-and-landmarks-differ", test_pictures_differ);
  return g_test_run ();
}
