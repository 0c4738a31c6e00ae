/* Writes files in the background, one job after another, so that nothing on screen waits for the
 * disk. A failure goes to mc_trouble_report(), once for as long as it lasts. */
#pragma once

#include <glib.h>

typedef struct
{
  gboolean (*write) (gpointer job, GError **error); /* in another thread */
  /* Optional, on the main thread, after each try. @error is NULL if the write succeeded. */
  void (*finish) (gpointer job, const GError *error);
  GDestroyNotify free;
} McWriteSteps;

typedef struct _McWriteQueue McWriteQueue;

/* @steps must outlive the queue. Returns: (transfer full) */
McWriteQueue *mc_write_queue_new (const McWriteSteps *steps);

/* Flushes first. */
void mc_write_queue_free (McWriteQueue *self);

/* Takes @job, in place of any with the same @name that is still waiting or has failed. */
void mc_write_queue_add (McWriteQueue *self, const char *name, gpointer job);

/* Waits for every job, and tries those that have failed once more. With an @error to set, the first
 * failure is the caller's to show. Returns: whether everything is written. */
gboolean mc_write_queue_flush (McWriteQueue *self, GError **error);
