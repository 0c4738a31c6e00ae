#include "mc-camera.h"
#include "mc-test.h"

static void
no_surround (McPoint at, McSeenCell *spot, gpointer data)
{
}

static McCamera
fitted_camera (int columns, int rows, McViewport viewport, gboolean endless)
{
  g_autoptr (McGrid) grid = mc_grid_new (columns, rows);
  McCamera camera = { 0 };

  mc_camera_set_scene (&camera, &(McScene){ grid, .surround = endless ? no_surround : NULL });
  mc_camera_fit (&camera, (McPoint){ columns / 2, rows / 2 });
  mc_camera_arrive (&camera);
  mc_camera_set_viewport (&camera, viewport);
  return camera;
}

static const McViewport laptop = { 1280, 800, 1, { 0, 0, 1280, 740 } };

static gboolean
is_in_view (const McCamera *camera, McPoint at)
{
  const cairo_rectangle_int_t *clear = &camera->viewport.clear;
  const McPoint corner = mc_camera_get_corner (camera, at);
  const int size = mc_camera_get_size (camera);

  return corner.x >= clear->x && corner.y >= clear->y && corner.x + size <= clear->x + clear->width
         && corner.y + size <= clear->y + clear->height;
}

static void
test_any_grid_fits_and_each_pixel_has_its_cell (void)
{
  for (int round = 0; round < 2000; round++)
    {
      const double scale = g_test_rand_int_range (3, 10) / 4.0;
      const int top = g_test_rand_int_range (0, 80);
      const int width = (int) (scale * g_test_rand_int_range (360, 2000)),
                height = (int) (scale * g_test_rand_int_range (300, 1200));
      const McPoint last = { g_test_rand_int_range (4, 100), g_test_rand_int_range (4, 100) };
      const McCamera camera = fitted_camera (
          last.x + 1, last.y + 1,
          (McViewport){ width, height, scale, { 0, top, width, height - top } }, FALSE);
      const McPoint corner = mc_camera_get_corner (&camera, last);

      g_assert_true (is_in_view (&camera, (McPoint){ 0, 0 }) && is_in_view (&camera, last));
      g_assert_cmpfloat (mc_camera_get_size (&camera), <=, 96 * scale);
      mc_assert_point (mc_camera_get_cell (&camera, (McVector){ corner.x, corner.y }), last.x,
                       last.y);
      mc_assert_point (mc_camera_get_cell (&camera, (McVector){ corner.x - 0.1, corner.y - 0.1 }),
                       last.x - 1, last.y - 1);
    }
}

static void
test_zoom_keeps_the_cell_under_the_pointer (void)
{
  McCamera camera = fitted_camera (48, 48, laptop, TRUE);
  const McPoint corner = mc_camera_get_corner (&camera, (McPoint){ 5, 30 });
  const McVector pointer = { corner.x + 10, corner.y + 10 };
  const int size = mc_camera_get_size (&camera);

  mc_camera_zoom (&camera, 3, pointer);
  while (mc_camera_is_moving (&camera))
    {
      mc_camera_advance (&camera, 0.01, 0);
      mc_assert_point (mc_camera_get_cell (&camera, pointer), 5, 30);
    }
  g_assert_cmpint (mc_camera_get_size (&camera), ==, 3L * size);
}

static void
test_zooming_out_ends_in_the_fitted_view (void)
{
  const McCamera fitted = fitted_camera (100, 60, laptop, FALSE);
  const McPoint corner = mc_camera_get_corner (&fitted, (McPoint){ 99, 59 });
  McCamera camera = fitted;

  mc_camera_zoom (&camera, 5, (McVector){ 100, 100 });
  mc_camera_arrive (&camera);
  mc_camera_zoom (&camera, 0.01, (McVector){ 900, 700 });
  mc_camera_arrive (&camera);
  g_assert_true (camera.fitted);
  mc_assert_point (mc_camera_get_corner (&camera, (McPoint){ 99, 59 }), corner.x, corner.y);
}

static void
test_level_cannot_be_dragged_out_of_view (void)
{
  McCamera camera = fitted_camera (100, 100, laptop, FALSE);

  mc_camera_zoom (&camera, 6, mc_camera_get_middle (&camera));
  mc_camera_arrive (&camera);
  mc_camera_drag (&camera, (McVector){ 1e5, 1e5 });
  g_assert_true (is_in_view (&camera, (McPoint){ 0, 0 }));

  const McPoint corner = mc_camera_get_corner (&camera, (McPoint){ 0, 0 });
  mc_camera_drag (&camera, (McVector){ -30, -40 });
  mc_assert_point (mc_camera_get_corner (&camera, (McPoint){ 0, 0 }), corner.x - 30, corner.y - 40);
}

