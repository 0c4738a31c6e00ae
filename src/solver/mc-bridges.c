#include "mc-bridges.h"

/* Tarjan's search for bridges, on the floor cells. A side of a cell is named by the run that
 * leaves through it. An extra edge joins the lamp to the target, so that a passage between them
 * does not count as a bridge. */
typedef struct
{
  McRunGraph *graph;
  int *visited_at; /* from 1 */
  int clock;
} Walk;

static int
far_side (const McRunGraph *graph, int side)
{
  const int arriving = graph->previous[mc_run_opposite (side)];

  if (side == graph->winner)
    return mc_run_opposite (graph->next[graph->start]);
  if (arriving == graph->start)
    return graph->winner;
  return graph->next[side] >= 0 ? mc_run_opposite (graph->next[side]) : arriving;
}

static void
cut (McRunGraph *graph, int run)
{
  if (graph->next[run] < 0)
    return;
  graph->previous[graph->next[run]] = MC_RUN_LOST;
  graph->next[run] = MC_RUN_LOST;
}

/* Returns: the earliest visit time that is reachable without going back through @entrance. */
static int
visit (Walk *self, int entrance)
{
  const int floor = mc_run_floor (entrance), now = ++self->clock;
  int earliest = now;

  self->visited_at[floor] = now;
  for (int side = floor * MC_N_DIRECTIONS; mc_run_floor (side) == floor; side++)
    {
      const int far = far_side (self->graph, side);
      if (side == entrance || far < 0)
        continue;

      const int known = self->visited_at[mc_run_floor (far)];
      const int back_to = known > 0 ? known : visit (self, far);
      earliest = MIN (earliest, back_to);
      if (known == 0 && back_to > now)
        {
          cut (self->graph, side);
          cut (self->graph, far);
        }
    }
  return earliest;
}

void
mc_bridges_cut (McRunGraph *graph)
{
  g_autofree int *visited_at = g_new0 (int, graph->n_floors + 1);
  Walk walk = { graph, visited_at };

  if (graph->winner >= 0 && graph->winner != graph->start && graph->next[graph->start] >= 0)
    visit (&walk, mc_run_opposite (graph->next[graph->start]));
}
