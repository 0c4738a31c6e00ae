#include "mc-sweep.h"

static void
shine_in_place (McSweep *self)
{
  mc_attempt_sweep (self->attempt, self->origin, self->piece.cell, &self->piece.at, 1);
}

gboolean
mc_sweep_begin (McSweep *self, McAttempt *attempt, McPoint at, McCell piece)
{
  if (mc_attempt_foresee (attempt, (McMove){ MC_MOVE_SHIFT, at, at }, &piece, NULL))
    *self = (McSweep){ attempt, at, { at, piece }, at };
  else if (mc_attempt_foresee (attempt, (McMove){ MC_MOVE_PLACE, at, .piece = piece }, NULL, NULL))
    *self = (McSweep){ attempt, MC_NOWHERE, { at, piece }, at };
  else
    return FALSE;
  shine_in_place (self);
  return TRUE;
}

McPoint
mc_point_step_on_line (McPoint at, McPoint start, McPoint end)
{
  if ((2 * ABS (at.x - start.x) + 1) * (gint64) ABS (end.y - start.y)
      < (2 * ABS (at.y - start.y) + 1) * (gint64) ABS (end.x - start.x))
    return mc_point_step (at, end.x > start.x ? MC_RIGHT : MC_LEFT);
  return mc_point_step (at, end.y > start.y ? MC_DOWN : MC_UP);
}

static gboolean
can_go (const McSweep *self, McPoint at)
{
  return mc_attempt_foresee (self->attempt, (McMove){ MC_MOVE_SHIFT, self->piece.at, at }, NULL,
                             NULL);
}

void
mc_sweep_move (McSweep *self, McPoint hand)
{
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (McPoint));
  const McPoint start = self->hand;
  McPoint at = self->piece.at;

  while (!mc_point_equal (self->hand, hand))
    {
      const McPoint next = mc_point_step_on_line (self->hand, start, hand);
      const McPoint slid =
          next.x != self->hand.x ? (McPoint){ next.x, at.y } : (McPoint){ at.x, next.y };

      self->hand = next;
      if (can_go (self, self->hand))
        at = self->hand;
      else if (can_go (self, slid))
        at = slid;
      else
        continue;
      g_array_append_val (way, at);
    }
  self->piece.at = at;
  if (way->len > 0)
    mc_attempt_sweep (self->attempt, self->origin, self->piece.cell, (const McPoint *) way->data,
                      (int) way->len);
}

void
mc_sweep_turn (McSweep *self)
{
  self->piece.cell.variant = mc_slant_other (self->piece.cell.variant);
  shine_in_place (self);
}
