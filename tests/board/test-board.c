/* A board alone in a window, under real pointer and key events. Its signals go to a log. */
#include "mc-drawing-helpers.h"
#include "mc-driver.h"

static McBoard *board;
static GString *signals;
static gboolean wants_strokes;

static gboolean
log_cell (const char *name, int x, int y, McButton button)
{
  g_string_append_printf (signals, "%s %d,%d%s; ", name, x, y,
                          button == MC_BUTTON_SECONDARY ? " right" : "");
  return TRUE;
}

static void
log_plain (const char *name)
{
  g_string_append_printf (signals, "%s; ", name);
}

static gboolean
on_stroke_begin (void)
{
  return wants_strokes;
}

static void
show (int side, McShow how)
{
  g_autoptr (McGrid) grid = mc_grid_new (side, side);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  for (int x = 1; x < side - 1; x++)
    mc_grid_set (grid, (McPoint){ x, 1 },
                 MC_CELL (x == 1 ? MC_PIECE_LAMP : MC_PIECE_FLOOR, x == 1));
  mc_beam_trace (&beam, grid);
  mc_board_show (board, &(McScene){ grid, &beam }, how);
}

static void
expect (const char *log)
{
  mc_driver_wait_for (signals->len >= strlen (log));
  g_assert_cmpstr (signals->str, ==, log);
  g_string_truncate (signals, 0);
}

static void
set_up (gpointer fixture, gconstpointer test)
{
  static char names[][16] = { "clicked",    "long-pressed",  "stroke-update",
                              "stroke-end", "stroke-cancel", "settled" };
  GtkWindow *parent = GTK_WINDOW (mc_driver_start ());

  board = g_object_new (MC_TYPE_BOARD, NULL);
  signals = g_string_new (NULL);
  wants_strokes = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_signal_connect_swapped (board, names[i],
                              i < 4 ? G_CALLBACK (log_cell) : G_CALLBACK (log_plain), names[i]);
  g_signal_connect (board, "stroke-begin", G_CALLBACK (on_stroke_begin), NULL);
  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "transient-for", parent, "decorated", FALSE,
                                    "default-width", 400, "default-height", 300, "child", board,
                                    NULL));
  show (9, MC_SHOW_FRESH);
  expect ("settled; ");
  mc_driver_settle ();
}

static void
tear_down (gpointer fixture, gconstpointer test)
{
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (board))));
  g_string_free (signals, TRUE);
  mc_driver_stop ();
}

static void
test_clicks_land_on_their_cells (void)
{
  mc_driver_click_cell ((McPoint){ 0, 8 }, 1);
  mc_driver_click_cell ((McPoint){ 7, 2 }, 3);
  mc_driver_click_cell ((McPoint){ 4, 4 }, 2);
  mc_driver_click_cell ((McPoint){ 9, 4 }, 1);
  expect ("clicked 0,8; clicked 7,2 right; ");
  g_assert_false (mc_point_is_somewhere (mc_board_get_cursor (board)));
}

static gboolean
stall (void)
{
  g_usleep (G_USEC_PER_SEC * 6 / 10);
  return FALSE;
}

static void
test_slow_frame_does_not_make_a_click_a_long_press (void)
{
  g_signal_connect (board, "stroke-begin", G_CALLBACK (stall), NULL);
  mc_driver_click_cell ((McPoint){ 3, 3 }, 1);
  expect ("clicked 3,3; ");
}

static void
test_no_click_of_a_quick_series_is_lost (void)
{
  mc_driver_hover_cell ((McPoint){ 3, 3 });
  mc_driver_xdotool ("click --repeat 30 --delay 3 1");
  mc_driver_wait_for (signals->len == 30 * strlen ("clicked 3,3; "));
  g_assert_null (strstr (signals->str, "long-pressed"));
}

static void
test_stroke_is_clamped_to_the_grid (void)
{
  wants_strokes = TRUE;
  mc_driver_drag_cell ((McPoint){ 2, 2 }, (McPoint){ 9, 5 }, 1);
  expect ("stroke-update 8,5; stroke-end 8,5; ");
}

static void
test_escape_and_long_press_call_a_stroke_off (void)
{
  wants_strokes = TRUE;
  mc_driver_keys ("Home");
  mc_driver_hover_cell ((McPoint){ 2, 2 });
  mc_driver_xdotool ("mousedown 3 key Escape mouseup 3 mousedown 1 sleep 0.6 mouseup 1");
  expect ("stroke-cancel; long-pressed 2,2; stroke-cancel; ");
  mc_driver_xdotool ("key Delete");
  expect ("clicked 2,2 right; ");
}

