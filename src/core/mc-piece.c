#include "mc-piece.h"

#include <glib/gi18n.h>

/* clang-format off */
const McPieceInfo mc_pieces[MC_N_PIECES] = {
  [MC_PIECE_WALL] = {
    "rock", MC_VARIANT_NONE, { U'█' }, { N_ ("Rock") },
    MC_OPTICS_BLOCK, MC_TRAIT_IN_LEVELS | MC_TRAIT_CLASSIC | MC_TRAIT_GROUND,
    { 1, N_ ("Rock"), "W", N_ ("Rock stops the beam. The right button erases.") },
    { 3, N_ ("Rock stops the beam.") },
  },
  [MC_PIECE_FLOOR] = {
    "floor", MC_VARIANT_NONE, { '.' }, { N_ ("Floor") },
    MC_OPTICS_PASS, MC_TRAIT_IN_LEVELS | MC_TRAIT_CLASSIC | MC_TRAIT_GROUND,
    { 2, N_ ("Floor"), "E", N_ ("The player can put mirrors only on floor.") },
  },
  [MC_PIECE_LAMP] = {
    "lamp", MC_VARIANT_DIRECTION, { U'▲', U'►', U'▼', U'◄' },
    { N_ ("Lamp pointing up"), N_ ("Lamp pointing right"), N_ ("Lamp pointing down"),
      N_ ("Lamp pointing left") },
    MC_OPTICS_SHINE, MC_TRAIT_IN_LEVELS | MC_TRAIT_CLASSIC | MC_TRAIT_NEVER_DIMMED | MC_TRAIT_LISTED,
    { 3, N_ ("Lamp"), "A", N_ ("The beam starts here. Click it again to turn it.") },
    { 1, N_ ("The lamp sends out the beam.") },
  },
  [MC_PIECE_TARGET] = {
    "target", MC_VARIANT_DIRECTION, { U'△', U'▷', U'▽', U'◁' },
    { N_ ("Target for a beam going up"), N_ ("Target for a beam going right"),
      N_ ("Target for a beam going down"), N_ ("Target for a beam going left") },
    MC_OPTICS_SWALLOW,
    MC_TRAIT_IN_LEVELS | MC_TRAIT_CLASSIC | MC_TRAIT_GOAL | MC_TRAIT_SHOWS_IN_THE_DARK
      | MC_TRAIT_NEVER_DIMMED | MC_TRAIT_LISTED,
    { 4, N_ ("Target"), "T", N_ ("The beam must enter its open side. Click it again to turn it.") },
    { 2, N_ ("The target takes only a beam that follows its arrow.") },
  },
  [MC_PIECE_FIXED_MIRROR] = {
    "mirror", MC_VARIANT_SLANT, { U'╱', U'╲' },
    { N_ ("Fixed mirror leaning right"), N_ ("Fixed mirror leaning left") },
    MC_OPTICS_REFLECT, MC_TRAIT_IN_LEVELS | MC_TRAIT_CLASSIC,
    { 5, N_ ("Mirror"), "M", N_ ("The player cannot move this mirror. Click it again to turn it.") },
    { 5, N_ ("A fixed mirror cannot be moved.") },
  },
  [MC_PIECE_WATER] = {
    "water", MC_VARIANT_NONE, { '~' }, { N_ ("Water") },
    MC_OPTICS_PASS, MC_TRAIT_IN_LEVELS | MC_TRAIT_GROUND,
    { 6, N_ ("Water"), "Q", N_ ("The beam crosses water, but no mirror stands in it.") },
    { 6, N_ ("Water lets the beam pass but holds no mirror.") },
  },
  [MC_PIECE_CRYSTAL] = {
    "crystal", MC_VARIANT_NONE, { U'◆' }, { N_ ("Crystal") },
    MC_OPTICS_PASS,
    MC_TRAIT_IN_LEVELS | MC_TRAIT_GOAL | MC_TRAIT_SHOWS_IN_THE_DARK | MC_TRAIT_NEVER_DIMMED
      | MC_TRAIT_LISTED,
    { 7, N_ ("Crystal"), "C", N_ ("The beam must light every crystal on its way to the target.") },
    { 7, N_ ("The beam must pass through every crystal.") },
  },
  [MC_PIECE_PORTAL] = {
    "portal", MC_VARIANT_DIGIT, { '1' }, { N_ ("Portal %d") },
    MC_OPTICS_JUMP, MC_TRAIT_IN_LEVELS | MC_TRAIT_LISTED,
    { 8, N_ ("Portal"), "P", N_ ("Place two. The beam enters one and leaves the other.") },
    { 8, N_ ("The beam leaves by the other portal of the same number.") },
  },
  [MC_PIECE_MIRROR] = {
    "mirror", MC_VARIANT_SLANT, { '/', '\\' },
    { N_ ("Mirror leaning right"), N_ ("Mirror leaning left") },
    MC_OPTICS_REFLECT, MC_TRAIT_PLAYERS | MC_TRAIT_NEVER_DIMMED,
    .rule = { 4, N_ ("Your mirrors reflect on both faces.") },
  },
  [MC_PIECE_GROWTH] = {
    "growth", MC_VARIANT_NONE, { U'♣' }, { N_ ("Growth") },
    MC_OPTICS_BLOCK,
  },
  [MC_PIECE_LIT_BEACON] = {
    "beacon", MC_VARIANT_DIRECTION, { U'△', U'▷', U'▽', U'◁' },
    { N_ ("Lit beacon"), N_ ("Lit beacon"), N_ ("Lit beacon"), N_ ("Lit beacon") },
    MC_OPTICS_PASS, MC_TRAIT_NEVER_DIMMED,
  },
};
/* clang-format on */

