/* The rows that show a pack's listing: one for each level, and one for each chapter's heading. */
#pragma once

#include "mc-pack-row-painter.h"

typedef struct
{
  McPackListing *listing; /* (nullable) */
  McPackRowKey *keys;
  guint n_rows;
} McRowTable;

/* @listing is nullable. */
McRowTable mc_row_table_make (McPackListing *listing);
void mc_row_table_clear (McRowTable *self);

/* Past the end, its index is -1. */
McPackRowKey mc_row_table_get (const McRowTable *self, guint position);

/* A heading that has gone gives its level. Returns: the position, or GTK_INVALID_LIST_POSITION. */
guint mc_row_table_find (const McRowTable *self, McPackRowKey key);

/* The same for the row at @position of @old: that of its file, or else the one in its place. */
guint mc_row_table_follow (const McRowTable *self, const McRowTable *old, guint position);
