/* No click is lost, however busy the machine or unsteady the hand. */
#include "mc-driver.h"
#include "mc-editor.h"
#include "mc-launch.h"
#include "mc-play-view.h"

#define CLICKS_PER_BURST 50
#define MAX_SLIP 7 /* pixels */

static const char cave[] = "id: 1\nname: Hall\ndifficulty: easy\nmax_mirrors: 40\n"
                           "████████████████\n"
                           "█..............█\n"
                           "█►.............█\n"
                           "█..............█\n"
                           "██████████████.█\n"
                           "█◁█............█\n"
                           "████████████████\n";

static McWindow *window;

static McAttempt *
attempt (void)
{
  return mc_play_view_get_attempt (mc_driver_find (MC_TYPE_PLAY_VIEW));
}

static gunichar
symbol_at (McPoint at)
{
  return mc_cell_to_symbol (mc_grid_get (mc_attempt_get_grid (attempt ()), at));
}

static void
start_in_cave (void)
{
  window = mc_driver_start ();
  /* On a busy machine xdotool may itself be slow to let go. */
  g_object_set (gtk_settings_get_default (), "gtk-long-press-time", G_MAXINT, NULL);
  mc_launch_text (window, cave);
  mc_driver_settle ();
}

/* In the pixels of the screen, at whose corner the window lies. */
static graphene_rect_t
bounds_of (McPoint at)
{
  McBoard *board = mc_driver_find (MC_TYPE_BOARD);
  graphene_rect_t bounds = mc_board_get_cell_bounds (board, at);
  double x = 0, y = 0, frame_x = 0, frame_y = 0;

  gtk_widget_translate_coordinates (GTK_WIDGET (board), GTK_WIDGET (window), 0, 0, &x, &y);
  gtk_native_get_surface_transform (GTK_NATIVE (window), &frame_x, &frame_y);
  return *graphene_rect_offset (&bounds, (float) (x + frame_x), (float) (y + frame_y));
}

static gboolean
keep_laying_out (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_resize (widget);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
  return G_SOURCE_CONTINUE;
}

typedef struct
{
  const char *words;
  int frames_left;
} Input;

static gboolean
send_when_due (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  Input *input = data;

  if (--input->frames_left > 0)
    return G_SOURCE_CONTINUE;
  mc_driver_xdotool_unheard (input->words);
  return G_SOURCE_REMOVE;
}

/* The input is still waiting when GDK, after a layout, asks where the pointer is. */
static void
send_as_a_frame_begins (const char *words)
{
  Input input = { words, 3 };

  g_signal_add_emission_hook (g_signal_lookup ("flush-events", GDK_TYPE_FRAME_CLOCK), 0,
                              send_when_due, &input, NULL);
  mc_driver_wait_for (input.frames_left == 0);
  mc_driver_settle ();
}

static void
test_click_during_a_layout (void)
{
  const McPoint at = { 3, 2 };

  start_in_cave ();
  mc_driver_hover_cell (at);
  gtk_widget_add_tick_callback (GTK_WIDGET (window), keep_laying_out, NULL, NULL);
  mc_driver_xdotool ("mousedown 1");
  send_as_a_frame_begins ("mouseup 1");
  g_assert_cmpint (symbol_at (at), ==, '/');
  /* On to the header bar, which must not get the click. */
  send_as_a_frame_begins ("mousedown 1 mouseup 1 mousemove 200 20");
  g_assert_cmpint (symbol_at (at), ==, '\\');
  mc_driver_stop ();
}

/* Presses just inside the right edge of @at, and lets go @slip pixels farther right. */
static void
click_and_slip (McPoint at, int slip)
{
  const graphene_rect_t cell = bounds_of (at);

  mc_driver_xdotool ("mousemove %d %d mousedown 1 mousemove_relative %d 0 mouseup 1",
                     (int) (cell.origin.x + cell.size.width) - 2,
                     (int) (cell.origin.y + cell.size.height / 2), slip);
}

static void
test_slips (void)
{
  const McPoint at = { 7, 2 };

  start_in_cave ();
  click_and_slip (at, 30);
  g_assert_cmpint (symbol_at (at), ==, '/');
  click_and_slip (at, 4);
  g_assert_cmpint (symbol_at (at), ==, '\\');
  mc_driver_keys ("r plus");
  mc_driver_settle ();
  click_and_slip (at, 12);
  g_assert_cmpint (symbol_at (at), ==, '/');
  mc_driver_stop ();
}

static void
test_slip_on_a_small_piece (void)
{
  const McPoint at = { 3, 2 };

  window = mc_driver_start ();
  g_object_set (gtk_settings_get_default (), "gtk-long-press-time", G_MAXINT, NULL);
  mc_launch_text (window, "id: 1\nname: Long\ndifficulty: easy\nmax_mirrors: 1\n"
                          "██████████████████████████\n"
                          "█.......................▷█\n"
                          "█►.......................█\n"
                          "█........................█\n"
                          "██████████████████████████\n");
  mc_driver_settle ();
  mc_driver_resize (360, 640);
  g_assert_cmpfloat (bounds_of (at).size.width, <=, 2 * MAX_SLIP);
  click_and_slip (at, MAX_SLIP);
  click_and_slip (at, MAX_SLIP);
  g_assert_cmpint (symbol_at (at), ==, '\\');
  mc_driver_drag_cell (at, (McPoint){ 4, 2 }, 1);
  g_assert_cmpint (symbol_at ((McPoint){ 4, 2 }), ==, '\\');
  mc_driver_stop ();
}