McCell
mc_piece_sample (McPiece piece)
{
  return MC_CELL (piece, mc_pieces[piece].variants == MC_VARIANT_DIRECTION ? MC_RIGHT : 0);
}

gunichar
mc_cell_to_symbol (McCell cell)
{
  const McPieceInfo *info = &mc_pieces[cell.piece];

  return info->variants == MC_VARIANT_DIGIT ? info->symbols[0] + cell.variant % MC_PORTAL_DIGITS
                                            : info->symbols[cell.variant];
}

/* Returns: the variant of @info that @symbol stands for, or -1. */
static int
find_variant (const McPieceInfo *info, gunichar symbol)
{
  if (info->variants == MC_VARIANT_DIGIT)
    return symbol - info->symbols[0] < MC_PORTAL_DIGITS ? (int) (symbol - info->symbols[0]) : -1;
  for (int variant = 0; variant < MC_N_DIRECTIONS && info->symbols[variant] != 0; variant++)
    if (info->symbols[variant] == symbol)
      return variant;
  return -1;
}

gboolean
mc_cell_from_symbol (gunichar symbol, McCell *cell)
{
  gboolean is_known = FALSE;

  if (symbol == U'▶' || symbol == U'◀')
    symbol = symbol == U'▶' ? U'►' : U'◄';
  /* Of two pieces with one symbol, a level means its own. */
  for (McPiece piece = 0; piece < MC_N_PIECES; piece++)
    {
      const int variant = find_variant (&mc_pieces[piece], symbol);

      if (variant < 0)
        continue;
      is_known = TRUE;
      *cell = MC_CELL (piece, variant);
      if (mc_cell_has_trait (*cell, MC_TRAIT_IN_LEVELS))
        break;
    }
  return is_known;
}

char *
mc_cell_describe (McCell cell)
{
  const McPieceInfo *info = &mc_pieces[cell.piece];
  const gboolean has_digit = info->variants == MC_VARIANT_DIGIT;
  const char digit[] = { (char) ('1' + cell.variant % MC_PORTAL_DIGITS), '\0' };
  GString *name = g_string_new (_ (info->names[has_digit ? 0 : cell.variant]));

  g_string_replace (name, "%d", digit, 1);
  return g_string_free (name, FALSE);
}

const char *
mc_direction_to_string (McDirection direction)
{
  static const char *const names[] = { "UP", "RIGHT", "DOWN", "LEFT" };

  return names[direction];
}
