#include "mc-preview.h"

void
mc_preview_move (McAttempt *attempt, McMove move, GArray *marks)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;
  McPlacement result;

  if (!mc_attempt_preview (attempt, move, &result, &beam))
    return;

  const gboolean has_colors =
      mc_grid_has_colors (mc_attempt_get_grid (attempt), mc_attempt_get_stock_left (attempt));
  for (const McSegment *leg = beam.segments; leg < beam.segments + beam.n_segments; leg++)
    if (!leg->is_jump && leg->length > 0 && leg->distance + leg->length > 0)
      mc_marks_add (marks, (McMark){ MC_MARK_TRAIL, mc_segment_cell (leg, MAX (-leg->distance, 0)),
                                     leg->to, .color = has_colors ? leg->color : MC_NO_COLOR });
  mc_marks_add (marks,
                (McMark){ result.cell.piece == MC_PIECE_FLOOR ? MC_MARK_REMOVAL : MC_MARK_GHOST,
                          result.at, .cell = result.cell });
}
