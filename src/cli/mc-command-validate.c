#include "mc-check-batch.h"
#include "mc-output.h"

#include <glib/gi18n.h>

typedef struct
{
  gboolean strict, json;
  double timeout;
} Options;

typedef struct
{
  const Options *options;
  const McFileSearch *search;
  JsonBuilder *json; /* (nullable) */
  int n_passed, n_failed, n_warned;
  McExit trouble; /* with a path, rather than with a level */
} Report;

static void
count (Report *self, const McLevelCheck *check)
{
  gboolean has_errors = mc_problems_first_error (check->problems) != NULL;
  gboolean only_warnings = !has_errors && check->problems->len > 0;

  self->n_warned += only_warnings;
  if (has_errors || (only_warnings && self->options->strict))
    self->n_failed++;
  else
    self->n_passed++;
}

static void
report_level (Report *self, const McLevelCheck *check)
{
  count (self, check);
  if (self->json == NULL)
    {
      mc_level_check_say (check, self->search->n_folders > 1);
      return;
    }
  mc_level_check_add_to_json (check, json_builder_begin_object (self->json));
  json_builder_end_object (self->json);
}

static void
report_files (Report *self)
{
  const GArray *files = self->search->files;
  g_autoptr (McCheckBatch) batch = mc_check_batch_new (files, TRUE, self->options->timeout);

  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (McLevelCheck) check = mc_check_batch_take_next (batch);

      if (check != NULL && check->error != NULL)
        self->trouble = mc_command_failed (check->error);
      else if (check != NULL)
        report_level (self, check);
    }
}

static void
report_total (const Report *self)
{
  int n_levels = self->n_passed + self->n_failed;

  if (self->json != NULL)
    {
      json_builder_end_array (self->json);
      mc_json_add_count (self->json, "passed", self->n_passed);
      mc_json_add_count (self->json, "failed", self->n_failed);
      mc_print_json_object (self->json);
    }
  else if (n_levels > 0)
    mc_say (ngettext ("%d level checked. Passed: %d. Failed: %d. With warnings: %d.",
                      "%d levels checked. Passed: %d. Failed: %d. With warnings: %d.", n_levels),
            n_levels, self->n_passed, self->n_failed, self->n_warned);
}

static McExit
validate_paths (char **paths, const Options *options)
{
  g_autoptr (McFileSearch) search = mc_file_search_new (paths);
  g_autoptr (JsonBuilder) json = options->json ? mc_json_begin () : NULL;
  Report report = { .options = options, .search = search, .json = json };

  if (json != NULL)
    mc_json_begin_list (json, "levels");
  report.trouble = mc_file_search_complain (search);
  report_files (&report);
  report_total (&report);
  return mc_exit_worse (report.trouble, report.n_failed > 0 ? MC_EXIT_LEVEL_FAILS : MC_EXIT_FINE);
}

McExit
mc_command_validate (char **arguments)
{
  Options options = { .timeout = MC_DEFAULT_TIMEOUT };
  const GOptionEntry entries[] = {
    { "strict", 0, 0, G_OPTION_ARG_NONE, &options.strict, N_ ("Let warnings fail too"), NULL },
    MC_OPTION_TIMEOUT (&options.timeout),
    MC_OPTION_JSON (&options.json),
    G_OPTION_ENTRY_NULL,
  };
  const McUsage usage = {
    .operands = N_ ("PATH…"),
    .summary = N_ ("Check that level files are well formed and can be won.\n"
                   "A folder stands for all the .txt files in it and in its subfolders."),
    .details = N_ ("The exit status is 0 if every level passes, 1 if one fails, and 2 if a path\n"
                   "cannot be read or no level is found.\n"),
    .entries = entries,
    .min_operands = 1,
    .max_operands = G_MAXUINT,
  };
  g_auto (GStrv) paths = mc_command_parse (arguments, &usage);

  if (paths == NULL || !mc_command_check_timeout (options.timeout))
    return MC_EXIT_TROUBLE;
  return validate_paths (paths, &options);
}
