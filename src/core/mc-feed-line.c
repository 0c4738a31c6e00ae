/* Mirrors, splitters, prisms, filters and portals treat light alike in both directions. So the
 * ordinary tracer finds the line, once lamps and targets have changed places. */
#include "mc-feed-line.h"

static McCell
reverse (McCell cell, const McBeam *beam)
{
  switch (cell.piece)
    {
    case MC_PIECE_LAMP:
    case MC_PIECE_TARGET:
      return MC_CELL (MC_PIECE_TARGET, mc_direction_opposite (cell.variant));
    case MC_PIECE_SWITCH:
      return MC_CELL (MC_PIECE_FLOOR, 0);
    case MC_PIECE_DOOR:
      return MC_CELL (mc_beam_opens_door (beam, cell.variant) ? MC_PIECE_FLOOR : MC_PIECE_WALL, 0);
    default:
      return cell;
    }
}

void
mc_feed_line_trace (McBeam *feed, McAttempt *attempt, McPoint target)
{
  g_autoptr (McGrid) grid = mc_grid_copy (mc_attempt_get_grid (attempt));
  const McBeam *beam = mc_attempt_get_beam (attempt);
  const McCell goal = mc_grid_get (grid, target);

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    grid->cells[i] = reverse (grid->cells[i], beam);
  grid->cells[mc_grid_index (grid, target)] =
      (McCell){ MC_PIECE_LAMP, mc_direction_opposite (goal.variant), .color = goal.color };
  mc_grid_survey (grid);
  mc_beam_trace_known (feed, grid, mc_attempt_get_light (attempt));
}
