/* The play view's actions and their keys. McBoardInput does the same for the board's own signals.
 */
#pragma once

#include "mc-play-layout.h"
#include "mc-play-words.h"

#define MC_TYPE_PLAY_INPUT (mc_play_input_get_type ())
G_DECLARE_FINAL_TYPE (McPlayInput, mc_play_input, MC, PLAY_INPUT, GObject)

/* Borrows all three. */
McPlayInput *mc_play_input_new (const McPlayContext *context, const McPlayParts *parts,
                                McPlayWords *words);

/* Gives @widget the `play.` actions, and the `plan.` actions of McPlanningAids. */
void mc_play_input_share_actions (McPlayInput *self, GtkWidget *widget);

/* Returns: (transfer full): the keys of those actions. */
GtkEventController *mc_play_input_create_keys (void);

/* Closes a card, puts the carried piece back or puts the pencil away.
 * Returns: FALSE if there is none of them. */
gboolean mc_play_input_cancel (McPlayInput *self);

/* Call when the attempt has changed, also in mid-sweep, or, if @is_new, is another. */
void mc_play_input_follow_attempt (McPlayInput *self, gboolean is_new);

void mc_play_input_update_marks (McPlayInput *self);
