/* One 16×16 piece of the Endless Cave, as generated, without the player's changes. */
#pragma once

#include "mc-terrain.h"

/* Stored worlds hold only their differences from what this version makes. Whatever changes a single
 * generated cell needs a new version, with the old one kept for the worlds that use it. */
#define MC_GENERATOR_VERSION 1

#define MC_HALL_CRYSTALS 6

typedef struct
{
  McCell cells[MC_CHUNK_CELLS]; /* row by row; portal pairs are numbered from 0 */
  McPoint beacon;

  /* A great hall's puzzle is to light all its crystals with one beam. */
  gboolean is_hall;
  McRay hall_finish; /* the last crystal of one solution, and the way the beam enters it */
} McChunk;

/* Depends on nothing but its arguments. Safe in threads. */
void mc_chunk_generate (McChunk *self, guint64 seed, McChunkId id);
