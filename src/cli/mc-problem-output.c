#include "mc-problem-output.h"

#include "mc-output.h"

char *
mc_problem_locate (const McProblem *problem, const char *path)
{
  GString *text = g_string_new (path);

  if (problem->place.line > 0)
    g_string_append_printf (text, ":%d", problem->place.line);
  if (problem->place.column > 0)
    g_string_append_printf (text, ":%d", problem->place.column);
  g_string_append_printf (text, ": %s", problem->message);
  return g_string_free (text, FALSE);
}

void
mc_problems_say (const GArray *problems, const char *path)
{
  for (guint i = 0; i < problems->len; i++)
    {
      const McProblem *problem = &g_array_index (problems, McProblem, i);
      g_autofree char *line = mc_problem_locate (problem, path);

      mc_say_signed (problem->severity == MC_SEVERITY_ERROR ? MC_SIGN_FAIL : MC_SIGN_WARNING, "%s",
                     line);
    }
}

static void
add_problem_to_json (const McProblem *problem, JsonBuilder *json)
{
  McFilePlace place = problem->place;

  json_builder_begin_object (json);
  mc_json_add_string (json, "severity",
                      problem->severity == MC_SEVERITY_ERROR ? "error" : "warning");
  mc_json_add_count (json, "line", place.line > 0 ? place.line : MC_NO_COUNT);
  mc_json_add_count (json, "column", place.column > 0 ? place.column : MC_NO_COUNT);
  mc_json_add_string (json, "message", problem->message);
  json_builder_end_object (json);
}

void
mc_problems_add_to_json (const GArray *problems, JsonBuilder *json)
{
  mc_json_begin_list (json, "problems");
  for (guint i = 0; i < problems->len; i++)
    add_problem_to_json (&g_array_index (problems, McProblem, i), json);
  json_builder_end_array (json);
}
