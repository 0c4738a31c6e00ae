/* Where unfinished attempts wait: a file for each, written by a worker so that no move waits for
 * the disk. What cannot be stored still holds until the program ends.
 *
 * Signal "trouble" (const char *message): something that the user must be told. */
#pragma once

#include "mc-saved-attempt.h"

#define MC_TYPE_SHELF (mc_shelf_get_type ())
G_DECLARE_FINAL_TYPE (McShelf, mc_shelf, MC, SHELF, GObject)

McShelf *mc_shelf_new (void);

void mc_shelf_put (McShelf *self, const McEntry *entry, McAttempt *attempt);
void mc_shelf_remove (McShelf *self, const char *key);
void mc_shelf_clear (McShelf *self);

/* Like mc_shelf_remove(), but the attempt's file stays for the next run. */
void mc_shelf_overlook (McShelf *self, const char *key);

/* Returns: (transfer full) (nullable): the stored attempt, unless the grid has changed. */
McAttempt *mc_shelf_get (McShelf *self, const McEntry *entry);

/* Returns: (transfer full) (nullable): the level stored with the attempt under @key. */
McEntry *mc_shelf_get_entry (McShelf *self, const char *key);

/* Returns: (transfer full): the McEntry of each unfinished level that is in no pack. */
GPtrArray *mc_shelf_list_loose (McShelf *self);

/* Waits until everything is written. */
void mc_shelf_flush (McShelf *self);
