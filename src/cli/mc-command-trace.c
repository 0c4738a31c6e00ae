#include "mc-attempt.h"
#include "mc-level-check.h"
#include "mc-output.h"
#include "mc-text-picture.h"

#include <glib/gi18n.h>

static gboolean
place_mirror (McAttempt *attempt, const char *text)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  g_autoptr (GError) error = NULL;
  McPlacement placement;

  if (!mc_placement_from_text (text, &placement))
    /* Translators: the words “slash” and “backslash” are typed as they are. */
    mc_command_misused (
        _ ("“%s” is not a mirror. Write X,Y,TYPE, where TYPE is /, \\, slash or backslash."), text);
  else if (!mc_grid_contains (grid, placement.at))
    mc_complain (_ ("The mirror %s lies outside the grid, which runs from 0,0 to %d,%d."), text,
                 grid->width - 1, grid->height - 1);
  else if (!mc_attempt_apply (
               attempt, (McMove){ MC_MOVE_PLACE, placement.at, .piece = placement.cell }, &error))
    /* Translators: the first %s is a mirror, such as “5,3,/”, and the second a whole sentence. */
    mc_complain (_ ("The mirror %s is refused: %s"), text, error->message);
  else
    return TRUE;
  return FALSE;
}

static void
add_path_to_json (const McBeam *beam, JsonBuilder *json)
{
  mc_json_begin_list (json, "path");
  for (McBeamCursor cursor = { beam }; mc_beam_next (&cursor);)
    {
      json_builder_begin_object (json);
      mc_json_add_count (json, "x", cursor.ray.at.x);
      mc_json_add_count (json, "y", cursor.ray.at.y);
      mc_json_add_string (json, "direction", mc_direction_to_string (cursor.ray.direction));
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static void
add_light_to_json (const McGrid *grid, const guint8 *light, JsonBuilder *json)
{
  mc_json_begin_list (json, "light");
  for (int y = 0; y < grid->height; y++)
    {
      json_builder_begin_array (json);
      for (int x = 0; x < grid->width; x++, light++)
        if (*light == MC_LIGHT_HALF)
          json_builder_add_double_value (json, 0.5);
        else
          json_builder_add_int_value (json, *light == MC_LIGHT_FULL);
      json_builder_end_array (json);
    }
  json_builder_end_array (json);
}

static void
print_json (McAttempt *attempt)
{
  static const char *const ends[] = {
    [MC_BEAM_WALL] = "wall",
    [MC_BEAM_EDGE] = "wall",
    [MC_BEAM_TARGET] = "target",
    [MC_BEAM_LOOP] = "loop",
  };
  const McBeam *beam = mc_attempt_get_beam (attempt);
  g_autoptr (JsonBuilder) json = mc_json_begin ();

  add_path_to_json (beam, json);
  mc_json_add_string (json, "end", ends[mc_beam_last (beam)->end]);
  json_builder_add_boolean_value (json_builder_set_member_name (json, "complete"),
                                  mc_attempt_is_won (attempt));
  mc_json_add_count (json, "reflections", beam->reflections);
  mc_json_add_count (json, "crystals", mc_attempt_get_outcome (attempt).n_crystals);
  add_light_to_json (mc_attempt_get_grid (attempt), mc_attempt_get_light (attempt), json);
  mc_print_json_object (json);
}

static void
say_ending (const McBeam *beam, gboolean is_won, int dark_crystals)
{
  if (is_won)
    mc_say_signed (MC_SIGN_PASS, _ ("The beam ends in the target. The level is won."));
  else if (mc_beam_last (beam)->end == MC_BEAM_TARGET)
    mc_say (ngettext ("The beam ends in the target, but %d crystal is still dark.",
                      "The beam ends in the target, but %d crystals are still dark.",
                      dark_crystals),
            dark_crystals);
  else if (mc_beam_last (beam)->end == MC_BEAM_LOOP)
    mc_say (_ ("The beam comes back to the lamp and loops."));
  else
    mc_say (_ ("The beam stops at %d,%d, before a wall."), mc_beam_last (beam)->to.x,
            mc_beam_last (beam)->to.y);
}

static void
print_for_people (McAttempt *attempt)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const McBeam *beam = mc_attempt_get_beam (attempt);

  const McOutcome outcome = mc_attempt_get_outcome (attempt);

  say_ending (beam, outcome.is_won, grid->n_crystals - outcome.n_crystals);
  if (mc_beam_last (beam)->end != MC_BEAM_TARGET && mc_point_is_somewhere (outcome.missed_target))
    mc_say (_ ("It crosses the target the wrong way."));
  mc_say_picture (grid, beam);
  mc_say (_ ("Cells entered: %d"), beam->n_steps);
  mc_say (_ ("Reflections: %d"), beam->reflections);
}

static McExit
trace_level (const McLevel *level, char **mirrors, gboolean json)
{
  McRules rules = { .stock = level->stock, .ignores_fog = TRUE };
  g_autoptr (McAttempt) attempt = mc_attempt_new (level->grid, rules);

  for (; *mirrors != NULL; mirrors++)
    if (!place_mirror (attempt, *mirrors))
      return MC_EXIT_TROUBLE;
  if (json)
    print_json (attempt);
  else
    print_for_people (attempt);
  return MC_EXIT_FINE;
}

McExit
mc_command_trace (char **arguments)
{
  gboolean json = FALSE;
  const McUsage usage = {
    .operands = N_ ("FILE [X,Y,TYPE…]"),
    .summary = N_ ("Place mirrors in a level and follow the beam."),
    /* Translators: the words “slash” and “backslash” are typed as they are. */
    .details = N_ ("X and Y count from 0,0 at the top left. TYPE is /, \\, slash or backslash.\n"
                   "Example: mirrorcave trace level.txt 5,3,/ '5,1,\\'\n"),
    .entries = (const GOptionEntry[]){ MC_OPTION_JSON (&json), G_OPTION_ENTRY_NULL },
    .min_operands = 1,
    .max_operands = G_MAXUINT,
  };
  g_auto (GStrv) operands = mc_command_parse (arguments, &usage);
  g_autoptr (McLevelCheck) check = NULL;

  if (operands == NULL)
    return MC_EXIT_TROUBLE;
  check = mc_level_check_new (operands[0]);
  if (check->level == NULL)
    return mc_level_check_refuse (check, json);
  return trace_level (check->level, operands + 1, json);
}
