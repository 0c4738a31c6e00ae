#include "mc-carrier.h"

#include "mc-narrator.h"
#include "mc-sweep.h"

#include <glib/gi18n.h>

struct _McCarrier
{
  const McPlayContext *context;
  McPlayWords *words;

  McAttempt *attempt; /* (nullable): the sweep's, which the view may have let go of */
  McSweep sweep;
  gboolean by_keys;
  const char *advice; /* (nullable): as last shown */
};

static gboolean
is_carrying (McCarrier *self)
{
  return self->attempt != NULL && mc_attempt_is_sweeping (self->attempt);
}

static const char *
advise (McCarrier *self)
{
  if (mc_attempt_sweep_would_win (self->attempt))
    return self->by_keys ? _ ("Press Space here to win.") : _ ("Let go here to win.");
  return self->by_keys ? _ ("Arrows carry the piece, F turns it and Space puts it down.")
                       : _ ("To turn the piece, scroll or press F, or let go and tap it.");
}

static void
tell (McCarrier *self)
{
  g_autofree char *light = mc_narrate_sweep (self->attempt, self->sweep.piece, self->sweep.hand);
  const char *advice = advise (self);

  mc_play_words_advise (self->words, advice, advice != self->advice, light);
  self->advice = advice;
}

gboolean
mc_carrier_lift (McCarrier *self, McPoint at, McCell piece, gboolean by_keys)
{
  mc_carrier_put_back (self);
  g_set_object (&self->attempt, self->context->attempt);
  self->by_keys = by_keys;
  self->advice = NULL;
  if (!mc_sweep_begin (&self->sweep, self->attempt, at, piece))
    return FALSE;
  tell (self);
  return TRUE;
}

McPoint
mc_carrier_get_place (McCarrier *self)
{
  return is_carrying (self) ? self->sweep.piece.at : MC_NOWHERE;
}

gboolean
mc_carrier_follows_cursor (McCarrier *self)
{
  return is_carrying (self) && self->by_keys;
}

void
mc_carrier_move (McCarrier *self, McPoint hand)
{
  if (!is_carrying (self) || !mc_point_is_somewhere (hand))
    return;
  mc_sweep_move (&self->sweep, hand);
  tell (self);
}

void
mc_carrier_turn (McCarrier *self)
{
  if (!is_carrying (self))
    return;
  mc_sweep_turn (&self->sweep);
  tell (self);
}

void
mc_carrier_put_down (McCarrier *self)
{
  g_autoptr (McAttempt) attempt = g_steal_pointer (&self->attempt);

  if (attempt != NULL)
    mc_attempt_end_sweep (attempt);
}

McPoint
mc_carrier_put_back (McCarrier *self)
{
  const McPoint origin = is_carrying (self) ? self->sweep.origin : MC_NOWHERE;
  g_autoptr (McAttempt) attempt = g_steal_pointer (&self->attempt);

  if (attempt != NULL)
    mc_attempt_cancel_sweep (attempt);
  return origin;
}

McCarrier *
mc_carrier_new (const McPlayContext *context, McPlayWords *words)
{
  return g_memdup2 (&(McCarrier){ context, words }, sizeof (McCarrier));
}

void
mc_carrier_free (McCarrier *self)
{
  mc_carrier_put_back (self);
  g_free (self);
}
