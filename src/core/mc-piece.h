/* The pieces: each one's symbol, name and effect on the beam. A new piece starts here. */
#pragma once

#include "mc-geometry.h"

typedef enum
{
  MC_PIECE_WALL,
  MC_PIECE_FLOOR,
  MC_PIECE_LAMP,
  MC_PIECE_TARGET,
  MC_PIECE_FIXED_MIRROR,
  MC_PIECE_WATER,
  MC_PIECE_CRYSTAL,
  MC_PIECE_PORTAL,
  /* The rest never stand in a level file. */
  MC_PIECE_MIRROR,     /* the player's, on floor */
  MC_PIECE_GROWTH,     /* blocks like a wall until a spark clears it */
  MC_PIECE_LIT_BEACON, /* a target of the Endless Cave, once reached */
  MC_N_PIECES
} McPiece;

#define MC_PORTAL_DIGITS 9

/* A cell's look is plain rock, as in every level, or a climate on a scale from snow to desert. */
#define MC_LOOK_PLAIN 0
#define MC_LOOK_COLDEST 1
#define MC_LOOK_FIRST_TEMPERATE 77 /* 0.3 of the scale */
#define MC_LOOK_FIRST_DESERT 179   /* 0.7 */
#define MC_LOOK_HOTTEST 255

typedef struct
{
  guint8 piece; /* McPiece */
  /* The McDirection of a lamp, target or beacon, or a mirror's McSlant. For a portal, the number of
   * its pair, from 0; the digits repeat after nine pairs. */
  guint8 variant;
  guint8 look;
} McCell;

#define MC_CELL(piece, variant) ((McCell){ (guint8) (piece), (guint8) (variant), MC_LOOK_PLAIN })

typedef enum
{
  MC_EFFECT_PASS,
  MC_EFFECT_BLOCK,  /* the beam stops before the cell */
  MC_EFFECT_TURN,   /* by the slant in the cell's variant */
  MC_EFFECT_JUMP,   /* to the portal's twin */
  MC_EFFECT_ARRIVE, /* ends in a target */
  MC_EFFECT_LOOP,   /* ends in the lamp */
} McEffect;

/* What @cell does to a beam that travels in @direction. */
static inline McEffect
mc_cell_effect (McCell cell, McDirection direction)
{
  switch ((McPiece) cell.piece)
    {
    case MC_PIECE_WALL:
    case MC_PIECE_GROWTH:
      return MC_EFFECT_BLOCK;
    case MC_PIECE_FIXED_MIRROR:
    case MC_PIECE_MIRROR:
      return MC_EFFECT_TURN;
    case MC_PIECE_PORTAL:
      return MC_EFFECT_JUMP;
    case MC_PIECE_TARGET:
      return cell.variant == direction ? MC_EFFECT_ARRIVE : MC_EFFECT_PASS;
    case MC_PIECE_LAMP:
      return cell.variant == direction ? MC_EFFECT_LOOP : MC_EFFECT_PASS;
    default:
      return MC_EFFECT_PASS;
    }
}

/* Whether the fog never hides @cell. */
static inline gboolean
mc_cell_shows_in_the_dark (McCell cell)
{
  return cell.piece == MC_PIECE_TARGET || cell.piece == MC_PIECE_CRYSTAL;
}

/* Whether a grid keeps count of pieces like @cell. */
static inline gboolean
mc_cell_is_landmark (McCell cell)
{
  const guint landmarks =
      1U << MC_PIECE_LAMP | 1U << MC_PIECE_TARGET | 1U << MC_PIECE_CRYSTAL | 1U << MC_PIECE_PORTAL;

  return (landmarks >> cell.piece & 1U) != 0;
}

/* Compares the pieces, whatever their looks. */
static inline gboolean
mc_cell_equal (McCell a, McCell b)
{
  return a.piece == b.piece && a.variant == b.variant;
}

gunichar mc_cell_to_symbol (McCell cell);

/* Knows every symbol that mc_cell_to_symbol() gives, and `▶ ◀` for `► ◄`. */
gboolean mc_cell_from_symbol (gunichar symbol, McCell *cell);

/* Returns: (transfer full): the translated name, such as "Lamp pointing right". */
char *mc_cell_describe (McCell cell);

/* Returns: "UP", "RIGHT", "DOWN" or "LEFT", as in JSON. */
const char *mc_direction_to_string (McDirection direction);
