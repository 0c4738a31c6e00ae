#include "mc-blend.h"
#include "mc-painter.h"
#include "mc-test.h"
#include "mc-tile-painter.h"

#define SIDE 9
#define N_CELLS (SIDE * SIDE)

/* Sometimes one of the Spectrum's pieces in place of @cell, in any colour that it may have. */
static McCell
spectrum_cell (McCell cell)
{
  static const McPiece pieces[] = { MC_PIECE_FIXED_SPLITTER, MC_PIECE_FIXED_PRISM, MC_PIECE_FILTER,
                                    MC_PIECE_SWITCH, MC_PIECE_DOOR };

  if (g_test_rand_bit ())
    return cell;
  cell.piece = pieces[g_test_rand_int_range (0, G_N_ELEMENTS (pieces))];
  cell.variant = cell.piece == MC_PIECE_FILTER ? 0 : g_test_rand_bit ();
  cell.color = mc_pieces[cell.piece].colors != 0 ? 1U << g_test_rand_int_range (0, 3) : MC_NO_COLOR;
  return cell;
}

static McCell
random_cell (gboolean with_looks, gboolean with_spectrum)
{
  static const McPiece pieces[] = { MC_PIECE_WALL,      MC_PIECE_WALL,         MC_PIECE_FLOOR,
                                    MC_PIECE_FLOOR,     MC_PIECE_FLOOR,        MC_PIECE_WATER,
                                    MC_PIECE_PORTAL,    MC_PIECE_FIXED_MIRROR, MC_PIECE_GROWTH,
                                    MC_PIECE_LIT_BEACON };
  McCell cell =
      MC_CELL (pieces[g_test_rand_int_range (0, G_N_ELEMENTS (pieces))], g_test_rand_bit ());

  if (with_looks)
    cell.look = g_test_rand_int_range (MC_LOOK_COLDEST, MC_LOOK_HOTTEST + 1);
  return with_spectrum ? spectrum_cell (cell) : cell;
}

static McGrid *
random_grid (gboolean with_looks, gboolean with_spectrum)
{
  McGrid *grid = mc_grid_new (SIDE, SIDE);

  for (int i = 0; i < N_CELLS; i++)
    grid->cells[i] = random_cell (with_looks, with_spectrum);
  mc_grid_set (grid, (McPoint){ 2, 4 }, MC_CELL (MC_PIECE_LAMP, MC_RIGHT));
  return grid;
}

typedef void (*Painter) (cairo_t *cr, const McScene *scene, double width, double height);

