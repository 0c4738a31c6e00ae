/* The best results on each completed level, kept in the settings under the level's key. A record
 * belongs to the grid that was won; only that of a Daily Puzzle belongs to its key. */
#pragma once

#include "mc-level-entry.h"
#include "mc-settings.h"

#define MC_LEAST_UNKNOWN (-1)

/* Each figure is the best of any win, so they need not come from one attempt. */
typedef struct
{
  gint64 milliseconds;
  int moves;
  int mirrors;
  int least_mirrors; /* the fewest that can win */
  const char *grid_hash;
} McRecord;

/* Both (transfer none) (nullable), and valid until the settings next change. */

/* A level with such a record counts as solved, if maybe in an earlier form. */
const McRecord *mc_record_find (McSettings *settings, const char *key);

/* The record only if its figures were made on @entry as it is now. */
const McRecord *mc_record_find_figures (McSettings *settings, const McLevelEntry *entry);

/* Keeps whichever figures of @result are better, or starts afresh on another grid.
 * @on_saved is nullable. */
void mc_record_add (McSettings *settings, const char *key, const McRecord *result,
                    McSavedFunc on_saved, gpointer data);

/* Tells the record under @key, if it is still that of @grid_hash, the fewest mirrors that win. */
void mc_record_set_least (McSettings *settings, const char *key, const char *grid_hash, int least);

static inline gboolean
mc_record_is_perfect (const McRecord *self)
{
  return self->mirrors <= self->least_mirrors;
}

/* Moves the records whose keys start with @prefix. */
void mc_records_rekey (McSettings *settings, const char *prefix, McRekeyFunc rekey, gpointer data);

int mc_records_count (McSettings *settings, const char *key_prefix);

int mc_records_count_solved (McSettings *settings, const char *pack_key);

/* Returns: the highest id with a record in the pack with @pack_key, or 0. */
int mc_records_highest_id (McSettings *settings, const char *pack_key);

/* Deletes the records and the winning pieces, unless that cannot be written.
 * @on_saved is nullable. */
void mc_records_reset (McSettings *settings, McSavedFunc on_saved, gpointer data);

/* Safe in threads. Returns: the fewest pieces that win, or MC_LEAST_UNKNOWN. */
int mc_least_mirrors (const McLevel *level, double timeout);
