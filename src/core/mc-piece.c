#include "mc-piece.h"

#include <glib/gi18n.h>

#define ANY_COLOR_OR_NONE 0xFFU
#define PRIMARIES (1U << MC_RED | 1U << MC_GREEN | 1U << MC_BLUE)
#define ALL_BUT_WHITE (PRIMARIES | 1U << MC_YELLOW | 1U << MC_MAGENTA | 1U << MC_CYAN)
#define IN_LEGEND (MC_TRAIT_IN_LEVELS | MC_TRAIT_LETTERED)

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
    { 1, N_ ("A lamp sends out a beam, and lets light pass.") },
    ANY_COLOR_OR_NONE,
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
    ANY_COLOR_OR_NONE,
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
    ANY_COLOR_OR_NONE,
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
  [MC_PIECE_SPLITTER] = {
    "splitter", MC_VARIANT_SLANT, { U'⟋', U'⟍' },
    { N_ ("Splitter leaning right"), N_ ("Splitter leaning left") },
    MC_OPTICS_SPLIT, MC_TRAIT_PLAYERS | MC_TRAIT_NEVER_DIMMED | MC_TRAIT_ENDS_SINGLE_BEAM,
    .rule = { 9, N_ ("A splitter turns the light and also lets it through.") },
  },
  [MC_PIECE_FIXED_SPLITTER] = {
    "splitter", MC_VARIANT_SLANT, { 'S', 'S' },
    { N_ ("Fixed splitter leaning right"), N_ ("Fixed splitter leaning left") },
    MC_OPTICS_SPLIT, IN_LEGEND | MC_TRAIT_ENDS_SINGLE_BEAM,
    { 9, N_ ("Splitter"), "X",
      N_ ("It turns the light and also lets it through. Click it again to turn it.") },
    { 10, N_ ("A fixed splitter turns the light and also lets it through.") },
  },
  [MC_PIECE_PRISM] = {
    "prism", MC_VARIANT_SLANT, { U'⧸', U'⧹' },
    { N_ ("Prism leaning right"), N_ ("Prism leaning left") },
    MC_OPTICS_SEPARATE, MC_TRAIT_PLAYERS | MC_TRAIT_NEVER_DIMMED | MC_TRAIT_ENDS_SINGLE_BEAM,
    .rule = { 11, N_ ("A prism turns its own colour and lets the rest through.") },
    PRIMARIES,
  },
  [MC_PIECE_FIXED_PRISM] = {
    "prism", MC_VARIANT_SLANT, { 'P', 'P' },
    { N_ ("Fixed prism leaning right"), N_ ("Fixed prism leaning left") },
    MC_OPTICS_SEPARATE, IN_LEGEND | MC_TRAIT_ENDS_SINGLE_BEAM,
    { 10, N_ ("Prism"), "Y",
      N_ ("It turns its own colour and lets the rest through. Click it again to turn it.") },
    { 12, N_ ("A fixed prism turns its own colour and lets the rest through.") },
    PRIMARIES,
  },
  [MC_PIECE_FILTER] = {
    "filter", MC_VARIANT_NONE, { 'F' }, { N_ ("Filter") },
    MC_OPTICS_FILTER, IN_LEGEND | MC_TRAIT_ENDS_SINGLE_BEAM,
    { 11, N_ ("Filter"), "G", N_ ("It lets through only the light of its colour.") },
    { 13, N_ ("A filter lets through only the light of its colour.") },
    ALL_BUT_WHITE,
  },
  [MC_PIECE_BAT] = {
    "bat", MC_VARIANT_NONE, { 'B' }, { N_ ("Bat") },
    MC_OPTICS_PASS,
    IN_LEGEND | MC_TRAIT_MUST_STAY_DARK | MC_TRAIT_SHOWS_IN_THE_DARK | MC_TRAIT_NEVER_DIMMED,
    { 14, N_ ("Bat"), "J", N_ ("Light wakes it, and then the level is not won.") },
    { 16, N_ ("No light may touch a bat.") },
  },
  [MC_PIECE_SWITCH] = {
    "switch", MC_VARIANT_NUMBER, { 'W', 'W', 'W', 'W' }, { N_ ("Switch %d") },
    MC_OPTICS_SWITCH, IN_LEGEND,
    { 12, N_ ("Switch"), "U", N_ ("While light is on it, the doors of its number are open.") },
    { 14, N_ ("Light on a switch opens the doors of its number.") },
  },
  [MC_PIECE_DOOR] = {
    "door", MC_VARIANT_NUMBER, { 'D', 'D', 'D', 'D' }, { N_ ("Door %d") },
    MC_OPTICS_DOOR, IN_LEGEND | MC_TRAIT_ENDS_SINGLE_BEAM,
    { 13, N_ ("Door"), "D", N_ ("It stops the light until a switch of its number is lit.") },
    { 15, N_ ("A door stops the light while it is shut.") },
  },
  [MC_PIECE_SEAL] = {
    "seal", MC_VARIANT_NONE, { 'X' }, { N_ ("Seal") },
    MC_OPTICS_BLOCK, MC_TRAIT_NEVER_DIMMED,
  },
  [MC_PIECE_MASONRY] = {
    "masonry", MC_VARIANT_NONE, { U'█' }, { N_ ("Wall of a room") },
    MC_OPTICS_BLOCK,
  },
  [MC_PIECE_VAULT] = {
    "vault", MC_VARIANT_TOOL, { 'V', 'V', 'V' },
    { N_ ("Door that the ice tongs open"), N_ ("Door that the splitter opens"), N_ ("Door that the prism opens") },
    MC_OPTICS_BLOCK, MC_TRAIT_SHOWS_IN_THE_DARK | MC_TRAIT_NEVER_DIMMED,
  },
  [MC_PIECE_GREAT_OAK] = {
    "oak", MC_VARIANT_NONE, { 'O' }, { N_ ("Great oak") },
    MC_OPTICS_BLOCK, MC_TRAIT_NEVER_DIMMED,
  },
};
/* clang-format on */

