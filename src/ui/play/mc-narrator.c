#include "mc-narrator.h"

#include "mc-cursor-stops.h"
#include "mc-pencil.h"
#include "mc-sentences.h"
#include "mc-spectrum-words.h"
#include "mc-stock-words.h"

#include <glib/gi18n.h>

static gboolean
shows (McAttempt *attempt, McPoint at)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);

  return mc_grid_contains (grid, at)
         && (mc_attempt_get_light (attempt)[mc_grid_index (grid, at)] != MC_LIGHT_DARK
             || mc_attempt_is_won (attempt)
             || mc_cell_has_trait (mc_grid_get (grid, at), MC_TRAIT_SHOWS_IN_THE_DARK));
}

static char *
name_cell (McAttempt *attempt, McPoint at)
{
  /* Translators: a cell that the player has not seen yet. */
  g_autofree char *name = shows (attempt, at)
                              ? mc_cell_describe (mc_grid_get (mc_attempt_get_grid (attempt), at))
                              : g_strdup (_ ("Darkness"));

  /* Translators: for a screen reader. %s is what a cell holds, such as "Floor". */
  return g_strdup_printf (_ ("%s, column %d, row %d."), name, at.x + 1, at.y + 1);
}

static char *
name_pencil_mark (const McCell *mark)
{
  if (mark == NULL)
    return NULL;
  if (mc_cell_equal (*mark, MC_PENCIL_CROSS))
    return g_strdup (_ ("Crossed out."));

  g_autofree char *piece = mc_cell_describe (*mark);
  /* Translators: for a screen reader. %s is a piece, such as "Mirror leaning right". */
  return g_strdup_printf (_ ("In pencil: %s."), piece);
}

char *
mc_narrate_cell (McAttempt *attempt, McPoint at)
{
  static const char *const passes[MC_N_DIRECTIONS] = {
    N_ ("The beam comes in going up."),
    N_ ("The beam comes in going right."),
    N_ ("The beam comes in going down."),
    N_ ("The beam comes in going left."),
  };
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const gboolean is_spectrum = mc_spectrum_is_in_play (attempt);
  GString *text = g_string_new (NULL);

  mc_sentences_take (text, name_cell (attempt, at));
  mc_sentences_take (text, name_pencil_mark (mc_pencil_find (attempt, at)));
  if (!shows (attempt, at))
    return g_string_free (text, FALSE);
  if (is_spectrum)
    mc_sentences_take (text, mc_spectrum_say_state (attempt, at));
  for (McDirection direction = 0; direction < MC_N_DIRECTIONS; direction++)
    {
      const McLightColor color = mc_beam_color_entering (mc_attempt_get_beam (attempt),
                                                         mc_grid_index (grid, at), direction);

      if (color != MC_NO_COLOR)
        mc_sentences_take (text, is_spectrum ? mc_spectrum_say_ray (direction, color)
                                             : g_strdup (_ (passes[direction])));
    }
  if (is_spectrum && mc_cursor_is_at_beam_end (attempt, at))
    mc_sentences_append (text, _ ("A beam ends here."));
  return g_string_free (text, FALSE);
}

static char *
narrate_end (const McBeam *beam)
{
  const int column = mc_beam_last (beam)->to.x + 1, row = mc_beam_last (beam)->to.y + 1;

  if (mc_beam_last (beam)->end == MC_BEAM_TARGET)
    return g_strdup (_ ("The beam ends in the target."));
  if (mc_beam_last (beam)->end == MC_BEAM_LOOP)
    return g_strdup (_ ("The beam runs in a circle, back into the lamp."));
  switch (mc_beam_last (beam)->direction)
    {
    case MC_UP:
      return g_strdup_printf (_ ("The beam ends going up, in column %d, row %d."), column, row);
    case MC_RIGHT:
      return g_strdup_printf (_ ("The beam ends going right, in column %d, row %d."), column, row);
    case MC_DOWN:
      return g_strdup_printf (_ ("The beam ends going down, in column %d, row %d."), column, row);
    default:
      return g_strdup_printf (_ ("The beam ends going left, in column %d, row %d."), column, row);
    }
}

static void
add_stock (GString *text, McAttempt *attempt, McStockKind chosen)
{
  const McStock stock = mc_attempt_get_rules (attempt).stock;
  const McStock left = mc_attempt_get_stock_left (attempt);

  if (mc_stock_is_only_mirrors (stock))
    {
      mc_sentences_take (text, mc_stock_say_left (MC_STOCK_MIRROR, left.mirrors));
      return;
    }
  mc_sentences_append (text, left.counts[chosen] > 0 ? mc_stock_say_chosen (chosen)
                                                     : _ ("No pieces are left."));
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    if (left.counts[kind] > 0)
      mc_sentences_take (text, mc_stock_say_left (kind, left.counts[kind]));
}