static void
test_drag_after_a_pause_is_no_long_press (void)
{
  wants_strokes = TRUE;
  mc_driver_hover_cell ((McPoint){ 2, 2 });
  mc_driver_xdotool ("mousedown 1 sleep 0.6");
  mc_driver_hover_cell ((McPoint){ 3, 2 });
  mc_driver_hover_cell ((McPoint){ 2, 2 });
  mc_driver_xdotool ("mouseup 1");
  expect ("stroke-update 3,2; stroke-update 2,2; stroke-end 2,2; ");
}

static void
test_keys_start_at_the_lamp_and_stop_at_the_edge (void)
{
  mc_driver_keys ("Right shift+Right Up Up Up space Down Return BackSpace");
  expect ("clicked 3,0; clicked 3,1; clicked 3,1 right; ");
}

static void
test_drag_pans_a_zoomed_view_without_clicking (void)
{
  const McPoint middle = { 30, 30 };

  show (60, MC_SHOW_FRESH);
  expect ("settled; ");

  const graphene_rect_t fitted = mc_board_get_cell_bounds (board, middle);
  mc_driver_hover_cell (middle);
  mc_driver_xdotool ("keydown ctrl click --repeat 7 --delay 1 4 keyup ctrl");

  const graphene_rect_t zoomed = mc_board_get_cell_bounds (board, middle);
  g_assert_cmpfloat (zoomed.size.width, >, 4 * fitted.size.width);
  mc_driver_drag_cell (middle, (McPoint){ 33, 30 }, 1);
  g_assert_cmpfloat (mc_board_get_cell_bounds (board, middle).origin.x, ==,
                     zoomed.origin.x + 3 * zoomed.size.width);
  mc_driver_keys ("Home");
  g_assert_cmpfloat (mc_board_get_cell_bounds (board, middle).origin.x, ==, fitted.origin.x);
  g_assert_cmpstr (signals->str, ==, "");
}

static void
test_animations_end_and_leave_the_clock_alone (void)
{
  const McMark marks[] = {
    { MC_MARK_GHOST, { 2, 1 }, .cell = { MC_PIECE_MIRROR } },
    { MC_MARK_REMOVAL, { 3, 1 } },
    { MC_MARK_TRAIL, { 2, 1 }, { 2, 6 } },
    { MC_MARK_HINT, { 4, 4 } },
    { MC_MARK_PROBLEM, { 5, 5 } },
    { MC_MARK_SELECTION, { 6, 6 }, { 3, 3 } },
    { MC_MARK_TINT, { 4, 1 } },
    { MC_MARK_GLIMMER, { 40, 4 }, .cell = { MC_PIECE_TARGET }, .number = 3 },
  };
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (board));

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  show (9, MC_SHOW_FRESH);
  mc_board_set_marks (board, marks, G_N_ELEMENTS (marks));
  mc_board_celebrate (board, TRUE);
  mc_board_refuse (board, (McPoint){ 1, 1 });
  mc_board_zoom (board, 1.5);
  g_assert_true (mc_board_is_animating (board));
  expect ("settled; ");
  mc_driver_wait_for (!mc_board_is_animating (board));
  mc_driver_settle ();

  const gint64 n_frames = gdk_frame_clock_get_frame_counter (clock);
  mc_driver_xdotool ("sleep 0.2");
  g_assert_cmpint (gdk_frame_clock_get_frame_counter (clock), <=, n_frames + 1);
}

static GBytes *
picture_with_mark (const char *rows, const McMark *mark)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);
  g_autofree guint8 *light = g_malloc0 (mc_grid_n_cells (grid));
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, grid);
  mc_light_cast (light, grid, &beam);
  mc_board_show (board, &(McScene){ grid, &beam, light }, MC_SHOW_SWEEP);
  mc_board_set_marks (board, mark, mark != NULL);
  return mc_driver_take_picture ();
}

