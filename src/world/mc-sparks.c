#include "mc-sparks.h"

#include "mc-arrival.h"

#include <glib/gi18n.h>

/* Of the uses whose cost does not depend on a cell. */
static const int costs[MC_N_SPARK_USES] = { [MC_SPARK_FLARE] = 2, [MC_SPARK_MIRROR] = 1 };

int
mc_sparks_get_cost (McJourney *journey, McSparkUse use, McPoint at)
{
  const gboolean is_known = mc_attempt_knows (mc_journey_get_attempt (journey), at);

  if (use != MC_SPARK_BLAST)
    return costs[use];
  return mc_blast_cost (is_known ? mc_grid_get (mc_journey_get_grid (journey), at)
                                 : MC_CELL (MC_PIECE_GROWTH, 0));
}

static gboolean
is_all_seen (McJourney *journey, McPoint middle)
{
  const guint8 *light = mc_attempt_get_light (mc_journey_get_attempt (journey));
  guint8 shown[MC_WINDOW_CELLS] = { 0 };

  mc_reveal_round (mc_journey_get_grid (journey), shown, middle, MC_FLARE_RADIUS);
  for (int i = 0; i < MC_WINDOW_CELLS; i++)
    if (shown[i] && light[i] == MC_LIGHT_DARK)
      return FALSE;
  return TRUE;
}

/* Returns: (nullable) */
static const char *
object_to_use (McJourney *journey, McSparkUse use)
{
  const McWorldState *state = mc_journey_get_state (journey);

  if (state->in_room)
    return _ ("Sparks do nothing in a room.");
  if (use == MC_SPARK_MIRROR
      && mc_beacon_visit_is_unsolved_hall (mc_journey_get_visit (journey), MC_WINDOW_MIDDLE))
    return _ ("A hall allows only seven mirrors.");
  if (use == MC_SPARK_MIRROR && state->n_borrowed == MC_MAX_BORROWED)
    return _ ("You can borrow no more mirrors at this beacon.");
  if (state->totals.sparks < mc_sparks_get_cost (journey, use, MC_NOWHERE))
    return _ ("You have too few sparks. Light a beacon at par to earn one.");
  return NULL;
}

static const char *
object_to_place (McJourney *journey, McSparkUse use, McPoint at)
{
  if (!mc_grid_contains (mc_journey_get_grid (journey), at))
    return _ ("That place is out of the lamp’s reach.");
  if (use == MC_SPARK_FLARE && is_all_seen (journey, at))
    return _ ("A flare would show nothing new there.");
  if (use == MC_SPARK_BLAST
      && mc_beacon_visit_is_unsolved_hall (mc_journey_get_visit (journey), mc_window_slot (at)))
    return _ ("Sparks do nothing in a great hall.");
  return NULL;
}

gboolean
mc_sparks_check (McJourney *journey, McSparkUse use, McPoint at, GError **error)
{
  const gboolean has_place = use != MC_SPARK_MIRROR && mc_point_is_somewhere (at);
  const char *objection = object_to_use (journey, use);

  if (objection == NULL && has_place)
    objection = object_to_place (journey, use, at);
  if (objection != NULL)
    {
      g_set_error_literal (error, MC_MOVE_ERROR, MC_MOVE_ERROR_NO_SPARKS, objection);
      return FALSE;
    }
  return use != MC_SPARK_BLAST || !has_place
         || mc_attempt_foresee (mc_journey_get_attempt (journey), (McMove){ MC_MOVE_BLAST, at },
                                NULL, error);
}

gboolean
mc_sparks_spend (McJourney *journey, McSparkUse use, McPoint at, GError **error)
{
  g_return_val_if_fail (use == MC_SPARK_MIRROR || mc_point_is_somewhere (at), FALSE);

  mc_attempt_cancel_sweep (mc_journey_get_attempt (journey));
  if (!mc_sparks_check (journey, use, at, error))
    return FALSE;
  if (use == MC_SPARK_BLAST)
    return mc_attempt_apply (mc_journey_get_attempt (journey), (McMove){ MC_MOVE_BLAST, at },
                             error);
  if (use == MC_SPARK_FLARE)
    mc_journey_light_flare (journey, at, MC_FLARE_RADIUS, costs[use]);
  else
    mc_journey_borrow_mirror (journey, costs[use]);
  return TRUE;
}
