#include "mc-cave-builder.h"

#define CELLS_FOR_A_BOULDER 26
#define CELLS_FOR_A_POOL 90
#define PICKS_FOR_A_FLOOR 64
#define PICKS_FOR_A_CELL 60

static int
inner_area (const McGrid *cave)
{
  return (cave->width - 2) * (cave->height - 2);
}

int
mc_cave_builder_count (const McGrid *cave, McPiece piece)
{
  int count = 0;

  for (int i = 0; i < mc_grid_n_cells (cave); i++)
    count += cave->cells[i].piece == piece;
  return count;
}

McPoint
mc_cave_builder_pick_floor (const McGrid *cave, McRandom *random)
{
  for (int pick = 0; pick < PICKS_FOR_A_FLOOR; pick++)
    {
      const int x = mc_random_between (random, 1, cave->width - 2);
      const int y = mc_random_between (random, 1, cave->height - 2);

      if (cave->cells[y * cave->width + x].piece == MC_PIECE_FLOOR)
        return (McPoint){ x, y };
    }
  return MC_NOWHERE;
}

int
mc_cave_builder_snugness (const McGrid *cave, McPoint at, McPiece piece)
{
  int snugness = 0;

  for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
    {
      const McPoint side = mc_point_step (at, way);
      const McPoint corner = mc_point_step (side, mc_direction_clockwise (way));

      snugness += 2 * (mc_grid_get (cave, side).piece == piece)
                  + (mc_grid_get (cave, corner).piece == piece);
    }
  return snugness;
}

/* Puts @piece on up to @count floor cells, each with the chance in percent that @chances gives for
 * its snugness. Returns: how many. */
static int
deposit (McGrid *cave, McPiece piece, int count, const guint8 chances[13], McRandom *random)
{
  int n_placed = 0;

  for (int pick = 0; n_placed < count && pick < count * PICKS_FOR_A_CELL; pick++)
    {
      const McPoint at = mc_cave_builder_pick_floor (cave, random);

      if (mc_point_is_somewhere (at)
          && mc_random_below (random, 100) < chances[mc_cave_builder_snugness (cave, at, piece)])
        {
          mc_grid_set (cave, at, MC_CELL (piece, 0));
          n_placed++;
        }
    }
  return n_placed;
}

/* Places separate seeds, then adds cells, most often where they have many neighbours, which
 * keeps the outlines round. */
static void
spread (McGrid *cave, McPiece piece, int n_seeds, int percent, McRandom *random)
{
  static const guint8 apart[13] = { 100 };
  static const guint8 snug[13] = { 0, 0, 22, 26, 10, 26, 45, 70, 90, 100, 100, 100, 100 };
  const int n_seeded = deposit (cave, piece, n_seeds, apart, random);

  deposit (cave, piece, inner_area (cave) * percent / 100 - n_seeded, snug, random);
}

/* Gives the floor that is joined to @first the label @first + 1. Returns: its size. */
static int
label_chamber (const McGrid *cave, int first, int *labels, int *queue)
{
  const int offsets[] = { -cave->width, 1, cave->width, -1 };
  int size = 1;

  queue[0] = first;
  labels[first] = first + 1;
  for (int i = 0; i < size; i++)
    for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
      {
        const int next = queue[i] + offsets[way];
        if (cave->cells[next].piece == MC_PIECE_FLOOR && labels[next] == 0)
          {
            labels[next] = first + 1;
            queue[size++] = next;
          }
      }
  return size;
}

static void
keep_largest_chamber (McGrid *cave)
{
  const int n_cells = mc_grid_n_cells (cave);
  g_autofree int *labels = g_new0 (int, n_cells);
  g_autofree int *queue = g_new (int, n_cells);
  int kept = 0, largest = 0;

  for (int i = 0; i < n_cells; i++)
    if (cave->cells[i].piece == MC_PIECE_FLOOR && labels[i] == 0)
      {
        const int size = label_chamber (cave, i, labels, queue);
        kept = size > largest ? labels[i] : kept;
        largest = MAX (largest, size);
      }
  for (int i = 0; i < n_cells; i++)
    if (labels[i] != kept)
      cave->cells[i] = MC_CELL (MC_PIECE_WALL, 0);
}

McGrid *
mc_cave_builder_grow (int width, int height, int rock_percent, gboolean has_boulders,
                      McRandom *random)
{
  McGrid *cave = mc_grid_new (width, height);
  const int n_boulders = has_boulders ? 1 + inner_area (cave) / CELLS_FOR_A_BOULDER : 0;

  for (int y = 1; y < height - 1; y++)
    for (int x = 1; x < width - 1; x++)
      cave->cells[y * width + x] = MC_CELL (MC_PIECE_FLOOR, 0);
  spread (cave, MC_PIECE_WALL, n_boulders, rock_percent, random);
  keep_largest_chamber (cave);
  return cave;
}

void
mc_cave_builder_add_pools (McGrid *cave, int percent, McRandom *random)
{
  spread (cave, MC_PIECE_WATER, 1 + inner_area (cave) / CELLS_FOR_A_POOL, percent, random);
}

void
mc_cave_builder_fill_pockets (McGrid *cave)
{
  for (int i = 0; i < mc_grid_n_cells (cave); i++)
    {
      int n_walls = 0;

      for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
        n_walls +=
            mc_grid_get (cave, mc_point_step (mc_grid_point (cave, i), way)).piece == MC_PIECE_WALL;
      if (n_walls == MC_N_DIRECTIONS && cave->cells[i].piece == MC_PIECE_FLOOR)
        cave->cells[i] = MC_CELL (MC_PIECE_WALL, 0);
    }
}
