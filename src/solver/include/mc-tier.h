/* The least mirrors that the levels of each difficulty need. */
#pragma once

#include "mc-level.h"

typedef struct
{
  int fewest, most;
} McTier;

static inline McTier
mc_tier (McDifficulty difficulty)
{
  static const McTier tiers[MC_N_DIFFICULTIES] = { { 2, 3 }, { 3, 5 }, { 5, 7 } };

  return tiers[difficulty];
}
