#include "mc-light.h"

static void
fade_to_memory (guint8 *light, int n_cells)
{
  const guint64 low_bits = G_GUINT64_CONSTANT (0x0101010101010101);
  int i = 0;

  /* Eight cells at a time: this loop is most of a move's cost on a large grid. */
  for (guint64 word = 0; i + (int) sizeof word <= n_cells; i += sizeof word)
    {
      memcpy (&word, light + i, sizeof word);
      word = (word | word >> 1) & low_bits;
      memcpy (light + i, &word, sizeof word);
    }
  for (; i < n_cells; i++)
    light[i] = MIN (light[i], MC_LIGHT_MEMORY);
}

void
mc_light_cast (guint8 *light, const McGrid *grid, const McBeam *beam)
{
  const int width = grid->width, height = grid->height;

  fade_to_memory (light, width * height);
  for (int i = 0; i < beam->n_steps; i++)
    {
      const McPoint at = beam->steps[i].at;
      guint8 *cell = &light[at.y * width + at.x];

      /* At the grid's edge this marks the cell itself, which the next loop lights fully. */
      cell[at.x > 0 ? -1 : 0] = cell[at.x < width - 1 ? 1 : 0] = MC_LIGHT_HALF;
      cell[at.y > 0 ? -width : 0] = cell[at.y < height - 1 ? width : 0] = MC_LIGHT_HALF;
    }
  for (int i = 0; i < beam->n_steps; i++)
    light[beam->steps[i].at.y * width + beam->steps[i].at.x] = MC_LIGHT_FULL;
  if (mc_point_is_somewhere (grid->lamp))
    light[mc_grid_index (grid, grid->lamp)] = MC_LIGHT_FULL;
}
