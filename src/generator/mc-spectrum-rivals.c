#include "mc-spectrum-rivals.h"

#include "mc-cave-builder.h"

#define MAX_OBSTACLES 9
#define MAX_CRYSTALS 2
#define MAX_BATS 4

/* An obstacle is rated by the rivals that it stops; its looks only break ties. */
#define WORTH_OF_A_RIVAL 16
#define WORTH_OF_A_BAT 12

static int
count_cells (const McGrid *cave, McPiece piece)
{
  int count = 0;

  for (int i = 0; i < mc_grid_n_cells (cave); i++)
    count += cave->cells[i].piece == piece;
  return count;
}

static int
count_wins (McSpectrumPuzzle *self, const McVerdict *verdict)
{
  int count = 0;

  for (int i = 0; i < verdict->n_solutions; i++)
    count += mc_spectrum_puzzle_try (self, &verdict->mirrors[(gsize) i * verdict->min_mirrors],
                                     verdict->min_mirrors);
  return count;
}

/* Returns: (transfer full): McPlacement, an obstacle that the solution does not mind for each free
 * cell. */
static GArray *
list_obstacles (McSpectrumPuzzle *self, const McSpectrumSpec *spec)
{
  const gboolean wants_bat = spec->has_bats && count_cells (self->cave, MC_PIECE_BAT) < MAX_BATS;
  const gboolean wants_crystal =
      self->cave->n_crystals < MAX_CRYSTALS && mc_random_below (self->random, 2) == 0;
  GArray *obstacles = g_array_new (FALSE, FALSE, sizeof (McPlacement));
  g_auto (McBeam) at_start = MC_BEAM_INIT;

  mc_beam_trace (&at_start, self->cave);
  mc_spectrum_puzzle_trace (self);
  for (int i = 0; i < mc_grid_n_cells (self->cave); i++)
    {
      const McLightColor light = mc_beam_color_at (&self->beam, i);
      McPlacement obstacle = { mc_grid_point (self->cave, i), { MC_PIECE_WATER } };

      if (light == MC_NO_COLOR)
        obstacle.cell.piece = wants_bat && at_start.entered[i] == 0 ? MC_PIECE_BAT : MC_PIECE_WALL;
      else if (wants_crystal && at_start.entered[i] == 0)
        obstacle.cell = (McCell){ MC_PIECE_CRYSTAL, .color = mc_spectrum_goal_color (spec, light) };
      if (mc_spectrum_puzzle_is_free (self, i))
        g_array_append_val (obstacles, obstacle);
    }
  return obstacles;
}

/* Returns: FALSE if nothing stops any of @verdict's solutions. */
static gboolean
add_obstacle (McSpectrumPuzzle *self, const McSpectrumSpec *spec, const McVerdict *verdict)
{
  g_autoptr (GArray) obstacles = list_obstacles (self, spec);
  const int n_wins = count_wins (self, verdict);
  const McPlacement *best = NULL;

  for (int i = 0, most = 0; i < (int) obstacles->len; i++)
    {
      const McPlacement *obstacle = &g_array_index (obstacles, McPlacement, i);
      const McPiece piece = obstacle->cell.piece;
      const int looks = piece == MC_PIECE_BAT
                            ? WORTH_OF_A_BAT
                            : mc_cave_builder_snugness (self->cave, obstacle->at, piece);

      mc_grid_set (self->cave, obstacle->at, obstacle->cell);
      const int n_stopped = n_wins - count_wins (self, verdict);
      const int rating = n_stopped * WORTH_OF_A_RIVAL + looks + mc_random_below (self->random, 4);
      mc_grid_set (self->cave, obstacle->at, MC_CELL (MC_PIECE_FLOOR, 0));
      if (n_stopped > 0 && rating > most)
        {
          most = rating;
          best = obstacle;
        }
    }
  if (best != NULL)
    mc_grid_set (self->cave, best->at, best->cell);
  return best != NULL;
}

static McVerdict *
solve (const McSpectrumPuzzle *self)
{
  return mc_spectrum_puzzle_solve (self, self->cave, mc_spectrum_puzzle_get_stock (self), NULL);
}

static gboolean
has_no_rival (const McSpectrumPuzzle *self, const McVerdict *verdict)
{
  return verdict != NULL && verdict->min_mirrors == self->n_pieces && verdict->n_solutions == 1;
}

static gboolean
add_obstacles (McSpectrumPuzzle *self, const McSpectrumSpec *spec)
{
  for (int n_obstacles = 0;;)
    {
      mc_cave_builder_fill_pockets (self->cave);

      g_autoptr (McVerdict) verdict = solve (self);
      if (verdict == NULL || has_no_rival (self, verdict))
        return verdict != NULL && mc_spectrum_puzzle_trace (self);

      /* Among solutions of its own length, one is the puzzle's. */
      do
        if (++n_obstacles > MAX_OBSTACLES || !add_obstacle (self, spec, verdict))
          return FALSE;
      while (count_wins (self, verdict) > (verdict->min_mirrors == self->n_pieces));
    }
}

/* Whether the solution is still the one best with floor in cell @index. */
static gboolean
is_idle (McSpectrumPuzzle *self, int index)
{
  const McPlacement piece = { mc_grid_point (self->cave, index), self->cave->cells[index] };

  mc_grid_set (self->cave, piece.at, MC_CELL (MC_PIECE_FLOOR, 0));
  g_autoptr (McVerdict) verdict = solve (self);
  mc_grid_set (self->cave, piece.at, piece.cell);
  return verdict == NULL || has_no_rival (self, verdict);
}

gboolean
mc_spectrum_block_rivals (McSpectrumPuzzle *puzzle, const McSpectrumSpec *spec)
{
  if (!add_obstacles (puzzle, spec))
    return FALSE;
  for (int i = 0; i < mc_grid_n_cells (puzzle->cave); i++)
    {
      const McPiece piece = puzzle->cave->cells[i].piece;

      if ((piece == MC_PIECE_BAT || piece == MC_PIECE_CRYSTAL || piece == MC_PIECE_DOOR)
          && is_idle (puzzle, i))
        return FALSE;
    }
  return TRUE;
}
