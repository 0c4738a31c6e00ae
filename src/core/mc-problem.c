#include "mc-problem.h"

#include <glib/gi18n.h>

static void
clear_problem (gpointer problem)
{
  g_free (((McProblem *) problem)->message);
}

GArray *
mc_problems_new (void)
{
  GArray *problems = g_array_new (FALSE, FALSE, sizeof (McProblem));

  g_array_set_clear_func (problems, clear_problem);
  return problems;
}

void
mc_problems_add (GArray *problems, McSeverity severity, McFilePlace place, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  const McProblem problem = { severity, place, g_strdup_vprintf (format, arguments) };
  va_end (arguments);
  g_array_append_val (problems, problem);
}

const McProblem *
mc_problems_first_error (const GArray *problems)
{
  for (guint i = 0; i < problems->len; i++)
    if (g_array_index (problems, McProblem, i).severity == MC_SEVERITY_ERROR)
      return &g_array_index (problems, McProblem, i);
  return NULL;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const McFilePlace *first = &((const McProblem *) a)->place,
                    *second = &((const McProblem *) b)->place;

  if (first->line == second->line)
    return first->column - second->column;
  return (first->line > 0 ? first->line : G_MAXINT) - (second->line > 0 ? second->line : G_MAXINT);
}

void
mc_problems_sort (GArray *problems)
{
  g_array_sort (problems, compare_places);
}

char *
mc_problem_describe (const McProblem *self)
{
  if (self->place.line == 0)
    return g_strdup (self->message);
  /* Translators: the place of a problem in a level file, then a sentence about the problem. */
  return g_strdup_printf (_ ("Line %d, column %d: %s"), self->place.line,
                          MAX (self->place.column, 1), self->message);
}
