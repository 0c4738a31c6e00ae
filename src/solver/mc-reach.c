#include "mc-reach.h"

#include "mc-run-graph.h"

void
mc_reach_mark_cells (const McGrid *grid, McStock stock, guint8 *reached)
{
  memset (reached, 0, mc_grid_n_cells (grid));
  if (!mc_point_is_somewhere (grid->lamps[0]))
    return;

  g_autoptr (McRunGraph) graph = mc_run_graph_new (grid, MC_NOWHERE, FALSE);
  g_autofree int *turns = mc_run_graph_turns_from_lamp (graph);

  reached[mc_grid_index (grid, grid->lamps[0])] = 1;
  for (int run = 0; run < graph->n_runs; run++)
    if (turns[run] <= MIN (stock.mirrors, MC_UNREACHABLE - 1))
      mc_run_graph_mark_run (graph, grid, run, reached);
}

GArray *
mc_reach_list_approaches (const McGrid *grid)
{
  g_autoptr (McRunGraph) graph = mc_run_graph_new (grid, MC_NOWHERE, FALSE);
  g_autofree int *turns = mc_run_graph_turns_from_lamp (graph);
  GArray *approaches = g_array_sized_new (FALSE, FALSE, sizeof (McApproach), graph->n_runs);

  g_array_set_size (approaches, graph->n_runs);
  for (int run = 0; run < graph->n_runs; run++)
    {
      const int next = graph->next[run];

      g_array_index (approaches, McApproach, run) =
          next < 0 ? (McApproach){ MC_NOWHERE, .mirrors = turns[run] }
                   : (McApproach){ graph->floors[mc_run_floor (next)], next % MC_N_DIRECTIONS,
                                   turns[run], graph->next[next] == MC_RUN_LOST };
    }
  return approaches;
}

int *
mc_reach_count_detours (const McGrid *grid, int *direct)
{
  g_autoptr (McRunGraph) graph = mc_run_graph_new (grid, grid->targets[0], FALSE);
  g_autofree int *from_lamp = mc_run_graph_turns_from_lamp (graph);
  int *mirrors = g_new (int, mc_grid_n_cells (grid));

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    mirrors[i] = MC_UNREACHABLE;
  for (int run = 0; run < graph->start; run++)
    if (graph->previous[run] >= 0)
      {
        int *fewest = &mirrors[mc_grid_index (grid, graph->floors[mc_run_floor (run)])];

        *fewest = MIN (*fewest, from_lamp[graph->previous[run]] + graph->turns[run]);
      }
  *direct = graph->turns[graph->start];
  return mirrors;
}
