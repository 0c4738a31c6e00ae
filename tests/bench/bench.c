/* Prints the table of timings. `-p /engine`, `/commands`, `/frames` or `/actions` prints a part. */
#include "mc-bench.h"
#include "mc-driver.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

#define WHAT_COLUMNS 68
#define FIGURE_COLUMNS 12

double
mc_bench_now (void)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

GArray *
mc_samples_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

void
mc_samples_add (GArray *samples, double value)
{
  g_array_append_val (samples, value);
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
mc_samples_percentile (GArray *samples, int percent)
{
  g_assert_cmpuint (samples->len, >, 0);
  g_array_sort (samples, compare_doubles);
  return g_array_index (samples, double, (samples->len * percent + 99) / 100 - 1);
}

/* printf() would pad by bytes. */
static int
padding (const char *text, int columns)
{
  return MAX (columns - (int) g_utf8_strlen (text, -1), 0);
}

static void
print_line (const char *what, const char *figure, const char *goal, const char *verdict)
{
  printf ("| %s%*s | %*s%s | %*s%s | %-6s |\n", what, padding (what, WHAT_COLUMNS), "",
          padding (figure, FIGURE_COLUMNS), "", figure, padding (goal, FIGURE_COLUMNS), "", goal,
          verdict);
  (void) fflush (stdout);
}

static void
print_heading (void)
{
  g_autofree char *wide = g_strnfill (WHAT_COLUMNS, '-');
  g_autofree char *narrow = g_strnfill (FIGURE_COLUMNS, '-');

  narrow[FIGURE_COLUMNS - 1] = ':';
  print_line ("What", "Figure", "Goal", "Result");
  print_line (wide, narrow, narrow, "------");
}

void
mc_bench_row (double figure, const char *unit, double goal, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *what = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  const int decimals = figure >= 100 || figure == floor (figure) ? 0 : figure >= 2 ? 1 : 2;
  g_autofree char *shown = g_strdup_printf ("%.*f %s", decimals, figure, unit);
  g_autofree char *wanted = g_strdup_printf ("%g %s", goal, unit);

  if (goal == MC_NO_GOAL)
    print_line (what, shown, "", "");
  else
    print_line (what, shown, wanted, figure <= goal ? "met" : "MISSED");
}

static void
print_nothing (const char *text)
{
}

int
main (int argc, char **argv)
{
  /* GLib's own report would break up the table. */
  g_set_print_handler (print_nothing);
  mc_driver_init (&argc, &argv);
  /* First, because the workers of later parts free memory when they retire. */
  mc_bench_add_cave ();
  mc_bench_add_engine ();
  mc_bench_add_commands ();
  mc_bench_add_frames ();
  mc_bench_add_actions ();
  print_heading ();
  return g_test_run ();
}
