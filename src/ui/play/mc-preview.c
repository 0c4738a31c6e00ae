#include "mc-preview.h"

#include "mc-play-context.h"

/* Light that only loses a part of its colour takes no new way, but is news all the same. */
static void
add_trail (McAttempt *attempt, const McBeam *beam, const McSegment *leg, gboolean has_colors,
           GArray *marks)
{
  const int first = mc_grid_index (mc_attempt_get_grid (attempt), mc_segment_cell (leg, 1));
  const McLightColor color = mc_beam_color_entering (beam, first, leg->direction);
  const gboolean is_recolored =
      color != mc_beam_color_entering (mc_attempt_get_beam (attempt), first, leg->direction);
  const int start = is_recolored ? 0 : MAX (-leg->distance, 0);

  if (start < leg->length)
    mc_marks_add (marks, (McMark){ MC_MARK_TRAIL, mc_segment_cell (leg, start), leg->to,
                                   .color = has_colors ? color : MC_NO_COLOR });
}

void
mc_preview_move (McAttempt *attempt, McMove move, GArray *marks)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;
  McPlacement result;

  if (!mc_attempt_preview (attempt, move, &result, &beam))
    return;

  const gboolean has_colors = mc_attempt_shows_colors (attempt);
  for (const McSegment *leg = beam.segments; leg < beam.segments + beam.n_segments; leg++)
    if (!leg->is_jump && leg->length > 0)
      add_trail (attempt, &beam, leg, has_colors, marks);
  mc_marks_add (marks,
                (McMark){ result.cell.piece == MC_PIECE_FLOOR ? MC_MARK_REMOVAL : MC_MARK_GHOST,
                          result.at, .cell = result.cell });
}