static cairo_surface_t *
paint (Painter painter, const McScene *scene, int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  painter (cr, scene, width, height);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

static const guint32 *
pixel_at (cairo_surface_t *image, int x, int y)
{
  return (const guint32 *) cairo_image_surface_get_data (image)
         + (gsize) y * cairo_image_surface_get_width (image) + x;
}

/* Whether @part is what @whole shows from @x,@y on. */
static gboolean
shows (cairo_surface_t *whole, cairo_surface_t *part, int x, int y)
{
  for (int row = 0; row < cairo_image_surface_get_height (part); row++)
    if (memcmp (pixel_at (whole, x, y + row), pixel_at (part, 0, row),
                cairo_image_surface_get_stride (part))
        != 0)
      return FALSE;
  return TRUE;
}

static void
test_dark_cells_change_no_pixel (gconstpointer painter)
{
  for (int round = 0; round < (g_test_thorough () ? 2000 : 90); round++)
    {
      const gboolean with_looks = round % 2 == 0, with_spectrum = round % 3 != 0;
      const int side = round % 10 == 0 ? 40 * SIDE : g_test_rand_int_range (SIDE, 16 * SIDE);
      g_autoptr (McGrid) grid = random_grid (with_looks, with_spectrum);
      g_auto (McBeam) beam = MC_BEAM_INIT;
      guint8 light[N_CELLS];

      for (int i = 0; i < N_CELLS; i++)
        light[i] = g_test_rand_bit () ? MC_LIGHT_MEMORY : MC_LIGHT_DARK;
      mc_beam_trace (&beam, grid);
      mc_light_cast (light, grid, &beam);

      const McScene scene = { grid, &beam, light, with_spectrum };
      g_autoptr (cairo_surface_t) before = paint (painter, &scene, side, side);
      for (int i = 0; i < N_CELLS; i++)
        if (light[i] == MC_LIGHT_DARK)
          grid->cells[i] = random_cell (with_looks, with_spectrum);

      g_autoptr (cairo_surface_t) after = paint (painter, &scene, side, side);
      g_assert_true (shows (before, after, 0, 0));
    }
}

static void
test_remembered_cells_do_change_pixels (void)
{
  g_autoptr (McGrid) rock = mc_test_grid (".█."), water = mc_test_grid (".~.");
  const guint8 light[] = { MC_LIGHT_DARK, MC_LIGHT_MEMORY, MC_LIGHT_DARK };
  g_autoptr (cairo_surface_t) first =
      paint (mc_paint_scene, &(McScene){ rock, NULL, light }, 36, 12);
  g_autoptr (cairo_surface_t) second =
      paint (mc_paint_scene, &(McScene){ water, NULL, light }, 36, 12);

  g_assert_false (shows (first, second, 0, 0));
}

static cairo_surface_t *
paint_tile (McAtlas *atlas, const McScene *scene, McPoint first, int span)
{
  const int side = span + 1 + 2 * MC_TILE_MARGIN;
  const McSceneBounds bounds = mc_scene_get_bounds (scene);
  g_autofree McSeenArea *seen = mc_visibility_see_scene (scene, MC_PROGRESS_DONE);
  g_autofree McSeenArea *area =
      mc_seen_area_new (first.x - MC_TILE_MARGIN, first.y - MC_TILE_MARGIN, side, side);

  mc_visibility_copy (seen, scene, area);
  return mc_tile_paint (atlas, &bounds, area);
}

static void
test_tiles_fit_without_seams (void)
{
  static const int sizes[] = { 1, 5, 8, 13, 22 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (McAtlas) atlas = mc_atlas_new (&mc_palette_screen, sizes[i]);
      g_autoptr (McGrid) grid = random_grid (TRUE, i > 1);
      g_auto (McBeam) beam = MC_BEAM_INIT;
      guint8 light[N_CELLS] = { 0 };
      const McScene scene = { grid, &beam, i % 2 == 0 ? light : NULL, i > 1 };

      mc_beam_trace (&beam, grid);
      mc_light_cast (light, grid, &beam);

      g_autoptr (cairo_surface_t) whole = paint_tile (atlas, &scene, (McPoint){ -1, -1 }, SIDE + 1);
      for (int y = 0; y < SIDE; y += 2)
        for (int x = 0; x < SIDE; x += 2)
          {
            g_autoptr (cairo_surface_t) part =
                paint_tile (atlas, &scene, (McPoint){ x - 1, y - 1 }, 2);
            g_assert_true (shows (whole, part, x * sizes[i], y * sizes[i]));
          }
    }
}

/* Cairo gets room for the whole sprite: of a source cut to one pixel it drops the glow. */
static void
check_blending (cairo_surface_t *sprite, McPoint corner, gboolean adds)
{
  const int side = 18, margin = 2 * cairo_image_surface_get_width (sprite) + side;
  g_autoptr (McGrid) grid = random_grid (FALSE, FALSE);
  g_autoptr (cairo_surface_t) ours = paint (mc_paint_scene, &(McScene){ grid }, side, side);
  g_autoptr (cairo_surface_t) cairos =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side + 2 * margin, side + 2 * margin);
  g_autoptr (cairo_t) cr = cairo_create (cairos);

  cairo_translate (cr, margin, margin);
  cairo_set_source_surface (cr, ours, 0, 0);
  cairo_paint (cr);
  cairo_set_operator (cr, adds ? CAIRO_OPERATOR_ADD : CAIRO_OPERATOR_OVER);
  cairo_set_source_surface (cr, sprite, corner.x, corner.y);
  cairo_paint (cr);

  mc_blend_image (ours, sprite, corner, adds);
  g_assert_true (shows (cairos, ours, margin, margin));
}

