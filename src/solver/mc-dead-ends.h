/* A cache of positions from which the search has failed. A new entry may replace an older one. */
#pragma once

#include "mc-random.h"
#include "mc-work-limit.h"

/* Starts zeroed. */
typedef struct
{
  guint64 *slots; /* a key, and in its low byte the most mirrors that were too few */
  guint n_slots, n_added;
} McDeadEnds;

/* @key is below 2^56 and not 0. */
void mc_dead_ends_add (McDeadEnds *self, guint64 key, guint8 mirrors, McWorkLimit *work);
void mc_dead_ends_clear (McDeadEnds *self);

static inline guint64 *
mc_dead_ends_slot (const McDeadEnds *self, guint64 key)
{
  return &self->slots[mc_random_mix (key) & (self->n_slots - 1)];
}

static inline gboolean
mc_dead_ends_contain (const McDeadEnds *self, guint64 key, int mirrors)
{
  const guint64 slot = self->n_slots > 0 ? *mc_dead_ends_slot (self, key) : 0;

  return slot >> 8 == key && (guint8) slot >= mirrors;
}
