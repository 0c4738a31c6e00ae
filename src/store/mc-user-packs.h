/* The packs in the user's data folder: starting and installing them. Every result is
 * (transfer full). */
#pragma once

#include "mc-pack-folder.h"
#include "mc-pack-ids.h"

/* Starts an empty pack. Returns: (nullable): its folder. */
char *mc_user_pack_create (const char *title, GError **error);

/* Copies the pack in @source, never over another. Returns: (nullable): its folder. */
char *mc_user_pack_install (const char *source, GError **error);

/* Returns: a file name of plain letters, digits and hyphens, made from @title. */
char *mc_slug (const char *title, const char *fallback);
