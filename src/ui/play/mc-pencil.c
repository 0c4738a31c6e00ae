#include "mc-pencil.h"

gboolean
mc_pencil_can_mark (McAttempt *attempt, McPoint at)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const McCell cell = mc_grid_get (grid, at);
  const gboolean shows =
      mc_attempt_knows (attempt, at) || mc_cell_has_trait (cell, MC_TRAIT_SHOWS_IN_THE_DARK);

  return mc_grid_contains (grid, at) && !mc_attempt_is_won (attempt)
         && (!shows || cell.piece == MC_PIECE_FLOOR);
}

const McCell *
mc_pencil_find (McAttempt *attempt, McPoint at)
{
  return mc_pencil_can_mark (attempt, at)
             ? mc_placements_find (mc_attempt_get_pencil_marks (attempt), at)
             : NULL;
}

void
mc_pencil_draw (McAttempt *attempt, McPoint at, const McCell *mark)
{
  if (!mc_pencil_can_mark (attempt, at))
    return;

  g_autoptr (GBytes) marks = g_bytes_ref (mc_attempt_get_pencil_marks (attempt));
  mc_placements_set (&marks, at, mark);
  mc_attempt_set_pencil_marks (attempt, marks);
}

void
mc_pencil_cycle (McAttempt *attempt, McPoint at, McCell piece)
{
  const McCell *mark = mc_pencil_find (attempt, at);

  if (mark == NULL)
    mc_pencil_draw (attempt, at, &piece);
  else if (mc_cell_equal (*mark, MC_PENCIL_CROSS))
    mc_pencil_draw (attempt, at, NULL);
  else if (mark->variant == MC_SLASH)
    mc_pencil_draw (attempt, at, &(McCell){ mark->piece, MC_BACKSLASH, .color = mark->color });
  else
    mc_pencil_draw (attempt, at, &MC_PENCIL_CROSS);
}

void
mc_pencil_add_marks (McAttempt *attempt, GArray *marks)
{
  int count = 0;
  const McPlacement *all = mc_placements_get (mc_attempt_get_pencil_marks (attempt), &count);

  for (int i = 0; i < count; i++)
    if (mc_pencil_can_mark (attempt, all[i].at))
      mc_marks_add (marks,
                    (McMark){ mc_cell_equal (all[i].cell, MC_PENCIL_CROSS) ? MC_MARK_PENCIL_CROSS
                                                                           : MC_MARK_PENCIL_PIECE,
                              all[i].at, .cell = all[i].cell });
}
