#include "mc-spark-input.h"

#include <glib/gi18n.h>

static McPiece
piece_at (const McSparkInput *self, McPoint at)
{
  return mc_grid_get (mc_journey_get_grid (self->journey), at).piece;
}

static void
aim (McSparkInput *self, McSparkUse use, McPoint asked, const char *words)
{
  self->is_aiming = TRUE;
  self->use = use;
  self->asked = asked;
  mc_play_view_say (self->view, words);
  mc_play_view_update_marks (self->view);
}

static const char *
say_spent (McSparkUse use, McPiece blasted)
{
  if (use == MC_SPARK_FLARE)
    return _ ("You spent a spark on a flare.");
  if (use == MC_SPARK_MIRROR)
    return _ ("You spent a spark to borrow a mirror until the lamp travels.");
  if (blasted == MC_PIECE_WALL)
    return _ ("You spent two sparks to blast the rock.");
  return blasted == MC_PIECE_SEAL ? _ ("You spent a spark to break the seal.")
                                  : _ ("You spent a spark to clear the growth.");
}

static void
spend (McSparkInput *self, McSparkUse use, McPoint at)
{
  McBoard *board = mc_play_view_get_board (self->view);
  const char *news = say_spent (use, piece_at (self, at));
  g_autoptr (GError) error = NULL;

  self->is_aiming = FALSE;
  if (!mc_sparks_spend (self->journey, use, at, &error))
    news = error->message;
  if (mc_point_is_somewhere (at))
    (error == NULL ? mc_board_burst : mc_board_refuse) (board, at);
  mc_play_view_say (self->view, news);
  mc_play_view_update_marks (self->view);
}

/* Returns: the first cell from @segment on that stops the beam and can be blasted, or MC_NOWHERE.
 */
static McPoint
next_blast_place (const McSparkInput *self, int *segment)
{
  const McBeam *beam = mc_attempt_get_beam (mc_journey_get_attempt (self->journey));

  while (*segment < beam->n_segments)
    {
      const McSegment *leg = &beam->segments[(*segment)++];
      const McPoint ahead = mc_point_step (leg->to, leg->direction);

      if (leg->end == MC_BEAM_WALL && mc_blast_cost (MC_CELL (piece_at (self, ahead), 0)) > 0)
        return ahead;
    }
  return MC_NOWHERE;
}

static void
aim_blast (McSparkInput *self)
{
  int segment = 0;
  const McPoint first = next_blast_place (self, &segment);

  if (!mc_point_is_somewhere (first))
    {
      mc_play_view_say (self->view,
                        _ ("Sparks blast only the rock, growth or seal that stops the beam."));
      return;
    }
  mc_board_set_cursor (mc_play_view_get_board (self->view), first);
  aim (self, MC_SPARK_BLAST, MC_NOWHERE,
       _ ("Click what stops the beam. Rock costs two sparks, growth or a seal one. Esc cancels."));
}

void
mc_spark_input_choose (McSparkInput *self, McSparkUse use)
{
  g_autoptr (GError) error = NULL;

  self->is_aiming = FALSE;
  if (!mc_sparks_check (self->journey, use, MC_NOWHERE, &error))
    mc_play_view_say (self->view, error->message);
  else if (use == MC_SPARK_MIRROR)
    spend (self, use, MC_NOWHERE);
  else if (use == MC_SPARK_BLAST)
    aim_blast (self);
  else
    aim (self, use, MC_NOWHERE,
         _ ("Click in the dark where the flare should burst. It costs a spark. Esc cancels."));
}

/* A stray click on rock is common, so only growth and seals offer a blast by themselves. */
static gboolean
offer_blast (McSparkInput *self, McPoint at)
{
  const McPiece piece = piece_at (self, at);
  g_autoptr (GError) error = NULL;

  if ((piece != MC_PIECE_SEAL && piece != MC_PIECE_GROWTH)
      || !mc_attempt_knows (mc_journey_get_attempt (self->journey), at))
    return FALSE;
  if (!mc_sparks_check (self->journey, MC_SPARK_BLAST, at, &error))
    mc_play_view_say (self->view, error->message);
  else
    aim (self, MC_SPARK_BLAST, at,
         piece == MC_PIECE_SEAL
             ? _ ("Click the seal again to break it for a spark. It guards a crystal.")
             : _ ("Click the growth again to clear it for a spark. It is no seal."));
  return TRUE;
}

gboolean
mc_spark_input_click (McSparkInput *self, McPoint at)
{
  if (mc_point_is_somewhere (self->asked) && !mc_point_equal (at, self->asked))
    mc_spark_input_cancel (self);
  if (!self->is_aiming)
    return offer_blast (self, at);
  spend (self, self->use, at);
  return TRUE;
}

gboolean
mc_spark_input_cancel (McSparkInput *self)
{
  if (!self->is_aiming)
    return FALSE;
  self->is_aiming = FALSE;
  mc_play_view_say (self->view, NULL);
  mc_play_view_update_marks (self->view);
  return TRUE;
}

void
mc_spark_input_add_marks (const McSparkInput *self, GArray *marks)
{
  const McPoint cursor = mc_board_get_cursor (mc_play_view_get_board (self->view));
  const McPoint reach = { MC_FLARE_RADIUS * 3 / 4, MC_FLARE_RADIUS * 3 / 4 };
  McPoint at;

  if (!self->is_aiming)
    return;
  if (self->use == MC_SPARK_FLARE && mc_point_is_somewhere (cursor))
    mc_marks_add (marks, (McMark){ MC_MARK_SELECTION, mc_point_subtract (cursor, reach),
                                   mc_point_add (cursor, reach) });
  for (int segment = 0; self->use == MC_SPARK_BLAST
                        && mc_point_is_somewhere (at = next_blast_place (self, &segment));)
    if (!mc_point_is_somewhere (self->asked) || mc_point_equal (at, self->asked))
      mc_marks_add (marks, (McMark){ MC_MARK_HINT, at });
}