static void
add_single_beam (GString *text, McAttempt *attempt)
{
  const int n_crystals = mc_attempt_get_outcome (attempt).n_crystals;

  mc_sentences_take (text, narrate_end (mc_attempt_get_beam (attempt)));
  if (n_crystals > 0)
    mc_sentences_take (text, g_strdup_printf (ngettext ("It lights %d crystal.",
                                                        "It lights %d crystals.", n_crystals),
                                              n_crystals));
}

char *
mc_narrate_obstacles (McAttempt *attempt)
{
  guint n_faults = 0;
  g_autoptr (GPtrArray) obstacles = mc_spectrum_list_obstacles (attempt, &n_faults);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < obstacles->len; i++)
    mc_sentences_append (text, obstacles->pdata[i]);
  return g_string_free (text, FALSE);
}

static void
add_branching_light (GString *text, McAttempt *attempt)
{
  mc_sentences_take (text, mc_spectrum_say_light (attempt));
  mc_sentences_take (text, mc_narrate_obstacles (attempt));
}

char *
mc_narrate_move (McAttempt *attempt, McStockKind chosen)
{
  const gboolean is_spectrum = mc_spectrum_is_in_play (attempt);
  GString *text = g_string_new (NULL);

  (is_spectrum ? add_branching_light : add_single_beam) (text, attempt);
  if (mc_attempt_is_won (attempt))
    mc_sentences_append (text, _ ("The level is won."));
  else
    add_stock (text, attempt, chosen);
  if (!is_spectrum)
    mc_sentences_take (text, mc_narrate_near_miss (attempt));
  return g_string_free (text, FALSE);
}

char *
mc_narrate_sweep (McAttempt *attempt, McPlacement piece, McPoint hand)
{
  GString *text = g_string_new (NULL);

  if (!mc_point_equal (piece.at, hand))
    mc_sentences_take (text, g_strdup_printf (_ ("The piece stays in column %d, row %d."),
                                              piece.at.x + 1, piece.at.y + 1));
  if (mc_spectrum_is_in_play (attempt))
    mc_sentences_take (text, mc_spectrum_say_light (attempt));
  else
    add_single_beam (text, attempt);
  return g_string_free (text, FALSE);
}

char *
mc_narrate_cave (McAttempt *attempt, McStockKind chosen)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const McRules rules = mc_attempt_get_rules (attempt);
  GString *text = g_string_new (NULL);

  mc_sentences_take (text, name_cell (attempt, grid->lamps[0]));
  if (!rules.endless)
    {
      mc_sentences_take (text, name_cell (attempt, grid->targets[0]));
      mc_sentences_take (
          text, g_strdup_printf (_ ("The cave measures %d by %d."), grid->width, grid->height));
    }
  if (mc_spectrum_is_in_play (attempt))
    {
      mc_sentences_take (text, mc_spectrum_say_counts (grid));
      add_stock (text, attempt, chosen);
    }
  mc_sentences_append (
      text,
      mc_stock_is_only_mirrors (rules.stock)
          ? _ ("The arrow keys move the cursor, and Space places or turns a mirror.")
          : _ ("The arrow keys move the cursor, P chooses a piece, and Space places or turns it."));
  mc_sentences_append (text, _ ("G starts a sweep, A traces back, and N takes the pencil."));
  return g_string_free (text, FALSE);
}

char *
mc_narrate_piece (McAttempt *attempt, McPoint at)
{
  const McCell cell = mc_grid_get (mc_attempt_get_grid (attempt), at);

  if (!mc_cell_has_trait (cell, MC_TRAIT_GOAL | MC_TRAIT_LETTERED) || !shows (attempt, at)
      || !mc_spectrum_is_in_play (attempt))
    return NULL;
  if (mc_cell_has_trait (cell, MC_TRAIT_GOAL))
    return mc_spectrum_say_state (attempt, at);

  g_autofree char *state = mc_spectrum_say_state (attempt, at);
  g_autofree char *name = mc_cell_describe (cell);
  const char *rule = _ (mc_pieces[cell.piece].rule.text);

  /* Translators: a piece, such as "Filter, blue", and a sentence about it. */
  return state != NULL ? g_strjoin (" ", state, rule, NULL)
                       : g_strdup_printf (C_ ("piece and rule", "%s. %s"), name, rule);
}

char *
mc_narrate_near_miss (McAttempt *attempt)
{
  const gboolean endless = mc_attempt_get_rules (attempt).endless;
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const McBeam *beam = mc_attempt_get_beam (attempt);
  const McOutcome outcome = mc_attempt_get_outcome (attempt);
  const int dark = grid->n_crystals - outcome.n_crystals;

  if (mc_beam_last (beam)->end == MC_BEAM_TARGET)
    return dark == 0 || endless
               ? NULL
               : g_strdup_printf (
                   ngettext ("The beam reaches the target, but %d crystal is still dark.",
                             "The beam reaches the target, but %d crystals are still dark.", dark),
                   dark);
  if (mc_point_is_somewhere (outcome.missed_target))
    return g_strdup (mc_say_way_in (mc_grid_get (grid, outcome.missed_target).variant, endless));
  return mc_beam_last (beam)->end == MC_BEAM_LOOP ? narrate_end (beam) : NULL;
}
