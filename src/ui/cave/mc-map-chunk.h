/* What the map may show of one chunk. Places are counted from the active window's corner. */
#pragma once

#include "mc-journey.h"

/* A piece that is drawn larger than its cell. */
typedef struct
{
  McPoint at;
  McCell cell;
} McMapSymbol;

typedef struct
{
  McChunkId id;
  guint32 pixels[MC_CHUNK_SIDE][MC_CHUNK_SIDE]; /* as in CAIRO_FORMAT_RGB24 */
  McMapSymbol symbols[1 + MC_HALL_CRYSTALS];    /* the beacon, and the most crystals there can be */
  int n_symbols;
  gboolean is_solved_hall;
} McMapChunk;

/* Of the chunk whose top left cell is @corner. Returns: (transfer full): free it with g_free(). */
McMapChunk *mc_map_chunk_new (McJourney *journey, McPoint corner);
