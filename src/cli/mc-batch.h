/* Checks many level files on all cores, and hands the results back in the files' order. A level
 * whose id another file of its folder keeps is invalid. */
#pragma once

#include "mc-check.h"
#include "mc-walk.h"

typedef struct _McBatch McBatch;

/* Starts at once. @files holds McFound, and outlives the batch. Returns: (transfer full) */
McBatch *mc_batch_new (const GArray *files, gboolean solves, double timeout);
void mc_batch_free (McBatch *self);

/* Waits for the next file, and shows a progress line meanwhile if standard error is a terminal and
 * the batch has been slow. The line is gone on return.
 * Returns: (transfer full) (nullable): NULL for a repeat that has nothing new to say. */
McCheck *mc_batch_take_next (McBatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McBatch, mc_batch_free)
