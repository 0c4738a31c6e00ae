#include "mc-spectrum-rivals.h"

#include "mc-cave-builder.h"
#include "mc-rivals.h"

#define MAX_OBSTACLES 9
#define MAX_CRYSTALS 2
#define MAX_BATS 4
#define TOO_MANY_SOLUTIONS 60

#define WORTH_OF_A_BAT 12

static int
rate_looks (const McGrid *cave, McPlacement obstacle)
{
  return obstacle.cell.piece == MC_PIECE_BAT
             ? WORTH_OF_A_BAT
             : mc_cave_builder_snugness (cave, obstacle.at, obstacle.cell.piece);
}

/* Returns: (transfer full): a McObstacle that the solution does not mind for each free cell. */
static GArray *
list_obstacles (McPuzzle *self, const McSpectrumSpec *spec)
{
  const gboolean wants_bat =
      spec->has_bats && mc_cave_builder_count (self->cave, MC_PIECE_BAT) < MAX_BATS;
  const gboolean wants_crystal =
      (spec->defeats_greed && self->cave->n_crystals == 0)
      || (self->cave->n_crystals < MAX_CRYSTALS && mc_random_below (self->random, 2) == 0);
  GArray *obstacles = g_array_new (FALSE, FALSE, sizeof (McObstacle));
  g_auto (McBeam) at_start = MC_BEAM_INIT;

  mc_beam_trace (&at_start, self->cave);
  mc_puzzle_trace (self);
  for (int i = 0; i < mc_grid_n_cells (self->cave); i++)
    {
      const McLightColor light = mc_beam_color_at (&self->beam, i);
      McPlacement obstacle = { mc_grid_point (self->cave, i), { MC_PIECE_WATER } };

      if (light == MC_NO_COLOR)
        obstacle.cell.piece = wants_bat && at_start.entered[i] == 0 ? MC_PIECE_BAT : MC_PIECE_WALL;
      else if (wants_crystal && at_start.entered[i] == 0)
        obstacle.cell = (McCell){ MC_PIECE_CRYSTAL, .color = mc_spectrum_goal_color (spec, light) };
      if (mc_puzzle_is_free (self, i))
        g_array_append_val (obstacles,
                            ((McObstacle){ obstacle, rate_looks (self->cave, obstacle) }));
    }
  return obstacles;
}

/* Returns: FALSE if nothing stops any of @rivals, which began as @n_solutions. */
static gboolean
add_obstacle (McPuzzle *self, const McSpectrumSpec *spec, McRivals *rivals, int n_solutions)
{
  g_autoptr (GArray) obstacles = list_obstacles (self, spec);
  const gboolean is_added = mc_rivals_obstruct (rivals, self, obstacles);

  /* Seeds depend on this count: a trace of each solution before, with each obstacle, and after. */
  *self->n_steps +=
      (gint64) (1 + obstacles->len + is_added) * n_solutions * mc_grid_n_cells (self->cave);
  return is_added;
}

/* Returns: (transfer full) (nullable): all the best solutions, or NULL if there are none, too many
 * or too slow to find. */
static McVerdict *
solve (const McPuzzle *self)
{
  g_autoptr (McVerdict) verdict =
      mc_puzzle_solve (self, self->cave, mc_puzzle_get_stock (self), TOO_MANY_SOLUTIONS, NULL);

  return verdict->status == MC_SOLVABLE && verdict->n_solutions < TOO_MANY_SOLUTIONS
             ? g_steal_pointer (&verdict)
             : NULL;
}

static gboolean
add_obstacles (McPuzzle *self, const McSpectrumSpec *spec)
{
  for (int n_obstacles = 0;;)
    {
      mc_cave_builder_fill_pockets (self->cave);

      g_autoptr (McVerdict) verdict = solve (self);
      if (verdict == NULL || mc_puzzle_has_no_rival (self, verdict))
        return verdict != NULL && mc_puzzle_trace (self);

      g_autoptr (McRivals) rivals = mc_rivals_new ();
      for (int i = 0; i < verdict->n_solutions; i++)
        mc_rivals_add (rivals, mc_verdict_apply (verdict, i, self->cave));
      /* Among solutions of its own length, one is the puzzle's. */
      do
        if (++n_obstacles > MAX_OBSTACLES
            || !add_obstacle (self, spec, rivals, verdict->n_solutions))
          return FALSE;
      while (mc_rivals_count (rivals) > (verdict->min_mirrors == self->n_pieces));
    }
}

/* Whether the solution is still the one best with floor in cell @index. If not, the rival that the
 * piece there stops becomes a decoy. */
static gboolean
is_idle (McPuzzle *self, int index)
{
  const McPlacement piece = { mc_grid_point (self->cave, index), self->cave->cells[index] };

  mc_grid_set (self->cave, piece.at, MC_CELL (MC_PIECE_FLOOR, 0));

  g_autoptr (McVerdict) verdict =
      mc_puzzle_solve (self, self->cave, mc_puzzle_get_stock (self), 2, NULL);
  const gboolean has_rival =
      verdict->status == MC_SOLVABLE && !mc_puzzle_has_no_rival (self, verdict);
  for (int i = 0; has_rival && i < verdict->n_solutions; i++)
    {
      mc_puzzle_try_solution (self, verdict, i);
      mc_puzzle_mark_decoy (self);
    }
  mc_grid_set (self->cave, piece.at, piece.cell);
  return !has_rival;
}

gboolean
mc_spectrum_block_rivals (McPuzzle *puzzle, const McSpectrumSpec *spec)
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
