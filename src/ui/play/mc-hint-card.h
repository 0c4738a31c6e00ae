/* Shows a level's hint and, when asked again, one step from the solver. It is visible while open.
 *
 * Signal "step-found" (no arguments): mc_hint_card_get_step() has a new answer. */
#pragma once

#include "mc-hint.h"

#include <gtk/gtk.h>

#define MC_TYPE_HINT_CARD (mc_hint_card_get_type ())
G_DECLARE_FINAL_TYPE (McHintCard, mc_hint_card, MC, HINT_CARD, GtkBox)

void mc_hint_card_show_text (McHintCard *self, const char *text);

/* @text is NULL for the usual words. */
void mc_hint_card_show_step (McHintCard *self, McHint step, const char *text);

/* Searches a copy of @grid in a worker, and shows what it finds. */
void mc_hint_card_find_step (McHintCard *self, McHintFunc find, const McGrid *grid,
                             const McSolveOptions *options);

/* Also forgets the step, and drops a search that is under way. */
void mc_hint_card_close (McHintCard *self);

/* Its kind is MC_HINT_NONE while there is none to show. */
McHint mc_hint_card_get_step (McHintCard *self);

/* Returns: (transfer none): what the card says now. */
const char *mc_hint_card_get_text (McHintCard *self);