static void
test_marks_tell_nothing_of_the_dark (void)
{
  static const char one[] = "►...█\n"
                            ".....\n"
                            ".█~╱.\n"
                            "█~.█▷";
  static const char other[] = "►...█\n"
                              ".....\n"
                              "█.╲~█\n"
                              ".█~.▷";
  g_autoptr (GBytes) bare = picture_with_mark (one, NULL);

  for (McMarkKind kind = MC_MARK_FEED; kind <= MC_MARK_UNUSED; kind++)
    {
      const McMark mark = { kind, { 1, 2 }, { 4, 2 }, { MC_PIECE_MIRROR }, 2, MC_YELLOW };
      g_autoptr (GBytes) first = picture_with_mark (one, &mark);
      g_autoptr (GBytes) second = picture_with_mark (other, &mark);

      g_assert_false (g_bytes_equal (first, bare));
      g_assert_true (g_bytes_equal (first, second));
    }
}

static void
test_trails_show_their_length_way_and_color (void)
{
  static const char rows[] = "►█......\n"
                             "█.......\n"
                             "........\n"
                             "........\n"
                             ".......▷";
  static const McPoint ends[][2] = {
    { { 1, 1 }, { 2, 1 } }, { { 1, 1 }, { 3, 1 } }, { { 1, 1 }, { 4, 1 } }, { { 1, 1 }, { 5, 1 } },
    { { 1, 1 }, { 6, 1 } }, { { 5, 1 }, { 1, 1 } }, { { 1, 1 }, { 1, 3 } }, { { 1, 3 }, { 1, 1 } },
  };
  g_autoptr (GHashTable) pictures =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      const McMark trail = { MC_MARK_TRAIL, ends[i][0], ends[i][1], .color = MC_YELLOW };

      g_assert_true (g_hash_table_add (pictures, picture_with_mark (rows, &trail)));
    }

  const McMark plain = { MC_MARK_TRAIL, ends[1][0], ends[1][1] };
  g_assert_true (g_hash_table_add (pictures, picture_with_mark (rows, &plain)));
}

static void
test_zooms_end_as_sharp_as_they_began (void)
{
  static const double factors[] = { 3, 0.8, 0.99, 4, 0.2, 1.5 };
  g_autoptr (GBytes) before = mc_driver_take_picture ();

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (factors); i++)
    {
      mc_board_zoom (board, factors[i]);
      mc_driver_xdotool ("sleep 0.02");
    }

  g_autoptr (GBytes) zoomed = mc_driver_take_picture ();
  mc_board_fit (board);

  g_autoptr (GBytes) after = mc_driver_take_picture ();
  g_assert_false (g_bytes_equal (before, zoomed));
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_board_that_appears_under_the_pointer_follows_it (void)
{
  const McPoint at = { 6, 2 };

  mc_driver_hover_cell (at);
  gtk_widget_hide (GTK_WIDGET (board));
  mc_driver_wait_for (!mc_point_is_somewhere (mc_board_get_cursor (board)));
  gtk_widget_show (GTK_WIDGET (board));
  mc_driver_wait_for (mc_point_equal (mc_board_get_cursor (board), at));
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
  add ("/board/clicks-land-on-their-cells", test_clicks_land_on_their_cells);
  add ("/board/slow-frame-does-not-make-a-click-a-long-press",
       test_slow_frame_does_not_make_a_click_a_long_press);
  add ("/board/no-click-of-a-quick-series-is-lost", test_no_click_of_a_quick_series_is_lost);
  add ("/board/stroke-is-clamped-to-the-grid", test_stroke_is_clamped_to_the_grid);
  add ("/board/escape-and-long-press-call-a-stroke-off",
       test_escape_and_long_press_call_a_stroke_off);
  add ("/board/drag-after-a-pause-is-no-long-press", test_drag_after_a_pause_is_no_long_press);
  add ("/board/keys-start-at-the-lamp-and-stop-at-the-edge",
       test_keys_start_at_the_lamp_and_stop_at_the_edge);
  add ("/board/drag-pans-a-zoomed-view-without-clicking",
       test_drag_pans_a_zoomed_view_without_clicking);
  add ("/board/animations-end-and-leave-the-clock-alone",
       test_animations_end_and_leave_the_clock_alone);
  add ("/board/marks-over-dark-cells-do-not-depend-on-them", test_marks_tell_nothing_of_the_dark);
  add ("/board/trails-show-their-length-way-and-color",
       test_trails_show_their_length_way_and_color);
  add ("/board/zooms-end-as-sharp-as-they-began", test_zooms_end_as_sharp_as_they_began);
  add ("/board/board-that-appears-under-the-pointer-follows-it",
       test_board_that_appears_under_the_pointer_follows_it);
  return g_test_run ();
}
