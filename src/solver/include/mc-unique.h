/* Finds a few cells of rock or water that leave a level with one best solution. Safe in threads. */
#pragma once

#include "mc-level.h"

#include <gio/gio.h>

typedef struct
{
  GArray *cells; /* McPlacement of rock or water, each on floor */
  /* The rivals that stay. They have the kept solution's cells, and no light where it has none. */
  int n_left;
} McClosure;

/* @kept is the level's grid with one of its best solutions on it.
 * Returns: (transfer full) (nullable): NULL after a time-out or a cancellation. */
McClosure *mc_close_rivals (const McLevel *level, const McGrid *kept, double timeout,
                            GCancellable *cancellable);
void mc_closure_free (McClosure *self);

void mc_closure_apply (const McClosure *self, McGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McClosure, mc_closure_free)
