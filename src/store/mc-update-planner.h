/* What the two halves of planning an update share: the level files, and `pack.ini`. */
#pragma once

#include "mc-pack-update.h"

/* A level through the update. Each of the three is NULL where it has no such version. */
typedef struct
{
  const McFingerprint *base, *own, *offered;
  gboolean is_kept; /* in its own version */
  int id;           /* afterwards; 0 if it is gone */
} McPlannedLevel;

typedef struct
{
  McPackUpdate *update;
  const McPackFiles *own_files;
  McPackInfo *base, *own, *offered;
  GArray *levels;    /* of McPlannedLevel */
  GHashTable *names; /* of the files written */
  int next_id;
  gboolean has_new_ids;
} McPlanner;

static inline McPlannedLevel *
mc_planner_level (const McPlanner *planner, guint index)
{
  return &g_array_index (planner->levels, McPlannedLevel, index);
}

/* Returns: (transfer full): the text of `pack.ini` after the update, once the levels have their
 * ids. */
char *mc_planner_merge_pack_file (McPlanner *planner);
