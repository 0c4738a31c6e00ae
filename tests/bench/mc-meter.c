#include "mc-meter.h"

#include "mc-play-view.h"

static GArray *frames; /* (nullable): while a script runs */
static double began;   /* the present frame's start, put off by each sleep */

static int
poll_off_the_clock (GPollFD *fds, guint n_fds, int timeout)
{
  const double asleep = mc_bench_now ();
  const int ready = g_poll (fds, n_fds, timeout);

  began += mc_bench_now () - asleep;
  return ready;
}

static void
end_frame (void)
{
  gdk_display_sync (gdk_display_get_default ());
  if (frames != NULL)
    mc_samples_add (frames, mc_bench_now () - began);
  began = mc_bench_now ();
}

void
mc_meter_watch (GtkWindow *window)
{
  g_signal_connect_after (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                          end_frame, NULL);
}

McWindow *
mc_meter_start (void)
{
  McWindow *window = mc_driver_start ();
  double border_x = 0, border_y = 0;

  gtk_native_get_surface_transform (GTK_NATIVE (window), &border_x, &border_y);
  mc_driver_resize (1920 - 2 * (int) border_x, 1080 - 2 * (int) border_y);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  g_main_context_set_poll_func (NULL, poll_off_the_clock);
  mc_meter_watch (GTK_WINDOW (window));
  return window;
}

void
mc_meter_stop (void)
{
  mc_driver_stop ();
  g_main_context_set_poll_func (NULL, NULL);
}

static void
quit_loop (GObject *process, GAsyncResult *result, gpointer loop)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  g_main_loop_quit (loop);
}

/* The driver's own way of waiting never sleeps in the main loop, so it would be counted. */
GArray *
mc_meter_call (GSourceOnceFunc act, gpointer data, const char *script)
{
  g_autofree char *line = g_strstrip (g_strconcat ("xdotool sleep 0.05 ", script, NULL));
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_autoptr (GSubprocess) xdotool = g_subprocess_newv ((const char *const *) argv, 0, NULL);
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  g_subprocess_wait_async (xdotool, NULL, quit_loop, loop);
  frames = mc_samples_new ();
  began = mc_bench_now ();
  if (act != NULL)
    act (data);
  g_main_loop_run (loop);
  return g_steal_pointer (&frames);
}

GArray *
mc_meter_perform (const char *script)
{
  return mc_meter_call (NULL, NULL, script);
}

static void
place_mirrors (gpointer data)
{
  const McVerdict *verdict = data;
  McAttempt *attempt = mc_play_view_get_attempt (mc_driver_find (MC_TYPE_PLAY_VIEW));

  for (const McPlacement *mirror = verdict->mirrors; !mc_attempt_is_won (attempt); mirror++)
    g_assert_true (mc_attempt_apply (
        attempt, (McMove){ MC_MOVE_PLACE, mirror->at, .piece = mirror->cell }, NULL));
}

GArray *
mc_meter_win (McVerdict *verdict)
{
  return mc_meter_call (place_mirrors, verdict, "sleep 2.5");
}

void
mc_meter_put_cursor_by_lamp (int to_the_right)
{
  mc_driver_settle ();

  McPlayView *view = mc_driver_find (MC_TYPE_PLAY_VIEW);
  const McPoint lamp = mc_attempt_get_grid (mc_play_view_get_attempt (view))->lamps[0];

  mc_board_set_cursor (mc_play_view_get_board (view), (McPoint){ lamp.x + to_the_right, lamp.y });
}
