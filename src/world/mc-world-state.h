/* A world's `world.json`: its name and seed, the totals, where lamp and mirrors stand, and the
 * latest deltas. Writing it is what commits a save; sector files are updated afterwards. */
#pragma once

#include "mc-active-window.h"
#include "mc-place.h"
#include "mc-work.h"
#include "mc-world-totals.h"

#define MC_WORLD_FORMAT 2
#define MC_MAX_BORROWED 3
#define MC_WORLD_MAX_TEXT 1000 /* characters in a name or a seed */

typedef struct
{
  char *name, *seed; /* as typed */
  McCave cave;
  int format; /* that it was read in; see mc_world_upgrade() */
  McWorldTotals totals;

  McChunkId lamp;
  McDirection lamp_direction;
  McWork work;      /* in the active window */
  int n_borrowed;   /* mirrors, until the lamp travels */
  gboolean in_room; /* that of the lamp's chunk */
  McPlace compass;  /* of no kind while it follows the journey */

  GArray *recent; /* McDelta: these replace what the sector files say of their chunks */
} McWorldState;

/* Returns: (transfer full): a world as it starts, with the lamp on the beacon at home. */
McWorldState *mc_world_state_new (const char *name, const char *seed, int generator);
McWorldState *mc_world_state_copy (const McWorldState *self);
void mc_world_state_free (McWorldState *self);

/* If the file is missing or damaged, its spare copy is read. Failing that, the seed is taken from
 * the folder's name and the totals are counted from the sectors; @error may then be set although
 * there is a result. Returns: (transfer full) (nullable): NULL with @error unset if @folder holds
 * no world. */
McWorldState *mc_world_state_read_or_recover (const char *folder, GError **error);

gboolean mc_world_state_write (const McWorldState *self, const char *folder, GError **error);

/* Returns: (transfer full): the name of the folder of the @number-th world with this seed. */
char *mc_world_state_folder_name (const McWorldState *self, int number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McWorldState, mc_world_state_free)
