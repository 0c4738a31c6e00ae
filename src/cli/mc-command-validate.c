#include "mc-check-batch.h"
#include "mc-pack-check.h"
#include "mc-report.h"

#include <glib/gi18n.h>

typedef struct
{
  gboolean strict, unique, json;
  double timeout;
  const McReportFormat *format;
} Options;

typedef struct
{
  const Options *options;
  const McFileSearch *search;
  McPackCheck **packs; /* (nullable) for each folder */
  McReport report;
} Run;

static void
report_item (Run *self, McReportItem item)
{
  McReport *report = &self->report;

  if (item.problems == NULL)
    report->n_unread++;
  else
    {
      const gboolean has_errors = mc_problems_first_error (item.problems) != NULL;

      item.fails = has_errors || (item.problems->len > 0 && report->is_strict);
      if (item.level != NULL)
        {
          report->n_warned += !has_errors && item.problems->len > 0;
          *(item.fails ? &report->n_failed : &report->n_passed) += 1;
        }
      else
        {
          report->n_packs++;
          report->n_failed_packs += item.fails;
        }
    }
  self->options->format->add (report, &item);
}

static void
report_levels (Run *self)
{
  const GArray *files = self->search->files;
  g_autoptr (McCheckBatch) batch = mc_check_batch_new (
      files, self->options->unique ? MC_CHECK_ONE_BEST_WIN : MC_CHECK_WIN, self->options->timeout);

  for (guint i = 0; i < files->len; i++)
    {
      const McFoundFile *file = &g_array_index (files, McFoundFile, i);
      g_autoptr (McLevelCheck) check = mc_check_batch_take_next (batch);

      if (self->packs[file->folder] != NULL)
        mc_pack_check_add_level (self->packs[file->folder], file, check);
      if (check != NULL && check->error != NULL)
        {
          mc_command_failed (check->error);
          report_item (self, (McReportItem){ check->path, check->error });
        }
      else if (check != NULL)
        report_item (self, (McReportItem){ check->path, NULL, check->problems, check });
    }
}

static void
begin_packs (Run *self)
{
  const McFileSearch *search = self->search;

  for (guint i = 0; i < search->folders->len; i++)
    self->packs[i] = mc_pack_check_new (&g_array_index (search->folders, McFoundFolder, i));
  for (guint i = 0; i < search->files->len; i++)
    {
      const McFoundFile *file = &g_array_index (search->files, McFoundFile, i);

      if (self->packs[file->folder] != NULL)
        mc_pack_check_expect (self->packs[file->folder], file);
    }
}

static void
report_packs (Run *self)
{
  for (guint i = 0; i < self->search->folders->len; i++)
    if (self->packs[i] != NULL)
      {
        g_autoptr (GArray) problems = mc_pack_check_finish (self->packs[i]);

        if (problems != NULL)
          report_item (self,
                       (McReportItem){ mc_pack_check_get_path (self->packs[i]), NULL, problems });
        mc_pack_check_free (self->packs[i]);
      }
}

static McExit
validate_paths (char **paths, const Options *options)
{
  g_autoptr (McFileSearch) search = mc_file_search_new (paths);
  g_autofree McPackCheck **packs = g_new0 (McPackCheck *, search->folders->len);
  Run run = { options, search, packs, { options->strict, search->folders->len > 1 } };
  const McExit trouble = mc_file_search_complain (search);

  if (options->format->begin != NULL)
    options->format->begin (&run.report);
  for (guint i = 0; i < search->errors->len; i++)
    report_item (&run, (McReportItem){ .error = search->errors->pdata[i] });
  begin_packs (&run);
  report_levels (&run);
  report_packs (&run);
  options->format->end (&run.report);
  if (trouble != MC_EXIT_FINE || run.report.n_unread > 0)
    return MC_EXIT_TROUBLE;
  return run.report.n_failed + run.report.n_failed_packs > 0 ? MC_EXIT_LEVEL_FAILS : MC_EXIT_FINE;
}

McExit
mc_command_validate (char **arguments)
{
  g_autofree char *format = NULL;
  Options options = { .timeout = MC_DEFAULT_TIMEOUT };
  const GOptionEntry entries[] = {
    { "strict", 0, 0, G_OPTION_ARG_NONE, &options.strict, N_ ("Let warnings fail too"), NULL },
    { "unique", 0, 0, G_OPTION_ARG_NONE, &options.unique,
      N_ ("Fail a level that has several best solutions"), NULL },
    { "format", 0, 0, MC_OPTION_ARG_TEXT, &format,
      /* Translators: the names of the formats are typed, and stay as they are. */
      N_ ("Print text (the default), json, github or junit"), N_ ("FORMAT") },
    MC_OPTION_TIMEOUT (&options.timeout),
    MC_OPTION_JSON (&options.json),
    G_OPTION_ENTRY_NULL,
  };
  const McUsage usage = {
    .operands = N_ ("PATH…"),
    .summary = N_ ("Check that level files are well formed and can be won.\n"
                   "A folder stands for all the .txt files and the pack.ini in it and in its\n"
                   "subfolders, and a zip for the pack that it holds."),
    .details = N_ ("The exit status is 0 if every file passes, 1 if one fails, and 2 if a path\n"
                   "cannot be read or no level is found.\n"),
    .entries = entries,
    .min_operands = 1,
    .max_operands = G_MAXUINT,
  };
  g_auto (GStrv) paths = mc_command_parse (arguments, &usage);

  if (paths == NULL || !mc_command_check_timeout (options.timeout))
    return MC_EXIT_TROUBLE;
  options.format = mc_report_format_find (format != NULL ? format : options.json ? "json" : "text");
  if (options.format == NULL)
    return mc_command_misused (_ ("The format must be text, json, github or junit, not “%s”."),
                               format);
  if (options.json && options.format != mc_report_format_find ("json"))
    return mc_command_misused (_ ("Give either --json or --format."));
  return validate_paths (paths, &options);
}
