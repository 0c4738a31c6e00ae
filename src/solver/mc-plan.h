/* A way to win from a player's position with a single beam, and the steps towards it. */
#pragma once

#include "mc-hint.h"
#include "mc-random.h"
#include "mc-work-limit.h"

/* Keeps the beam as far as it can still win, and beyond that as many mirrors as it can. @random
 * (nullable) breaks ties.
 * Returns: (transfer full) (nullable): @grid with the plan's mirrors in place of the player's, or
 * NULL if there is no way or @work has stopped. */
McGrid *mc_plan_find (const McGrid *grid, const McSolveOptions *options, McRandom *random,
                      McWorkLimit *work);

/* Returns: the step that corrects the first cell on the beam of @grid that differs from @plan. */
McHint mc_plan_next_step (const McGrid *plan, const McGrid *grid, int max_mirrors);

/* Returns: (transfer full) (nullable): a plan with the player's first @n_kept pieces. */
typedef McGrid *(*McKeepFunc) (gconstpointer data, int n_kept);

/* Returns: (transfer full) (nullable): the plan of @keep for as many pieces as can stay, up to
 * @most. */
McGrid *mc_plan_keep_most (McKeepFunc keep, gconstpointer data, int most);

/* Returns: the solution with the most pieces that stand on @grid already. Of equals, it is the next
 * from @first on. */
int mc_plan_closest_solution (const McGrid *grid, const McVerdict *verdict, int first);

/* Returns: (transfer full): @grid without the player's mirrors. */
McGrid *mc_plan_strip (const McGrid *grid);
