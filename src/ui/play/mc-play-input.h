/* The play view's actions and their keys. McBoardInput does the same for the board's own signals.
 */
#pragma once

#include "mc-hint-card.h"
#include "mc-play-words.h"

#define MC_TYPE_PLAY_INPUT (mc_play_input_get_type ())
G_DECLARE_FINAL_TYPE (McPlayInput, mc_play_input, MC, PLAY_INPUT, GObject)

/* Borrows all five. */
McPlayInput *mc_play_input_new (const McPlayContext *context, McBoard *board, McStockBar *stock_bar,
                                McHintCard *hint_card, McPlayWords *words);

/* Gives @widget_class the `play.` actions. Its @activate calls mc_play_input_activate(). */
void mc_play_input_install_actions (GtkWidgetClass *widget_class,
                                    GtkWidgetActionActivateFunc activate);
void mc_play_input_activate (McPlayInput *self, const char *action);

/* Returns: (transfer full): the keys of those actions. */
GtkEventController *mc_play_input_create_keys (void);

/* Returns: (transfer none): the `plan.` actions; see McPlanner. */
GActionGroup *mc_play_input_get_plan_actions (McPlayInput *self);

/* Closes the hint, puts the carried piece back or puts the pencil away.
 * Returns: FALSE if there is none of them. */
gboolean mc_play_input_cancel (McPlayInput *self);

/* Call when the attempt has changed, also in mid-sweep, or, if @is_new, is another. */
void mc_play_input_follow_attempt (McPlayInput *self, gboolean is_new);

void mc_play_input_update_marks (McPlayInput *self);
