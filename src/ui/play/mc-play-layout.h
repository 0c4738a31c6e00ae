/* The play view's widgets: which of them show, and where. All float over the board, which keeps
 * clear of a band at the top and one at the bottom. The bands depend on the window, the font and
 * the level alone, so nothing that opens moves the cave. */
#pragma once

#include "mc-board.h"
#include "mc-counters.h"
#include "mc-hint-card.h"
#include "mc-key-card.h"
#include "mc-play-dock.h"

typedef struct
{
  McBoard *board;
  GtkLabel *message;
  McHintCard *hint_card;
  McKeyCard *key_card;
  McCounters *counters;
  McPlayDock *dock;
} McPlayParts;

#define MC_TYPE_PLAY_LAYOUT (mc_play_layout_get_type ())
G_DECLARE_FINAL_TYPE (McPlayLayout, mc_play_layout, MC, PLAY_LAYOUT, GtkWidget)

/* Borrows @context. Returns: (transfer floating) */
McPlayLayout *mc_play_layout_new (const McPlayContext *context);

/* Returns: (transfer none) */
const McPlayParts *mc_play_layout_get_parts (McPlayLayout *self);

/* The hint or the key; never both. */
gboolean mc_play_layout_has_open_card (McPlayLayout *self);

/* Shows @banner in place of the message and @panel in place of the dock, both (transfer floating).
 */
void mc_play_layout_show_win (McPlayLayout *self, GtkWidget *banner, GtkWidget *panel);
void mc_play_layout_remove_win (McPlayLayout *self);
