#include "mc-distances.h"

#include "mc-optics.h"

typedef struct
{
  const McGrid *cave;
  int *counts;
  guint8 *is_queued;
  int *queue; /* a ring with room for every entry of `counts` */
  int mask;   /* its size, a power of two, less one */
  int head, length;
} Flood;

static int *
new_distances (int count)
{
  int *distances = g_new0 (int, count);

  for (int i = 0; i < count; i++)
    distances[i] = MC_UNREACHABLE;
  return distances;
}

/* The cave is walled all round, so the next cell exists. */
static inline void
leave (Flood *self, int cell, McDirection direction, int count)
{
  const int offsets[] = { -self->cave->width, 1, self->cave->width, -1 };
  const int next = cell + offsets[direction], entry = MC_N_DIRECTIONS * next + (int) direction;

  if (count >= self->counts[entry] || self->cave->cells[next].piece == MC_PIECE_WALL)
    return;
  self->counts[entry] = count;
  if (!self->is_queued[entry])
    self->queue[(self->head + self->length++) & self->mask] = entry;
  self->is_queued[entry] = TRUE;
}

static void
pass_through (Flood *self, int entry, McBeamMeasure measure)
{
  const McGrid *cave = self->cave;
  const McDirection direction = entry % MC_N_DIRECTIONS;
  const int count = self->counts[entry] + (measure == MC_COUNT_CELLS);
  int cell = entry / MC_N_DIRECTIONS;

  if (cave->cells[cell].piece == MC_PIECE_FLOOR)
    {
      leave (self, cell, direction, count);
      for (McSlant slant = MC_SLASH; slant <= MC_BACKSLASH; slant++)
        leave (self, cell, mc_direction_reflect (direction, slant), self->counts[entry] + 1);
      return;
    }

  const McOutgoing out = mc_optics (cave->cells[cell], direction, MC_WHITE);
  if (out.jumps)
    cell = mc_grid_index (cave, mc_grid_twin (cave, mc_grid_point (cave, cell)));
  if (out.straight != MC_NO_COLOR || out.turned != MC_NO_COLOR)
    leave (self, cell, out.turned != MC_NO_COLOR ? out.turn : direction, count);
}

int *
mc_distances_of_beam (const McGrid *cave, McBeamMeasure measure, McPoint from,
                      const int first[MC_N_DIRECTIONS])
{
  const int size = MC_N_DIRECTIONS * mc_grid_n_cells (cave), mask = (1 << g_bit_storage (size)) - 1;
  g_autofree guint8 *is_queued = g_new0 (guint8, size);
  g_autofree int *queue = g_new (int, mask + 1);
  Flood self = { cave, new_distances (size), is_queued, queue, mask };

  for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
    leave (&self, mc_grid_index (cave, from), way, first[way]);
  while (self.length > 0)
    {
      const int entry = queue[self.head];

      self.head = (self.head + 1) & mask;
      self.length--;
      is_queued[entry] = FALSE;
      pass_through (&self, entry, measure);
    }
  return self.counts;
}

int *
mc_distances_of_ray (const McGrid *cave, McBeamMeasure measure, McPoint from, McDirection direction)
{
  int first[] = { MC_UNREACHABLE, MC_UNREACHABLE, MC_UNREACHABLE, MC_UNREACHABLE };

  first[direction] = 0;
  return mc_distances_of_beam (cave, measure, from, first);
}

int *
mc_distances_on_foot (const McGrid *cave, const guint8 *sources)
{
  const int offsets[] = { -cave->width, 1, cave->width, -1 }, n_cells = mc_grid_n_cells (cave);
  g_autofree int *queue = g_new (int, n_cells);
  int *steps = new_distances (n_cells), length = 0;

  for (int i = 0; i < n_cells; i++)
    if (sources[i] != 0 && cave->cells[i].piece != MC_PIECE_WALL)
      steps[queue[length++] = i] = 0;
  for (int i = 0; i < length; i++)
    for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
      {
        const int next = queue[i] + offsets[way];

        if (cave->cells[next].piece != MC_PIECE_WALL && steps[next] == MC_UNREACHABLE)
          steps[queue[length++] = next] = steps[queue[i]] + 1;
      }
  return steps;
}
