/* Makes fresh puzzles. One recipe gives one level on every machine. Safe in threads. */
#pragma once

#include "mc-level.h"

typedef struct
{
  McDifficulty difficulty;
  guint64 seed;
  int width, height; /* 0 for a size that suits the difficulty */
  gboolean classic;  /* no water, portals or crystals */
  gboolean spectrum; /* branching, coloured light in a lit cave; not with `classic` */
} McRecipe;

/* Returns: (transfer full) (nullable): a level with exactly one best solution, or NULL with @error
 * set if no level may have that size or no puzzle was found in it. */
McLevel *mc_generate (const McRecipe *recipe, GError **error);
