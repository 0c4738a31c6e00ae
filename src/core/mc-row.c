#include "mc-row.h"

gboolean
mc_cell_from_stand_in (gunichar symbol, McCell *cell)
{
  static const struct
  {
    gunichar symbol;
    McPiece piece;
    McDirection direction;
  } stand_ins[] = {
    { '#', MC_PIECE_WALL },           { '*', MC_PIECE_CRYSTAL },
    { 'T', MC_PIECE_TARGET },         { '^', MC_PIECE_LAMP, MC_UP },
    { '>', MC_PIECE_LAMP, MC_RIGHT }, { 'v', MC_PIECE_LAMP, MC_DOWN },
    { '<', MC_PIECE_LAMP, MC_LEFT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (stand_ins); i++)
    if (stand_ins[i].symbol == symbol)
      {
        *cell = MC_CELL (stand_ins[i].piece, stand_ins[i].direction);
        return TRUE;
      }
  return FALSE;
}

/* Variation selectors, zero-width spaces and a stray BOM: all are invisible in an editor. */
static gboolean
is_invisible (gunichar c)
{
  return (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF || c == 0x200B || c == 0x2060;
}

gunichar
mc_row_next_symbol (McSpan *row)
{
  while (row->start < row->end)
    {
      const gunichar symbol = g_utf8_get_char (row->start);

      row->start = g_utf8_next_char (row->start);
      if (!is_invisible (symbol))
        return g_unichar_isspace (symbol) ? '.' : symbol;
    }
  return 0;
}

int
mc_row_width (McSpan row)
{
  int width = 0;

  while (mc_row_next_symbol (&row) != 0)
    width++;
  return width;
}

typedef struct
{
  int pieces, stand_ins, others, spaces;
  int legend_letters;     /* among the others */
  int letters_and_digits; /* among the pieces and stand-ins */
} Tally;

static Tally
count_characters (McSpan span)
{
  Tally tally = { 0 };
  McCell cell;

  for (; span.start < span.end; span.start = g_utf8_next_char (span.start))
    {
      const gunichar c = mc_span_first (span);

      if (g_unichar_isspace (c))
        tally.spaces++;
      else if (mc_cell_from_symbol (c, &cell))
        {
          tally.pieces++;
          tally.letters_and_digits += g_unichar_isalnum (c);
        }
      else if (mc_cell_from_stand_in (c, &cell))
        {
          tally.stand_ins++;
          tally.letters_and_digits += g_unichar_isalnum (c);
        }
      else if (!is_invisible (c))
        {
          tally.others++;
          tally.legend_letters += c < 128 && g_ascii_isalpha (c);
        }
    }
  return tally;
}

gboolean
mc_row_is_mostly_pieces (McSpan row)
{
  const Tally tally = count_characters (row);

  return tally.pieces > tally.stand_ins + tally.others;
}

/* Returns: (nullable): the first two letters in a row that follow white space. */
static const char *
find_word (McSpan span)
{
  gunichar before = 0;

  for (const char *at = span.start; at < span.end; at = g_utf8_next_char (at))
    {
      const gunichar c = g_utf8_get_char (at);

      if (g_unichar_isspace (before) && g_unichar_isalpha (c)
          && g_unichar_isalpha (mc_span_first ((McSpan){ g_utf8_next_char (at), span.end })))
        return at;
      before = c;
    }
  return NULL;
}

gboolean
mc_row_is_plausible (McSpan text)
{
  const Tally tally = count_characters (text);
  const int symbols = tally.pieces + tally.stand_ins;

  if (mc_span_length (text) < 3 || find_word (text) != NULL)
    return FALSE;
  if (mc_symbol_is_wall (mc_span_last (text)))
    return symbols > tally.others
           || (tally.spaces == 0
               && (mc_span_contains (text, '.') || tally.others == tally.legend_letters));
  /* With no wall to end it, it must not be "# ...", "#v1.2" or a ruler of digits. */
  if (text.start[1] == ' ')
    return tally.others == 0 && tally.spaces > 1 && tally.letters_and_digits < 2;
  return symbols > 2 * tally.letters_and_digits + tally.others;
}

McSpan
mc_row_without_note (McSpan line)
{
  const char *word = mc_symbol_is_wall (mc_span_last (line)) ? NULL : find_word (line);
  McSpan row = { line.start, word != NULL ? word : line.start };

  /* The wall touches the cell before it, unlike a `#` that starts the note. */
  while (row.end > row.start)
    {
      const gunichar last = mc_span_last (row);
      const McSpan before = { row.start, g_utf8_prev_char (row.end) };

      if (last == MC_WALL_SYMBOL || (last == '#' && mc_span_last (before) > ' '))
        return mc_span_contains (row, '.') || last == MC_WALL_SYMBOL ? row : line;
      row = before;
    }
  return line;
}