static void
test_blending_matches_cairo (void)
{
  const McSeenCell spot = { { MC_PIECE_FLOOR }, .arms = MC_ARMS_ACROSS };

  for (int size = 1; size <= 25; size++)
    for (int adds = FALSE; adds <= TRUE; adds++)
      {
        g_autoptr (cairo_surface_t) sprite =
            mc_sprite_draw ((McSprite){ MC_SPRITE_BEAM, spot }, &mc_palette_screen, size);
        const McPoint anywhere = { g_test_rand_int_range (-size - 1, 20),
                                   g_test_rand_int_range (-size - 1, 20) };

        check_blending (sprite, anywhere, adds);
        check_blending (sprite, (McPoint){ 1 - size, 1 - size }, adds);
      }
}

static void
striped_cave (McPoint at, McSeenCell *spot, gpointer origin)
{
  const gint64 x = *(gint64 *) origin + at.x;

  spot->cell = (McCell){ (x + at.y) % 3 == 0 ? MC_PIECE_WALL : MC_PIECE_FLOOR, 0, MC_LOOK_HOTTEST };
  spot->shine = MC_SHINE_MEMORY;
}

static void
test_texture_stays_put_when_the_window_shifts (void)
{
  const gint64 places[] = { -24, G_GINT64_CONSTANT (1000000000000000) };
  g_autoptr (McAtlas) atlas = mc_atlas_new (&mc_palette_screen, 16);
  g_autoptr (McGrid) grid = mc_grid_new (1, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      gint64 origin = places[i];
      McScene scene = { grid, NULL, NULL, FALSE, striped_cave, &origin, origin };
      g_autoptr (cairo_surface_t) before = paint_tile (atlas, &scene, (McPoint){ 20, 4 }, 8);

      scene.origin_x = origin += 16;

      g_autoptr (cairo_surface_t) after = paint_tile (atlas, &scene, (McPoint){ 4, 4 }, 8);
      g_autoptr (cairo_surface_t) elsewhere = paint_tile (atlas, &scene, (McPoint){ 7, 4 }, 8);
      g_assert_true (shows (before, after, 0, 0));
      g_assert_false (shows (before, elsewhere, 0, 0));
    }
}

static void
unseen_cave (McPoint at, McSeenCell *spot, gpointer data)
{
}

/* How much the columns @x and @x + 1 differ in blue. */
static int
step_between_columns (cairo_surface_t *image, int x)
{
  int sum = 0;

  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    sum +=
        ABS ((int) (*pixel_at (image, x, y) & 0xff) - (int) (*pixel_at (image, x + 1, y) & 0xff));
  return sum;
}

static void
test_mist_has_no_seam_at_zero (void)
{
  const int span = 200;
  g_autoptr (McAtlas) atlas = mc_atlas_new (&mc_palette_screen, 1);
  g_autoptr (McGrid) grid = mc_grid_new (1, 1);
  const McScene scene = { grid, .surround = unseen_cave };
  g_autoptr (cairo_surface_t) mist = paint_tile (atlas, &scene, (McPoint){ -span / 2, 9 }, span);
  int at_zero = 0, elsewhere = 0;

  for (int x = 0; x + 1 < span; x++)
    {
      int *steepest = ABS (x - span / 2) <= 2 ? &at_zero : &elsewhere;

      *steepest = MAX (*steepest, step_between_columns (mist, x));
    }
  g_assert_cmpint (at_zero, <=, elsewhere);
}

static void
test_scene_covers_any_rectangle (gconstpointer painter)
{
  static const McPoint sizes[] = { { 1, 1 }, { 3, 50 }, { 50, 7 }, { 161, 97 } };
  g_autoptr (McGrid) grid = random_grid (FALSE, FALSE);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (cairo_surface_t) image =
          paint (painter, &(McScene){ grid }, sizes[i].x, sizes[i].y);
      for (int pixel = 0; pixel < sizes[i].x * sizes[i].y; pixel++)
        g_assert_cmphex (*pixel_at (image, pixel, 0) >> 24, ==, 0xff);
    }
}

/* Returns: the share of pixels whose grey clearly differs. */
static double
grey_difference (cairo_surface_t *first, cairo_surface_t *second)
{
  const int n_pixels =
      cairo_image_surface_get_width (first) * cairo_image_surface_get_height (first);
  int n_different = 0;

  for (int i = 0; i < n_pixels; i++)
    {
      static const double weights[] = { 0.07, 0.72, 0.21 };
      double difference = 0;

      for (int c = 0; c < 3; c++)
        difference += weights[c]
                      * ((int) (*pixel_at (first, i, 0) >> 8 * c & 0xff)
                         - (int) (*pixel_at (second, i, 0) >> 8 * c & 0xff));
      n_different += fabs (difference) > 20;
    }
  return (double) n_different / n_pixels;
}