static void
test_view_moves_during_a_click (void)
{
  const McPoint at = { 3, 2 };

  start_in_cave ();
  mc_driver_click_cell (at, 1);
  mc_driver_xdotool ("mousedown 1");
  mc_board_zoom (mc_driver_find (MC_TYPE_BOARD), 2);
  mc_driver_xdotool ("mousemove_relative 1 0 mouseup 1");
  g_assert_cmpint (symbol_at (at), ==, '\\');
  mc_driver_stop ();
}

static void
count (int *times)
{
  (*times)++;
}

static gboolean
stall (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  g_usleep ((gulong) g_test_rand_int_range (0, 20000));
  return G_SOURCE_CONTINUE;
}

static void
append_click (GString *command, McPoint at)
{
  const graphene_rect_t cell = bounds_of (at);
  const int side = (int) cell.size.width;

  g_string_append_printf (
      command,
      " mousemove %d %d mousedown 1 sleep 0.00%d mousemove_relative -- %d %d"
      " sleep 0.00%d mouseup 1",
      (int) cell.origin.x + g_test_rand_int_range (1, side - 1),
      (int) cell.origin.y + g_test_rand_int_range (1, side - 1), g_test_rand_int_range (0, 10),
      g_test_rand_int_range (-MAX_SLIP, MAX_SLIP + 1),
      g_test_rand_int_range (-MAX_SLIP, MAX_SLIP + 1), g_test_rand_int_range (0, 10));
}

/* Each click moves the mirror of its cell one step round, so the cells count the clicks. */
static void
test_quick_clicks (void)
{
  static const char steps[] = "./\\";
  const int n_clicks = g_test_thorough () ? 4000 : 100;
  int n_changes = 0, clicks_on[12] = { 0 };

  start_in_cave ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  gtk_widget_add_tick_callback (GTK_WIDGET (window), stall, NULL, NULL);
  g_signal_connect_swapped (attempt (), "changed", G_CALLBACK (count), &n_changes);
  for (int done = 0; done < n_clicks; done += CLICKS_PER_BURST)
    {
      g_autoptr (GString) command = g_string_new (NULL);

      for (int i = 0; i < CLICKS_PER_BURST; i++)
        {
          const int column = g_test_rand_int_range (0, G_N_ELEMENTS (clicks_on));

          append_click (command, (McPoint){ column + 2, 2 });
          clicks_on[column]++;
        }
      mc_driver_xdotool ("%s", command->str + 1);
    }
  mc_driver_settle ();
  g_assert_cmpint (n_changes, ==, n_clicks);
  for (int column = 0; column < (int) G_N_ELEMENTS (clicks_on); column++)
    g_assert_cmpint (symbol_at ((McPoint){ column + 2, 2 }), ==, steps[clicks_on[column] % 3]);
  mc_driver_stop ();
}

/* A menu that closes lets go of the pointer an instant before it leaves the screen, and without
 * autohide that instant lasts. A warning from GTK would end the test. */
static void
test_press_on_a_closing_menu (void)
{
  window = mc_driver_start ();
  mc_window_show_page (window,
                       mc_editor_factory (mc_document_new (mc_app_settings (), cave, NULL, NULL)));
  mc_driver_settle ();
  mc_driver_keys ("ctrl+r");

  GtkPopover *menu = mc_driver_find (GTK_TYPE_POPOVER);
  gtk_popover_popdown (menu);
  gtk_popover_set_autohide (menu, FALSE);
  mc_driver_keys ("ctrl+r");
  mc_driver_click (GTK_WIDGET (menu));
  mc_driver_xdotool ("mousedown 1");
  gtk_popover_popdown (menu);
  gdk_display_sync (gdk_display_get_default ());
  mc_driver_xdotool_unheard ("mouseup 1");
  mc_driver_click_text ("Test Play");
  g_assert_nonnull (mc_driver_find (MC_TYPE_PLAY_VIEW));
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/clicks/a-click-during-a-layout-counts", test_click_during_a_layout);
  g_test_add_func ("/clicks/a-slip-of-the-hand-is-still-a-click", test_slips);
  g_test_add_func ("/clicks/a-slip-off-a-small-piece-still-turns-it", test_slip_on_a_small_piece);
  g_test_add_func ("/clicks/a-view-that-moves-under-a-click-is-no-drag",
                   test_view_moves_during_a_click);
  g_test_add_func ("/clicks/none-is-lost-in-quick-play-on-a-busy-machine", test_quick_clicks);
  g_test_add_func ("/clicks/a-press-on-a-closing-menu-ends-once", test_press_on_a_closing_menu);
  return g_test_run ();
}
