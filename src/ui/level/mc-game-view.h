/* A game below its page's header: the play view, the win that it leads to, and the ending of a
 * chapter or a pack in the view's place. */
#pragma once

#include "mc-game.h"
#include "mc-play-view.h"

#define MC_TYPE_GAME_VIEW (mc_game_view_get_type ())
G_DECLARE_FINAL_TYPE (McGameView, mc_game_view, MC, GAME_VIEW, GtkBox)

/* Takes a reference. */
void mc_game_view_set_game (McGameView *self, McGame *game);

/* For a page that is built again round the same game: an ending that is due stays due. */
void mc_game_view_succeed (McGameView *self, McGameView *old);

/* Returns: (transfer none) */
McPlayView *mc_game_view_get_play_view (McGameView *self);
