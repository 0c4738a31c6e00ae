#include "mc-level-check.h"

#include "mc-file.h"
#include "mc-level-reader.h"
#include "mc-lines.h"
#include "mc-output.h"
#include "mc-problem-output.h"

#include <glib/gi18n.h>

McLevelCheck *
mc_level_check_new (const char *path)
{
  McLevelCheck *self = g_new0 (McLevelCheck, 1);

  self->path = g_strdup (path);
  self->problems = mc_problems_new ();
  self->level = mc_level_load (path, self->problems, &self->error);
  return self;
}

McLevelCheck *
mc_level_check_new_packed (const McPackMember *file)
{
  McLevelCheck *self = g_new0 (McLevelCheck, 1);

  self->path = g_strdup (file->path);
  self->packed = file;
  self->problems = mc_problems_new ();
  self->level = mc_pack_member_parse (file, self->problems);
  return self;
}

void
mc_level_check_free (McLevelCheck *self)
{
  g_free (self->path);
  g_clear_error (&self->error);
  g_clear_pointer (&self->level, mc_level_unref);
  g_clear_pointer (&self->verdict, mc_verdict_free);
  g_array_unref (self->problems);
  g_free (self);
}

/* McLevel has no line numbers, so a valid file is read again to locate a problem found later.
 * Returns: (transfer full) */
static char *
read_again (const McLevelCheck *self)
{
  g_autofree char *text = self->packed != NULL
                              ? g_strdup (self->packed->bytes)
                              : mc_file_read (self->path, MC_LEVEL_MAX_BYTES, NULL, NULL);

  return g_utf8_make_valid (text != NULL ? text : "", -1);
}

static McFilePlace
find_value (const McLevelCheck *self, const char *key)
{
  g_autofree char *text = read_again (self);
  McLine line;

  if (!mc_lines_find_field (text, key, &line))
    return MC_WHOLE_FILE;
  return (McFilePlace){ line.number, mc_line_column (&line, line.value.start), MC_NOWHERE };
}

static McFilePlace
find_cell (const McLevelCheck *self, McPoint at)
{
  g_autofree char *text = read_again (self);
  int y = 0;

  for (McLine line = mc_lines_begin (text); mc_lines_next (&line);)
    if (line.kind == MC_LINE_ROW && y++ == at.y)
      {
        McSpan rest = line.content;

        for (int x = 0; x < at.x; x++)
          mc_row_next_symbol (&rest);
        return (McFilePlace){ line.number, mc_line_column (&line, rest.start), at };
      }
  return MC_WHOLE_FILE;
}

static void
explain_unsolvable (McLevelCheck *self)
{
  int id = self->level->id;
  int budget = self->level->stock.mirrors;
  int needed = self->verdict->needed_mirrors;

  if (!mc_stock_is_only_mirrors (self->level->stock))
    mc_problems_add (self->problems, MC_SEVERITY_ERROR, MC_WHOLE_FILE,
                     _ ("Level %d unsolvable with the pieces in its stock."), id);
  else if (needed == MC_NEEDED_IMPOSSIBLE)
    mc_problems_add (self->problems, MC_SEVERITY_ERROR, MC_WHOLE_FILE,
                     _ ("Level %d unsolvable: no number of mirrors wins it."), id);
  else if (needed == MC_NEEDED_UNKNOWN)
    mc_problems_add (self->problems, MC_SEVERITY_ERROR, find_value (self, "max_mirrors"),
                     ngettext ("Level %d unsolvable with %d mirror.",
                               "Level %d unsolvable with %d mirrors.", budget),
                     id, budget);
  else
    mc_problems_add (self->problems, MC_SEVERITY_ERROR, find_value (self, "max_mirrors"),
                     /* Translators: max_mirrors is a key in the level file and stays as it is. */
                     ngettext ("Level %d unsolvable: it takes %d mirror, but max_mirrors is %d.",
                               "Level %d unsolvable: it takes %d mirrors, but max_mirrors is %d.",
                               needed),
                     id, needed, budget);
}

static void
explain_verdict (McLevelCheck *self, double timeout)
{
  if (self->verdict->status == MC_UNSOLVABLE)
    explain_unsolvable (self);
  else if (self->verdict->status == MC_SOLVE_TIMEOUT)
    mc_problems_add (self->problems, MC_SEVERITY_WARNING, MC_WHOLE_FILE,
                     /* Translators: %g is a time in seconds. --timeout is an option to type. */
                     _ ("Level %d timeout: no answer after %g s. Allow more with --timeout."),
                     self->level->id, timeout);
  else if (self->verdict->min_mirrors == 0)
    mc_problems_add (self->problems, MC_SEVERITY_WARNING, MC_WHOLE_FILE,
                     _ ("Level %d is won with no mirror, so there is nothing to play."),
                     self->level->id);
}

