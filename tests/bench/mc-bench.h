/* The benchmarks' clock, samples and table. A missed goal is printed and never fails the run. */
#pragma once

#include <glib.h>

#define MC_NO_GOAL (-1)

/* The goal for the ratio of two figures that should be equal, with room for noise. */
#define MC_FLAT 1.1

/* Elapsed time, in milliseconds. */
double mc_bench_now (void);

/* Returns: (transfer full): an empty array of doubles. */
GArray *mc_samples_new (void);
void mc_samples_add (GArray *samples, double value);

typedef struct
{
  double began;
  gboolean is_running;
} McStopwatch;

/* Adds to @samples the milliseconds that the next statement takes. */
#define mc_timed(samples)                                                                          \
  for (McStopwatch watch = { mc_bench_now (), TRUE }; watch.is_running;                            \
       mc_samples_add (samples, mc_bench_now () - watch.began), watch.is_running = FALSE)

/* The value that @percent of @samples do not exceed. */
double mc_samples_percentile (GArray *samples, int percent);
#define mc_samples_median(samples) mc_samples_percentile (samples, 50)
#define mc_samples_worst(samples) mc_samples_percentile (samples, 100)

/* Prints a row of the table. @goal is the most that @figure may be, or MC_NO_GOAL. */
void mc_bench_row (double figure, const char *unit, double goal, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Each adds its benchmarks as GLib test cases, which gives every one a home folder of its own. */
void mc_bench_add_cave (void);
void mc_bench_add_engine (void);
void mc_bench_add_commands (void);
void mc_bench_add_frames (void);
void mc_bench_add_actions (void);
