/* Collects the crystals that the beam touches in the open cave. */
#pragma once

#include "mc-active-window.h"
#include "mc-attempt.h"
#include "mc-world-totals.h"

/* Borrows the first three. */
typedef struct
{
  McAttempt *attempt;
  const McChunk *chunks; /* of the active window */
  McWorldTotals *totals;
  GArray *undoable;
} McPickups;

void mc_pickups_init (McPickups *self, McAttempt *attempt, const McChunk *chunks,
                      McWorldTotals *totals);
void mc_pickups_clear (McPickups *self);

/* Collects every lit crystal but an open hall's, and puts back those whose blast was undone.
 * Appends McWorldEvent to @events. */
void mc_pickups_collect (McPickups *self, GArray *events);

/* Returns: how many crystals of chunk @slot the beam lights. */
int mc_pickups_count_lit (const McPickups *self, int slot);

/* Collects the crystals of the open hall in chunk @slot if all are lit. Returns: whether it did. */
gboolean mc_pickups_collect_hall (McPickups *self, int slot);
