#include "mc-run-graph.h"

#include "mc-beam.h"
#include "mc-bridges.h"
#include "mc-optics.h"

typedef struct
{
  McRunGraph *graph;
  const McGrid *grid;
  McPoint target;
  int *numbers; /* for each cell: which floor cell it is, or its crystal's bit, or 0 */
} Builder;

static McRay
first_step (const McRunGraph *self, const McGrid *grid, int run)
{
  if (run == self->start)
    return (McRay){ grid->lamps[0], mc_grid_get (grid, grid->lamps[0]).variant };
  return (McRay){ self->floors[mc_run_floor (run)], run % MC_N_DIRECTIONS };
}

/* Moves @step into the next cell, and through it if that is a mirror or a portal. */
static inline McOutgoing
advance (const McGrid *grid, McRay *step)
{
  step->at = mc_point_step (step->at, step->direction);

  const McOutgoing out = mc_optics (mc_grid_get (grid, step->at), step->direction, MC_WHITE);
  if (out.turned != MC_NO_COLOR)
    step->direction = out.turn;
  else if (out.jumps)
    step->at = mc_grid_twin (grid, step->at);
  return out;
}

static gboolean
ends_beam (McOutgoing out)
{
  return out.is_swallowed || out.joins_lamp;
}

/* A real beam never runs back along its own line, so a winning one goes backwards through neither
 * the lamp nor the target. With those two ruled out, every route of the fewest turns is real. */
static gboolean
retraces (const McGrid *grid, McPoint target, McRay step, McCell cell)
{
  return cell.variant == mc_direction_opposite (step.direction)
         && (mc_point_equal (step.at, grid->lamps[0])
             || (cell.piece == MC_PIECE_TARGET && mc_point_equal (step.at, target)));
}

static int
follow (const Builder *builder, McRay step, McCrystals *lit)
{
  for (;;)
    {
      const McOutgoing out = advance (builder->grid, &step);
      if (out.is_blocked)
        return MC_RUN_LOST;

      const int index = mc_grid_index (builder->grid, step.at);
      const McCell cell = builder->grid->cells[index];
      if (cell.piece == MC_PIECE_FLOOR)
        return builder->numbers[index] * MC_N_DIRECTIONS + (int) step.direction;
      if (out.is_swallowed && mc_point_equal (step.at, builder->target))
        return MC_RUN_WINS;
      if (ends_beam (out) || retraces (builder->grid, builder->target, step, cell))
        return MC_RUN_LOST;
      *lit |= builder->numbers[index];
    }
}

static void
number_cells (Builder *builder, gboolean needs_crystals)
{
  McRunGraph *self = builder->graph;
  const McGrid *grid = builder->grid;

  for (int y = 0, i = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++, i++)
      {
        const McPoint at = { x, y };
        const McPiece piece = grid->cells[i].piece;

        if (piece == MC_PIECE_FLOOR)
          {
            builder->numbers[i] = self->n_floors;
            self->floors[self->n_floors++] = at;
          }
        else if (piece == MC_PIECE_CRYSTAL && needs_crystals)
          {
            builder->numbers[i] = 1 << self->n_crystals;
            self->crystals[self->n_crystals++] = at;
          }
        else if (piece == MC_PIECE_LAMP || piece == MC_PIECE_TARGET)
          self->has_one_way |=
              !mc_point_equal (at, grid->lamps[0]) && !mc_point_equal (at, builder->target);
      }
}

static int *
new_filled (int count, int value)
{
  int *values = g_new (int, count);

  for (int i = 0; i < count; i++)
    values[i] = value;
  return values;
}

static void
link_runs (const Builder *builder)
{
  McRunGraph *self = builder->graph;

  self->winner = MC_RUN_LOST;
  self->start = self->n_floors * MC_N_DIRECTIONS;
  self->n_runs = self->start + 1;
  self->next = g_new (int, self->n_runs);
  self->previous = new_filled (self->n_runs, MC_RUN_LOST);
  self->lit = g_new0 (McCrystals, self->n_runs);
  for (int run = 0; run < self->n_runs; run++)
    {
      const int next = follow (builder, first_step (self, builder->grid, run), &self->lit[run]);

      self->next[run] = next;
      if (next >= 0)
        self->previous[next] = run;
      else if (next == MC_RUN_WINS)
        self->winner = run;
    }
}

/* A breadth-first search in which going along a track is free. */
typedef struct
{
  const int *along;
  int *turns;
  int *queue;
  int n_queued;
} Flood;

static inline void
flood_track (Flood *flood, int run, int turns)
{
  for (; run >= 0 && flood->turns[run] == MC_UNREACHABLE; run = flood->along[run])
    {
      flood->turns[run] = turns;
      flood->queue[flood->n_queued++] = run;
    }
}

static int *
count_turns (const McRunGraph *self, int first, gboolean forwards)
{
  g_autofree int *queue = g_new (int, self->n_runs);
  Flood flood = { forwards ? self->next : self->previous, new_filled (self->n_runs, MC_UNREACHABLE),
                  queue };

  flood_track (&flood, first, 0);
  for (int i = 0; i < flood.n_queued; i++)
    {
      const int run = queue[i];
      const int at_mirror = forwards ? self->next[run] : run;

      if (at_mirror < 0 || at_mirror == self->start)
        continue;
      for (McSlant slant = MC_SLASH; slant <= MC_BACKSLASH; slant++)
        {
          const int turned = mc_run_reflect (at_mirror, slant);
          flood_track (&flood, forwards ? turned : self->previous[turned], flood.turns[run] + 1);
        }
    }
  return flood.turns;
}

McRunGraph *
mc_run_graph_new (const McGrid *grid, McPoint target, gboolean needs_crystals)
{
  g_autofree int *numbers = g_new0 (int, mc_grid_n_cells (grid));
  McRunGraph *self = g_new0 (McRunGraph, 1);
  Builder builder = { self, grid, target, numbers };

  self->floors = g_new (McPoint, mc_grid_n_cells (grid));
  number_cells (&builder, needs_crystals);
  link_runs (&builder);
  if (self->n_crystals > 0)
    mc_bridges_cut (self);
  self->turns = count_turns (self, self->winner, FALSE);
  return self;
}

void
mc_run_graph_free (McRunGraph *self)
{
  g_free (self->floors);
  g_free (self->next);
  g_free (self->previous);
  g_free (self->lit);
  g_free (self->turns);
  g_free (self);
}

int *
mc_run_graph_turns_from_lamp (const McRunGraph *self)
{
  return count_turns (self, self->start, TRUE);
}

void
mc_run_graph_mark_run (const McRunGraph *self, const McGrid *grid, int run, guint8 *reached)
{
  McRay step = first_step (self, grid, run);

  for (;;)
    {
      const McPoint entered = mc_point_step (step.at, step.direction);
      const McOutgoing out = advance (grid, &step);
      if (out.is_blocked)
        return;
      reached[mc_grid_index (grid, entered)] = reached[mc_grid_index (grid, step.at)] = 1;

      const McCell cell = mc_grid_get (grid, step.at);
      if (cell.piece == MC_PIECE_FLOOR || ends_beam (out)
          || retraces (grid, MC_NOWHERE, step, cell))
        return;
    }
}
