#include "mc-partial-solution.h"

void
mc_partial_solution_init (McPartialSolution *self, const McRunGraph *graph, int n_mirrors,
                          int max_solutions)
{
  *self = (McPartialSolution){ .graph = graph,
                               .floors = g_new0 (McFloorUse, graph->n_floors + 1),
                               .crossings = g_new (int, 2 * graph->n_floors + 1),
                               .n_mirrors = n_mirrors,
                               .max_solutions = max_solutions,
                               .solutions = g_array_new (FALSE, TRUE, sizeof (McPlacement)),
                               .is_joined = g_new0 (guint8, n_mirrors + 1) };
}

void
mc_partial_solution_clear (McPartialSolution *self)
{
  g_free (self->floors);
  g_free (self->crossings);
  g_array_unref (self->solutions);
  g_free (self->is_joined);
}

static gboolean
is_listed (const McPlacement *mirrors, int n_mirrors, McPoint at)
{
  for (int i = 0; i < n_mirrors; i++)
    if (mc_point_equal (mirrors[i].at, at))
      return TRUE;
  return FALSE;
}

static void
list_in_beam_order (const McPartialSolution *self, McPlacement *mirrors)
{
  const McRunGraph *graph = self->graph;
  int n_listed = 0;

  for (int run = graph->next[graph->start]; run >= 0; run = graph->next[run])
    {
      const McFloorUse *floor = &self->floors[mc_run_floor (run)];
      const McPoint at = graph->floors[mc_run_floor (run)];

      if (!floor->has_mirror)
        continue;
      if (!is_listed (mirrors, n_listed, at))
        mirrors[n_listed++] = (McPlacement){ at, MC_CELL (MC_PIECE_MIRROR, floor->slant) };
      run = mc_run_reflect (run, floor->slant);
    }
}

/* The same rings can be laid in more than one order, so a solution may come up again. */
static void
add_solution (McPartialSolution *self)
{
  const gsize length = self->n_mirrors;

  g_array_set_size (self->solutions, (self->n_solutions + 1) * length + 1);

  McPlacement *all = &g_array_index (self->solutions, McPlacement, 0);
  McPlacement *latest = &all[self->n_solutions * length];
  list_in_beam_order (self, latest);
  for (int i = 0; i < self->n_solutions; i++)
    if (memcmp (all + i * length, latest, length * sizeof *latest) == 0)
      return;
  self->n_solutions++;
}

/* Returns: (nullable): a cell where a joined strand crosses another, which goes into @strand. */
static McFloorUse *
find_junction (const McPartialSolution *self, int *strand)
{
  for (int i = self->n_crossings - 1; i >= 0; i--)
    {
      McFloorUse *floor = &self->floors[mc_run_floor (self->crossings[i])];

      if (floor->n_crossings == 2 && !floor->is_ruled_out
          && self->is_joined[floor->strands[0]] != self->is_joined[floor->strands[1]])
        {
          *strand = floor->strands[self->is_joined[floor->strands[0]]];
          return floor;
        }
    }
  return NULL;
}

/* Tries each junction with a mirror and then without. If the strands cannot be joined with it,
 * they cannot be joined without it either. */
static gboolean
join_rest (McPartialSolution *self, int n_left)
{
  int strand = 0;

  if (self->n_solutions == self->max_solutions)
    return TRUE;
  if (n_left == 0)
    {
      add_solution (self);
      return TRUE;
    }

  McFloorUse *junction = find_junction (self, &strand);
  if (junction == NULL)
    return FALSE;

  gboolean works = TRUE;
  self->is_joined[strand] = junction->has_mirror = TRUE;
  for (junction->slant = MC_SLASH; works && junction->slant <= MC_BACKSLASH; junction->slant++)
    works = join_rest (self, n_left - 1);
  self->is_joined[strand] = junction->has_mirror = FALSE;

  junction->is_ruled_out = TRUE;
  if (works)
    join_rest (self, n_left);
  junction->is_ruled_out = FALSE;
  return works;
}

static void
unjoin (McPartialSolution *self, int n_strands)
{
  memset (self->is_joined, FALSE, n_strands);
  self->is_joined[0] = TRUE;
}

gboolean
mc_partial_solution_join (McPartialSolution *self, int n_strands)
{
  unjoin (self, n_strands);
  return join_rest (self, n_strands - 1);
}

GArray *
mc_partial_solution_list_loose_ends (McPartialSolution *self, int n_strands)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (int));

  unjoin (self, n_strands);
  for (int strand = 0; find_junction (self, &strand) != NULL;)
    self->is_joined[strand] = TRUE;
  for (int i = 0; i < self->n_crossings; i++)
    {
      const McFloorUse *floor = &self->floors[mc_run_floor (self->crossings[i])];
      const int across = mc_run_reflect (self->crossings[i], MC_SLASH);

      if (floor->n_crossings == 1 && !self->is_joined[floor->strands[0]])
        g_array_append_val (runs, across);
    }
  return runs;
}
