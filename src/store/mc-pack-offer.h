/* A pack from outside: what it holds, and what installing it would do. Safe in threads. */
#pragma once

#include "mc-level-entry.h"
#include "mc-pack-update.h"

typedef struct
{
  McPackFiles *files;
  McPackInfo *info;
  char *title;
  GPtrArray *levels;    /* of McLevelEntry, in play order */
  GPtrArray *broken;    /* of McLevelEntry */
  McPackUpdate *update; /* (nullable): of the same pack, if that is installed */
  GPtrArray *fingerprints;
} McPackOffer;

/* Whether @path is a folder, a zip or a `pack.ini`, and so no level. */
gboolean mc_path_is_pack (const char *path);

/* @path is a folder or a zip. Returns: (transfer full) (nullable) */
McPackOffer *mc_pack_offer_read (const char *path, GError **error);
void mc_pack_offer_free (McPackOffer *self);

/* Whether the installed pack may be the user's own work, or another pack of the same name. */
gboolean mc_pack_offer_is_doubtful (const McPackOffer *self);

/* Both return the pack's folder, (transfer full) (nullable). The first makes a new one. */
char *mc_pack_offer_install (const McPackOffer *self, GError **error);
char *mc_pack_offer_update (const McPackOffer *self, GError **error);

/* The subfolder for what an update replaces in a pack without a receipt. */
const char *mc_pack_backup_name (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McPackOffer, mc_pack_offer_free)
