/* Whether the pieces that are left could remedy all flaws, and which flaw to deal with next. */
#pragma once

#include "mc-flaw-list.h"

typedef enum
{
  MC_FLAWS_NONE,
  MC_FLAWS_CHOSEN,
  MC_FLAWS_TOO_MANY, /* for the pieces that are left */
  MC_FLAWS_FATAL,
} McFlawsResult;

/* Finds the flaws of the layout, drops the remedies after which @pieces_left would not do, and
 * sets `chosen`. */
McFlawsResult mc_flaw_bound_judge (McFlawList *self, int pieces_left);
