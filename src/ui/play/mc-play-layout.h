/* Where the parts of the play view go. All float over the board, which keeps clear of a band at
 * the top and one at the bottom. Those depend on the window, the font and the level, and never on
 * what is open, so the board stays where it is. */
#pragma once

#include "mc-board.h"
#include "mc-play-context.h"

typedef struct
{
  McBoard *board;
  GtkWidget *message, *hint_card, *key_card, *counters, *dock;
  GtkWidget *banner, *panel; /* (nullable): in place of the message, and of the dock and counters */
} McPlayParts;

void mc_play_layout_allocate (const McPlayParts *parts, const McPlayContext *context, int width,
                              int height);
