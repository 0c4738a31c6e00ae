#include "mc-turn-flood.h"

#include "mc-optics.h"

/* Light that enters a floor cell, where a mirror could turn it. */
typedef struct
{
  guint8 x, y, direction;
  guint8 lamp, turns;
} Fork;

typedef struct
{
  const McGrid *grid;
  McGoal goal;
  guint8 left[MC_WINDOW_CELLS]; /* a bit for each direction in which light has left the cell */
  Fork forks[MC_WINDOW_CELLS * MC_N_DIRECTIONS];
  int n_forks;
} Flood;

/* Returns: FALSE if light has left the cell that way before. */
static gboolean
leave (Flood *self, McPoint at, McDirection direction)
{
  guint8 *left = &self->left[mc_grid_index (self->grid, at)];
  const gboolean is_first = (*left >> direction & 1) == 0;

  *left |= 1 << direction;
  return is_first;
}

/* Light that goes backwards through the goal cannot come back along its own line. With that ruled
 * out, every way of the fewest turns is real. Returns: whether the light gets to the goal. */
static gboolean
shine (Flood *self, Fork from, McDirection direction)
{
  for (McPoint at = { from.x, from.y }; leave (self, at, direction);)
    {
      at = mc_point_step (at, direction);
      if (mc_point_equal (at, self->goal.at))
        {
          if (direction % 2 == self->goal.finish % 2)
            return direction == self->goal.finish;
          continue;
        }

      const McCell cell = mc_grid_get (self->grid, at);
      const McOutgoing out = mc_optics (cell, direction, MC_WHITE);
      if (out.is_blocked || out.is_swallowed)
        break;
      if (cell.piece == MC_PIECE_FLOOR)
        self->forks[self->n_forks++] = (Fork){ at.x, at.y, direction, from.lamp, from.turns + 1 };
      else if (out.jumps)
        at = mc_grid_twin (self->grid, at);
      else if (out.turned != MC_NO_COLOR)
        direction = out.turn;
    }
  return FALSE;
}

McOpening
mc_turn_flood_find (const McGrid *stripped, McGoal goal, int pouch)
{
  const McPoint lamp = stripped->lamps[0];
  Flood self = { stripped, goal };

  for (McDirection way = 0; way < MC_N_DIRECTIONS && pouch >= 0; way++)
    if (shine (&self, (Fork){ lamp.x, lamp.y, .lamp = way }, way))
      return (McOpening){ 0, way };
  for (const Fork *fork = self.forks; fork < self.forks + self.n_forks && fork->turns <= pouch;
       fork++)
    if (shine (&self, *fork, mc_direction_reflect (fork->direction, MC_SLASH))
        || shine (&self, *fork, mc_direction_reflect (fork->direction, MC_BACKSLASH)))
      return (McOpening){ fork->turns, fork->lamp };
  return (McOpening){ MC_NO_PAR, MC_UP };
}
