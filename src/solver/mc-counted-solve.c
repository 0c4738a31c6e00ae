#include "mc-counted-solve.h"

#include "mc-solver-private.h"

McVerdict *
mc_counted_solve (const McGrid *grid, const McSolveOptions *options, gint64 max_steps,
                  gint64 *n_steps)
{
  McWorkLimit work = mc_work_limit_begin (0, NULL);

  mc_work_limit_allow (&work, max_steps);
  McVerdict *verdict = mc_solve_within (grid, options, &work);
  *n_steps += work.done;
  return verdict;
}
