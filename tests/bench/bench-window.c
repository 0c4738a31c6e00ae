/* The real window at 1920×1080, with animations, under real X events.
 *
 * A frame costs all the time since the frame before in which the main loop was not asleep: input,
 * layout, painting, and the X server's share, which is waited for. */
#include "cave/mc-journey-page.h"
#include "mc-bench.h"
#include "mc-bot.h"
#include "mc-driver.h"
#include "mc-inputs.h"
#include "mc-launch.h"
#include "mc-paths.h"
#include "play/mc-play-view.h"

#include <math.h>

#define FRAME_GOAL 8
#define POINTER_STEPS 240

static struct
{
  GArray *frames;
  double began; /* the present frame's start, put off by each sleep */
} meter;

static int
poll_off_the_clock (GPollFD *fds, guint n_fds, int timeout)
{
  const double asleep = mc_bench_now ();
  const int ready = g_poll (fds, n_fds, timeout);

  meter.began += mc_bench_now () - asleep;
  return ready;
}

static void
end_frame (void)
{
  gdk_display_sync (gdk_display_get_default ());
  mc_samples_add (meter.frames, mc_bench_now () - meter.began);
  meter.began = mc_bench_now ();
}

static void
reset_meter (void)
{
  g_array_set_size (meter.frames, 0);
  meter.began = mc_bench_now ();
}

static McWindow *
start (void)
{
  McWindow *window = mc_driver_start ();
  double border_x = 0, border_y = 0;

  gtk_native_get_surface_transform (GTK_NATIVE (window), &border_x, &border_y);
  mc_driver_resize (1920 - 2 * (int) border_x, 1080 - 2 * (int) border_y);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  meter.frames = mc_samples_new ();
  g_main_context_set_poll_func (NULL, poll_off_the_clock);
  g_signal_connect_after (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                          end_frame, NULL);
  return window;
}

static void
stop (void)
{
  mc_driver_stop ();
  g_main_context_set_poll_func (NULL, NULL);
  g_array_unref (meter.frames);
}

static void
quit_loop (GObject *process, GAsyncResult *result, gpointer loop)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  g_main_loop_quit (loop);
}

/* Meters the frames while xdotool runs @script. The driver's own way of waiting never sleeps in the
 * main loop, so it would be counted. */
static void
perform (const char *script)
{
  g_autofree char *line = g_strstrip (g_strconcat ("xdotool sleep 0.05 ", script, NULL));
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_autoptr (GSubprocess) xdotool = g_subprocess_newv ((const char *const *) argv, 0, NULL);
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  g_subprocess_wait_async (xdotool, NULL, quit_loop, loop);
  reset_meter ();
  g_main_loop_run (loop);
}

static void
time_frames (const char *script, const char *what)
{
  mc_driver_settle ();
  perform (script);
  mc_bench_row (mc_samples_percentile (meter.frames, 99), "ms", FRAME_GOAL,
                "Frames, %s (median %.1f ms)", what, mc_samples_median (meter.frames));
}

static void
time_repeated (const char *part, int times, const char *what)
{
  g_autoptr (GString) script = g_string_new (NULL);

  for (int i = 0; i < times; i++)
    g_string_append_printf (script, "%s ", part);
  time_frames (script->str, what);
}

/* Loops round the middle of the screen, at about 1,000 pixels a second. */
static void
time_drag (int button, const char *what)
{
  g_autoptr (GString) script = g_string_new (NULL);

  g_string_printf (script, "mousemove 900 520 mousedown %d ", button);
  for (int i = 0; i < POINTER_STEPS; i++)
    g_string_append_printf (script, "mousemove %.0f %.0f sleep 0.016 ", 900 + 400 * sin (i / 25.0),
                            520 + 300 * sin (i / 37.0));
  g_string_append_printf (script, "mouseup %d", button);
  time_frames (script->str, what);
}

static void
time_camera (const char *scene)
{
  g_autofree char *zooming = g_strconcat (scene, ": zooming", NULL);
  g_autofree char *panning = g_strconcat (scene, ": panning", NULL);

  time_repeated ("key --delay 120 plus plus plus plus plus minus minus minus minus minus", 3,
                 zooming);
  mc_driver_keys ("plus plus plus");
  time_drag (GDK_BUTTON_MIDDLE, panning);
}

static void
count_frames_at_rest (const char *scene, int goal)
{
  /* Time for the last animation to end, and for the keyboard's focus ring to go. */
  perform ("sleep 1");
  perform ("sleep 1.9");
  mc_bench_row (meter.frames->len, "frames", goal, "Two seconds at rest, %s", scene);
}

