/* The 3×3 chunks round the lamp, as the plain grid that beam, light, solver and painter know. Its
 * chunks are numbered in reading order, so the lamp's is in the middle. */
#pragma once

#include "mc-chunk.h"

#define MC_WINDOW_CHUNKS_ACROSS 3
#define MC_WINDOW_CHUNKS (MC_WINDOW_CHUNKS_ACROSS * MC_WINDOW_CHUNKS_ACROSS)
#define MC_WINDOW_SIDE (MC_WINDOW_CHUNKS_ACROSS * MC_CHUNK_SIDE)
#define MC_WINDOW_CELLS (MC_WINDOW_SIDE * MC_WINDOW_SIDE)
#define MC_WINDOW_MIDDLE (MC_WINDOW_CHUNKS / 2)

static inline McChunkId
mc_window_chunk_id (McChunkId middle, int slot)
{
  return (McChunkId){ middle.x + slot % MC_WINDOW_CHUNKS_ACROSS - 1,
                      middle.y + slot / MC_WINDOW_CHUNKS_ACROSS - 1 };
}

/* From a cell of chunk @slot to a cell of the grid. */
static inline McPoint
mc_window_point (int slot, McPoint within)
{
  return (McPoint){ slot % MC_WINDOW_CHUNKS_ACROSS * MC_CHUNK_SIDE + within.x,
                    slot / MC_WINDOW_CHUNKS_ACROSS * MC_CHUNK_SIDE + within.y };
}

/* @at must lie in the grid. */
static inline int
mc_window_slot (McPoint at)
{
  return at.y / MC_CHUNK_SIDE * MC_WINDOW_CHUNKS_ACROSS + at.x / MC_CHUNK_SIDE;
}

/* From a cell of the grid to a cell of its chunk. */
static inline McPoint
mc_window_within (McPoint at)
{
  return (McPoint){ mc_floor_mod (at.x, MC_CHUNK_SIDE), mc_floor_mod (at.y, MC_CHUNK_SIDE) };
}

static inline void
mc_window_point_lamp (McGrid *grid, McDirection direction)
{
  grid->cells[mc_grid_index (grid, grid->lamps[0])].variant = direction;
}

/* Returns: (transfer full): @chunks side by side, with the lamp on the beacon in the middle. */
McGrid *mc_window_grid_new (const McChunk chunks[MC_WINDOW_CHUNKS], McDirection lamp);
