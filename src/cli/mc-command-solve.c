#include "mc-effort.h"
#include "mc-level-check.h"
#include "mc-output.h"
#include "mc-text-picture.h"

#include <glib/gi18n.h>

typedef struct
{
  gboolean json, effort;
  double timeout;
} Options;

static int
estimate_effort (const McLevelCheck *check, const Options *options)
{
  if (!mc_level_check_is_solvable (check))
    return MC_EFFORT_UNKNOWN;
  return mc_effort_of_level (check->level, options->timeout, NULL);
}

static int
estimate_thinking (const McLevelCheck *check, const Options *options)
{
  if (!mc_level_check_is_solvable (check))
    return MC_THINKING_UNKNOWN;
  return mc_thinking_estimate (check->level->grid, check->level->stock, options->timeout, NULL);
}

static void
print_json (const McLevelCheck *check, const Options *options)
{
  static const McVerdict no_solution = { .reflections = MC_NO_COUNT };
  const McVerdict *verdict = mc_level_check_is_solvable (check) ? check->verdict : &no_solution;
  g_autoptr (JsonBuilder) json = mc_json_begin ();

  mc_level_check_add_to_json (check, json);
  mc_json_add_count (json, "solutions", verdict->n_solutions);
  mc_json_add_count (json, "reflections", verdict->reflections);
  if (options->effort)
    {
      mc_json_add_count (json, "effort", estimate_effort (check, options));
      mc_json_add_count (json, "thinking", estimate_thinking (check, options));
    }
  mc_json_begin_list (json, "mirrors");
  for (int i = 0; i < verdict->min_mirrors; i++)
    json_builder_add_value (json, mc_placement_to_json (verdict->mirrors[i]));
  for (int i = 0; check->verdict != NULL && i < check->verdict->best_win_length; i++)
    json_builder_add_value (json, mc_placement_to_json (check->verdict->best_win[i]));
  json_builder_end_array (json);
  mc_print_json_object (json);
}

static void
draw_solution (const McLevelCheck *check)
{
  g_autoptr (McGrid) solved = mc_verdict_apply (check->verdict, 0, check->level->grid);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, solved);
  mc_say_picture (check->level, solved, &beam);
}

static void
say_figures (const McVerdict *verdict, McStock stock)
{
  g_autoptr (GString) mirrors = g_string_new (NULL);

  for (int i = 0; i < verdict->min_mirrors; i++)
    {
      g_autofree char *text = mc_placement_to_text (verdict->mirrors[i]);

      g_string_append_printf (mirrors, "%s%s", i > 0 ? " " : "", text);
    }
  if (verdict->min_mirrors > 0 && !mc_stock_is_only_mirrors (stock))
    /* Translators: %s lists where the pieces stand, as in “5,3,/ 5,1,/,splitter”. */
    mc_say (_ ("Pieces: %s"), mirrors->str);
  else if (verdict->min_mirrors > 0)
    /* Translators: %s lists where the mirrors stand, as in “5,3,/ 5,1,\”. */
    mc_say (_ ("Mirrors: %s"), mirrors->str);
  if (verdict->reflections >= 0)
    mc_say (_ ("Reflections: %d"), verdict->reflections);
  if (verdict->n_solutions < MC_MAX_SOLUTIONS)
    mc_say (_ ("Best solutions: %d"), verdict->n_solutions);
  else
    mc_say (_ ("Best solutions: %d or more"), verdict->n_solutions);
}

static void
say_effort (int moves)
{
  if (moves == MC_EFFORT_UNKNOWN)
    mc_say (_ ("Effort: no estimate"));
  else
    /* Translators: how many moves a simulated player needs to win in the dark. */
    mc_say (ngettext ("Effort: about %d move, as an estimate",
                      "Effort: about %d moves, as an estimate", moves),
            moves);
}

static void
say_thinking (int plans)
{
  if (plans == MC_THINKING_UNKNOWN)
    mc_say (_ ("Thinking: no estimate"));
  else
    /* Translators: how many plans a simulated player who knows the cave tries until one wins. */
    mc_say (ngettext ("Thinking: about %d plan, as an estimate",
                      "Thinking: about %d plans, as an estimate", plans),
            plans);
}

static void
print_for_people (const McLevelCheck *check, const Options *options)
{
  mc_level_check_say (check, FALSE);
  if (!mc_level_check_is_solvable (check))
    return;
  draw_solution (check);
  say_figures (check->verdict, check->level->stock);
  if (options->effort)
    {
      say_effort (estimate_effort (check, options));
      say_thinking (estimate_thinking (check, options));
    }
}

static McExit
solve_file (const char *path, const Options *options)
{
  g_autoptr (McLevelCheck) check = mc_level_check_new (path);

  if (check->error != NULL)
    return mc_command_failed (check->error);
  mc_level_check_solve (check, MC_MAX_SOLUTIONS, options->timeout);
  if (options->json)
    print_json (check, options);
  else
    print_for_people (check, options);
  return mc_level_check_is_solvable (check) ? MC_EXIT_FINE : MC_EXIT_LEVEL_FAILS;
}

McExit
mc_command_solve (char **arguments)
{
  Options options = { .timeout = MC_DEFAULT_TIMEOUT };
  const GOptionEntry entries[] = {
    { "effort", 0, 0, G_OPTION_ARG_NONE, &options.effort,
      N_ ("Estimate a player’s moves in the dark, and plans in the light"), NULL },
    MC_OPTION_TIMEOUT (&options.timeout),
    MC_OPTION_JSON (&options.json),
    G_OPTION_ENTRY_NULL,
  };
  const McUsage usage = {
    .operands = N_ ("FILE"),
    .summary = N_ ("Find the fewest pieces that win a level, and count the ways to place them."),
    .entries = entries,
    .min_operands = 1,
    .max_operands = 1,
  };
  g_auto (GStrv) files = mc_command_parse (arguments, &usage);

  if (files == NULL || !mc_command_check_timeout (options.timeout))
    return MC_EXIT_TROUBLE;
  return solve_file (files[0], &options);
}
