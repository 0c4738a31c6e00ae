/* Plays an attempt: the board with its previews, the messages, hints, the clock and the dock of
 * buttons and figures. A level's page, the editor's test play and the Endless Cave each put one
 * below their header bar.
 *
 * Its keys work while it is mapped: those of McPlayInput, and 1 to 5. Escape is taken only to
 * close a card, to put a carried piece back or to put the pencil away.
 *
 * Signal "won" (no arguments): the winning beam has arrived on screen.
 * Signal "tick" (no arguments): the clock has shown another second. */
#pragma once

#include "mc-board.h"
#include "mc-hint.h"
#include "mc-play-context.h"

#define MC_TYPE_PLAY_VIEW (mc_play_view_get_type ())
G_DECLARE_FINAL_TYPE (McPlayView, mc_play_view, MC, PLAY_VIEW, GtkWidget)

/* @mode and @data must outlive the view. */
void mc_play_view_set_mode (McPlayView *self, const McPlayMode *mode, gpointer data);

/* Takes references. @level (nullable) gives the description and the hint's text. An endless attempt
 * shows neither moves nor time. */
void mc_play_view_set_attempt (McPlayView *self, McAttempt *attempt, McLevel *level, McShow how);

/* Explains the controls on screen, step by step, from the next attempt on. */
void mc_play_view_set_coaching (McPlayView *self, McCoaching coaching);

/* Shows @text above the board until the next move. */
void mc_play_view_say (McPlayView *self, const char *text);

/* Opens the hint card on @step. @text is NULL for the usual words. */
void mc_play_view_show_step (McPlayView *self, McHint step, const char *text);

/* Asks the mode for its marks again. */
void mc_play_view_update_marks (McPlayView *self);

/* Shows @banner above the board and @panel in place of the dock, both (transfer floating), until
 * the attempt is no longer won. */
void mc_play_view_show_win (McPlayView *self, GtkWidget *banner, GtkWidget *panel);

/* Lets @widget, such as a menu outside the view, use the `play.` and `plan.` actions. */
void mc_play_view_share_actions (McPlayView *self, GtkWidget *widget);

/* Both (transfer none). */
McAttempt *mc_play_view_get_attempt (McPlayView *self);
McBoard *mc_play_view_get_board (McPlayView *self);
