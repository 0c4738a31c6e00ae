/* One 16×16 piece of the Endless Cave, as generated, without the player's changes. */
#pragma once

#include "mc-climate.h"
#include "mc-region.h"
#include "mc-room-plan.h"
#include "mc-terrain.h"

#define MC_HALL_CRYSTALS 6

typedef struct
{
  McCell cells[MC_CHUNK_CELLS]; /* row by row; portal pairs are numbered from 0 to 8 */
  McPoint beacon;

  McRoomPlan room;     /* its cells are all masonry here */
  McLandmark landmark; /* of no kind unless it covers this chunk */

  /* The first generator's great hall is no room: the lamp's own beam must light all its crystals.
   */
  gboolean is_open_hall;
  McRay hall_finish; /* the last crystal of one solution, and the way the beam enters it */
} McChunk;

/* Depends on nothing but its arguments. Safe in threads. */
void mc_chunk_generate (McChunk *self, McCave cave, McChunkId id);

/* Puts what @room has inside its walls in place of the masonry there. The cells keep their looks.
 */
void mc_chunk_lay_room (McChunk *self, const McGrid *room);
