#include "mc-crystal-order.h"

#include "mc-distances.h"
#include "mc-level.h"

#define STEPS_FOR_A_CELL 16

McNearness
mc_nearness_measure (const McGrid *cave, McPoint from, McDirection direction)
{
  g_autofree guint8 *is_start = g_new0 (guint8, mc_grid_n_cells (cave));

  is_start[mc_grid_index (cave, from)] = TRUE;
  return (McNearness){ cave, from, mc_distances_of_ray (cave, MC_COUNT_MIRRORS, from, direction),
                       mc_distances_of_ray (cave, MC_COUNT_CELLS, from, direction),
                       mc_distances_on_foot (cave, is_start) };
}

void
mc_nearness_clear (McNearness *self)
{
  g_free (self->mirrors);
  g_free (self->cells);
  g_free (self->steps);
}

static McPoint
offset_of (const McNearness *self, int cell)
{
  const McPoint at = mc_grid_point (self->cave, cell);

  return (McPoint){ ABS (at.x - self->from.x), ABS (at.y - self->from.y) };
}

/* What is nearer both by the sum and by the larger offset is nearer in a straight line too. */
gboolean
mc_nearness_is_nearer (const McNearness *self, int cell, int other)
{
  const McPoint near = offset_of (self, cell), far = offset_of (self, other);

  return near.x + near.y < far.x + far.y && MAX (near.x, near.y) < MAX (far.x, far.y)
         && self->steps[cell] < self->steps[other]
         && mc_distances_from_any_side (self->mirrors, cell)
                < mc_distances_from_any_side (self->mirrors, other)
         && mc_distances_from_any_side (self->cells, cell)
                < mc_distances_from_any_side (self->cells, other);
}

/* The lamp, or a crystal as the beam first comes to it. */
typedef struct
{
  int cell;
  McDirection direction;
  int n_mirrors; /* placed before it */
  gboolean is_reached_cheaply;
} Stop;

/* Returns: how many @stops there are. */
static int
list_stops (const McGrid *cave, const McBeam *beam, Stop *stops)
{
  g_autofree guint8 *is_met = g_new0 (guint8, mc_grid_n_cells (cave));
  int last = mc_grid_index (cave, cave->lamps[0]), n_stops = 1, n_mirrors = 0;
  McDirection way = cave->cells[last].variant;

  stops[0] = (Stop){ last, way, .is_reached_cheaply = TRUE };
  for (McBeamCursor cursor = { beam }; mc_beam_next (&cursor);)
    {
      const int cell = mc_grid_index (cave, cursor.ray.at);

      n_mirrors +=
          cursor.ray.direction != way && cave->cells[last].piece == MC_PIECE_FLOOR && !is_met[last];
      is_met[last] = TRUE;
      way = cursor.ray.direction;
      if (cave->cells[cell].piece == MC_PIECE_CRYSTAL && !is_met[cell])
        stops[n_stops++] = (Stop){ cell, way, n_mirrors };
      last = cell;
    }
  return n_stops;
}

gboolean
mc_crystal_order_is_greedy (const McPuzzle *puzzle, const McBeam *beam)
{
  const McGrid *cave = puzzle->cave;
  Stop stops[1 + MC_LEVEL_MAX_CRYSTALS];
  Stop *const last = stops + list_stops (cave, beam, stops) - 1;
  gboolean skips_nearer = FALSE;

  for (const Stop *from = stops; from < last; from++)
    {
      g_auto (McNearness) nearness =
          mc_nearness_measure (cave, mc_grid_point (cave, from->cell), from->direction);

      *puzzle->n_steps += (gint64) STEPS_FOR_A_CELL * mc_grid_n_cells (cave);
      for (Stop *to = last; to > from; to--)
        {
          skips_nearer |= mc_nearness_is_nearer (&nearness, to->cell, from[1].cell);
          to->is_reached_cheaply |=
              from->is_reached_cheaply
              && to->n_mirrors - from->n_mirrors
                     <= mc_distances_from_any_side (nearness.mirrors, to->cell);
        }
    }
  return !skips_nearer || last->is_reached_cheaply;
}
