/* Joins the user's and the author's changes to a `pack.ini`. Safe in threads. */
#pragma once

#include "mc-pack-info.h"

/* Each key is the user's if they have changed it since @base, else the author's, and so are the
 * chapters as a whole. Returns: (transfer full): the text. */
char *mc_pack_merge_keys (const McPackInfo *base, const McPackInfo *users,
                          const McPackInfo *authors);

/* Both are lists of ids. Returns: (transfer full): @leading, with each id that only @other has
 * after the one that it follows there. Those at the end of @other come last. */
GArray *mc_pack_merge_orders (const GArray *leading, const GArray *other);
