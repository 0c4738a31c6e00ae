/* Places in the Endless Cave. They never pass through floating point, so all are equally exact. */
#pragma once

#include "mc-geometry.h"

#define MC_CHUNK_SIDE 16
#define MC_CHUNK_CELLS (MC_CHUNK_SIDE * MC_CHUNK_SIDE)

/* A cell. */
typedef struct
{
  gint64 x, y;
} McSite;

/* A chunk, counted in chunks. Home is 0,0. */
typedef struct
{
  gint64 x, y;
} McChunkId;

static inline int
mc_floor_mod (gint64 value, int divisor)
{
  return (int) (value % divisor) + (value % divisor < 0 ? divisor : 0);
}

/* Wraps round at the end of the 64-bit range, where there is nothing more to see. */
static inline McSite
mc_site_offset (McSite site, McPoint by)
{
  return (McSite){ (gint64) ((guint64) site.x + (guint64) by.x),
                   (gint64) ((guint64) site.y + (guint64) by.y) };
}

static inline McChunkId
mc_site_chunk (McSite site)
{
  return (McChunkId){ mc_floor_div (site.x, MC_CHUNK_SIDE), mc_floor_div (site.y, MC_CHUNK_SIDE) };
}

/* Where @site lies within its chunk. */
static inline McPoint
mc_site_within (McSite site)
{
  return (McPoint){ mc_floor_mod (site.x, MC_CHUNK_SIDE), mc_floor_mod (site.y, MC_CHUNK_SIDE) };
}

static inline McSite
mc_chunk_site (McChunkId id, McPoint within)
{
  const McSite corner = { (gint64) ((guint64) id.x * MC_CHUNK_SIDE),
                          (gint64) ((guint64) id.y * MC_CHUNK_SIDE) };

  return mc_site_offset (corner, within);
}

static inline int
mc_chunk_index (McPoint within)
{
  return within.y * MC_CHUNK_SIDE + within.x;
}

static inline McPoint
mc_chunk_point (int index)
{
  return (McPoint){ index % MC_CHUNK_SIDE, index / MC_CHUNK_SIDE };
}

static inline gboolean
mc_chunk_contains (McPoint within)
{
  return (guint) within.x < MC_CHUNK_SIDE && (guint) within.y < MC_CHUNK_SIDE;
}

static inline McChunkId
mc_chunk_id_step (McChunkId id, McDirection direction)
{
  const McPoint step = mc_point_step ((McPoint){ 0, 0 }, direction);

  return (McChunkId){ id.x + step.x, id.y + step.y };
}

static inline gboolean
mc_chunk_id_equal (McChunkId a, McChunkId b)
{
  return a.x == b.x && a.y == b.y;
}

/* The hops between two chunks. A hop is one move of the lamp, to any of the eight round it. */
static inline gint64
mc_chunk_id_distance (McChunkId a, McChunkId b)
{
  return MAX (ABS (a.x - b.x), ABS (a.y - b.y));
}

/* For a GHashTable whose keys start with an McChunkId. */
static inline guint
mc_chunk_id_hash (gconstpointer key)
{
  const McChunkId *id = key;

  return (guint) id->x * 1021U + (guint) id->y;
}

static inline gboolean
mc_chunk_id_keys_equal (gconstpointer a, gconstpointer b)
{
  return mc_chunk_id_equal (*(const McChunkId *) a, *(const McChunkId *) b);
}

/* Where @site lies, counted from @origin. They must be near each other. */
static inline McPoint
mc_site_from (McSite origin, McSite site)
{
  return (McPoint){ (int) ((guint64) site.x - (guint64) origin.x),
                    (int) ((guint64) site.y - (guint64) origin.y) };
}

static inline McSite
mc_chunk_corner (McChunkId id)
{
  return mc_chunk_site (id, (McPoint){ 0, 0 });
}

#define MC_HOME ((McChunkId){ 0, 0 })
