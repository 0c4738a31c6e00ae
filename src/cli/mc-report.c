#include "mc-report.h"

#include "mc-output.h"
#include "mc-problem-output.h"

#include <glib/gi18n.h>

static void
add_text (McReport *report, const McReportItem *item)
{
  if (item->level != NULL)
    mc_level_check_say (item->level, report->names_files);
  else if (item->error == NULL)
    mc_problems_say (item->problems, item->path);
}

static void
say_totals (McReport *report)
{
  const int n_levels = report->n_passed + report->n_failed;

  if (n_levels > 0)
    mc_say (ngettext ("%d level checked. Passed: %d. Failed: %d. With warnings: %d.",
                      "%d levels checked. Passed: %d. Failed: %d. With warnings: %d.", n_levels),
            n_levels, report->n_passed, report->n_failed, report->n_warned);
  if (report->n_failed_packs > 0 || (n_levels == 0 && report->n_packs > 0))
    mc_say (ngettext ("%d pack.ini checked. Failed: %d.", "%d pack.ini files checked. Failed: %d.",
                      report->n_packs),
            report->n_packs, report->n_failed_packs);
}

static void
begin_json (McReport *report)
{
  report->json = mc_json_begin ();
  mc_json_begin_list (report->json, "levels");
}

static void
begin_json_packs (McReport *report)
{
  mc_json_begin_list (json_builder_end_array (report->json), "packs");
}

static void
add_json (McReport *report, const McReportItem *item)
{
  if (item->error != NULL)
    return;
  if (item->level == NULL && report->n_packs == 1)
    begin_json_packs (report);
  json_builder_begin_object (report->json);
  if (item->level != NULL)
    mc_level_check_add_to_json (item->level, report->json);
  else
    {
      mc_json_add_string (report->json, "file", item->path);
      mc_problems_add_to_json (item->problems, report->json);
    }
  json_builder_end_object (report->json);
}

static void
end_json (McReport *report)
{
  g_autoptr (JsonBuilder) json = report->json;

  if (report->n_packs == 0)
    begin_json_packs (report);
  json_builder_end_array (json);
  mc_json_add_count (json, "passed", report->n_passed);
  mc_json_add_count (json, "failed", report->n_failed);
  mc_json_add_count (json, "failed_packs", report->n_failed_packs);
  mc_print_json_object (json);
}

#define GITHUB_MESSAGE_ESCAPES "%\r\n"
#define GITHUB_PROPERTY_ESCAPES GITHUB_MESSAGE_ESCAPES ":,"

static void
append_escaped (GString *line, const char *text, const char *escapes)
{
  for (const char *at = text; *at != '\0'; at++)
    if (strchr (escapes, *at) != NULL)
      g_string_append_printf (line, "%%%02X", *at);
    else
      g_string_append_c (line, *at);
}

/* @path is nullable. GitHub knows files by their paths from the top of the repository. */
static void
annotate (const char *path, const McProblem *problem, gboolean is_error)
{
  g_autoptr (GString) line = g_string_new (is_error ? "::error" : "::warning");

  if (path != NULL)
    append_escaped (g_string_append (line, " file="),
                    g_str_has_prefix (path, "./") ? path + 2 : path, GITHUB_PROPERTY_ESCAPES);
  if (problem->place.line > 0)
    g_string_append_printf (line, ",line=%d", problem->place.line);
  if (problem->place.column > 0)
    g_string_append_printf (line, ",col=%d", problem->place.column);
  append_escaped (g_string_append (line, "::"), problem->message, GITHUB_MESSAGE_ESCAPES);
  mc_say ("%s", line->str);
}

static void
add_github (McReport *report, const McReportItem *item)
{
  if (item->error != NULL)
    annotate (item->path, &(McProblem){ .message = item->error->message }, TRUE);
  for (guint i = 0; item->error == NULL && i < item->problems->len; i++)
    {
      const McProblem *problem = &g_array_index (item->problems, McProblem, i);

      annotate (item->path, problem, problem->severity == MC_SEVERITY_ERROR || report->is_strict);
    }
}

static void
begin_junit (McReport *report)
{
  report->lines = g_ptr_array_new_with_free_func (g_free);
}

/* Each argument is a string from mc_output_clean(), since XML has no way to write the rest. */
#define add_xml(report, ...)                                                                       \
  g_ptr_array_add ((report)->lines, g_markup_printf_escaped (__VA_ARGS__))

static void
add_junit_problems (McReport *report, const McReportItem *item)
{
  const McProblem *error = mc_problems_first_error (item->problems);
  g_autofree char *first = mc_output_clean (
      error != NULL ? error->message : g_array_index (item->problems, McProblem, 0).message);

  if (item->fails)
    add_xml (report, "      <failure message=\"%s\">", first);
  else
    add_xml (report, "      <system-out>");
  for (guint i = 0; i < item->problems->len; i++)
    {
      g_autofree char *line =
          mc_problem_locate (&g_array_index (item->problems, McProblem, i), item->path);
      g_autofree char *clean = mc_output_clean (line);

      add_xml (report, "%s", clean);
    }
  add_xml (report, "      </%s>", item->fails ? "failure" : "system-out");
}

static void
add_junit (McReport *report, const McReportItem *item)
{
  g_autofree char *error = item->error != NULL ? mc_output_clean (item->error->message) : NULL;
  g_autofree char *path = item->path != NULL ? mc_output_clean (item->path) : g_strdup (error);
  g_autofree char *folder = g_path_get_dirname (item->path != NULL ? path : "");

  add_xml (report, "    <testcase classname=\"%s\" name=\"%s\" file=\"%s\">", folder, path,
           item->path != NULL ? path : "");
  if (error != NULL)
    add_xml (report, "      <error message=\"%s\"/>", error);
  else if (item->problems->len > 0)
    add_junit_problems (report, item);
  add_xml (report, "    </testcase>");
}

static void
end_junit (McReport *report)
{
  g_autoptr (GPtrArray) lines = report->lines;
  g_autofree char *totals =
      g_strdup_printf ("tests=\"%d\" failures=\"%d\" errors=\"%d\"",
                       report->n_passed + report->n_failed + report->n_packs + report->n_unread,
                       report->n_failed + report->n_failed_packs, report->n_unread);

  mc_say ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
  mc_say ("<testsuites %s>", totals);
  mc_say ("  <testsuite name=\"mirrorcave validate\" %s>", totals);
  for (guint i = 0; i < lines->len; i++)
    mc_say ("%s", (const char *) lines->pdata[i]);
  mc_say ("  </testsuite>");
  mc_say ("</testsuites>");
}

const McReportFormat *
mc_report_format_find (const char *name)
{
  static const McReportFormat formats[] = {
    { "text", NULL, add_text, say_totals },
    { "json", begin_json, add_json, end_json },
    { "github", NULL, add_github, say_totals },
    { "junit", begin_junit, add_junit, end_junit },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_str_equal (formats[i].name, name))
      return &formats[i];
  return NULL;
}
