/* Counts a search's steps and says when it must stop. */
#pragma once

#include <gio/gio.h>

#define MC_WORK_UNLIMITED G_MAXINT64

typedef struct
{
  gint64 done;
  gint64 limit;    /* in steps, so that it falls at the same point on every machine */
  gint64 deadline; /* on the monotonic clock */
  GCancellable *cancellable;
  gint64 next_look;
  gboolean stopped;
  gboolean allows_threads; /* with which `done` differs from run to run */
} McWorkLimit;

/* @timeout is in seconds; 0 for none. */
McWorkLimit mc_work_limit_begin (double timeout, GCancellable *cancellable);

/* Allows @steps more from now on. */
void mc_work_limit_allow (McWorkLimit *self, gint64 steps);

/* Returns: FALSE if the limit or the deadline has passed, or the work is cancelled. */
gboolean mc_work_limit_check (McWorkLimit *self);

/* Takes @bytes from the memory budget, or stops the work. Returns: whether it has them. */
gboolean mc_work_limit_take_memory (McWorkLimit *self, gsize bytes);

/* Counts @steps. Returns: as mc_work_limit_check(), which it calls only at intervals. */
static inline gboolean
mc_work_limit_spend (McWorkLimit *self, gint64 steps)
{
  self->done += steps;
  return self->done < self->next_look || mc_work_limit_check (self);
}
