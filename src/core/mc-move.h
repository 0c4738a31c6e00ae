/* What the player asks of an attempt, and the changes to the ground that come of it. */
#pragma once

#include "mc-grid.h"
#include "mc-placements.h"

typedef enum
{
  /* Floor gets `piece` as `/`, which turns to `\`, which is removed. Where the rules allow, it
   * also turns the lamp or a fixed mirror. Clicks in a row on one cell are one move and one undo
   * step. */
  MC_MOVE_CLICK,
  MC_MOVE_TURN, /* counts with the clicks on its cell, but never removes */
  MC_MOVE_PLACE,
  MC_MOVE_REMOVE,
  MC_MOVE_SHIFT,   /* the piece at `at` goes to `to` */
  MC_MOVE_BLAST,   /* spends sparks to turn what stops the beam into floor */
  MC_MOVE_RESTART, /* takes every piece back; one undo step, but not counted as a move */
} McMoveKind;

typedef struct
{
  McMoveKind kind;
  McPoint at, to;
  McCell piece; /* to place; a click that names none of the player's places a mirror */
} McMove;

static inline McPoint
mc_move_get_destination (McMove self)
{
  return self.kind == MC_MOVE_SHIFT ? self.to : self.at;
}

/* Returns: the sparks that it takes to blast @cell, or 0 if none can. */
int mc_blast_cost (McCell cell);

/* Puts @cell into *@changes, the placements that differ from @ground. */
void mc_changes_record (GBytes **changes, const McGrid *ground, McPoint at, McCell cell);

/* Returns: (transfer full): @changes after the move, which leaves @result at its destination. */
GBytes *mc_changes_after_move (GBytes *changes, const McGrid *ground, McMove move, McCell result);
