/* A set of McPlacement, at most one to a cell, as immutable bytes. They are kept in reading order,
 * so equal sets have equal bytes. */
#pragma once

#include "mc-stock.h"

/* Returns: (transfer full): an empty set. */
GBytes *mc_placements_new (void);

const McPlacement *mc_placements_get (GBytes *self, int *count);

/* Returns: (transfer none) (nullable) */
const McCell *mc_placements_find (GBytes *self, McPoint at);

/* Replaces *@self by a set that has @cell at @at or, for NULL, nothing. */
void mc_placements_set (GBytes **self, McPoint at, const McCell *cell);
