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

static void
fill (guint8 *cell, int stride, int count, McLight light)
{
  for (; count > 0; count--, cell += stride)
    *cell = light;
}

/* The first and the last cell that a segment has entered by some distance. */
typedef struct
{
  McPoint low, high;
  int stride, count;
} Run;

static Run
run_within (const McGrid *grid, const McSegment *segment, int distance)
{
  const int count = MIN (segment->length, distance - segment->distance);
  const McPoint first = mc_segment_cell (segment, 1),
                last = mc_segment_cell (segment, MAX (count, 1));

  return (Run){ { MIN (first.x, last.x), MIN (first.y, last.y) },
                { MAX (first.x, last.x), MAX (first.y, last.y) },
                first.y != last.y ? grid->width : 1,
                count };
}

static void
light_beside (guint8 *light, const McGrid *grid, Run run)
{
  guint8 *low = &light[mc_grid_index (grid, run.low)],
         *high = &light[mc_grid_index (grid, run.high)];
  const int columns = run.high.x - run.low.x + 1, rows = run.high.y - run.low.y + 1;

  fill (low - grid->width, 1, run.low.y > 0 ? columns : 0, MC_LIGHT_HALF);
  fill (high + grid->width, -1, run.high.y < grid->height - 1 ? columns : 0, MC_LIGHT_HALF);
  fill (low - 1, grid->width, run.low.x > 0 ? rows : 0, MC_LIGHT_HALF);
  fill (high + 1, -grid->width, run.high.x < grid->width - 1 ? rows : 0, MC_LIGHT_HALF);
}

void
mc_light_cast_within (guint8 *light, const McGrid *grid, const McBeam *beam, int distance)
{
  fade_to_memory (light, mc_grid_n_cells (grid));
  for (McLight pass = MC_LIGHT_HALF; pass <= MC_LIGHT_FULL; pass++)
    for (int i = 0; i < beam->n_segments; i++)
      {
        const Run run = run_within (grid, &beam->segments[i], distance);

        if (run.count > 0 && pass == MC_LIGHT_HALF)
          light_beside (light, grid, run);
        else if (run.count > 0)
          fill (&light[mc_grid_index (grid, run.low)], run.stride, run.count, MC_LIGHT_FULL);
      }
  for (int i = 0; i < MIN (grid->n_lamps, MC_MAX_LISTED); i++)
    light[mc_grid_index (grid, grid->lamps[i])] = MC_LIGHT_FULL;
}

void
mc_light_cast (guint8 *light, const McGrid *grid, const McBeam *beam)
{
  mc_light_cast_within (light, grid, beam, G_MAXINT / 2);
}
