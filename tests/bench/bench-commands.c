/* The built program as a process of its own: its commands, and the launch of its window. */
#include "mc-bench.h"
#include "mc-inputs.h"
#include "mc-paths.h"
#include "mc-test.h"

#include <X11/Xutil.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

#define RUNS 5

/* A line across the screen that the window covers wherever it opens without a window manager. */
#define WATCHED_Y 300
#define WATCHED_WIDTH 800

/* Runs `mirrorcave` in the home folder. Returns: (transfer full) */
static GSubprocess *
spawn (const char *arguments)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_auto (GStrv) environment = g_listenv ();
  g_autofree char *line = g_strstrip (g_strconcat ("mirrorcave ", arguments, NULL));
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);

  for (GStrv name = environment; *name != NULL; name++)
    if (g_str_has_prefix (*name, "XDG_"))
      g_subprocess_launcher_unsetenv (launcher, *name);
  g_subprocess_launcher_setenv (launcher, "HOME", g_get_home_dir (), TRUE);
  g_subprocess_launcher_set_cwd (launcher, g_get_home_dir ());
  g_free (argv[0]);
  argv[0] = mc_path (MC_FOLDER_PROGRAMS, "mirrorcave");

  GSubprocess *process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, NULL);
  g_assert_nonnull (process);
  return process;
}

static double
time_command (const char *arguments, double goal)
{
  g_autoptr (GArray) samples = mc_samples_new ();

  for (int run = 0; run < RUNS; run++)
    mc_timed (samples)
    {
      g_autoptr (GSubprocess) process = spawn (arguments);

      g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
    }
  mc_bench_row (mc_samples_median (samples), "ms", goal, "`%s`", arguments);
  return mc_samples_median (samples);
}

static void
write_levels (void)
{
  g_free (mc_input_write (mc_input_generated (15, 2), "15x15.txt"));
  g_free (mc_input_write (mc_input_generated (100, MC_FULL_CAVE_SEED), "100x100.txt"));
}

static void
bench_commands (void)
{
  static const char *const commands[] = {
    "solve 15x15.txt",
    "solve 100x100.txt",
    "solve --effort 15x15.txt",
    "solve --effort 100x100.txt",
    "trace --json 15x15.txt",
    "trace --json 100x100.txt",
    "export 15x15.txt",
    "export 100x100.txt",
    "generate --difficulty hard --seed 1",
    "generate --difficulty hard --seed 1 --size 100x100",
    "generate --difficulty hard --seed 1 --spectrum",
    "render 15x15.txt --output out.png",
    "render 100x100.txt --output out.png",
    "render 100x100.txt --output out.pdf",
    "render 100x100.txt --output out.svg",
    "world --seed 1 --area 0,0,48,48",
    "world --seed 1 --area 0,0,1000,1000 --generator 1",
    "world --seed 1 --area 0,0,200,200",
    "world --seed 1 --room 40,1",
  };

  write_levels ();
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    time_command (commands[i], MC_NO_GOAL);
}

static void
write_pack (const char *name, int n_levels)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), name, NULL);

  mc_input_write_pack (folder, n_levels);
}

static void
bench_validate (void)
{
  write_pack ("1000-levels", 1000);
  write_pack ("10000-levels", 10000);

  const double few = time_command ("validate 1000-levels", MC_NO_GOAL);
  const double many = time_command ("validate 10000-levels", 1000);

  mc_bench_row (many / few, "×", 10, "… against 1,000 levels");
}

static gboolean
shows_a_picture (Display *display)
{
  XImage *line = XGetImage (display, DefaultRootWindow (display), 0, WATCHED_Y, WATCHED_WIDTH, 1,
                            AllPlanes, ZPixmap);
  gboolean varies = FALSE;

  for (int x = 1; x < WATCHED_WIDTH; x++)
    varies = varies || XGetPixel (line, x, 0) != XGetPixel (line, 0, 0);
  XDestroyImage (line);
  return varies;
}

static double
peak_mebibytes (GSubprocess *process)
{
  g_autofree char *path =
      g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (process));
  g_autofree char *status = mc_test_read (path);

  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) / 1024;
}

/* Returns: the peak memory after @stay microseconds more. */
static double
launch (Display *display, const char *arguments, GArray *samples, gulong stay)
{
  while (shows_a_picture (display))
    g_usleep (500);

  const double began = mc_bench_now ();
  g_autoptr (GSubprocess) game = spawn (arguments);

  for (; !shows_a_picture (display); g_usleep (500))
    g_assert_nonnull (g_subprocess_get_identifier (game));
  mc_samples_add (samples, mc_bench_now () - began);
  g_usleep (stay);

  const double peak = peak_mebibytes (game);
  g_subprocess_send_signal (game, SIGTERM);
  g_subprocess_wait (game, NULL, NULL);
  return peak;
}

static void
time_launch (const char *arguments, const char *what)
{
  g_autoptr (GArray) samples = mc_samples_new ();
  Display *display = XOpenDisplay (NULL);

  for (int run = 1; run < RUNS; run++)
    launch (display, arguments, samples, 0);

  const double peak = launch (display, arguments, samples, G_USEC_PER_SEC);
  mc_bench_row (mc_samples_median (samples), "ms", MC_NO_GOAL, "Launch to first picture, %s", what);
  mc_bench_row (peak, "MiB", MC_NO_GOAL, "… and its peak memory");
  XCloseDisplay (display);
}

static void
bench_launch (void)
{
  write_levels ();
  time_launch ("", "the picker");
  time_launch ("100x100.txt", "playing a 100×100 level");
  time_launch ("edit 100x100.txt", "editing a 100×100 level");
}

static void
launch_with_pack (Display *display, const char *name, GArray *samples)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), name, NULL);
  g_autofree char *installed =
      g_build_filename (g_get_home_dir (), ".local/share/mirrorcave/packs/pack", NULL);
  g_autofree char *packs = g_path_get_dirname (installed);

  g_assert_no_errno (g_mkdir_with_parents (packs, 0777));
  g_assert_no_errno (g_rename (folder, installed));
  launch (display, "", samples, 0);
  g_assert_no_errno (g_rename (installed, folder));
}

static void
bench_launch_with_packs (void)
{
  g_autoptr (GArray) with_small = mc_samples_new ();
  g_autoptr (GArray) with_large = mc_samples_new ();
  Display *display = XOpenDisplay (NULL);

  write_pack ("small", 60);
  write_pack ("large", 1000);
  for (int i = 0; i < 21; i++)
    {
      launch_with_pack (display, "small", with_small);
      launch_with_pack (display, "large", with_large);
    }
  mc_bench_row (mc_samples_median (with_large), "ms", MC_NO_GOAL,
                "Launch to first picture, with a pack of 1,000 levels");
  mc_bench_row (mc_samples_median (with_large) / mc_samples_median (with_small), "×", MC_FLAT,
                "… against 60 levels");
  XCloseDisplay (display);
}

void
mc_bench_add_commands (void)
{
  g_test_add_func ("/commands/each", bench_commands);
  g_test_add_func ("/commands/validate", bench_validate);
  g_test_add_func ("/commands/launch", bench_launch);
  g_test_add_func ("/commands/launch-with-packs", bench_launch_with_packs);
}
