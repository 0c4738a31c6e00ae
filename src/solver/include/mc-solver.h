/* The exact solver: the least number of pieces that wins, and the ways to do it.
 * Safe in threads. */
#pragma once

#include "mc-grid.h"
#include "mc-stock.h"

#include <gio/gio.h>

#define MC_MAX_SOLUTIONS 100
#define MC_EVERY_TARGET MC_NOWHERE

typedef struct
{
  McStock stock;
  /* MC_EVERY_TARGET, as in a level, or the only one that counts. Any other then still swallows
   * light that enters it the right way. */
  McPoint target;
  gboolean needs_crystals;
  int max_solutions;          /* stop counting here, at MC_MAX_SOLUTIONS at most */
  gboolean looks_past_budget; /* find `needed_mirrors` when the budget is too small */
  double timeout;             /* in seconds; 0 for none */
  /* (nullable): a byte for each cell, not zero for a goal or a bat that a win may leave as it is.
   */
  const guint8 *excused;
} McSolveOptions;

typedef enum
{
  MC_SOLVABLE,
  MC_UNSOLVABLE,    /* within the budget */
  MC_SOLVE_TIMEOUT, /* or cancelled, out of memory, or with more goals than a level may have */
} McSolveStatus;

/* Values of `needed_mirrors` that are not a count. */
#define MC_NEEDED_UNKNOWN (-1)
#define MC_NEEDED_IMPOSSIBLE (-2)

typedef struct
{
  McSolveStatus status;
  int min_mirrors;    /* if solvable: the pieces of all kinds together */
  int needed_mirrors; /* if unsolvable: the budget that would do */
  int n_solutions;
  McPlacement *mirrors; /* `min_mirrors` for each solution, in the order that the beam meets them */
  int reflections;      /* of the first solution; -1 without a single beam */

  /* After a time-out, the win with the fewest pieces that was found, or NULL. */
  McPlacement *best_win;
  int best_win_length;
} McVerdict;

/* A level's rules: all its targets, crystals and bats, with every best solution counted. */
McSolveOptions mc_solve_options_for_level (const McGrid *grid, McStock stock);

/* A player's piece already on @grid counts as fixed. Returns: (transfer full) */
McVerdict *mc_solve (const McGrid *grid, const McSolveOptions *options, GCancellable *cancellable);
void mc_verdict_free (McVerdict *self);

/* Returns: (transfer full): @grid with solution @index of @self placed on it. */
McGrid *mc_verdict_apply (const McVerdict *self, int index, const McGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McVerdict, mc_verdict_free)
