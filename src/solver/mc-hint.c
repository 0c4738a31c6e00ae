#include "mc-hint.h"

#include "mc-plan.h"

/* Each step lengthens the start of the beam that can win, or removes a mirror beyond it. So
 * hints never cycle, although each is computed independently. */
McHint
mc_hint_find (const McGrid *grid, const McSolveOptions *options, GCancellable *cancellable)
{
  McWorkLimit work = mc_work_limit_begin (options->timeout, cancellable);
  g_autoptr (McGrid) plan = mc_plan_find (grid, options, NULL, &work);

  if (plan == NULL)
    return (McHint){ work.stopped ? MC_HINT_TIMEOUT : MC_HINT_NONE, MC_NOWHERE };
  return mc_plan_next_step (plan, grid, options->stock.mirrors);
}
