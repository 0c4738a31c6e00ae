#include "mc-reach.h"

#include "mc-beam.h"
#include "mc-optics.h"
#include "mc-run-graph.h"

/* Light of one primary colour, spread by one more turn at a time. */
typedef struct
{
  const McGrid *grid;
  guint open_doors; /* a bit for each number */
  guint8 *reached;
  guint8 *left;   /* for each cell, a bit for each direction in which it has left */
  GArray *rays;   /* McRay, here as it leaves its cell */
  GArray *turned; /* the same, for one piece more */
} ColorReach;

static void
add_ray (GArray *rays, McRay ray)
{
  if (ray.color != MC_NO_COLOR)
    g_array_append_val (rays, ray);
}

static void
advance (ColorReach *self, McRay ray)
{
  guint8 *left = &self->left[mc_grid_index (self->grid, ray.at)];
  const McPoint at = mc_point_step (ray.at, ray.direction);
  const McCell cell = mc_grid_get (self->grid, at);
  const McOutgoing out = mc_optics (cell, ray.direction, ray.color);

  if ((*left >> ray.direction & 1) != 0)
    return;
  *left |= 1 << ray.direction;
  self->reached[mc_grid_index (self->grid, ray.at)] = 1;
  if (out.is_blocked || (out.is_door && (self->open_doors >> cell.variant & 1) == 0))
    return;
  self->reached[mc_grid_index (self->grid, at)] = 1;
  if (out.is_switch)
    self->open_doors |= 1U << cell.variant;
  add_ray (self->rays,
           (McRay){ out.jumps ? mc_grid_twin (self->grid, at) : at, ray.direction, out.straight });
  add_ray (self->rays, (McRay){ at, out.turn, out.turned });
  for (McSlant slant = MC_SLASH; slant <= MC_BACKSLASH && cell.piece == MC_PIECE_FLOOR; slant++)
    add_ray (self->turned, (McRay){ at, mc_direction_reflect (ray.direction, slant), ray.color });
}

static int
count_turns (McStock stock, McLightColor color)
{
  int n_turns = 0;

  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    if (mc_optics (mc_stock_kinds[kind].piece, MC_UP, color).turned != MC_NO_COLOR)
      n_turns += stock.counts[kind];
  return n_turns;
}

/* Returns: @open_doors with those that the light opens. */
static guint
mark_color (const McGrid *grid, McLightColor color, int n_turns, guint open_doors, guint8 *reached)
{
  g_autofree guint8 *left = g_new0 (guint8, mc_grid_n_cells (grid));
  g_autoptr (GArray) rays = g_array_new (FALSE, FALSE, sizeof (McRay));
  g_autoptr (GArray) turned = g_array_new (FALSE, FALSE, sizeof (McRay));
  ColorReach self = { grid, open_doors, reached, left, rays, turned };

  for (int i = 0; i < MIN (grid->n_lamps, MC_MAX_LISTED); i++)
    {
      const McCell lamp = mc_grid_get (grid, grid->lamps[i]);

      add_ray (rays, (McRay){ grid->lamps[i], lamp.variant, mc_lamp_color (lamp) & color });
    }
  for (; n_turns >= 0 && rays->len > 0; n_turns--)
    {
      for (guint i = 0; i < rays->len; i++)
        advance (&self, g_array_index (rays, McRay, i));
      g_array_append_vals (g_array_set_size (rays, 0), turned->data, turned->len);
      g_array_set_size (turned, 0);
    }
  return self.open_doors;
}

static void
mark_for_branching_light (const McGrid *grid, McStock stock, guint8 *reached)
{
  for (guint open_doors = 0, before = G_MAXUINT; open_doors != before;)
    {
      before = open_doors;
      for (McLightColor color = MC_RED; color <= MC_BLUE; color *= 2)
        open_doors = mark_color (grid, color, count_turns (stock, color), open_doors, reached);
    }
}

static void
mark_for_single_beam (const McGrid *grid, McStock stock, guint8 *reached)
{
  g_autoptr (McRunGraph) graph = mc_run_graph_new (grid, MC_NOWHERE, FALSE);
  g_autofree int *turns = mc_run_graph_turns_from_lamp (graph);

  reached[mc_grid_index (grid, grid->lamps[0])] = 1;
  for (int run = 0; run < graph->n_runs; run++)
    if (turns[run] <= MIN (stock.mirrors, MC_UNREACHABLE - 1))
      mc_run_graph_mark_run (graph, grid, run, reached);
}

void
mc_reach_mark_cells (const McGrid *grid, McStock stock, guint8 *reached)
{
  memset (reached, 0, mc_grid_n_cells (grid));
  if (!mc_grid_has_single_beam (grid, stock))
    mark_for_branching_light (grid, stock, reached);
  else if (grid->n_lamps > 0)
    mark_for_single_beam (grid, stock, reached);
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
