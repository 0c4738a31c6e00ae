#include "mc-attempt.h"
#include "mc-level-check.h"
#include "mc-output.h"
#include "mc-text-picture.h"

#include <glib/gi18n.h>

static gboolean
parse_slant (const char *word, McSlant *slant)
{
  *slant = g_str_equal (word, "/") || g_str_equal (word, "slash") ? MC_SLASH : MC_BACKSLASH;
  return *slant == MC_SLASH || g_str_equal (word, "\\") || g_str_equal (word, "backslash");
}

static gboolean
parse_mirror (const char *text, McMove *move)
{
  const char *comma = strrchr (text, ',');
  g_autofree char *place = comma == NULL ? NULL : g_strndup (text, comma - text);
  gint64 xy[2];

  if (place == NULL || !mc_parse_numbers (place, ",", G_N_ELEMENTS (xy), xy))
    return FALSE;
  move->kind = MC_MOVE_PLACE;
  move->at = (McPoint){ (int) CLAMP (xy[0], -1, G_MAXINT), (int) CLAMP (xy[1], -1, G_MAXINT) };
  return parse_slant (comma + 1, &move->slant);
}

static gboolean
place_mirror (McAttempt *attempt, const char *text)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  g_autoptr (GError) error = NULL;
  McMove move = { 0 };

  if (!parse_mirror (text, &move))
    /* Translators: the words “slash” and “backslash” are typed as they are. */
    mc_command_misused (
        _ ("“%s” is not a mirror. Write X,Y,TYPE, where TYPE is /, \\, slash or backslash."), text);
  else if (!mc_grid_contains (grid, move.at))
    mc_complain (_ ("The mirror %s lies outside the grid, which runs from 0,0 to %d,%d."), text,
                 grid->width - 1, grid->height - 1);
  else if (!mc_attempt_apply (attempt, move, &error))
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
  for (int i = 0; i < beam->n_steps; i++)
    {
      json_builder_begin_object (json);
      mc_json_add_count (json, "x", beam->steps[i].at.x);
      mc_json_add_count (json, "y", beam->steps[i].at.y);
      mc_json_add_string (json, "direction", mc_direction_to_string (beam->steps[i].direction));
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
  mc_json_add_string (json, "end", ends[beam->end]);
  json_builder_add_boolean_value (json_builder_set_member_name (json, "complete"), beam->complete);
  mc_json_add_count (json, "reflections", beam->reflections);
  mc_json_add_count (json, "crystals", beam->n_crystals);
  add_light_to_json (mc_attempt_get_grid (attempt), mc_attempt_get_light (attempt), json);
  mc_print_json_object (json);
}

static void
say_ending (const McBeam *beam, int dark_crystals)
{
  if (beam->complete)
    mc_say_signed (MC_SIGN_PASS, _ ("The beam ends in the target. The level is won."));
  else if (beam->end == MC_BEAM_TARGET)
    mc_say (ngettext ("The beam ends in the target, but %d crystal is still dark.",
                      "The beam ends in the target, but %d crystals are still dark.",
                      dark_crystals),
            dark_crystals);
  else if (beam->end == MC_BEAM_LOOP)
    mc_say (_ ("The beam comes back to the lamp and loops."));
  else
    mc_say (_ ("The beam stops at %d,%d, before a wall."), beam->last.at.x, beam->last.at.y);
}

static void
print_for_people (McAttempt *attempt)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const McBeam *beam = mc_attempt_get_beam (attempt);

  say_ending (beam, grid->n_crystals - beam->n_crystals);
  if (beam->end != MC_BEAM_TARGET && mc_point_is_somewhere (beam->missed_target))
    mc_say (_ ("It crosses the target the wrong way."));
  mc_print_picture (grid, beam);
  mc_say (_ ("Cells entered: %d"), beam->n_steps);
  mc_say (_ ("Reflections: %d"), beam->reflections);
}

static McExit
trace_level (const McLevel *level, char **mirrors, gboolean json)
{
  McRules rules = { .max_mirrors = level->max_mirrors, .ignores_fog = TRUE };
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
