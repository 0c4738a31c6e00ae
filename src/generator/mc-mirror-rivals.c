#include "mc-mirror-rivals.h"

#include "mc-cave-builder.h"
#include "mc-crystal-order.h"

#define PLACES_TRIED 4

static void
trace_solution (const McGrid *cave, const McVerdict *verdict, int index, McBeam *beam)
{
  g_autoptr (McGrid) solved = mc_verdict_apply (verdict, index, cave);

  mc_beam_trace (beam, solved);
}

static gboolean
still_wins (const McGrid *cave, const McBeam *beam)
{
  for (int i = 0; i < mc_grid_n_cells (cave); i++)
    if (cave->cells[i].piece == (beam->entered[i] != 0 ? MC_PIECE_WALL : MC_PIECE_CRYSTAL))
      return FALSE;
  return TRUE;
}

/* Puts a crystal on the solution's beam, where the @other one misses it. */
static gboolean
block_with_crystal (McPuzzle *puzzle, const McBeam *other)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < mc_grid_n_cells (puzzle->cave); i++)
    if (puzzle->beam.entered[i] != 0 && other->entered[i] == 0 && mc_puzzle_is_free (puzzle, i))
      g_array_insert_val (places, mc_random_below (puzzle->random, (int) places->len + 1), i);
  for (guint i = 0; i < MIN (places->len, PLACES_TRIED); i++)
    {
      const McPoint at = mc_grid_point (puzzle->cave, g_array_index (places, int, i));

      mc_grid_set (puzzle->cave, at, MC_CELL (MC_PIECE_CRYSTAL, 0));
      if (!mc_crystal_order_is_greedy (puzzle, &puzzle->beam))
        return TRUE;
      mc_grid_set (puzzle->cave, at, MC_CELL (MC_PIECE_FLOOR, 0));
    }
  return FALSE;
}

gboolean
mc_mirror_rivals_block_with_rock (McPuzzle *puzzle, const McBeam *other)
{
  McGrid *cave = puzzle->cave;
  McPoint best = MC_NOWHERE;
  int most_snugness = -1;

  for (McBeamCursor cursor = { other }; mc_beam_next (&cursor);)
    {
      const McPoint at = cursor.ray.at;
      const int index = mc_grid_index (cave, at);
      const int snugness = mc_cave_builder_snugness (cave, at, MC_PIECE_WALL);

      if (cave->cells[index].piece == MC_PIECE_FLOOR && puzzle->beam.entered[index] == 0
          && !puzzle->decoys[index] && snugness > most_snugness)
        {
          best = at;
          most_snugness = snugness;
        }
    }
  if (most_snugness >= 0)
    mc_grid_set (cave, best, MC_CELL (MC_PIECE_WALL, 0));
  return most_snugness >= 0;
}

gboolean
mc_mirror_rivals_block (McPuzzle *puzzle, const McVerdict *verdict, int index, int n_crystals)
{
  g_autoptr (McGrid) before = mc_grid_copy (puzzle->cave);
  g_auto (McBeam) other = MC_BEAM_INIT;

  for (puzzle->n_pieces = 0; puzzle->n_pieces < verdict->min_mirrors; puzzle->n_pieces++)
    puzzle->pieces[puzzle->n_pieces] =
        verdict->mirrors[index * verdict->min_mirrors + puzzle->n_pieces];
  mc_puzzle_trace (puzzle);
  for (int i = 0; i < verdict->n_solutions; i++)
    {
      trace_solution (before, verdict, i, &other);
      if (i == index || !still_wins (puzzle->cave, &other)
          || (puzzle->cave->n_crystals < n_crystals && block_with_crystal (puzzle, &other)))
        continue;
      if (!mc_mirror_rivals_block_with_rock (puzzle, &other))
        return FALSE;
    }
  return puzzle->cave->n_crystals == n_crystals;
}
