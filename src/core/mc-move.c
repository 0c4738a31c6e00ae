#include "mc-move.h"

int
mc_blast_cost (McCell cell)
{
  /* A pocket takes the pay of several hops, so that not every one can be had. */
  if (cell.piece == MC_PIECE_WALL || cell.piece == MC_PIECE_SEAL)
    return 3;
  return cell.piece == MC_PIECE_GROWTH;
}

void
mc_changes_record (GBytes **changes, const McGrid *ground, McPoint at, McCell cell)
{
  mc_placements_set (changes, at, mc_cell_equal (cell, mc_grid_get (ground, at)) ? NULL : &cell);
}

GBytes *
mc_changes_after_move (GBytes *changes, const McGrid *ground, McMove move, McCell result)
{
  const McCell floor = MC_CELL (MC_PIECE_FLOOR, 0);
  GBytes *after = g_bytes_ref (changes);
  int count = 0;
  const McPlacement *before = mc_placements_get (changes, &count);

  if (move.kind == MC_MOVE_RESTART)
    {
      for (int i = 0; i < count; i++)
        if (mc_cell_has_trait (before[i].cell, MC_TRAIT_PLAYERS))
          mc_changes_record (&after, ground, before[i].at, floor);
      return after;
    }
  if (move.kind == MC_MOVE_SHIFT)
    mc_changes_record (&after, ground, move.at, floor);
  mc_changes_record (&after, ground, mc_move_get_destination (move), result);
  return after;
}
