#include "mc-attempt.h"
#include "mc-level-check.h"
#include "mc-output.h"
#include "mc-text-picture.h"

#include <glib/gi18n.h>

static gboolean
place_piece (McAttempt *attempt, const char *text)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  g_autoptr (GError) error = NULL;
  McPlacement placement;

  if (!mc_placement_from_text (text, &placement))
    /* Translators: the words for TYPE and PIECE are typed as they are. */
    mc_command_misused (
        _ ("“%s” is not a mirror or another piece. Write X,Y,TYPE or X,Y,TYPE,PIECE, where TYPE is /, \\, slash or backslash, and PIECE is mirror, splitter, red-prism, green-prism or blue-prism."),
        text);
  else if (!mc_grid_contains (grid, placement.at))
    mc_complain (_ ("The piece %s lies outside the grid, which runs from 0,0 to %d,%d."), text,
                 grid->width - 1, grid->height - 1);
  else if (!mc_attempt_apply (
               attempt, (McMove){ MC_MOVE_PLACE, placement.at, .piece = placement.cell }, &error))
    /* Translators: the first %s is a piece, such as “5,3,/”, and the second a whole sentence. */
    mc_complain (_ ("The piece %s is refused: %s"), text, error->message);
  else
    return TRUE;
  return FALSE;
}

static void
add_ray_to_json (McRay ray, JsonBuilder *json)
{
  json_builder_begin_object (json);
  mc_json_add_count (json, "x", ray.at.x);
  mc_json_add_count (json, "y", ray.at.y);
  mc_json_add_string (json, "direction", mc_direction_to_string (ray.direction));
  if (ray.color != MC_NO_COLOR)
    mc_json_add_string (json, "colour", mc_light_color_word (ray.color));
  json_builder_end_object (json);
}

static void
add_path_to_json (const McBeam *beam, JsonBuilder *json)
{
  static const char *const ends[] = {
    [MC_BEAM_WALL] = "wall",
    [MC_BEAM_EDGE] = "wall",
    [MC_BEAM_TARGET] = "target",
    [MC_BEAM_LOOP] = "loop",
  };

  mc_json_begin_list (json, "path");
  for (McBeamCursor cursor = { beam }; mc_beam_next (&cursor);)
    add_ray_to_json ((McRay){ cursor.ray.at, cursor.ray.direction }, json);
  json_builder_end_array (json);
  mc_json_add_string (json, "end", ends[mc_beam_last (beam)->end]);
}

static void
add_rays_to_json (const McGrid *grid, const McBeam *beam, JsonBuilder *json)
{
  mc_json_begin_list (json, "rays");
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
      if (mc_beam_color_entering (beam, i, way) != MC_NO_COLOR)
        add_ray_to_json (
            (McRay){ mc_grid_point (grid, i), way, mc_beam_color_entering (beam, i, way) }, json);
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
print_json (const McLevel *level, McAttempt *attempt)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const McBeam *beam = mc_attempt_get_beam (attempt);
  const gboolean is_single = mc_grid_has_single_beam (level->grid, level->stock);
  g_autoptr (JsonBuilder) json = mc_json_begin ();

  if (is_single)
    add_path_to_json (beam, json);
  json_builder_add_boolean_value (json_builder_set_member_name (json, "complete"),
                                  mc_attempt_is_won (attempt));
  mc_json_add_count (json, "reflections", is_single ? beam->reflections : MC_NO_COUNT);
  mc_json_add_count (json, "crystals", mc_attempt_get_outcome (attempt).n_crystals);
  add_light_to_json (grid, mc_attempt_get_light (attempt), json);
  add_rays_to_json (grid, beam, json);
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
say_single_beam (const McLevel *level, McAttempt *attempt)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const McBeam *beam = mc_attempt_get_beam (attempt);

  const McOutcome outcome = mc_attempt_get_outcome (attempt);

  say_ending (beam, outcome.is_won, grid->n_crystals - outcome.n_crystals);
  if (mc_beam_last (beam)->end != MC_BEAM_TARGET && mc_point_is_somewhere (outcome.missed_target))
    mc_say (_ ("It crosses the target the wrong way."));
  mc_say_picture (level, grid, beam);
  mc_say (_ ("Cells entered: %d"), beam->n_steps);
  mc_say (_ ("Reflections: %d"), beam->reflections);
}

static void
say_goal (const McGrid *grid, const McBeam *beam, int index)
{
  const McPoint at = mc_grid_point (grid, index);
  const McLightColor light = mc_goal_get_light (grid, beam, index);
  const McStatusSign sign = mc_goal_is_content (grid, beam, index) ? MC_SIGN_PASS : MC_SIGN_FAIL;
  g_autofree char *name = mc_cell_describe (grid->cells[index]);

  if (light == MC_NO_COLOR)
    /* Translators: a cell's place, then a target or a crystal with the colour that it wants. */
    mc_say_signed (sign, _ ("%d,%d: %s. It gets no light."), at.x, at.y, name);
  else
    /* Translators: the same, and then a colour as a noun. */
    mc_say_signed (sign, _ ("%d,%d: %s. Its light is %s."), at.x, at.y, name,
                   mc_light_color_name (light));
}

static void
say_goals (const McLevel *level, McAttempt *attempt)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const McBeam *beam = mc_attempt_get_beam (attempt);

  mc_say ("%s",
          mc_attempt_is_won (attempt) ? _ ("The level is won.") : _ ("The level is not won."));
  mc_say_picture (level, grid, beam);
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (mc_cell_has_trait (grid->cells[i], MC_TRAIT_GOAL))
      say_goal (grid, beam, i);
    else if (mc_cell_has_trait (grid->cells[i], MC_TRAIT_MUST_STAY_DARK) && beam->entered[i] != 0)
      mc_say_signed (MC_SIGN_FAIL, _ ("%d,%d: The light wakes this bat."), i % grid->width,
                     i / grid->width);
}

static McExit
trace_level (const McLevel *level, char **mirrors, gboolean json)
{
  McRules rules = { .stock = level->stock, .ignores_fog = TRUE };
  g_autoptr (McAttempt) attempt = mc_attempt_new (level->grid, rules);

  for (; *mirrors != NULL; mirrors++)
    if (!place_piece (attempt, *mirrors))
      return MC_EXIT_TROUBLE;
  if (json)
    print_json (level, attempt);
  else if (mc_grid_has_single_beam (level->grid, level->stock) && level->grid->n_targets == 1
           && level->legend == NULL)
    say_single_beam (level, attempt);
  else
    say_goals (level, attempt);
  return MC_EXIT_FINE;
}

McExit
mc_command_trace (char **arguments)
{
  gboolean json = FALSE;
  const McUsage usage = {
    .operands = N_ ("FILE [X,Y,TYPE[,PIECE]…]"),
    .summary = N_ ("Place pieces in a level and follow the light."),
    /* Translators: the words for TYPE and PIECE are typed as they are. */
    .details =
        N_ ("X and Y count from 0,0 at the top left. TYPE is /, \\, slash or backslash.\n"
            "PIECE is mirror (the default), splitter, red-prism, green-prism or blue-prism.\n"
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
