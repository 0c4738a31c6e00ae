/* What happens to the light, the tiles and the view when a cave's grid moves, frame by frame. */
#include "mc-lamp-flight.h"
#include "mc-test.h"
#include "mc-tile-cache.h"

#define FRAME (1.0 / 60)
#define LAMP ((McPoint){ 1, 1 })

typedef struct
{
  McSceneAnimator animator;
  McCamera camera;
} View;

static void
remembered_floor (McPoint at, McSeenCell *spot, gpointer data)
{
  if (spot->beyond)
    *spot = (McSeenCell){ { MC_PIECE_FLOOR }, .shine = MC_SHINE_MEMORY };
}

static void
show (View *self, int side, McPoint origin)
{
  g_autoptr (McGrid) grid = mc_grid_new (side, side);
  g_autofree guint8 *light = g_malloc (mc_grid_n_cells (grid));
  g_auto (McBeam) beam = MC_BEAM_INIT;
  const McScene scene = { grid, &beam, light, FALSE, remembered_floor, NULL, origin.x, origin.y };

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      grid->cells[i] = MC_CELL (MC_PIECE_FLOOR, 0);
      light[i] = MC_LIGHT_MEMORY;
    }
  mc_grid_set (grid, LAMP, MC_CELL (MC_PIECE_LAMP, MC_RIGHT));
  mc_beam_trace (&beam, grid);
  mc_light_cast (light, grid, &beam);
  mc_camera_shift (&self->camera, mc_scene_animator_show (&self->animator, &scene, MC_SHOW_MOVE));
  mc_camera_set_scene (&self->camera, &scene);
}

static void
start (View *self)
{
  *self = (View){ 0 };
  show (self, 48, (McPoint){ 0, 0 });
  mc_camera_set_viewport (&self->camera, (McViewport){ 800, 600, 1, { 0, 0, 800, 600 } });
  mc_camera_fit (&self->camera, LAMP);
  mc_camera_arrive (&self->camera);
  mc_scene_animator_advance (&self->animator, INFINITY);
}

static McSeenCell
spot_at (const View *self, McPoint at)
{
  g_autofree McSeenArea *area = mc_seen_area_new (at.x, at.y, 1, 1);

  mc_scene_animator_copy (&self->animator, area);
  return area->spots[0];
}

static void
test_tiles_and_light_stay (void)
{
  McTileCache *cache = mc_tile_cache_new (&mc_palette_screen, 20);
  const McPoint origin = { -7, 5 }, on_old_beam = { 9 - origin.x, 1 - origin.y };
  View view;

  start (&view);
  mc_tile_cache_follow (cache, &view.animator.scene);
  mc_tile_cache_refresh (cache, &view.animator, &view.camera);
  show (&view, 9, origin);
  g_assert_true (mc_tile_cache_follow (cache, &view.animator.scene));
  g_assert_cmpint (mc_tile_cache_get_spot (cache, (McPoint){ 8, -4 }).cell.piece, ==,
                   MC_PIECE_LAMP);

  mc_scene_animator_carry_on (&view.animator, mc_tile_cache_recall (cache));
  g_assert_cmpint (spot_at (&view, on_old_beam).shine, ==, MC_SHINE_FULL);
  g_assert_cmpint (spot_at (&view, (McPoint){ 5, 1 }).shine, >=, MC_SHINE_MEMORY);
  g_assert_cmpuint (spot_at (&view, (McPoint){ 5, 1 }).arms, ==, MC_ARMS_ACROSS);
  mc_scene_animator_advance (&view.animator, 1);
  g_assert_cmpint (spot_at (&view, on_old_beam).shine, ==, MC_SHINE_MEMORY);
  mc_tile_cache_free (cache);
  mc_scene_animator_clear (&view.animator);
}

static void
check_flight (const McPoint *way, int n_points, int most_cuts)
{
  View view;
  McLampFlight flight = { &view.animator, &view.camera };
  int n_frames = 0, n_cuts = 0;

  start (&view);
  show (&view, 48, (McPoint){ LAMP.x - way[0].x, LAMP.y - way[0].y });
  for (mc_lamp_flight_start (&flight, way, n_points); mc_lamp_flight_is_under_way (&flight);
       n_frames++)
    {
      const McVector lamp = mc_lamp_flight_look_back (&flight, 0).place, focus = view.camera.focus;

      g_assert_cmpfloat (fabs (lamp.x - focus.x), <, mc_camera_get_view (&view.camera).x / 2);
      g_assert_cmpfloat (fabs (lamp.y - focus.y), <, mc_camera_get_view (&view.camera).y / 2);
      g_assert_cmpint (spot_at (&view, LAMP).cell.piece, ==, MC_PIECE_FLOOR);
      g_assert_cmpuint (spot_at (&view, LAMP).arms, ==, 0);
      mc_lamp_flight_advance (&flight, FRAME);
      mc_scene_animator_advance (&view.animator, FRAME);
      n_cuts += hypot (view.camera.focus.x - focus.x, view.camera.focus.y - focus.y) > 6;
    }
  g_assert_cmpint (n_cuts, <=, most_cuts);
  g_assert_true (n_frames >= 0.5 / FRAME && n_frames <= 1.12 / FRAME);
  g_assert_cmpint (spot_at (&view, LAMP).cell.piece, ==, MC_PIECE_LAMP);
  mc_scene_animator_clear (&view.animator);
}

static void
test_camera_keeps_the_lamp (void)
{
  const McPoint winding[] = { { -30, 40 }, { 30, 40 }, { 30, -20 }, { 1, -20 }, LAMP };
  const McPoint long_way[] = { { -5000, 1 }, LAMP };
  const McPoint jump[] = { { 900, 700 }, { 890, 700 }, { 1, 9 }, LAMP };
  const McPoint no_way[] = { LAMP };

  check_flight (winding, G_N_ELEMENTS (winding), 0);
  check_flight (long_way, G_N_ELEMENTS (long_way), 0);
  check_flight (jump, G_N_ELEMENTS (jump), 1);
  check_flight (no_way, G_N_ELEMENTS (no_way), 0);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/travel/tiles-and-light-stay-when-the-grid-moves", test_tiles_and_light_stay);
  g_test_add_func ("/travel/camera-keeps-the-flying-lamp-in-view", test_camera_keeps_the_lamp);
  return g_test_run ();
}
