/* The next step towards a win from the player's position. Safe in threads. */
#pragma once

#include "mc-solver.h"

typedef enum
{
  MC_HINT_NONE, /* already won, or there is no way to win */
  MC_HINT_TIMEOUT,
  MC_HINT_PLACE,      /* put `cell` at `at` */
  MC_HINT_TURN,       /* the piece at `at` should be turned to be `cell` */
  MC_HINT_IN_THE_WAY, /* the piece at `at` sends light the wrong way, or is of the wrong kind */
  MC_HINT_TAKE_BACK,  /* the piece at `at` is unused, and needed elsewhere */
} McHintKind;

typedef struct
{
  McHintKind kind;
  McPoint at;
  McCell cell;
} McHint;

/* @grid holds the player's pieces, and the stock in @options includes them. The step keeps as
 * much of the player's work as can still win. A piece to place lies on the present light, so it
 * gives away nothing in the dark. Following hints always ends in a win. */
McHint mc_hint_find (const McGrid *grid, const McSolveOptions *options, GCancellable *cancellable);

/* The same towards the win with the fewest pieces that is closest to the player's, who may have
 * another win on @grid already. */
McHint mc_hint_find_towards_par (const McGrid *grid, const McSolveOptions *options,
                                 GCancellable *cancellable);

typedef McHint (*McHintFunc) (const McGrid *grid, const McSolveOptions *options,
                              GCancellable *cancellable);
