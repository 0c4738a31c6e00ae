/* How one chunk differs from what the generator makes. It is all that is stored of a chunk. */
#pragma once

#include "mc-active-window.h"
#include "mc-kept-route.h"

#include <json-glib/json-glib.h>

/* Stored chunks lie this close to home, so that no sum of coordinates overflows. */
#define MC_MAX_CHUNK_COORDINATE (G_GINT64_CONSTANT (1) << 58)

static inline gboolean
mc_chunk_id_can_be_stored (McChunkId id)
{
  return MIN (id.x, id.y) >= -MC_MAX_CHUNK_COORDINATE
         && MAX (id.x, id.y) <= MC_MAX_CHUNK_COORDINATE;
}

/* A bit for each cell of a chunk. */
typedef struct
{
  guint16 rows[MC_CHUNK_SIDE];
} McCellSet;

static inline gboolean
mc_cell_set_has (const McCellSet *self, McPoint at)
{
  return (self->rows[at.y] >> at.x & 1U) != 0;
}

static inline void
mc_cell_set_add (McCellSet *self, McPoint at)
{
  self->rows[at.y] |= 1U << at.x;
}

int mc_cell_set_count (const McCellSet *self);

/* How far the player has come with a chunk's room. Stored worlds depend on these values. */
typedef enum
{
  MC_ROOM_DARK,
  MC_ROOM_SEEN,
  MC_ROOM_SOLVED,
  MC_ROOM_SOLVED_AT_PAR,
} McRoomProgress;

typedef struct
{
  McChunkId id;
  gboolean lit, at_par;
  McRoomProgress room;
  McCellSet seen, cleared, collected;
  McKeptRoute route;
} McDelta;

gboolean mc_delta_equal (const McDelta *a, const McDelta *b);

/* Whether all that is cleared or collected is the same. */
gboolean mc_delta_has_same_cells (const McDelta *a, const McDelta *b);

void mc_delta_apply (const McDelta *self, McChunk *chunk);

/* Whether the chunk is a great hall, of either generator, that has been solved. */
gboolean mc_delta_is_solved_hall (const McDelta *self, McCave cave);

/* Returns: (transfer full): an empty array of McDelta, for the functions below. */
GArray *mc_deltas_new (void);

/* Returns: (nullable): valid until @deltas changes. */
McDelta *mc_deltas_find (GArray *deltas, McChunkId id);

/* Adds whatever @delta has to the delta of the same chunk, and takes nothing away. */
void mc_deltas_merge (GArray *deltas, const McDelta *delta);

/* Sets @seen for each cell of the active window that has these @deltas. */
void mc_deltas_list_seen (const McDelta deltas[MC_WINDOW_CHUNKS], guint8 seen[MC_WINDOW_CELLS]);

/* As the member "chunks" of @object. */
void mc_deltas_write (const GArray *deltas, JsonObject *object);
gboolean mc_deltas_read (GArray *deltas, JsonObject *object);

/* As the members "x" and "y" of @object. */
void mc_chunk_id_write (McChunkId id, JsonObject *object);
gboolean mc_chunk_id_read (McChunkId *id, JsonObject *object);

/* Returns: (transfer none) (nullable): NULL unless the element is an object. */
JsonObject *mc_json_object_at (JsonArray *array, guint index);

/* A member from 0 to @max, which is 0 if it is missing. */
gboolean mc_json_get_optional_int (JsonObject *object, const char *name, int max, int *value);
