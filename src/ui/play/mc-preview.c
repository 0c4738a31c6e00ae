#include "mc-preview.h"

static int
count_shared_steps (const McBeam *a, const McBeam *b)
{
  int i = 0;

  while (i < a->n_steps && i < b->n_steps && mc_point_equal (a->steps[i].at, b->steps[i].at))
    i++;
  return i;
}

/* Dots the part of @grid's beam that is new, as far as the first dark cell. */
static void
add_trail (McAttempt *attempt, const McGrid *grid, GArray *marks)
{
  const guint8 *light = mc_attempt_get_light (attempt);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, grid);

  const int first = count_shared_steps (&beam, mc_attempt_get_beam (attempt));
  McPoint from = first > 0 ? beam.steps[first - 1].at : grid->lamp;

  for (int i = first;
       i < beam.n_steps && light[mc_grid_index (grid, beam.steps[i].at)] != MC_LIGHT_DARK; i++)
    {
      const McBeamStep step = beam.steps[i];
      McMark *last =
          i > first && marks->len > 0 ? &g_array_index (marks, McMark, marks->len - 1) : NULL;

      /* A step that is not to a neighbour is a portal's jump, which leaves no trail. */
      if (mc_point_equal (mc_point_step (from, step.direction), step.at))
        {
          if (last != NULL && last->kind == MC_MARK_TRAIL && mc_point_equal (last->to, from)
              && beam.steps[i - 1].direction == step.direction)
            last->to = step.at;
          else
            mc_marks_add (marks, (McMark){ MC_MARK_TRAIL, from, step.at });
        }
      from = step.at;
    }
}

void
mc_preview_move (McAttempt *attempt, McMove move, GArray *marks)
{
  const McPoint at = move.kind == MC_MOVE_SHIFT ? move.to : move.at;
  McCell result;

  if (!mc_attempt_foresee (attempt, move, &result, NULL))
    return;

  g_autoptr (McGrid) grid = mc_grid_copy (mc_attempt_get_grid (attempt));
  mc_grid_set (grid, move.at, MC_CELL (MC_PIECE_FLOOR, 0));
  mc_grid_set (grid, at, result);
  add_trail (attempt, grid, marks);
  mc_marks_add (marks, (McMark){ result.piece == MC_PIECE_FLOOR ? MC_MARK_REMOVAL : MC_MARK_GHOST,
                                 at, .cell = result });
}
