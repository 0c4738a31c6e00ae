#include "mc-narrator.h"

#include <glib/gi18n.h>

static void
append_sentence (GString *text, const char *sentence)
{
  if (text->len > 0)
    g_string_append_c (text, ' ');
  g_string_append (text, sentence);
}

static void
take_sentence (GString *text, char *sentence)
{
  append_sentence (text, sentence);
  g_free (sentence);
}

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
  const guint entered =
      mc_grid_contains (grid, at)
          ? mc_beam_directions_at (mc_attempt_get_beam (attempt), mc_grid_index (grid, at))
          : 0;
  GString *text = g_string_new (NULL);

  take_sentence (text, name_cell (attempt, at));
  for (int direction = 0; direction < MC_N_DIRECTIONS; direction++)
    if (entered & 1U << direction)
      append_sentence (text, _ (passes[direction]));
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

char *
mc_narrate_beam (McAttempt *attempt)
{
  const McBeam *beam = mc_attempt_get_beam (attempt);
  const McOutcome outcome = mc_attempt_get_outcome (attempt);
  const int left = mc_attempt_get_mirrors_left (attempt);
  GString *text = g_string_new (NULL);

  take_sentence (text, narrate_end (beam));
  if (outcome.n_crystals > 0)
    take_sentence (text, g_strdup_printf (ngettext ("It lights %d crystal.",
                                                    "It lights %d crystals.", outcome.n_crystals),
                                          outcome.n_crystals));
  if (mc_attempt_is_won (attempt))
    append_sentence (text, _ ("The level is won."));
  else
    take_sentence (text, g_strdup_printf (
                             ngettext ("%d mirror is left.", "%d mirrors are left.", left), left));
  return g_string_free (text, FALSE);
}

char *
mc_narrate_cave (McAttempt *attempt)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  GString *text = g_string_new (NULL);

  take_sentence (text, name_cell (attempt, grid->lamps[0]));
  if (!mc_attempt_get_rules (attempt).endless)
    {
      take_sentence (text, name_cell (attempt, grid->targets[0]));
      take_sentence (
          text, g_strdup_printf (_ ("The cave measures %d by %d."), grid->width, grid->height));
    }
  append_sentence (text, _ ("The arrow keys move the cursor, and Space places or turns a mirror."));
  return g_string_free (text, FALSE);
}

char *
mc_narrate_near_miss (McAttempt *attempt)
{
  static const char *const wrong_way[MC_N_DIRECTIONS] = {
    N_ ("The beam passes through the target, which takes only a beam going up."),
    N_ ("The beam passes through the target, which takes only a beam going right."),
    N_ ("The beam passes through the target, which takes only a beam going down."),
    N_ ("The beam passes through the target, which takes only a beam going left."),
  };
  static const char *const wrong_way_at_beacon[MC_N_DIRECTIONS] = {
    N_ ("The beam passes through a beacon, which takes only a beam going up."),
    N_ ("The beam passes through a beacon, which takes only a beam going right."),
    N_ ("The beam passes through a beacon, which takes only a beam going down."),
    N_ ("The beam passes through a beacon, which takes only a beam going left."),
  };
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
    return g_strdup (_ ((endless ? wrong_way_at_beacon
                                 : wrong_way)[mc_grid_get (grid, outcome.missed_target).variant]));
  return mc_beam_last (beam)->end == MC_BEAM_LOOP ? narrate_end (beam) : NULL;
}
