#include "mc-spectrum-words.h"

#include "mc-cursor-stops.h"
#include "mc-sentences.h"

#include <glib/gi18n.h>

gboolean
mc_spectrum_is_in_play (McAttempt *attempt)
{
  const McRules rules = mc_attempt_get_rules (attempt);

  return !rules.endless && mc_grid_uses_spectrum (mc_attempt_get_ground (attempt), rules.stock);
}

static const char *
color_as_object (McLightColor color)
{
  static const char *const words[] = {
    /* Translators: this and the colours stand for %s in "This target wants %s but gets %s." */
    [MC_NO_COLOR] = NC_ ("wants or gets", "any light"),
    [MC_RED] = NC_ ("wants or gets", "red"),
    [MC_GREEN] = NC_ ("wants or gets", "green"),
    [MC_BLUE] = NC_ ("wants or gets", "blue"),
    [MC_YELLOW] = NC_ ("wants or gets", "yellow"),
    [MC_MAGENTA] = NC_ ("wants or gets", "magenta"),
    [MC_CYAN] = NC_ ("wants or gets", "cyan"),
    [MC_WHITE] = NC_ ("wants or gets", "white"),
  };

  return g_dpgettext2 (NULL, "wants or gets", words[color]);
}

static char *
say_goal (const McGrid *grid, const McBeam *beam, int index)
{
  const gboolean is_target = grid->cells[index].piece == MC_PIECE_TARGET;
  const McLightColor light = mc_goal_get_light (grid, beam, index);
  const char *wants = color_as_object (grid->cells[index].color), *gets = color_as_object (light);

  if (light == MC_NO_COLOR)
    return g_strdup_printf (is_target ? _ ("This target wants %s but gets nothing.")
                                      : _ ("This crystal wants %s but gets nothing."),
                            wants);
  if (mc_goal_is_content (grid, beam, index))
    return g_strdup_printf (is_target ? _ ("This target wants %s and gets %s.")
                                      : _ ("This crystal wants %s and gets %s."),
                            wants, gets);
  return g_strdup_printf (is_target ? _ ("This target wants %s but gets %s.")
                                    : _ ("This crystal wants %s but gets %s."),
                          wants, gets);
}

static char *
say_door (const McBeam *beam, int number)
{
  return g_strdup_printf (mc_beam_opens_door (beam, number) ? _ ("Door %d is open.")
                                                            : _ ("Door %d is shut."),
                          number + 1);
}

char *
mc_spectrum_say_state (McAttempt *attempt, McPoint at)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const McBeam *beam = mc_attempt_get_beam (attempt);
  const McCell cell = mc_grid_get (grid, at);
  const int index = mc_grid_index (grid, at);

  switch (cell.piece)
    {
    case MC_PIECE_TARGET:
    case MC_PIECE_CRYSTAL:
      return say_goal (grid, beam, index);
    case MC_PIECE_BAT:
      return g_strdup (mc_beam_color_at (beam, index) != MC_NO_COLOR ? _ ("This bat is awake.")
                                                                     : _ ("This bat is asleep."));
    case MC_PIECE_SWITCH:
      return g_strdup_printf (mc_beam_color_at (beam, index) != MC_NO_COLOR
                                  ? _ ("Switch %d is lit.")
                                  : _ ("Switch %d is not lit."),
                              cell.variant + 1);
    case MC_PIECE_DOOR:
      return say_door (beam, cell.variant);
    default:
      return NULL;
    }
}

char *
mc_spectrum_say_ray (McDirection direction, McLightColor color)
{
  static const char *const lights[] = {
    /* Translators: these stand for %s in "%s comes in going up." */
    [MC_RED] = N_ ("Red light"),         [MC_GREEN] = N_ ("Green light"),
    [MC_BLUE] = N_ ("Blue light"),       [MC_YELLOW] = N_ ("Yellow light"),
    [MC_MAGENTA] = N_ ("Magenta light"), [MC_CYAN] = N_ ("Cyan light"),
    [MC_WHITE] = N_ ("White light"),
  };

  switch (direction)
    {
    case MC_UP:
      /* Translators: %s is "Red light" or the like. */
      return g_strdup_printf (_ ("%s comes in going up."), _ (lights[color]));
    case MC_RIGHT:
      return g_strdup_printf (_ ("%s comes in going right."), _ (lights[color]));
    case MC_DOWN:
      return g_strdup_printf (_ ("%s comes in going down."), _ (lights[color]));
    default:
      return g_strdup_printf (_ ("%s comes in going left."), _ (lights[color]));
    }
}