void
mc_level_check_solve (McLevelCheck *self, int max_solutions, double timeout)
{
  McSolveOptions options;

  if (self->level == NULL)
    return;
  options = mc_solve_options_for_level (self->level->grid, self->level->stock);
  options.max_solutions = max_solutions;
  options.looks_past_budget = TRUE;
  options.timeout = timeout;
  self->verdict = mc_solve (self->level->grid, &options, NULL);
  explain_verdict (self, timeout);
}

void
mc_level_check_demand_unique (McLevelCheck *self)
{
  if (!mc_level_check_is_solvable (self) || self->verdict->n_solutions == 1)
    return;

  g_autoptr (McGrid) second = mc_verdict_apply (self->verdict, 1, self->level->grid);
  const McPlacement *piece = self->verdict->mirrors;
  while (mc_cell_equal (mc_grid_get (second, piece->at), piece->cell))
    piece++;
  mc_problems_add (
      self->problems, MC_SEVERITY_ERROR, find_cell (self, piece->at),
      /* Translators: x and y are a cell's coordinates. */
      _ ("Level %d has more than one best solution. Two of them differ at x %d, y %d."),
      self->level->id, piece->at.x, piece->at.y);
}

void
mc_level_check_reject_id (McLevelCheck *self, const char *earlier)
{
  g_autofree char *name = g_filename_display_basename (earlier);

  mc_problems_add (self->problems, MC_SEVERITY_ERROR, find_value (self, "id"),
                   _ ("The id %d is already used by “%s”. Give each level in a folder its own."),
                   self->level->id, name);
  mc_problems_sort (self->problems);
  g_clear_pointer (&self->level, mc_level_unref);
  g_clear_pointer (&self->verdict, mc_verdict_free);
}

gboolean
mc_level_check_is_solvable (const McLevelCheck *self)
{
  return self->verdict != NULL && self->verdict->status == MC_SOLVABLE;
}

static void
say_solvable (const McLevelCheck *self, gboolean names_file)
{
  int mirrors = self->verdict->min_mirrors;
  g_autofree char *verdict = g_strdup_printf (
      mc_stock_is_only_mirrors (self->level->stock)
          ? ngettext ("Level %d solvable (%d mirror)", "Level %d solvable (%d mirrors)", mirrors)
          : ngettext ("Level %d solvable (%d piece)", "Level %d solvable (%d pieces)", mirrors),
      self->level->id, mirrors);

  if (names_file)
    mc_say_signed (MC_SIGN_PASS, "%s  %s", verdict, self->path);
  else
    mc_say_signed (MC_SIGN_PASS, "%s", verdict);
}

void
mc_level_check_say (const McLevelCheck *self, gboolean names_file)
{
  if (mc_level_check_is_solvable (self) && mc_problems_first_error (self->problems) == NULL)
    say_solvable (self, names_file);
  mc_problems_say (self->problems, self->path);
}

void
mc_level_check_add_to_json (const McLevelCheck *self, JsonBuilder *json)
{
  static const char *const statuses[] = {
    [MC_SOLVABLE] = "solvable",
    [MC_UNSOLVABLE] = "unsolvable",
    [MC_SOLVE_TIMEOUT] = "timeout",
  };
  const McVerdict *verdict = self->verdict;
  gboolean unsolvable = verdict != NULL && verdict->status == MC_UNSOLVABLE;

  mc_json_add_string (json, "file", self->path);
  mc_json_add_string (json, "status", verdict == NULL ? "invalid" : statuses[verdict->status]);
  mc_json_add_count (json, "min_mirrors",
                     mc_level_check_is_solvable (self) ? verdict->min_mirrors : MC_NO_COUNT);
  mc_json_add_count (json, "needed_mirrors", unsolvable ? verdict->needed_mirrors : MC_NO_COUNT);
  mc_problems_add_to_json (self->problems, json);
}

McExit
mc_level_check_refuse (const McLevelCheck *self, gboolean as_json)
{
  if (self->error != NULL)
    return mc_command_failed (self->error);
  for (guint i = 0; i < self->problems->len; i++)
    {
      g_autofree char *line =
          mc_problem_locate (&g_array_index (self->problems, McProblem, i), self->path);

      mc_complain ("%s", line);
    }
  if (as_json)
    {
      g_autoptr (JsonBuilder) json = mc_json_begin ();

      mc_level_check_add_to_json (self, json);
      mc_print_json_object (json);
    }
  return MC_EXIT_LEVEL_FAILS;
}
