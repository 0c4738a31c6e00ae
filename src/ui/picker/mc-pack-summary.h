/* What the picker says of a whole pack, or of a run of its levels. Here a pack of NULL stands for
 * the unfinished puzzles, which are in no pack. */
#pragma once

#include "mc-pack.h"

typedef struct
{
  int n_levels, n_solved, n_starred; /* broken files are none of these */
} McTally;

McTally mc_tally_count (const GPtrArray *entries, int first, int count);

static inline gboolean
mc_tally_is_finished (McTally self)
{
  return self.n_levels > 0 && self.n_solved == self.n_levels;
}

/* Returns: (nullable): the icon of what is finished, and in @css_class its colour. */
const char *mc_tally_get_mark (McTally self, const char **css_class);

/* Returns: (transfer full): for a screen reader, or a tooltip. */
char *mc_tally_describe (McTally self);

/* Returns: (transfer full): every McPack, with NULL after the shipped ones if it has levels. */
GPtrArray *mc_pack_summary_list (void);

/* The pack's key, or one that no pack has. */
const char *mc_pack_summary_key (McPack *pack);

/* All (transfer full). */
GPtrArray *mc_pack_summary_entries (McPack *pack);
char *mc_pack_summary_title (McPack *pack);
char *mc_pack_summary_wait (McPack *pack); /* (nullable): what must be won before it opens */

/* Returns: (transfer full) (nullable): the credit for @author, unless that is NULL or empty. */
char *mc_format_author (const char *author);
