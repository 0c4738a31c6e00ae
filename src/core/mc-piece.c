#include "mc-piece.h"

#include <glib/gi18n.h>

typedef struct
{
  gunichar symbols[MC_N_DIRECTIONS]; /* by variant */
  const char *names[MC_N_DIRECTIONS];
} Kind;

static const Kind kinds[MC_N_PIECES] = {
  [MC_PIECE_WALL] = { { U'█' }, { N_ ("Rock") } },
  [MC_PIECE_FLOOR] = { { '.' }, { N_ ("Floor") } },
  [MC_PIECE_LAMP] = { { U'▲', U'►', U'▼', U'◄' },
                      { N_ ("Lamp pointing up"), N_ ("Lamp pointing right"),
                        N_ ("Lamp pointing down"), N_ ("Lamp pointing left") } },
  [MC_PIECE_TARGET] = { { U'△', U'▷', U'▽', U'◁' },
                        { N_ ("Target for a beam going up"), N_ ("Target for a beam going right"),
                          N_ ("Target for a beam going down"),
                          N_ ("Target for a beam going left") } },
  [MC_PIECE_FIXED_MIRROR] = { { U'╱', U'╲' },
                              { N_ ("Fixed mirror leaning right"),
                                N_ ("Fixed mirror leaning left") } },
  [MC_PIECE_WATER] = { { '~' }, { N_ ("Water") } },
  [MC_PIECE_CRYSTAL] = { { U'◆' }, { N_ ("Crystal") } },
  [MC_PIECE_MIRROR] = { { '/', '\\' },
                        { N_ ("Mirror leaning right"), N_ ("Mirror leaning left") } },
  [MC_PIECE_GROWTH] = { { U'♣' }, { N_ ("Growth") } },
  [MC_PIECE_LIT_BEACON] = { { U'△', U'▷', U'▽', U'◁' },
                            { N_ ("Lit beacon"), N_ ("Lit beacon"), N_ ("Lit beacon"),
                              N_ ("Lit beacon") } },
};

gunichar
mc_cell_to_symbol (McCell cell)
{
  if (cell.piece == MC_PIECE_PORTAL)
    return '1' + cell.variant % MC_PORTAL_DIGITS;
  return kinds[cell.piece].symbols[cell.variant];
}

gboolean
mc_cell_from_symbol (gunichar symbol, McCell *cell)
{
  if (symbol >= '1' && symbol <= '9')
    {
      *cell = MC_CELL (MC_PIECE_PORTAL, symbol - '1');
      return TRUE;
    }
  if (symbol == U'▶' || symbol == U'◀')
    {
      *cell = MC_CELL (MC_PIECE_LAMP, symbol == U'▶' ? MC_RIGHT : MC_LEFT);
      return TRUE;
    }
  for (int piece = 0; piece < MC_N_PIECES; piece++)
    for (int variant = 0; variant < MC_N_DIRECTIONS && kinds[piece].symbols[variant] != 0;
         variant++)
      if (kinds[piece].symbols[variant] == symbol)
        {
          *cell = MC_CELL (piece, variant);
          return TRUE;
        }
  return FALSE;
}

char *
mc_cell_describe (McCell cell)
{
  if (cell.piece == MC_PIECE_PORTAL)
    return g_strdup_printf (_ ("Portal %d"), cell.variant % MC_PORTAL_DIGITS + 1);
  return g_strdup (_ (kinds[cell.piece].names[cell.variant]));
}

const char *
mc_direction_to_string (McDirection direction)
{
  static const char *const names[] = { "UP", "RIGHT", "DOWN", "LEFT" };

  return names[direction];
}