static void
put_cursor_by_lamp (int to_the_right)
{
  mc_driver_settle ();

  McPlayView *view = mc_driver_find (MC_TYPE_PLAY_VIEW);
  const McPoint lamp = mc_attempt_get_grid (mc_play_view_get_attempt (view))->lamp;

  mc_board_set_cursor (mc_play_view_get_board (view), (McPoint){ lamp.x + to_the_right, lamp.y });
}

static void
bench_play (void)
{
  g_autofree char *path = mc_input_write (mc_input_long_beam (1), "level.txt");

  mc_launch_file (start (), path);
  put_cursor_by_lamp (1);
  count_frames_at_rest ("a level whose clock ticks", 2);
  time_repeated ("key space sleep 0.2 key Delete sleep 0.6", 5, "playing 100×100: the beam moves");
  time_camera ("playing 100×100");
  stop ();
}

static void
bench_editor (void)
{
  g_autofree char *path = mc_input_write (mc_input_long_beam (2), "level.txt");

  mc_launch_editor (start (), path);
  count_frames_at_rest ("the editor", 0);
  time_drag (GDK_BUTTON_PRIMARY, "editing 100×100: painting");
  time_camera ("editing 100×100");
  stop ();
}

static gboolean
travel_right (gpointer journey)
{
  mc_journey_travel (journey, mc_chunk_id_step (mc_journey_get_logbook (journey)->lamp, MC_RIGHT));
  return G_SOURCE_CONTINUE;
}

static void
bench_cave (void)
{
  g_autoptr (McJourney) journey = mc_bot_start ("bench", NULL);

  for (int row = 0; row < 20; row++)
    mc_bot_walk_to (journey, (McChunkId){ row % 2 == 0 ? 30 : 0, row });
  mc_journey_travel (journey, (McChunkId){ 5, 10 });

  McWindow *window = start ();
  mc_window_show_page (window, mc_journey_page_new (journey));
  put_cursor_by_lamp (0);
  count_frames_at_rest ("the Endless Cave", 0);
  time_repeated ("key space sleep 0.25", 16, "Endless Cave: the beam moves");

  const guint travelling = g_timeout_add (500, travel_right, journey);
  time_frames ("sleep 5", "Endless Cave: the window shifts");
  g_source_remove (travelling);
  time_camera ("Endless Cave");
  mc_driver_keys ("m");
  time_drag (GDK_BUTTON_PRIMARY, "Endless Cave: panning the map");
  stop ();
}

static void
open_picker (McWindow *window, const char *level_key, GArray *samples)
{
  mc_settings_set (mc_app_settings (), "current-level", g_variant_new_string (level_key));
  mc_launch_editor (window, NULL);
  mc_driver_settle ();
  reset_meter ();
  mc_window_show_picker (window);
  while (meter.frames->len == 0)
    g_main_context_iteration (NULL, TRUE);
  mc_samples_add (samples, g_array_index (meter.frames, double, 0));
}

static void
bench_picker (void)
{
  g_autofree char *small = mc_path (MC_FOLDER_USER_PACKS, "small");
  g_autofree char *large = mc_path (MC_FOLDER_USER_PACKS, "large");
  g_autoptr (GArray) with_small = mc_samples_new ();
  g_autoptr (GArray) with_large = mc_samples_new ();

  mc_input_write_pack (small, 60);
  mc_input_write_pack (large, 1000);

  McWindow *window = start ();
  McPack *packs[] = { mc_library_find_folder (mc_app_library (), small),
                      mc_library_find_folder (mc_app_library (), large) };

  mc_driver_wait_for (!mc_pack_is_loading (packs[0]) && !mc_pack_is_loading (packs[1]));
  count_frames_at_rest ("the picker", 0);
  for (int i = 0; i < 30; i++)
    open_picker (window, ((McEntry *) mc_pack_get_entries (packs[i % 2])->pdata[0])->key,
                 i % 2 == 0 ? with_small : with_large);
  mc_bench_row (mc_samples_median (with_large), "ms", MC_NO_GOAL,
                "The picker’s first frame, on a pack of 1,000 levels");
  mc_bench_row (mc_samples_median (with_large) / mc_samples_median (with_small), "×", MC_FLAT,
                "… against 60 levels");
  stop ();
}

void
mc_bench_add_window (void)
{
  g_test_add_func ("/window/picker", bench_picker);
  g_test_add_func ("/window/play", bench_play);
  g_test_add_func ("/window/editor", bench_editor);
  g_test_add_func ("/window/cave", bench_cave);
}
