#include "mc-puzzle-trim.h"

#include "mc-cave-builder.h"
#include "mc-distances.h"
#include "mc-light.h"

/* A dark cell is filled the sooner, the more rock is round it and the farther it is from light. */
#define MOST_STEPS 6
#define MOST_SNUGNESS 12
#define LEAST_SNUGNESS 3

enum
{
  OPEN,
  DRY,
  FLOOR,
  N_SHARES
};

typedef struct
{
  int lit[N_SHARES], all[N_SHARES];
} Shares;

static void
count_cell (Shares *self, McPiece piece, gboolean is_lit, int count)
{
  const gboolean belongs[] = {
    [OPEN] = TRUE, [DRY] = piece != MC_PIECE_WATER, [FLOOR] = piece == MC_PIECE_FLOOR
  };

  for (int i = 0; i < N_SHARES && piece != MC_PIECE_WALL; i++)
    {
      self->all[i] += belongs[i] * count;
      self->lit[i] += (belongs[i] && is_lit) * count;
    }
}

static int
least_percent (const Shares *self)
{
  int least = 100;

  for (int i = 0; i < N_SHARES; i++)
    least = MIN (least, 100 * self->lit[i] / MAX (self->all[i], 1));
  return least;
}

/* Returns: (transfer full): the McLight of each cell at the win. */
static guint8 *
cast_light (McPuzzle *puzzle)
{
  guint8 *light = g_new0 (guint8, mc_grid_n_cells (puzzle->cave));

  mc_puzzle_trace (puzzle);
  mc_light_cast (light, puzzle->cave, &puzzle->beam);
  return light;
}

static Shares
count_shares (const McGrid *cave, const guint8 *light)
{
  Shares shares = { 0 };

  for (int i = 0; i < mc_grid_n_cells (cave); i++)
    count_cell (&shares, cave->cells[i].piece, light[i] != MC_LIGHT_DARK, 1);
  return shares;
}

int
mc_puzzle_lit_percent (McPuzzle *puzzle)
{
  g_autofree guint8 *light = cast_light (puzzle);
  const Shares shares = count_shares (puzzle->cave, light);

  return least_percent (&shares);
}

/* Returns: (transfer full): the steps from each cell to the light. */
static int *
fill_what_is_cut_off (McGrid *cave, const guint8 *light)
{
  int *steps = mc_distances_on_foot (cave, light);

  for (int i = 0; i < mc_grid_n_cells (cave); i++)
    if (steps[i] == MC_UNREACHABLE && mc_cell_has_trait (cave->cells[i], MC_TRAIT_GROUND))
      cave->cells[i] = MC_CELL (MC_PIECE_WALL, 0);
  return steps;
}

void
mc_puzzle_fill_what_is_cut_off (McPuzzle *puzzle)
{
  g_autofree guint8 *light = cast_light (puzzle);

  g_free (fill_what_is_cut_off (puzzle->cave, light));
}

/* Returns: (transfer full): the cells that may be filled, in any order. */
static GArray *
list_spare_cells (const McPuzzle *puzzle, const guint8 *light)
{
  GArray *spare = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < mc_grid_n_cells (puzzle->cave); i++)
    if (light[i] == MC_LIGHT_DARK && !puzzle->decoys[i]
        && puzzle->cave->cells[i].piece != MC_PIECE_WALL
        && mc_cell_has_trait (puzzle->cave->cells[i], MC_TRAIT_GROUND))
      g_array_insert_val (spare, mc_random_below (puzzle->random, (int) spare->len + 1), i);
  return spare;
}

gboolean
mc_puzzle_trim (McPuzzle *puzzle)
{
  McGrid *cave = puzzle->cave;
  g_autofree guint8 *light = cast_light (puzzle);
  g_autofree int *steps = fill_what_is_cut_off (cave, light);
  g_autoptr (GArray) spare = list_spare_cells (puzzle, light);
  Shares shares = count_shares (cave, light);

  for (int bar = MOST_SNUGNESS + MOST_STEPS;
       bar > 0 && least_percent (&shares) < MC_LEAST_LIT_PERCENT;)
    {
      const guint n_before = spare->len;

      for (guint i = spare->len; i-- > 0 && least_percent (&shares) < MC_LEAST_LIT_PERCENT;)
        {
          const int cell = g_array_index (spare, int, i);
          const int snugness =
              mc_cave_builder_snugness (cave, mc_grid_point (cave, cell), MC_PIECE_WALL);

          if (snugness < LEAST_SNUGNESS || snugness + MIN (steps[cell], MOST_STEPS) < bar)
            continue;
          count_cell (&shares, cave->cells[cell].piece, FALSE, -1);
          cave->cells[cell] = MC_CELL (MC_PIECE_WALL, 0);
          g_array_remove_index_fast (spare, i);
        }
      bar -= spare->len == n_before;
    }
  g_free (fill_what_is_cut_off (cave, light));
  return least_percent (&shares) >= MC_LEAST_LIT_PERCENT;
}
