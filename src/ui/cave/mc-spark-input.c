#include "mc-spark-input.h"

#include "mc-sentences.h"

#include <glib/gi18n.h>

static McPiece
piece_at (const McSparkInput *self, McPoint at)
{
  return mc_grid_get (mc_journey_get_grid (self->journey), at).piece;
}

/* Says @words, and what it costs. */
static void
aim (McSparkInput *self, McSparkUse use, McPoint asked, const char *words)
{
  const int cost = mc_sparks_get_cost (self->journey, use, asked);
  g_autofree char *price =
      g_strdup_printf (ngettext ("It costs %d spark.", "It costs %d sparks.", cost), cost);
  g_autoptr (GString) text = g_string_new (words);

  mc_sentences_append (text, price);
  mc_sentences_append (text, _ ("Esc cancels."));
  self->is_aiming = TRUE;
  self->use = use;
  self->asked = asked;
  mc_play_view_say (self->view, text->str);
  mc_play_view_update_marks (self->view);
}

static char *
say_spent (McSparkUse use, McPiece blasted, int cost)
{
  if (use == MC_SPARK_FLARE)
    return g_strdup_printf (
        ngettext ("You spent %d spark on a flare.", "You spent %d sparks on a flare.", cost), cost);
  if (use == MC_SPARK_MIRROR)
    return g_strdup_printf (
        ngettext ("You spent %d spark to borrow a mirror until the lamp travels.",
                  "You spent %d sparks to borrow a mirror until the lamp travels.", cost),
        cost);
  if (blasted == MC_PIECE_WALL)
    return g_strdup_printf (ngettext ("You spent %d spark to blast the rock.",
                                      "You spent %d sparks to blast the rock.", cost),
                            cost);
  if (blasted == MC_PIECE_SEAL)
    return g_strdup_printf (ngettext ("You spent %d spark to break the seal.",
                                      "You spent %d sparks to break the seal.", cost),
                            cost);
  return g_strdup_printf (ngettext ("You spent %d spark to clear the growth.",
                                    "You spent %d sparks to clear the growth.", cost),
                          cost);
}

static void
spend (McSparkInput *self, McSparkUse use, McPoint at)
{
  McBoard *board = mc_play_view_get_board (self->view);
  g_autofree char *news =
      say_spent (use, piece_at (self, at), mc_sparks_get_cost (self->journey, use, at));
  g_autoptr (GError) error = NULL;

  self->is_aiming = FALSE;
  mc_sparks_spend (self->journey, use, at, &error);
  if (mc_point_is_somewhere (at))
    (error == NULL ? mc_board_burst : mc_board_refuse) (board, at);
  mc_play_view_say (self->view, error == NULL ? news : error->message);
  mc_play_view_update_marks (self->view);
}

/* Names what a blast at @at would clear, and waits for a second click there. */
static void
offer_blast (McSparkInput *self, McPoint at)
{
  const McPiece piece = piece_at (self, at);
  g_autoptr (GError) error = NULL;

  self->is_aiming = FALSE;
  if (!mc_sparks_check (self->journey, MC_SPARK_BLAST, at, &error))
    mc_play_view_say (self->view, error->message);
  else if (piece == MC_PIECE_WALL)
    aim (self, MC_SPARK_BLAST, at, _ ("Click the rock in the ring to blast it."));
  else
    aim (self, MC_SPARK_BLAST, at,
         piece == MC_PIECE_SEAL
             ? _ ("Click the seal in the ring to break it and free its crystals.")
             : _ ("Click the growth in the ring to clear it. It is no seal."));
}

/* Returns: the first cell that stops the beam and can be blasted, or MC_NOWHERE. */
static McPoint
find_blast_place (const McSparkInput *self)
{
  const McBeam *beam = mc_attempt_get_beam (mc_journey_get_attempt (self->journey));

  for (const McSegment *leg = beam->segments; leg < beam->segments + beam->n_segments; leg++)
    {
      const McPoint ahead = mc_point_step (leg->to, leg->direction);

      if (leg->end == MC_BEAM_WALL && mc_blast_cost (MC_CELL (piece_at (self, ahead), 0)) > 0)
        return ahead;
    }
  return MC_NOWHERE;
}

/* Of a beam with several ends, a click on another asks about that one. */
static void
aim_blast (McSparkInput *self)
{
  const McPoint first = find_blast_place (self);

  if (!mc_point_is_somewhere (first))
    {
      mc_play_view_say (self->view,
                        _ ("Sparks blast only the rock, growth or seal that stops the beam."));
      return;
    }
  mc_board_set_cursor (mc_play_view_get_board (self->view), first);
  offer_blast (self, first);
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
    aim (self, use, MC_NOWHERE, _ ("Click in the dark where the flare should burst."));
}

gboolean
mc_spark_input_click (McSparkInput *self, McPoint at)
{
  McAttempt *attempt = mc_journey_get_attempt (self->journey);
  const McPiece piece = mc_attempt_knows (attempt, at) ? piece_at (self, at) : MC_PIECE_FLOOR;

  if (self->is_aiming && (self->use == MC_SPARK_FLARE || mc_point_equal (at, self->asked)))
    spend (self, self->use, at);
  /* A stray click on other rock is common, and gets the usual refusal. */
  else if (piece == MC_PIECE_SEAL || piece == MC_PIECE_GROWTH
           || (piece == MC_PIECE_WALL && mc_beam_strikes (mc_attempt_get_beam (attempt), at)))
    offer_blast (self, at);
  else
    return mc_spark_input_cancel (self);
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

  if (!self->is_aiming)
    return;
  if (self->use == MC_SPARK_FLARE && mc_point_is_somewhere (cursor))
    mc_marks_add (marks, (McMark){ MC_MARK_SELECTION, mc_point_subtract (cursor, reach),
                                   mc_point_add (cursor, reach) });
  if (self->use == MC_SPARK_BLAST)
    mc_marks_add (marks, (McMark){ MC_MARK_HINT, self->asked });
}