static void
test_any_cell_can_be_brought_into_view (void)
{
  McCamera camera = fitted_camera (100, 100, laptop, FALSE);

  for (int round = 0; round < 500; round++)
    {
      const McPoint at = { g_test_rand_int_range (0, 100), g_test_rand_int_range (0, 100) };

      mc_camera_zoom (&camera, g_test_rand_double_range (0.5, 2.2), (McVector){ 300, 200 });
      mc_camera_reveal (&camera, at);
      mc_camera_arrive (&camera);
      g_assert_true (is_in_view (&camera, at));
    }
}

static void
test_view_stays_on_the_cave_when_its_window_shifts (void)
{
  McCamera camera = fitted_camera (48, 48, laptop, TRUE);
  const McPoint corner = mc_camera_get_corner (&camera, (McPoint){ 30, 20 });

  mc_camera_shift (&camera, (McPoint){ -16, 16 });
  mc_assert_point (mc_camera_get_corner (&camera, (McPoint){ 14, 36 }), corner.x, corner.y);
  g_assert_false (mc_camera_is_moving (&camera));
}

static void
test_zoom_outwards_pauses_at_the_least_size (void)
{
  McCamera camera = fitted_camera (48, 48, laptop, TRUE);
  const int size = mc_camera_get_size (&camera);

  mc_camera_zoom (&camera, 0.7, (McVector){ 300, 200 });
  mc_camera_advance (&camera, 1, size);
  g_assert_cmpint (mc_camera_get_size (&camera), ==, size);
  g_assert_true (mc_camera_is_zooming (&camera));
  mc_camera_advance (&camera, 1, mc_camera_get_goal_size (&camera));
  g_assert_cmpint (mc_camera_get_size (&camera), <, size);
  g_assert_false (mc_camera_is_zooming (&camera));

  /* A goal between two sizes must be within reach from either. */
  for (int i = 0; i < 20; i++)
    {
      mc_camera_zoom (&camera, 0.995, (McVector){ 300, 200 });
      mc_camera_advance (&camera, 1, mc_camera_get_goal_size (&camera));
      g_assert_false (mc_camera_is_zooming (&camera));
    }
}

static void
test_frame_fits_or_keeps_the_lamp (void)
{
  for (int round = 0; round < 500; round++)
    {
      McCamera camera = fitted_camera (48, 48, laptop, TRUE);
      const McPoint far = { g_test_rand_int_range (-200, 200), g_test_rand_int_range (-90, 90) };
      const McPoint lamp = { 0, 0 };

      mc_camera_frame (&camera, mc_frame_between (lamp, far, lamp));
      mc_camera_arrive (&camera);
      g_assert_true (is_in_view (&camera, lamp));
      g_assert_true (is_in_view (&camera, far) || mc_camera_get_size (&camera) == 12);
      g_assert_cmpint (mc_camera_get_size (&camera), <=, 64);
    }
}

static void
test_band_that_grows_does_not_jolt_the_view (void)
{
  McCamera camera = fitted_camera (48, 48, laptop, TRUE);
  const McPoint first = { 0, 0 }, last = { 20, 20 };

  mc_camera_frame (&camera, mc_frame_between (first, last, first));
  mc_camera_arrive (&camera);

  const McPoint corner = mc_camera_get_corner (&camera, first);
  mc_camera_set_viewport (&camera, (McViewport){ 1280, 800, 1, { 0, 100, 1280, 640 } });
  mc_assert_point (mc_camera_get_corner (&camera, first), corner.x, corner.y);
  mc_camera_arrive (&camera);
  g_assert_true (is_in_view (&camera, first) && is_in_view (&camera, last));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/camera/any-grid-fits-and-each-pixel-has-its-cell",
                   test_any_grid_fits_and_each_pixel_has_its_cell);
  g_test_add_func ("/camera/zoom-keeps-the-cell-under-the-pointer",
                   test_zoom_keeps_the_cell_under_the_pointer);
  g_test_add_func ("/camera/zooming-out-ends-in-the-fitted-view",
                   test_zooming_out_ends_in_the_fitted_view);
  g_test_add_func ("/camera/level-cannot-be-dragged-out-of-view",
                   test_level_cannot_be_dragged_out_of_view);
  g_test_add_func ("/camera/any-cell-can-be-brought-into-view",
                   test_any_cell_can_be_brought_into_view);
  g_test_add_func ("/camera/view-stays-on-the-cave-when-its-window-shifts",
                   test_view_stays_on_the_cave_when_its_window_shifts);
  g_test_add_func ("/camera/zoom-outwards-pauses-at-the-least-size",
                   test_zoom_outwards_pauses_at_the_least_size);
  g_test_add_func ("/camera/frame-fits-or-keeps-the-lamp-in-view",
                   test_frame_fits_or_keeps_the_lamp);
  g_test_add_func ("/camera/band-that-grows-does-not-jolt-the-view",
                   test_band_that_grows_does_not_jolt_the_view);
  return g_test_run ();
}
