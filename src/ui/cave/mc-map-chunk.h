/* What the map shows of one chunk's terrain from close by. Places are counted within the chunk. */
#pragma once

#include "mc-chart.h"

typedef struct
{
  McPoint from, to;
  McLightColor color;
} McMapBeam;

typedef struct
{
  McChunkId id;
  guint32 pixels[MC_CHUNK_CELLS]; /* as in CAIRO_FORMAT_ARGB32, and clear in the dark */
  McCell figures[MC_CHUNK_CELLS]; /* what stands there, if it shows and is no beacon; else rock */
  GArray *beams;                  /* McMapBeam, of a solved room */
} McMapChunk;

/* Generates the chunk and reads its room. Returns: (transfer full) */
McMapChunk *mc_map_chunk_new (McJourney *journey, const McChartedChunk *charted);
void mc_map_chunk_free (McMapChunk *self);

/* The pixel for any seen cell of a chunk, from afar. It generates nothing. */
guint32 mc_map_chunk_tint (McCave cave, McChunkId id);
