/* A board in a cave without edges: its frame, its rooms and the lamp's flight. */
#include "mc-driver.h"
#include "mc-sample-cave.h"
#include "mc-tile-cache.h"

#define WIDTH 600
#define HEIGHT 416
#define HOME ((McPoint){ 0, 0 })
#define AWAY ((McPoint){ 48, 32 })

static McSampleCave cave;
static GtkWindow *window;
static int n_clicks, n_settled;

static void
count (int *counter)
{
  (*counter)++;
}

static void
rest (void)
{
  mc_driver_wait_for (!mc_board_is_animating (cave.board));
  mc_driver_settle ();
}

static void
set_up (gpointer fixture, gconstpointer test)
{
  cave = (McSampleCave){ .explored = G_MAXINT };
  window = mc_sample_cave_open (&cave, GTK_WINDOW (mc_driver_start ()), WIDTH, HEIGHT);
  rest ();
  n_clicks = n_settled = 0;
  g_signal_connect_swapped (cave.board, "clicked", G_CALLBACK (count), &n_clicks);
  g_signal_connect_swapped (cave.board, "settled", G_CALLBACK (count), &n_settled);
}

static void
tear_down (gpointer fixture, gconstpointer test)
{
  gtk_window_destroy (window);
  mc_driver_stop ();
}

static void
animate (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

static graphene_rect_t
bounds_of (McPoint site)
{
  return mc_board_get_cell_bounds (cave.board, mc_sample_cave_get_cell (&cave, site));
}

static void
assert_framed (McPoint lamp)
{
  g_assert_cmpfloat (bounds_of (lamp).size.width, ==, 16);
  g_assert_cmpfloat (bounds_of (lamp).origin.x, ==, WIDTH / 2.0 - 8);
  g_assert_cmpfloat (bounds_of (lamp).origin.y, ==, HEIGHT / 2.0 - 8);
}

static void
test_frame (void)
{
  assert_framed (HOME);
  mc_board_zoom (cave.board, 0.1);
  g_assert_cmpfloat (bounds_of (HOME).size.width, ==, 8);
  mc_board_pan (cave.board, 90, 40);
  mc_board_fit (cave.board);
  assert_framed (HOME);
}

static void
test_room (void)
{
  const graphene_rect_t before = bounds_of (MC_SAMPLE_ROOM);
  g_autoptr (GBytes) outside = mc_driver_take_picture ();

  animate ();
  mc_sample_cave_enter_room (&cave, MC_SAMPLE_ROOM);

  const graphene_rect_t after = bounds_of (MC_SAMPLE_ROOM);
  g_assert_true (graphene_rect_equal (&before, &after));
  rest ();
  g_assert_cmpfloat (bounds_of (MC_SAMPLE_ROOM).size.width, ==, 36);
  mc_sample_cave_show (&cave, HOME, MC_SHOW_MOVE);
  mc_board_fit (cave.board);

  g_autoptr (GBytes) again = mc_driver_take_picture ();
  g_assert_true (g_bytes_equal (outside, again));
}

static void
test_surround_changes (void)
{
  g_autoptr (GBytes) before = mc_driver_take_picture ();

  mc_board_pan (cave.board, 16 * 48, 0);

  g_autoptr (GBytes) explored = mc_driver_take_picture ();
  cave.explored = 0;
  gtk_widget_queue_draw (GTK_WIDGET (cave.board));

  g_autoptr (GBytes) dark = mc_driver_take_picture ();
  g_assert_false (g_bytes_equal (explored, before));
  g_assert_false (g_bytes_equal (explored, dark));
  rest ();
  cave.n_looks = 0;
  mc_driver_xdotool ("sleep 0.2");
  g_assert_cmpint (cave.n_looks, ==, 0);
}

static void
test_flight (void)
{
  animate ();
  mc_sample_cave_travel (&cave, HOME, AWAY);
  assert_framed (HOME);
  mc_driver_wait_for (n_settled > 0);
  g_assert_cmpfloat (fabs (bounds_of (AWAY).origin.x - WIDTH / 2.0), <, 32);

  g_autoptr (GBytes) flown = mc_driver_take_picture ();
  assert_framed (AWAY);
  g_assert_cmpint (n_settled, ==, 1);
  mc_sample_cave_show (&cave, AWAY, MC_SHOW_FRESH);

  g_autoptr (GBytes) fresh = mc_driver_take_picture ();
  g_assert_true (g_bytes_equal (flown, fresh));
}

static void
test_flight_without_animations (void)
{
  mc_sample_cave_travel (&cave, HOME, AWAY);
  assert_framed (AWAY);
  mc_driver_wait_for (n_settled == 1);
}

static void
test_flight_ends (void)
{
  static const char *const inputs[] = { "click 1", "key space" };

  mc_driver_keys ("Home");
  mc_driver_hover_cell (mc_sample_cave_get_cell (&cave, HOME));
  animate ();
  for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++)
    {
      mc_sample_cave_travel (&cave, HOME, AWAY);
      mc_driver_xdotool_unheard (inputs[i]);
      rest ();
      assert_framed (AWAY);
      g_assert_cmpint (n_clicks, ==, 0);
    }
  mc_sample_cave_travel (&cave, AWAY, HOME);
  mc_sample_cave_show (&cave, HOME, MC_SHOW_MOVE);
  assert_framed (HOME);
}

static void
run (gpointer fixture, gconstpointer test)
{
  ((GTestFunc) test) ();
}

static void
add (const char *path, GTestFunc test)
{
  g_test_add_vtable (path, 0, (gconstpointer) test, set_up, run, tear_down);
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  add ("/endless/fitted-view-is-the-scenes-frame", test_frame);
  add ("/endless/room-is-entered-and-left-without-a-jump", test_room);
  add ("/endless/surround-is-asked-on-a-redraw-and-never-at-rest", test_surround_changes);
  add ("/endless/flight-ends-on-the-frame-and-then-settles", test_flight);
  add ("/endless/flight-without-animations-ends-at-once", test_flight_without_animations);
  add ("/endless/click-key-or-scene-ends-a-flight-harmlessly", test_flight_ends);
  return g_test_run ();
}
