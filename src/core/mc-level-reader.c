#include "mc-level-reader.h"

#include "mc-field-reader.h"
#include "mc-file.h"
#include "mc-grid-reader.h"

#include <glib/gi18n.h>

static void
report_too_large (GArray *problems)
{
  mc_problems_add (problems, MC_SEVERITY_ERROR, MC_WHOLE_FILE,
                   _ ("The file is larger than 1 MiB, which is too large for a level."));
}

static McFilePlace
place_of_byte (const char *text, const char *byte)
{
  /* The mark makes the last line exist even when the bad byte is its first. */
  g_autofree char *before = g_strdup_printf ("%.*s?", (int) (byte - text), text);
  McLine line = mc_lines_begin (before);

  while (mc_lines_next (&line))
    continue;
  return (McFilePlace){ line.number, mc_line_column (&line, line.whole.end) - 1, MC_NOWHERE };
}

gboolean
mc_level_check_encoding (const char *text, gsize length, GArray *problems)
{
  const char *bad_byte = NULL;

  if (length > MC_LEVEL_MAX_BYTES)
    report_too_large (problems);
  else if (g_utf8_validate_len (text, length, &bad_byte))
    return TRUE;
  else if (*bad_byte == '\0')
    mc_problems_add (
        problems, MC_SEVERITY_ERROR, place_of_byte (text, bad_byte),
        _ ("The file holds a zero byte, so it is not UTF-8 text. Save it again with the UTF-8 encoding."));
  else
    mc_problems_add (problems, MC_SEVERITY_ERROR, place_of_byte (text, bad_byte),
                     _ ("The file is not UTF-8 text. Save it again with the UTF-8 encoding."));
  return FALSE;
}

static McFilePlace
start_of (const McLine *line)
{
  return (McFilePlace){ line->number, mc_line_column (line, line->content.start), MC_NOWHERE };
}

static McGrid *
read_grid (const GArray *rows, McLegendReader *legend, GArray *problems)
{
  if (rows->len > 0)
    return mc_rows_read (rows, legend, problems);
  mc_problems_add (
      problems, MC_SEVERITY_ERROR, MC_WHOLE_FILE,
      _ ("The file has no grid. Draw one below the keys, with “█” for walls and “.” for floor."));
  return NULL;
}

static void
sort_lines (const char *text, GArray *fields, GArray *rows, McLegendReader *legend,
            GArray *problems)
{
  for (McLine line = mc_lines_begin (text); mc_lines_next (&line);)
    if (line.kind == MC_LINE_FIELD)
      g_array_append_val (fields, line);
    else if (line.kind == MC_LINE_LEGEND)
      mc_legend_reader_add_line (legend, &line, problems);
    else if (line.kind == MC_LINE_ROW && rows->len <= MC_LEVEL_MAX_SIDE)
      g_array_append_val (rows, line);
    else if (line.kind == MC_LINE_STRAY && mc_span_contains (line.content, '='))
      mc_problems_add (
          problems, MC_SEVERITY_ERROR, start_of (&line),
          /* Translators: keep the example, which is a line of a level file, in English. */
          _ ("A legend line starts with one letter from A to Z or a to z, as in “R = red target up”. To keep this line as a comment, start it with “#”."));
    else if (line.kind == MC_LINE_STRAY)
      mc_problems_add (
          problems, MC_SEVERITY_ERROR, start_of (&line),
          _ ("This line is neither “key: value” nor a grid row. To keep it as a comment, start it with “#”."));
    else if (line.resembles_row)
      mc_problems_add (
          problems, MC_SEVERITY_WARNING, start_of (&line),
          _ ("This line looks like a grid row, but it starts with “#”, so it is a comment. If it is a row, write its walls as “█”."));
}

static void
keep_letters (McLevel *level, const GArray *rows, const McLegend *legend)
{
  static const McLegend none;
  int i = 0;

  if (level->grid == NULL || memcmp (legend, &none, sizeof none) == 0)
    return;
  level->legend = g_memdup2 (legend, sizeof *legend);
  level->letters = g_malloc (mc_grid_n_cells (level->grid));
  for (guint y = 0; y < rows->len; y++)
    {
      McSpan rest = g_array_index (rows, McLine, y).content;

      for (gunichar symbol = 0; (symbol = mc_row_next_symbol (&rest)) != 0;)
        level->letters[i++] = (char) (mc_legend_has (legend, symbol) ? symbol : 0);
    }
}

McLevel *
mc_level_parse (const char *text, gssize length, GArray *problems)
{
  if (!mc_level_check_encoding (text, length < 0 ? strlen (text) : (gsize) length, problems))
    return NULL;

  g_autoptr (GArray) fields = g_array_new (FALSE, FALSE, sizeof (McLine));
  g_autoptr (GArray) rows = g_array_sized_new (FALSE, FALSE, sizeof (McLine), MC_LEVEL_MAX_SIDE);

  if (text[strspn (text, " \t\r\n")] == '\0')
    {
      mc_problems_add (problems, MC_SEVERITY_ERROR, MC_WHOLE_FILE,
                       _ ("The file is empty. A level needs its keys and a grid."));
      return NULL;
    }

  McLegendReader legend = { 0 };
  sort_lines (text, fields, rows, &legend, problems);

  g_autoptr (McLevel) level = mc_level_new (read_grid (rows, &legend, problems));
  keep_letters (level, rows, &legend.legend);
  mc_legend_reader_check_unused (&legend, problems);
  mc_fields_read (fields, level, problems);
  mc_problems_sort (problems);
  return mc_problems_first_error (problems) == NULL ? g_steal_pointer (&level) : NULL;
}

McLevel *
mc_level_load (const char *path, GArray *problems, GError **error)
{
  g_autoptr (GError) failure = NULL;
  gsize length = 0;
  g_autofree char *text = mc_file_read (path, MC_LEVEL_MAX_BYTES, &length, &failure);

  if (text != NULL)
    return mc_level_parse (text, (gssize) length, problems);
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    report_too_large (problems);
  else
    g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

static McLevel *
explain (McLevel *level, const GArray *problems, GError **error)
{
  const McProblem *problem = mc_problems_first_error (problems);

  if (problem == NULL)
    return level;

  const guint others = problems->len - 1;
  g_autofree char *first = mc_problem_describe (problem);
  g_autofree char *more =
      others > 0 ? g_strdup_printf (
          ngettext ("There is %u more problem.", "There are %u more problems.", others), others)
                 : NULL;
  g_autofree char *message = g_strjoin (" ", first, more, NULL);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
  return NULL;
}

McLevel *
mc_level_parse_or_explain (const char *text, GError **error)
{
  return mc_level_parse_bytes_or_explain (text, -1, error);
}

McLevel *
mc_level_parse_bytes_or_explain (const char *bytes, gssize length, GError **error)
{
  g_autoptr (GArray) problems = mc_problems_new ();

  return explain (mc_level_parse (bytes, length, problems), problems, error);
}

McLevel *
mc_level_load_or_explain (const char *path, GError **error)
{
  g_autoptr (GArray) problems = mc_problems_new ();

  return explain (mc_level_load (path, problems, error), problems, error);
}

gboolean
mc_is_level_file_name (const char *name)
{
  const char *extension = strrchr (name, '.');

  /* Hidden files are editors' locks and other systems' metadata, such as "._level-1.txt". */
  return *name != '.' && extension != NULL && g_ascii_strcasecmp (extension, ".txt") == 0;
}