static void
test_thumbnail_shows_a_far_target (void)
{
  g_autoptr (McGrid) grid = mc_grid_new (100, 100);
  g_autofree guint8 *light = g_malloc0 (mc_grid_n_cells (grid));
  const McScene scene = { grid, NULL, light };

  mc_grid_set (grid, (McPoint){ 0, 0 }, MC_CELL (MC_PIECE_LAMP, MC_RIGHT));
  mc_grid_set (grid, (McPoint){ 99, 99 }, MC_CELL (MC_PIECE_TARGET, MC_RIGHT));

  g_autoptr (cairo_surface_t) right = paint (mc_paint_thumbnail, &scene, 200, 130);
  mc_grid_set (grid, (McPoint){ 99, 99 }, MC_CELL (MC_PIECE_TARGET, MC_UP));

  g_autoptr (cairo_surface_t) up = paint (mc_paint_thumbnail, &scene, 200, 130);
  g_assert_cmpfloat (grey_difference (right, up) * 200 * 130, >, 30);
}

static void
test_icons_differ_without_colour (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("█.~▲►▼◄△▷▽◁╱╲/\\◆17♣");
  g_autoptr (GPtrArray) icons =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  for (int i = 0; i < grid->width; i++)
    {
      cairo_surface_t *icon = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 32, 32);
      g_autoptr (cairo_t) cr = cairo_create (icon);

      mc_paint_icon (cr, grid->cells[i], 32);
      for (int other = 0; other < i; other++)
        g_assert_cmpfloat (grey_difference (icon, icons->pdata[other]), >, 0.04);
      g_ptr_array_add (icons, icon);
    }
}

static void
test_biomes_blend_at_their_borders (void)
{
  for (int look = MC_LOOK_COLDEST; look < MC_LOOK_HOTTEST; look++)
    {
      const McColor here = mc_cell_color ((McCell){ MC_PIECE_FLOOR, 0, look });
      const McColor next = mc_cell_color ((McCell){ MC_PIECE_FLOOR, 0, look + 1 });
      g_assert_cmpfloat (fabs (here.red - next.red) + fabs (here.blue - next.blue), <, 0.06);
    }
  g_assert_cmpfloat (mc_cell_color ((McCell){ MC_PIECE_FLOOR, 0, MC_LOOK_COLDEST }).blue, >,
                     mc_cell_color ((McCell){ MC_PIECE_FLOOR, 0, MC_LOOK_HOTTEST }).blue + 0.2);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_data_func ("/painter/dark-cells-change-no-pixel", mc_paint_scene,
                        test_dark_cells_change_no_pixel);
  g_test_add_data_func ("/painter/dark-cells-change-no-pixel-of-a-thumbnail", mc_paint_thumbnail,
                        test_dark_cells_change_no_pixel);
  g_test_add_func ("/painter/thumbnail-of-the-largest-cave-shows-its-target",
                   test_thumbnail_shows_a_far_target);
  g_test_add_func ("/painter/remembered-cells-do-change-pixels",
                   test_remembered_cells_do_change_pixels);
  g_test_add_func ("/painter/sprites-blend-as-in-cairo", test_blending_matches_cairo);
  g_test_add_func ("/painter/tiles-fit-without-seams", test_tiles_fit_without_seams);
  g_test_add_func ("/painter/texture-stays-put-when-the-window-shifts",
                   test_texture_stays_put_when_the_window_shifts);
  g_test_add_func ("/painter/mist-has-no-seam-at-zero", test_mist_has_no_seam_at_zero);
  g_test_add_data_func ("/painter/scene-covers-any-rectangle", mc_paint_scene,
                        test_scene_covers_any_rectangle);
  g_test_add_data_func ("/painter/thumbnail-covers-any-rectangle", mc_paint_thumbnail,
                        test_scene_covers_any_rectangle);
  g_test_add_func ("/painter/icons-differ-without-colour", test_icons_differ_without_colour);
  g_test_add_func ("/painter/biomes-blend-at-their-borders", test_biomes_blend_at_their_borders);
  return g_test_run ();
}
