/* A chunk while it is generated, and the stages of generating it. Private to the generator. */
#pragma once

#include "mc-chunk.h"
#include "mc-route.h"

typedef struct
{
  McChunk *chunk;
  McCave cave;
  McChunkId id;
  McRandom dice;

  int rock[MC_CHUNK_CELLS];        /* as from mc_terrain_rock() */
  McRoute routes[MC_N_DIRECTIONS]; /* from the gate on each side to the beacon */
  guint8 traffic[MC_CHUNK_CELLS];  /* how often routes pass: nothing may block such a cell */
  guint8 turning[MC_CHUNK_CELLS];  /* not zero where a route needs room for a mirror */
} McChunkBuilder;

static inline McPiece
mc_chunk_builder_piece (const McChunkBuilder *self, McPoint at)
{
  return self->chunk->cells[mc_chunk_index (at)].piece;
}

static inline void
mc_chunk_builder_put (McChunkBuilder *self, McPoint at, McPiece piece, int variant)
{
  self->chunk->cells[mc_chunk_index (at)].piece = piece;
  self->chunk->cells[mc_chunk_index (at)].variant = variant;
}

/* Whether @at lies in the chunk and no route needs it. */
static inline gboolean
mc_chunk_builder_is_spare (const McChunkBuilder *self, McPoint at)
{
  return mc_chunk_contains (at) && self->traffic[mc_chunk_index (at)] == 0;
}

/* Whether @at is floor that a piece may take: spare, and not beside the beacon. */
gboolean mc_chunk_builder_is_free_floor (const McChunkBuilder *self, McPoint at);

/* Opens the cells of @route and keeps later stages from blocking them. */
void mc_chunk_builder_protect (McChunkBuilder *self, const McRoute *route);

/* Adds the ice, pools, sinkholes and growth that suit the climate. */
void mc_chunk_builder_furnish (McChunkBuilder *self);

/* May hide crystals behind a seal that one mirror on a route can reach. */
void mc_chunk_builder_add_pocket (McChunkBuilder *self);

/* Instead of those two: hollows out a great hall and sets its puzzle. */
void mc_chunk_builder_build_hall (McChunkBuilder *self);

/* Gives some beacons a way in of their biome's own: over water, by ice, or through a sinkhole. */
void mc_chunk_builder_dress_beacon (McChunkBuilder *self);

/* The two stages of a landmark: its `rock` and climate, and what stands between the routes. */
void mc_chunk_builder_shape_landmark (McChunkBuilder *self);
void mc_chunk_builder_furnish_landmark (McChunkBuilder *self);
