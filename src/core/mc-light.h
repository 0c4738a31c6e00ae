/* What the beam reveals, and what the player remembers of it. */
#pragma once

#include "mc-beam.h"

/* Kept as one byte for each cell, row by row. */
typedef enum
{
  MC_LIGHT_DARK,
  MC_LIGHT_MEMORY,
  MC_LIGHT_HALF,
  MC_LIGHT_FULL,
} McLight;

/* Turns whatever @light had lit into memory, then lights what @beam reaches. */
void mc_light_cast (guint8 *light, const McGrid *grid, const McBeam *beam);
