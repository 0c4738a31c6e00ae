#include "mc-room-floor.h"

#include "mc-cave-builder.h"
#include "mc-laying.h"

#define ROCK_PERCENT 11
#define CELLS_FOR_A_POOL 45
#define SMALLEST_POOL 4
#define LARGEST_POOL 7
#define PUDDLE_GROWTH 2
#define EMPTY_ISLANDS 3

#define QUARTER_SIDE 5

/* The top left quarter of the inside, which is mirrored to make the others. */
typedef const char *Quarter[QUARTER_SIDE];

static const Quarter hall_quarters[MC_N_CLIMATES] = {
  [MC_CLIMATE_SNOW] = { "##...", "#....", ".....", ".....", "....." },
  [MC_CLIMATE_TEMPERATE] = { "#....", ".....", ".....", ".....", "....." },
  [MC_CLIMATE_DESERT] = { ".....", ".#...", ".....", ".#...", "....." },
};
static const Quarter source_quarter = { "###..", "#....", "#....", ".....", "....." };

static McGrid *
unfold (const Quarter quarter, int width, int height)
{
  McGrid *cave = mc_grid_new (width, height);

  for (int y = 1; y < height - 1; y++)
    for (int x = 1; x < width - 1; x++)
      if (quarter[MIN (y, height - 1 - y) - 1][MIN (x, width - 1 - x) - 1] == '.')
        cave->cells[y * width + x] = MC_CELL (MC_PIECE_FLOOR, 0);
  return cave;
}

McGrid *
mc_room_floor_new (const McRoomRecipe *recipe, McRandom *random)
{
  if (recipe->kind == MC_ROOM_HALL)
    return unfold (hall_quarters[recipe->biome], recipe->width, recipe->height);
  if (recipe->kind == MC_ROOM_SOURCE)
    return unfold (source_quarter, recipe->width, recipe->height);
  return mc_cave_builder_grow (recipe->width, recipe->height, ROCK_PERCENT, TRUE, random);
}

/* Floods up to @n_cells free cells round @heart, the nearest and snuggest first. */
static void
grow_pool (McPuzzle *puzzle, McPoint heart, int n_cells)
{
  for (; n_cells > 0; n_cells--)
    {
      McPoint best = MC_NOWHERE;

      for (int i = 0, most = G_MININT; i < mc_grid_n_cells (puzzle->cave); i++)
        {
          const McPoint at = mc_grid_point (puzzle->cave, i);
          const int distance = ABS (at.x - heart.x) + ABS (at.y - heart.y);
          if (distance > 2 || !mc_puzzle_is_free (puzzle, i))
            continue;

          const int rating = mc_cave_builder_snugness (puzzle->cave, at, MC_PIECE_WATER)
                             - 3 * distance + mc_random_below (puzzle->random, 3);
          best = rating > most ? at : best;
          most = MAX (most, rating);
        }
      if (mc_point_is_somewhere (best))
        mc_grid_set (puzzle->cave, best, MC_CELL (MC_PIECE_WATER, 0));
    }
}

void
mc_room_floor_add_pools (McPuzzle *puzzle)
{
  const int inside = (puzzle->cave->width - 2) * (puzzle->cave->height - 2);

  mc_puzzle_trace (puzzle);
  for (int pool = 0; pool < inside / CELLS_FOR_A_POOL; pool++)
    {
      const McPoint heart = mc_laying_pick_lit_floor (puzzle);

      grow_pool (puzzle, heart, mc_random_between (puzzle->random, SMALLEST_POOL, LARGEST_POOL));
    }
}

/* An island is two cells square, and @at is any of them. */
static void
mark_island (const McPuzzle *puzzle, McPoint at, guint8 *is_dry)
{
  const int left = at.x - mc_random_below (puzzle->random, 2);
  const int top = at.y - mc_random_below (puzzle->random, 2);

  for (int i = 0; i < 4 && mc_point_is_somewhere (at); i++)
    is_dry[mc_grid_index (puzzle->cave, (McPoint){ left + i % 2, top + i / 2 })] = TRUE;
}

void
mc_room_floor_flood (McPuzzle *puzzle)
{
  McGrid *cave = puzzle->cave;
  g_autofree guint8 *is_dry = g_new0 (guint8, mc_grid_n_cells (cave));

  for (int i = 0; i < puzzle->n_pieces; i++)
    mark_island (puzzle, puzzle->pieces[i].at, is_dry);
  for (int i = 0; i < EMPTY_ISLANDS; i++)
    mark_island (puzzle, mc_cave_builder_pick_floor (cave, puzzle->random), is_dry);
  for (int i = 0; i < mc_grid_n_cells (cave); i++)
    if (!is_dry[i] && cave->cells[i].piece == MC_PIECE_FLOOR)
      cave->cells[i] = MC_CELL (MC_PIECE_WATER, 0);
}

void
mc_room_floor_widen_puddles (McPuzzle *puzzle)
{
  for (int i = 0; i < mc_grid_n_cells (puzzle->cave); i++)
    {
      const McPoint at = mc_grid_point (puzzle->cave, i);

      if (puzzle->cave->cells[i].piece == MC_PIECE_WATER
          && mc_cave_builder_snugness (puzzle->cave, at, MC_PIECE_WATER) < 2)
        grow_pool (puzzle, at, PUDDLE_GROWTH);
    }
}
