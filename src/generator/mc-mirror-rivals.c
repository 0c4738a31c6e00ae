#include "mc-mirror-rivals.h"

#include "mc-cave-builder.h"

static void
trace_solution (const McGrid *cave, const McVerdict *verdict, int index, McBeam *beam)
{
  g_autoptr (McGrid) solved = mc_verdict_apply (verdict, index, cave);

  mc_beam_trace (beam, solved);
}

/* Puts rock on the floor cell of the @other beam, off the @kept one, that has most rock around
 * it. */
static gboolean
block_with_rock (McGrid *cave, const McBeam *other, const McBeam *kept)
{
  McPoint best = MC_NOWHERE;
  int most_snugness = -1;

  for (McBeamCursor cursor = { other }; mc_beam_next (&cursor);)
    {
      const McPoint at = cursor.ray.at;
      const int index = mc_grid_index (cave, at);
      const int snugness = mc_cave_builder_snugness (cave, at, MC_PIECE_WALL);

      if (cave->cells[index].piece == MC_PIECE_WALL)
        return TRUE;
      if (cave->cells[index].piece == MC_PIECE_FLOOR && kept->entered[index] == 0
          && snugness > most_snugness)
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
mc_mirror_rivals_block (McPuzzle *puzzle, const McVerdict *verdict, int index)
{
  g_autoptr (McGrid) before = mc_grid_copy (puzzle->cave);
  g_auto (McBeam) other = MC_BEAM_INIT;

  for (; puzzle->n_pieces < verdict->min_mirrors; puzzle->n_pieces++)
    puzzle->pieces[puzzle->n_pieces] =
        verdict->mirrors[index * verdict->min_mirrors + puzzle->n_pieces];
  mc_puzzle_trace (puzzle);
  for (int i = 0; i < verdict->n_solutions; i++)
    {
      trace_solution (before, verdict, i, &other);
      if (i != index && !block_with_rock (puzzle->cave, &other, &puzzle->beam))
        return FALSE;
    }
  return TRUE;
}
