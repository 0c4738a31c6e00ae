#include "mc-room-floor.h"

#include "mc-cave-builder.h"
#include "mc-laying.h"

#define LEAST_ROCK_PERCENT 11
#define ROCK_PERCENT_FOR_A_PIECE 3
#define MOST_ROCK_PERCENT 17
#define CELLS_FOR_A_POOL 30
#define SMALLEST_POOL 5
#define LARGEST_POOL 8
#define PUDDLE_GROWTH 2
#define ISLANDS 10
#define ISLAND_SIDE 2
#define ISLANDS_COMPARED 16

#define QUARTER_SIDE 5

/* The top left quarter of the inside, which is mirrored to make the others. */
typedef const char *Quarter[QUARTER_SIDE];

static const Quarter hall_quarters[MC_N_CLIMATES] = {
  [MC_CLIMATE_SNOW] = { "##...", "#....", ".....", ".....", "....." },
  [MC_CLIMATE_TEMPERATE] = { "#....", ".....", ".....", ".....", "....." },
  [MC_CLIMATE_DESERT] = { ".....", ".#...", ".....", ".#...", "....." },
};
static const Quarter source_quarter = { "##...", "#..#.", ".....", ".#...", "....#" };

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

/* A long way has too many rivals in a bare room. */
static int
choose_rock_percent (int par)
{
  return CLAMP (ROCK_PERCENT_FOR_A_PIECE * par, LEAST_ROCK_PERCENT, MOST_ROCK_PERCENT);
}

McGrid *
mc_room_floor_new (const McRoomContents *contents, McRandom *random)
{
  const McRoomRecipe *recipe = &contents->recipe;

  if (recipe->kind == MC_ROOM_HALL)
    return unfold (hall_quarters[recipe->biome], recipe->width, recipe->height);
  if (recipe->kind == MC_ROOM_SOURCE)
    return unfold (source_quarter, recipe->width, recipe->height);
  return mc_cave_builder_grow (recipe->width, recipe->height,
                               choose_rock_percent (contents->spec.n_pieces), TRUE, random);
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

/* An island is two cells square, and @corner is its top left one. Counts the dry cells round
 * it, and twice those that it loses to the rock. */
static int
measure_crowding (const McGrid *cave, const guint8 *is_dry, McPoint corner)
{
  int crowding = 0;

  for (int y = -1; y <= ISLAND_SIDE; y++)
    for (int x = -1; x <= ISLAND_SIDE; x++)
      {
        const McPoint at = { corner.x + x, corner.y + y };
        const gboolean is_on_it = MIN (x, y) >= 0 && MAX (x, y) < ISLAND_SIDE;

        if (is_on_it)
          crowding += 2 * (mc_grid_get (cave, at).piece == MC_PIECE_WALL);
        else if (mc_grid_contains (cave, at))
          crowding += is_dry[mc_grid_index (cave, at)];
      }
  return crowding;
}

/* Of a few islands, raises the one that lies most apart. It holds @at, unless that is nowhere. */
static void
raise_island (const McPuzzle *puzzle, McPoint at, guint8 *is_dry)
{
  const McGrid *cave = puzzle->cave;
  McPoint best = MC_NOWHERE;

  for (int pick = 0, least = G_MAXINT; pick < ISLANDS_COMPARED; pick++)
    {
      McPoint corner =
          mc_point_is_somewhere (at) ? at : mc_cave_builder_pick_floor (cave, puzzle->random);
      if (!mc_point_is_somewhere (corner) || is_dry[mc_grid_index (cave, corner)])
        continue;

      corner.x -= mc_random_below (puzzle->random, ISLAND_SIDE);
      corner.y -= mc_random_below (puzzle->random, ISLAND_SIDE);

      const int crowding = measure_crowding (cave, is_dry, corner);
      best = crowding < least ? corner : best;
      least = MIN (least, crowding);
    }
  for (int y = 0; y < ISLAND_SIDE && mc_point_is_somewhere (best); y++)
    for (int x = 0; x < ISLAND_SIDE; x++)
      is_dry[mc_grid_index (cave, (McPoint){ best.x + x, best.y + y })] = TRUE;
}

void
mc_room_floor_flood (McPuzzle *puzzle)
{
  McGrid *cave = puzzle->cave;
  g_autofree guint8 *is_dry = g_new0 (guint8, mc_grid_n_cells (cave));

  for (int i = 0; i < ISLANDS; i++)
    raise_island (puzzle, i < puzzle->n_pieces ? puzzle->pieces[i].at : MC_NOWHERE, is_dry);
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
