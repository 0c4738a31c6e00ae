/* A file lock between running copies of the game, held until it is freed or the process dies. */
#pragma once

#include "mc-save.h"

typedef struct _McLock McLock;

/* Makes the file @path if need be. Returns: (transfer full) (nullable) */
McLock *mc_lock_take (const char *path, gboolean wait, GError **error);
void mc_lock_free (McLock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McLock, mc_lock_free)
