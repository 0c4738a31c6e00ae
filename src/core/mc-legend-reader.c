#include "mc-legend-reader.h"

#include <glib/gi18n.h>

void
mc_legend_reader_add_line (McLegendReader *self, const McLine *line, GArray *problems)
{
  const int letter = (guchar) *line->key.start;
  McFilePlace place = { line->number, mc_line_column (line, line->key.start), MC_NOWHERE };
  g_autofree char *words = mc_span_dup (line->value);
  g_autoptr (GError) error = NULL;
  int culprit = 0;

  if (self->places[letter].line != 0)
    {
      mc_problems_add (
          problems, MC_SEVERITY_ERROR, place,
          _ ("The letter “%c” is already given a piece on line %d. Keep only one of them."), letter,
          self->places[letter].line);
      return;
    }
  self->places[letter] = place;
  if (mc_cell_from_words (words, &self->legend.cells[letter], &culprit, &error))
    return;
  place.column = mc_line_column (line, line->value.start + culprit);
  mc_problems_add (problems, MC_SEVERITY_ERROR, place, "%s", error->message);
}

gboolean
mc_legend_reader_use (McLegendReader *self, gunichar symbol)
{
  if (symbol >= MC_LEGEND_SIZE || self->places[symbol].line == 0)
    return FALSE;
  self->is_used[symbol] = TRUE;
  return TRUE;
}

void
mc_legend_reader_check_unused (const McLegendReader *self, GArray *problems)
{
  for (int letter = 0; letter < MC_LEGEND_SIZE; letter++)
    if (self->places[letter].line != 0 && !self->is_used[letter])
      mc_problems_add (problems, MC_SEVERITY_WARNING, self->places[letter],
                       _ ("The letter “%c” is not in the grid, so this line has no effect."),
                       letter);
}