McCell
mc_piece_sample (McPiece piece)
{
  const McPieceInfo *info = &mc_pieces[piece];

  return (McCell){ piece, info->variants == MC_VARIANT_DIRECTION ? MC_RIGHT : 0,
                   .color = MAX (g_bit_nth_lsf (info->colors, -1), MC_NO_COLOR) };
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

      if (variant < 0 || g_unichar_isalpha (symbol))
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
  const gboolean has_digit =
      info->variants == MC_VARIANT_DIGIT || info->variants == MC_VARIANT_NUMBER;
  const char digit[] = { (char) ('1' + cell.variant % MC_PORTAL_DIGITS), '\0' };
  g_autoptr (GString) name = g_string_new (_ (info->names[has_digit ? 0 : cell.variant]));

  g_string_replace (name, "%d", digit, 1);
  if (cell.color == MC_NO_COLOR)
    return g_strdup (name->str);
  /* Translators: a piece, then its colour as a noun: "Lamp pointing up, red". */
  return g_strdup_printf (C_ ("piece and colour", "%s, %s"), name->str,
                          mc_light_color_name (cell.color));
}

const char *
mc_direction_to_string (McDirection direction)
{
  static const char *const names[] = { "UP", "RIGHT", "DOWN", "LEFT" };

  return names[direction];
}

static const char *const color_words[] = {
  [MC_RED] = NC_ ("colour", "red"),         [MC_GREEN] = NC_ ("colour", "green"),
  [MC_BLUE] = NC_ ("colour", "blue"),       [MC_YELLOW] = NC_ ("colour", "yellow"),
  [MC_MAGENTA] = NC_ ("colour", "magenta"), [MC_CYAN] = NC_ ("colour", "cyan"),
  [MC_WHITE] = NC_ ("colour", "white"),
};

const char *
mc_light_color_word (McLightColor color)
{
  return color_words[color];
}

const char *
mc_light_color_name (McLightColor color)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "colour", color_words[color]);
}
