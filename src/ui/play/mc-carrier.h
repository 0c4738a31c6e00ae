/* The piece that the player is sweeping, by pointer or by keys, and what is said about it. */
#pragma once

#include "mc-play-words.h"

typedef struct _McCarrier McCarrier;

/* Borrows both. */
McCarrier *mc_carrier_new (const McPlayContext *context, McPlayWords *words);
void mc_carrier_free (McCarrier *self);

/* Lifts the piece at @at, or places @piece there. Returns: FALSE if the rules allow neither. */
gboolean mc_carrier_lift (McCarrier *self, McPoint at, McCell piece, gboolean by_keys);

/* Returns: where the piece is, or MC_NOWHERE if none is carried. */
McPoint mc_carrier_get_place (McCarrier *self);
gboolean mc_carrier_follows_cursor (McCarrier *self);

/* These do nothing unless a piece is carried. */
void mc_carrier_move (McCarrier *self, McPoint hand);
void mc_carrier_turn (McCarrier *self);
void mc_carrier_put_down (McCarrier *self);

/* Returns: where it stood before, or MC_NOWHERE. */
McPoint mc_carrier_put_back (McCarrier *self);
