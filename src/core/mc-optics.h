/* What a cell does to light. The beam and the solver both ask here. */
#pragma once

#include "mc-piece.h"

/* The light that leaves a cell. */
typedef struct
{
  McLightColor straight;
  McLightColor turned;
  McDirection turn;       /* the way that `turned` goes */
  guint is_blocked : 1;   /* the light stops before the cell */
  guint is_swallowed : 1; /* by a target */
  guint jumps : 1;        /* `straight` leaves from the cell's twin */
  guint joins_lamp : 1;   /* `straight` goes on as part of the lamp's own light */
  guint is_switch : 1;    /* it opens the doors whose variant is the cell's */
  guint is_door : 1;      /* all this holds only while it is open; until then it blocks */
} McOutgoing;

static inline McOutgoing
mc_optics (McCell cell, McDirection direction, McLightColor color)
{
  const McDirection turn = mc_direction_reflect (direction, cell.variant);

  switch (mc_pieces[cell.piece].optics)
    {
    case MC_OPTICS_BLOCK:
      return (McOutgoing){ .is_blocked = TRUE };
    case MC_OPTICS_SHINE:
      return (McOutgoing){ color, .joins_lamp = cell.variant == direction };
    case MC_OPTICS_SWALLOW:
      return cell.variant == direction ? (McOutgoing){ .is_swallowed = TRUE }
                                       : (McOutgoing){ color };
    case MC_OPTICS_REFLECT:
      return (McOutgoing){ .turned = color, turn };
    case MC_OPTICS_JUMP:
      return (McOutgoing){ color, .jumps = TRUE };
    case MC_OPTICS_SPLIT:
      return (McOutgoing){ color, color, turn };
    case MC_OPTICS_SEPARATE:
      return (McOutgoing){ color & ~cell.color, color & cell.color, turn };
    case MC_OPTICS_FILTER:
      return (McOutgoing){ color & cell.color };
    case MC_OPTICS_SWITCH:
      return (McOutgoing){ color, .is_switch = TRUE };
    case MC_OPTICS_DOOR:
      return (McOutgoing){ color, .is_door = TRUE };
    case MC_OPTICS_PASS:
      break;
    }
  return (McOutgoing){ color };
}

static inline McLightColor
mc_lamp_color (McCell lamp)
{
  return lamp.color != MC_NO_COLOR ? lamp.color : MC_WHITE;
}
