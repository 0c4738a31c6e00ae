/* The packs in the user's data folder: starting and naming them. Every result is
 * (transfer full). */
#pragma once

#include "mc-pack-folder.h"
#include "mc-pack-ids.h"

/* Starts an empty pack. Returns: (nullable): its folder. */
char *mc_user_pack_create (const char *title, GError **error);

/* Returns: the path of @name in @parent, with a number after it if that is taken. */
char *mc_free_path_in (const char *parent, const char *name);

/* Returns: a file name of plain letters, digits and hyphens, made from @title. */
char *mc_slug (const char *title, const char *fallback);
