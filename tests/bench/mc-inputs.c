#include "mc-inputs.h"

#include "mc-generator.h"
#include "mc-planted.h"
#include "mc-solver.h"
#include "mc-test.h"

#define BUDGET 30
#define DIFFERENT_LEVELS 300
#define ROWS_BETWEEN_RUNS 9

static const McCell floor_cell = { MC_PIECE_FLOOR };

static McCell
random_cell (McScatter scatter, McRandom *random)
{
  int roll = mc_random_below (random, 100);

  if ((roll -= scatter.rock_percent) < 0)
    return MC_CELL (MC_PIECE_WALL, 0);
  if ((roll -= scatter.water_percent) < 0)
    return MC_CELL (MC_PIECE_WATER, 0);
  return roll < scatter.mirror_percent ? MC_CELL (MC_PIECE_FIXED_MIRROR, roll % 2) : floor_cell;
}

static void
drop_on_floor (McGrid *grid, McCell cell, McRandom *random)
{
  McPoint at;

  do
    at = mc_grid_point (grid, mc_random_below (random, mc_grid_n_cells (grid)));
  while (mc_grid_get (grid, at).piece != MC_PIECE_FLOOR);
  mc_grid_set (grid, at, cell);
}

McLevel *
mc_input_scattered (McScatter scatter, int seed)
{
  McRandom random = { seed };
  McGrid *grid = mc_grid_new (scatter.side, scatter.side);
  McLevel *level = mc_level_new (grid);

  for (int y = 1; y < grid->height - 1; y++)
    for (int x = 1; x < grid->width - 1; x++)
      mc_grid_set (grid, (McPoint){ x, y }, random_cell (scatter, &random));
  drop_on_floor (grid, MC_CELL (MC_PIECE_LAMP, MC_RIGHT), &random);
  drop_on_floor (grid, MC_CELL (MC_PIECE_TARGET, MC_UP), &random);
  for (int i = 0; i < scatter.n_crystals; i++)
    drop_on_floor (grid, MC_CELL (MC_PIECE_CRYSTAL, 0), &random);
  level->id = 1;
  level->stock.mirrors = BUDGET;
  level->texts[MC_TEXT_NAME] = g_strdup ("Scattered");
  return level;
}

/* Runs from side to side, with a short way down between each run and the next. */
static McDirection
winding_way (const McGrid *grid, McPoint at)
{
  const gboolean goes_right = (at.y - 1) / ROWS_BETWEEN_RUNS % 2 == 0;

  if (at.x == (goes_right ? grid->width - 2 : 1))
    return MC_DOWN;
  return goes_right ? MC_RIGHT : MC_LEFT;
}

McLevel *
mc_input_winding (int side, int seed)
{
  McLevel *level = mc_input_scattered ((McScatter){ side, 33, 5, 1 }, seed);
  McGrid *grid = level->grid;
  McPoint at = { 1, 1 };
  McDirection way = MC_RIGHT;

  mc_grid_set (grid, grid->lamps[0], floor_cell);
  mc_grid_set (grid, grid->targets[0], floor_cell);
  mc_grid_set (grid, at, MC_CELL (MC_PIECE_LAMP, way));
  mc_grid_set (grid, (McPoint){ grid->width / 2, grid->height - 3 }, MC_CELL (MC_PIECE_TARGET, 0));
  for (int step = 0; step < mc_grid_n_cells (grid) / 10; step++)
    {
      at = mc_point_step (at, way);

      const McDirection next = winding_way (grid, at);
      const McSlant slant = mc_direction_reflect (way, MC_SLASH) == next ? MC_SLASH : MC_BACKSLASH;

      mc_grid_set (grid, at, next == way ? floor_cell : MC_CELL (MC_PIECE_FIXED_MIRROR, slant));
      way = next;
    }
  mc_grid_set (grid, mc_point_step (at, way), MC_CELL (MC_PIECE_WALL, 0));
  return level;
}

McLevel *
mc_input_generated (int side, int seed)
{
  McLevel *level = mc_generate (&(McRecipe){ seed % MC_N_DIFFICULTIES, seed, side, side }, NULL);

  g_assert_nonnull (level);
  return level;
}

McLevel *
mc_input_spectrum (int side, int n_pieces, int seed)
{
  const McPlantedKind kind = { side, side, 12, side / 2, n_pieces, 1, 2, 2, 4, 4, 2 };
  McRandom random = { seed };

  for (;;)
    {
      McStock stock;
      g_autoptr (McGrid) grid = mc_planted_grid (&kind, &random, &stock);
      const McSolveOptions options = mc_solve_options_for_level (grid, stock);
      g_autoptr (McVerdict) verdict = mc_solve (grid, &options, NULL);

      if (verdict->min_mirrors != n_pieces)
        continue;

      McLevel *level = mc_level_new (g_steal_pointer (&grid));
      level->id = 1;
      level->stock = stock;
      level->texts[MC_TEXT_NAME] = g_strdup ("Planted");
      return level;
    }
}

static void
write_level (const McLevel *level, const char *path)
{
  g_autofree char *text = mc_level_to_text (level);

  mc_test_write (path, text);
}

char *
mc_input_write (McLevel *level, const char *name)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);

  write_level (level, path);
  mc_level_unref (level);
  return path;
}

void
mc_input_write_pack (const char *folder, int n_levels)
{
  for (int seed = 1; seed <= MIN (n_levels, DIFFERENT_LEVELS); seed++)
    {
      g_autoptr (McLevel) level = mc_input_generated (0, seed);

      for (level->id = seed; level->id <= n_levels; level->id += DIFFERENT_LEVELS)
        {
          g_autofree char *path = g_strdup_printf ("%s/level-%d.txt", folder, level->id);

          write_level (level, path);
        }
    }
}
