/* The best results on each completed level, kept in the settings under the level's key. */
#pragma once

#include "mc-settings.h"

#define MC_LEAST_UNKNOWN (-1)

/* Each figure is the best of any win, so they need not come from one attempt. */
typedef struct
{
  gint64 milliseconds;
  int moves;
  int mirrors;
  int least_mirrors;     /* the fewest that can win */
  const char *grid_hash; /* of the latest win */
} McRecord;

/* Returns: (transfer none) (nullable): valid until the settings next change. */
const McRecord *mc_record_find (McSettings *settings, const char *key);

/* Keeps whichever figures of @result are better. Returns: whether that reached the disk. */
gboolean mc_record_add (McSettings *settings, const char *key, const McRecord *result);

static inline gboolean
mc_record_is_perfect (const McRecord *self)
{
  return self->mirrors <= self->least_mirrors;
}

int mc_records_count (McSettings *settings, const char *key_prefix);

/* Returns: the highest id with a record in the pack with @pack_key, or 0. */
int mc_records_highest_id (McSettings *settings, const char *pack_key);

void mc_records_reset (McSettings *settings);
