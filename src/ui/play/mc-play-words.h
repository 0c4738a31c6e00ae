/* What the play view says: in the message line above the board, and to a screen reader. */
#pragma once

#include "mc-board.h"
#include "mc-play-context.h"
#include "mc-stock-bar.h"

#define MC_TYPE_PLAY_WORDS (mc_play_words_get_type ())
G_DECLARE_FINAL_TYPE (McPlayWords, mc_play_words, MC, PLAY_WORDS, GObject)

/* Borrows all four. */
McPlayWords *mc_play_words_new (const McPlayContext *context, McBoard *board, GtkLabel *message,
                                McStockBar *stock_bar);

/* Each updates the message line and the screen reader.
 */
void mc_play_words_tell_start (McPlayWords *self);
void mc_play_words_tell_move (McPlayWords *self);
void mc_play_words_tell_refusal (McPlayWords *self, const McAttemptEvent *refusal);
void mc_play_words_tell_cursor (McPlayWords *self, const char *news); /* (nullable) */
void mc_play_words_tell_pick (McPlayWords *self, McStockKind kind);

/* Shows @advice, which is spoken only if @is_new, and has @news (nullable) spoken. */
void mc_play_words_advise (McPlayWords *self, const char *advice, gboolean is_new,
                           const char *news);

/* Shows @alert (nullable) in place of the usual message, and has it spoken. */
void mc_play_words_say (McPlayWords *self, const char *alert);

/* Tells a screen reader what is under the cursor, and then @news (nullable). */
void mc_play_words_announce (McPlayWords *self, const char *news);
