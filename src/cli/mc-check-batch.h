/* Checks many level files on all cores, and hands the results back in the files' order. A level is
 * invalid if an earlier file in its folder has the same id. */
#pragma once

#include "mc-file-search.h"
#include "mc-level-check.h"

typedef struct _McCheckBatch McCheckBatch;

typedef enum
{
  MC_CHECK_FORM,
  MC_CHECK_WIN,
  MC_CHECK_ONE_BEST_WIN,
} McCheckDepth;

/* Starts at once. @files holds McFoundFile, and outlives the batch. Returns: (transfer full) */
McCheckBatch *mc_check_batch_new (const GArray *files, McCheckDepth depth, double timeout);
void mc_check_batch_free (McCheckBatch *self);

/* Waits for the next file, and shows a progress line meanwhile if standard error is a terminal and
 * the batch has been slow. The line is gone on return.
 * Returns: (transfer full) (nullable): NULL for a file that was already reported through a link. */
McLevelCheck *mc_check_batch_take_next (McCheckBatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McCheckBatch, mc_check_batch_free)
