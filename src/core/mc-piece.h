/* The pieces. One table, in mc-piece.c, says all that the rest of the game knows about each. */
#pragma once

#include "mc-geometry.h"

/* The order means nothing, but a zeroed cell is rock. */
typedef enum
{
  MC_PIECE_WALL = 0,
  MC_PIECE_FLOOR,
  MC_PIECE_LAMP,
  MC_PIECE_TARGET,
  MC_PIECE_FIXED_MIRROR,
  MC_PIECE_WATER,
  MC_PIECE_CRYSTAL,
  MC_PIECE_PORTAL,
  MC_PIECE_MIRROR,
  MC_PIECE_GROWTH,     /* blocks like a wall until a spark clears it */
  MC_PIECE_LIT_BEACON, /* a target of the Endless Cave, once reached */
  MC_PIECE_SPLITTER,
  MC_PIECE_FIXED_SPLITTER,
  MC_PIECE_PRISM,
  MC_PIECE_FIXED_PRISM,
  MC_PIECE_FILTER,
  MC_PIECE_BAT,
  MC_PIECE_SWITCH,
  MC_PIECE_DOOR,
  MC_PIECE_SEAL,      /* shuts a crystal in until a spark breaks it */
  MC_PIECE_MASONRY,   /* the wall of a room in the Endless Cave */
  MC_PIECE_VAULT,     /* the door in a vault's wall; its variant is the McCaveTool that opens it */
  MC_PIECE_GREAT_OAK, /* one cell of that landmark's tree */
  MC_N_PIECES
} McPiece;

#define MC_PORTAL_DIGITS 9
#define MC_DOOR_NUMBERS 4

/* A set of the three primaries. */
typedef enum
{
  MC_NO_COLOR,
  MC_RED = 1,
  MC_GREEN = 2,
  MC_BLUE = 4,
  MC_YELLOW = MC_RED | MC_GREEN,
  MC_MAGENTA = MC_RED | MC_BLUE,
  MC_CYAN = MC_GREEN | MC_BLUE,
  MC_WHITE = MC_RED | MC_GREEN | MC_BLUE,
} McLightColor;

/* A cell's look is plain rock, as in every level, or a climate on a scale from snow to desert. */
#define MC_LOOK_PLAIN 0
#define MC_LOOK_COLDEST 1
#define MC_LOOK_FIRST_TEMPERATE 77 /* 0.3 of the scale */
#define MC_LOOK_FIRST_DESERT 179   /* 0.7 */
#define MC_LOOK_HOTTEST 255

typedef struct
{
  guint8 piece;   /* McPiece */
  guint8 variant; /* see McVariantKind */
  guint8 look;
  guint8 color; /* McLightColor */
} McCell;

#define MC_CELL(piece, variant) ((McCell){ (guint8) (piece), (guint8) (variant) })

/* What a cell's variant holds. */
typedef enum
{
  MC_VARIANT_NONE,
  MC_VARIANT_DIRECTION,
  MC_VARIANT_SLANT,
  MC_VARIANT_DIGIT,  /* the number of a pair, from 0; its symbols repeat after nine */
  MC_VARIANT_NUMBER, /* of a switch and its doors, from 0 */
  MC_VARIANT_TOOL,
} McVariantKind;

/* What a piece does to light; mc_optics() has the rules. */
typedef enum
{
  MC_OPTICS_PASS = 1,
  MC_OPTICS_BLOCK,
  MC_OPTICS_SHINE,
  MC_OPTICS_SWALLOW,
  MC_OPTICS_REFLECT,
  MC_OPTICS_JUMP,
  MC_OPTICS_SPLIT,
  MC_OPTICS_SEPARATE,
  MC_OPTICS_FILTER,
  MC_OPTICS_SWITCH,
  MC_OPTICS_DOOR,
} McOpticsKind;

typedef enum
{
  MC_TRAIT_IN_LEVELS = 1 << 0,
  MC_TRAIT_PLAYERS = 1 << 1, /* the player puts it on floor, and may turn and move it */
  MC_TRAIT_CLASSIC = 1 << 2, /* allowed in a classic puzzle */
  MC_TRAIT_GOAL = 1 << 3,    /* a win needs it to be content */
  MC_TRAIT_SHOWS_IN_THE_DARK = 1 << 4,
  MC_TRAIT_NEVER_DIMMED = 1 << 5,
  MC_TRAIT_GROUND = 1 << 6,   /* painted as ground; every other piece has a shape in mc-shapes.c */
  MC_TRAIT_LISTED = 1 << 7,   /* mc_grid_survey() keeps track of it */
  MC_TRAIT_LETTERED = 1 << 8, /* a level file has no symbol for it, only a legend */
  MC_TRAIT_ENDS_SINGLE_BEAM = 1 << 9,
  MC_TRAIT_MUST_STAY_DARK = 1 << 10,
} McPieceTraits;

/* Texts are untranslated. Places count from 1, and are 0 for a piece that is not listed. */
typedef struct
{
  const char *word; /* in files and JSON */
  McVariantKind variants;
  gunichar symbols[MC_N_DIRECTIONS];  /* by variant */
  const char *names[MC_N_DIRECTIONS]; /* likewise; a piece with a number has one, with %d in it */
  McOpticsKind optics;
  McPieceTraits traits;
  struct
  {
    int place;
    const char *name, *key, *advice;
  } toolbox;
  struct
  {
    int place;
    const char *text;
  } rule;       /* in the key of a printed page */
  guint colors; /* a bit for each McLightColor that it may have; 0 if it never has one */
} McPieceInfo;

extern const McPieceInfo mc_pieces[MC_N_PIECES];

static inline gboolean
mc_cell_has_trait (McCell cell, McPieceTraits trait)
{
  return (mc_pieces[cell.piece].traits & trait) != 0;
}

/* Compares the pieces, whatever their looks. */
static inline gboolean
mc_cell_equal (McCell a, McCell b)
{
  return a.piece == b.piece && a.variant == b.variant && a.color == b.color;
}

/* @piece as an icon shows it. */
McCell mc_piece_sample (McPiece piece);

gunichar mc_cell_to_symbol (McCell cell);

/* Knows every symbol but the letters that mc_cell_to_symbol() gives, and `▶ ◀` for `► ◄`. */
gboolean mc_cell_from_symbol (gunichar symbol, McCell *cell);

/* Returns: (transfer full): the translated name, such as "Lamp pointing right". */
char *mc_cell_describe (McCell cell);

/* Returns: "UP", "RIGHT", "DOWN" or "LEFT", as in JSON. */
const char *mc_direction_to_string (McDirection direction);

/* Returns: "red" and so on, as in files and JSON; NULL for no colour. */
const char *mc_light_color_word (McLightColor color);

/* Returns: the translated noun. */
const char *mc_light_color_name (McLightColor color);
