/* The player's worlds: listing, starting, renaming and deleting them. Each has a folder that is
 * named after its seed, so that no name a player types ever reaches the file system. */
#pragma once

#include "mc-world-state.h"

typedef struct
{
  char *folder;
  McWorldState *state; /* (nullable): NULL if the world cannot be opened */
  char *trouble;       /* (nullable): why not, or what had to be set aside */
  guint64 played;      /* when the folder last changed, in microseconds */
} McWorldInfo;

/* Returns: (transfer full): an McWorldInfo for each world, the one played last first. */
GPtrArray *mc_world_list_list (void);

/* @name and @seed have at most MC_WORLD_MAX_TEXT characters.
 * Returns: (transfer full) (nullable): the new world's folder. */
char *mc_world_list_create (const char *name, const char *seed, int generator, GError **error);

/* Both refuse a world that is open. */
gboolean mc_world_list_rename (const char *folder, const char *name, GError **error);
gboolean mc_world_list_delete (const char *folder, GError **error);
