/* Depth-first search for wins with a given number of pieces: it takes a flaw of the layout, tries
 * each repair, and goes on until no flaw is left. */
#pragma once

#include "mc-random.h"
#include "mc-repair-stack.h"
#include "mc-wins.h"
#include "mc-work-limit.h"

/* Threads that run the same task share out its branches. */
typedef struct
{
  int n_pieces; /* at most */
  McWins *wins;
  McRandom *guesses; /* (nullable): look only for some win, in a random order that favours it */
  int next_branch;   /* atomic */
} McRepairTask;

/* For one thread. */
typedef struct
{
  McWorkLimit work;
  McRepairTask *task;
  gboolean lacked_pieces; /* more pieces might win */
  gboolean gave_up;
  int branch; /* the one that it has come to */

  /*< private >*/
  McLayout layout;
  McFlawList flaws;
  McRepairStack repairs;
  int depth, own_branch;
} McRepairSearch;

/* Returns: (transfer full) (nullable): NULL if the memory budget does not allow it. */
McRepairSearch *mc_repair_search_new (const McRayGraph *graph);
void mc_repair_search_free (McRepairSearch *self);

/* Runs `task` within `work`, which the caller sets. */
void mc_repair_search_run (McRepairSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McRepairSearch, mc_repair_search_free)
