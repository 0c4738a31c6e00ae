/* One line of a level file, looked at as a row of the grid. */
#pragma once

#include "mc-piece.h"
#include "mc-span.h"

#define MC_WALL_SYMBOL U'█'

static inline gboolean
mc_symbol_is_wall (gunichar symbol)
{
  return symbol == MC_WALL_SYMBOL || symbol == '#';
}

/* Reads what people type for a piece that their keyboard lacks. No level may hold these, but the
 * editor shows what they mean. A target's direction is left open. */
gboolean mc_cell_from_stand_in (gunichar symbol, McCell *cell);

/* Takes the next symbol from @row: white space comes back as `.`, and variation selectors are
 * skipped. Returns: 0 at the end. */
gunichar mc_row_next_symbol (McSpan *row);

int mc_row_width (McSpan row);

/* Whether pieces outnumber the other characters. */
gboolean mc_row_is_mostly_pieces (McSpan row);

/* Whether @text could be a row, perhaps with stand-ins and slips, and is no sentence. */
gboolean mc_row_is_plausible (McSpan text);

/* Returns: @line without any words that follow its last wall. */
McSpan mc_row_without_note (McSpan line);
