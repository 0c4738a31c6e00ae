#include "mc-hint.h"

#include "mc-branching-hint.h"
#include "mc-plan.h"

/* Each step lengthens the start of the beam that can win, or removes a mirror beyond it. So
 * hints never cycle, although each is computed independently. */
static McHint
find_for_single_beam (const McGrid *grid, const McSolveOptions *options, McWorkLimit *work)
{
  g_autoptr (McGrid) plan = mc_plan_find (grid, options, NULL, work);

  if (plan == NULL)
    return (McHint){ MC_HINT_NONE, MC_NOWHERE };
  return mc_plan_next_step (plan, grid, options->stock.mirrors);
}

McHint
mc_hint_find (const McGrid *grid, const McSolveOptions *options, GCancellable *cancellable)
{
  McWorkLimit work = mc_work_limit_begin (options->timeout, cancellable);
  const McHint hint = mc_grid_has_single_beam (grid, options->stock)
                          ? find_for_single_beam (grid, options, &work)
                          : mc_branching_hint_find (grid, options, FALSE, &work);

  return mc_work_limit_check (&work) ? hint : (McHint){ MC_HINT_TIMEOUT, MC_NOWHERE };
}

McHint
mc_hint_find_towards_par (const McGrid *grid, const McSolveOptions *options,
                          GCancellable *cancellable)
{
  McWorkLimit work = mc_work_limit_begin (options->timeout, cancellable);
  const McHint hint = mc_branching_hint_find (grid, options, TRUE, &work);

  return mc_work_limit_check (&work) ? hint : (McHint){ MC_HINT_TIMEOUT, MC_NOWHERE };
}
