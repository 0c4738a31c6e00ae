/* What the beam reveals, and what the player remembers of it. */
#pragma once

#include "mc-beam.h"

/* Kept as one byte for each cell, row by row. */
typedef enum
{
  MC_LIGHT_DARK = 0,
  MC_LIGHT_MEMORY,
  MC_LIGHT_HALF,
  MC_LIGHT_FULL,
} McLight;

/* Turns whatever @light had lit into memory, then lights what @beam reaches. */
void mc_light_cast (guint8 *light, const McGrid *grid, const McBeam *beam);

/* The same for as far as the light has come after @distance cells. */
void mc_light_cast_within (guint8 *light, const McGrid *grid, const McBeam *beam, int distance);
