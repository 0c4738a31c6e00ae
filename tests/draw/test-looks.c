/* What must be told apart at a glance. These compare greys, so that colour is no help. */
#include "mc-marks.h"
#include "mc-test.h"
#include "mc-tile-painter.h"

#define SIZE 24
#define CLEAR_DIFFERENCE 50

typedef enum
{
  PREVIEW,
  PENCIL,
  PLACED,
  IDLE,
  N_LOOKS
} Look;

static guint32
pixel_at (cairo_surface_t *image, int x, int y)
{
  return ((const guint32 *) cairo_image_surface_get_data (
      image))[y * cairo_image_surface_get_width (image) + x];
}

static double
grey_of (guint32 pixel)
{
  return 0.21 * (pixel >> 16 & 0xff) + 0.72 * (pixel >> 8 & 0xff) + 0.07 * (pixel & 0xff);
}

/* Every look lies on the same ground, and has no beam to give it away. */
static cairo_surface_t *
paint_look (McAtlas *atlas, McCell piece, Look look)
{
  g_autofree McSeenArea *area = mc_seen_area_new (-2, -2, 5, 5);

  for (int i = 0; i < area->width * area->height; i++)
    area->spots[i] = (McSeenCell){ { MC_PIECE_FLOOR }, .shine = MC_SHINE_HALF };
  if (look >= PLACED)
    *mc_seen_area_at (area, (McPoint){ 0, 0 }) =
        (McSeenCell){ piece, .shine = MC_SHINE_HALF, .lit = look == PLACED };

  cairo_surface_t *image = mc_tile_paint (atlas, &(McSceneBounds){ .endless = TRUE }, area);
  g_autoptr (cairo_t) cr = mc_cairo_begin (image, SIZE);
  if (look < PLACED)
    mc_draw_mark (
        cr, mc_atlas_get_palette (atlas),
        &(McMark){ look == PREVIEW ? MC_MARK_GHOST : MC_MARK_PENCIL_PIECE, .cell = piece },
        1.0 / SIZE);
  return image;
}

/* Returns: how much of a cell clearly differs. */
static double
difference (McAtlas *atlas, McCell piece, Look one, McCell other_piece, Look other)
{
  g_autoptr (cairo_surface_t) first = paint_look (atlas, piece, one);
  g_autoptr (cairo_surface_t) second = paint_look (atlas, other_piece, other);
  int n_different = 0;

  for (int y = 0; y < 2 * SIZE; y++)
    for (int x = 0; x < 2 * SIZE; x++)
      n_different += fabs (grey_of (pixel_at (first, x, y)) - grey_of (pixel_at (second, x, y)))
                     > CLEAR_DIFFERENCE;
  return (double) n_different / (SIZE * SIZE);
}

static void
test_looks (gconstpointer palette)
{
  g_autoptr (McAtlas) atlas = mc_atlas_new (palette, SIZE);

  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    for (Look one = 0; one < N_LOOKS; one++)
      for (Look other = 0; other < one; other++)
        {
          const McCell piece = mc_stock_piece (kind, MC_SLASH);

          g_assert_cmpfloat (difference (atlas, piece, one, piece, other), >, 0.09);
        }
}

static void
test_kinds (void)
{
  g_autoptr (McAtlas) atlas = mc_atlas_new (&mc_palette_screen, SIZE);

  for (Look look = 0; look < N_LOOKS; look++)
    for (McStockKind one = 0; one < MC_N_STOCK_KINDS; one++)
      for (McStockKind other = 0; other < one; other++)
        g_assert_cmpfloat (difference (atlas, mc_stock_piece (one, MC_SLASH), look,
                                       mc_stock_piece (other, MC_SLASH), look),
                           >, 0.015);
}

static void
test_target (gconstpointer palette)
{
  for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
    {
      g_autoptr (cairo_surface_t) image = mc_image_new (100, 100, 1);
      g_autoptr (cairo_t) cr = mc_cairo_begin (image, 100);

      mc_shape_draw_layer (cr, &(McDrawnPiece){ palette, MC_CELL (MC_PIECE_TARGET, way) },
                           MC_LAYER_TOP);
      for (McDirection side = 0; side < MC_N_DIRECTIONS; side++)
        {
          const McPoint out = mc_point_step ((McPoint){ 0, 0 }, side);

          /* Only the arrow, on the way in, stands between the middle and the cell's side. */
          for (int depth = 28; depth < 42; depth++)
            g_assert_cmpint (pixel_at (image, 50 + out.x * depth, 50 + out.y * depth) != 0, ==,
                             side == mc_direction_opposite (way));
        }
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_data_func ("/looks/preview-pencil-placed-and-idle-differ", &mc_palette_screen,
                        test_looks);
  g_test_add_data_func ("/looks/preview-pencil-placed-and-idle-differ-in-high-contrast",
                        &mc_palette_contrast, test_looks);
  g_test_add_func ("/looks/kinds-of-piece-differ-in-each-look", test_kinds);
  g_test_add_data_func ("/looks/target-has-a-gap-wherever-light-passes", &mc_palette_screen,
                        test_target);
  g_test_add_data_func ("/looks/target-has-its-gaps-on-paper", &mc_palette_paper, test_target);
  return g_test_run ();
}