char *
mc_spectrum_say_light (McAttempt *attempt)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const McBeam *beam = mc_attempt_get_beam (attempt);
  const McOutcome outcome = mc_attempt_get_outcome (attempt);
  const int n_content = outcome.n_targets + outcome.n_crystals;
  const int n_ends = mc_cursor_count_beam_ends (attempt);
  GString *text = g_string_new (NULL);

  if (n_ends > 0)
    mc_sentences_take (text, g_strdup_printf (ngettext ("The light ends in %d place.",
                                                        "The light ends in %d places.", n_ends),
                                              n_ends));
  for (int number = 0; number < MC_DOOR_NUMBERS; number++)
    if (mc_beam_opens_door (beam, number))
      mc_sentences_take (text, say_door (beam, number));
  if (n_content > 0)
    mc_sentences_take (
        text, g_strdup_printf (
                  /* Translators: goals are targets and crystals. */
                  ngettext ("%d goal of %d is content.", "%d goals of %d are content.", n_content),
                  n_content, grid->n_targets + grid->n_crystals));
  return g_string_free (text, FALSE);
}

int
mc_spectrum_count_bats (const McGrid *grid)
{
  int n_bats = 0;

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    n_bats += grid->cells[i].piece == MC_PIECE_BAT;
  return n_bats;
}

char *
mc_spectrum_say_counts (const McGrid *grid)
{
  return g_strdup_printf (_ ("Lamps: %d. Targets: %d. Crystals: %d. Bats: %d."), grid->n_lamps,
                          grid->n_targets, grid->n_crystals, mc_spectrum_count_bats (grid));
}

const char *
mc_say_way_in (McDirection direction, gboolean is_beacon)
{
  static const char *const sentences[][MC_N_DIRECTIONS] = {
    { N_ ("Light may cross a target. To light this one, it must enter from below."),
      N_ ("Light may cross a target. To light this one, it must enter from the left."),
      N_ ("Light may cross a target. To light this one, it must enter from above."),
      N_ ("Light may cross a target. To light this one, it must enter from the right.") },
    { N_ ("Light may cross a beacon. To light this one, it must enter from below."),
      N_ ("Light may cross a beacon. To light this one, it must enter from the left."),
      N_ ("Light may cross a beacon. To light this one, it must enter from above."),
      N_ ("Light may cross a beacon. To light this one, it must enter from the right.") },
  };

  return _ (sentences[is_beacon][direction]);
}

/* For a goal that gets light, but is not content. */
static char *
say_wrong_light (McCell goal, McLightColor light)
{
  return g_strdup_printf (goal.piece == MC_PIECE_TARGET ? _ ("A target wants %s but gets %s.")
                                                        : _ ("A crystal wants %s but gets %s."),
                          color_as_object (goal.color), color_as_object (light));
}

GPtrArray *
mc_spectrum_list_obstacles (McAttempt *attempt, guint *n_faults)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const McBeam *beam = mc_attempt_get_beam (attempt);
  const int n_bats = mc_attempt_get_outcome (attempt).n_awake_bats;
  GPtrArray *list = g_ptr_array_new_with_free_func (g_free);
  const McCell *crossed = NULL;
  int n_targets = grid->n_targets, n_crystals = grid->n_crystals;

  if (n_bats > 0)
    g_ptr_array_add (list, g_strdup_printf (ngettext ("The light has woken %d bat.",
                                                      "The light has woken %d bats.", n_bats),
                                            n_bats));

  int n_marked = (int) list->len;
  for (const int *index = beam->touched; index < beam->touched + beam->n_touched; index++)
    {
      const McCell goal = grid->cells[*index];

      if (!mc_cell_has_trait (goal, MC_TRAIT_GOAL))
        continue;

      /* Light that only crosses a target leaves it dark, and does no harm. */
      const McLightColor light = mc_goal_get_light (grid, beam, *index);
      if (light == MC_NO_COLOR)
        {
          crossed = &grid->cells[*index];
          continue;
        }
      *(goal.piece == MC_PIECE_TARGET ? &n_targets : &n_crystals) -= 1;
      if (!mc_goal_is_content (grid, beam, *index))
        g_ptr_array_insert (list, (light & ~goal.color) != 0 ? n_marked++ : -1,
                            say_wrong_light (goal, light));
    }
  *n_faults = list->len;
  if (n_targets > 0)
    g_ptr_array_add (list, g_strdup_printf (ngettext ("%d target is still dark.",
                                                      "%d targets are still dark.", n_targets),
                                            n_targets));
  if (n_crystals > 0)
    g_ptr_array_add (list, g_strdup_printf (ngettext ("%d crystal is still dark.",
                                                      "%d crystals are still dark.", n_crystals),
                                            n_crystals));
  if (crossed != NULL)
    g_ptr_array_add (list, g_strdup (mc_say_way_in (crossed->variant, FALSE)));
  return list;
}
