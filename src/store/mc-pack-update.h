/* What a new version of a pack does to the installed one. A file that the user has changed or added
 * stays, and all others become the author's. Safe in threads. */
#pragma once

#include "mc-pack-receipt.h"

typedef enum
{
  MC_LEVEL_ADDED,
  MC_LEVEL_REVISED,
  MC_LEVEL_REMOVED,
  MC_LEVEL_KEPT,      /* the user's change or addition */
  MC_LEVEL_CONTESTED, /* likewise, though the author's version is another now */
  MC_N_LEVEL_CHANGES
} McLevelChange;

typedef struct
{
  char *folder;
  GPtrArray *titles[MC_N_LEVEL_CHANGES]; /* of the levels with each change */
  gboolean changes_pack_file;
  gboolean shares_a_level; /* by its grid or its name */
  gboolean has_receipt;

  GPtrArray *written;  /* of McPackMember */
  GHashTable *dropped; /* names of files */
} McPackUpdate;

/* @offered_levels are the fingerprints of @offered. Returns: (transfer full) (nullable) */
McPackUpdate *mc_pack_update_plan (const char *folder, const McPackFiles *offered,
                                   const GPtrArray *offered_levels, GError **error);
void mc_pack_update_free (McPackUpdate *self);

/* Without a receipt, what is dropped may be the user's after all, so it goes to a subfolder. */
static inline gboolean
mc_pack_update_needs_backup (const McPackUpdate *self)
{
  return !self->has_receipt && g_hash_table_size (self->dropped) > 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McPackUpdate, mc_pack_update_free)
