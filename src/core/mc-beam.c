#include "mc-beam.h"

/* Light is reversible, so a beam can repeat a cell and direction only by way of the lamp, where it
 * ends. A portal's cell is listed on the way in and on the way out. */
#define MAX_STEPS_PER_CELL (2 * MC_N_DIRECTIONS)

static void
reset (McBeam *self, const McGrid *grid)
{
  const int n_cells = mc_grid_n_cells (grid);

  if (n_cells > self->capacity)
    {
      mc_beam_clear (self);
      self->steps = g_new (McBeamStep, (gsize) n_cells * (gsize) MAX_STEPS_PER_CELL);
      self->entered = g_new (guint8, n_cells);
      self->capacity = n_cells;
    }
  memset (self->entered, 0, n_cells);
  *self = (McBeam){ .steps = self->steps,
                    .entered = self->entered,
                    .capacity = self->capacity,
                    .last = { grid->lamp, mc_grid_get (grid, grid->lamp).variant },
                    .missed_target = MC_NOWHERE };
}

static inline void
enter (McBeam *self, const McGrid *grid, McPoint at, McCell cell)
{
  guint8 *entered = &self->entered[mc_grid_index (grid, at)];

  if (*entered == 0)
    {
      self->n_crystals += cell.piece == MC_PIECE_CRYSTAL;
      self->n_mirrors += cell.piece == MC_PIECE_MIRROR;
    }
  *entered |= 1U << self->last.direction;
  self->last.at = at;
  self->steps[self->n_steps++] = self->last;
}

static McBeamEnd
follow (McBeam *self, const McGrid *grid)
{
  for (;;)
    {
      const McPoint at = mc_point_step (self->last.at, self->last.direction);
      if (!mc_grid_contains (grid, at))
        return MC_BEAM_EDGE;

      const McCell cell = grid->cells[mc_grid_index (grid, at)];
      const McEffect effect = mc_cell_effect (cell, self->last.direction);
      if (effect == MC_EFFECT_BLOCK)
        return MC_BEAM_WALL;

      enter (self, grid, at, cell);
      switch (effect)
        {
        case MC_EFFECT_ARRIVE:
          return MC_BEAM_TARGET;
        case MC_EFFECT_LOOP:
          return MC_BEAM_LOOP;
        case MC_EFFECT_TURN:
          self->last.direction = mc_direction_reflect (self->last.direction, cell.variant);
          self->reflections++;
          break;
        case MC_EFFECT_JUMP:
          if (!mc_point_equal (mc_grid_twin (grid, at), at))
            enter (self, grid, mc_grid_twin (grid, at), cell);
          break;
        default:
          if (cell.piece == MC_PIECE_TARGET)
            self->missed_target = at;
        }
    }
}

void
mc_beam_trace (McBeam *self, const McGrid *grid)
{
  reset (self, grid);
  if (!mc_point_is_somewhere (grid->lamp))
    return;
  self->end = follow (self, grid);
  self->complete = self->end == MC_BEAM_TARGET && self->n_crystals == grid->n_crystals;
}

void
mc_beam_clear (McBeam *self)
{
  g_free (self->steps);
  g_free (self->entered);
  *self = (McBeam) MC_BEAM_INIT;
}
