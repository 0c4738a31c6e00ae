/* Finds the pieces of a cave that no best solution needs. Safe in threads. */
#pragma once

#include "mc-level.h"
#include "mc-solver.h"

/* A piece is needless if every best solution wins without it, and either no light of theirs meets
 * it, or the level has the same best solutions without it. Only the latter counts for a bat or a
 * lamp. A goal is always needed, and so is a mirror or a portal that their light meets. None is
 * listed that cannot be told within @timeout, nor any if
 * @best, the verdict on @level, holds only some of the best solutions.
 * Returns: (transfer full): of McPoint, in reading order. */
GArray *mc_find_needless_pieces (const McLevel *level, const McVerdict *best, double timeout,
                                 GCancellable *cancellable);
