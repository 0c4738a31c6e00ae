#include "mc-active-window.h"

McGrid *
mc_window_grid_new (const McChunk chunks[MC_WINDOW_CHUNKS], McDirection lamp)
{
  McGrid *grid = mc_grid_new (MC_WINDOW_SIDE, MC_WINDOW_SIDE);

  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    for (int i = 0; i < MC_CHUNK_CELLS; i++)
      {
        McCell *cell =
            &grid->cells[mc_grid_index (grid, mc_window_point (slot, mc_chunk_point (i)))];

        *cell = chunks[slot].cells[i];
        /* Gives each chunk's portal pairs numbers of their own, with the same last digit. */
        if (cell->piece == MC_PIECE_PORTAL)
          cell->variant += slot * MC_PORTAL_DIGITS;
      }
  /* Placing a lamp surveys the grid. */
  mc_grid_set (grid, mc_window_point (MC_WINDOW_MIDDLE, chunks[MC_WINDOW_MIDDLE].beacon),
               MC_CELL (MC_PIECE_LAMP, lamp));
  return grid;
}
