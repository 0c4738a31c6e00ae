/* Unlimited undo and redo, for play and editor alike: a list of immutable states and an index. */
#pragma once

#include <glib.h>

typedef struct _McHistory McHistory;

/* Here and below, the history takes its own reference to a state. */
McHistory *mc_history_new (GBytes *first_state);
void mc_history_free (McHistory *self);

/* Returns: (transfer none) */
GBytes *mc_history_current (const McHistory *self);

/* Returns: (transfer none) (nullable): the state after that many redos, or undos if negative. */
GBytes *mc_history_peek (const McHistory *self, int steps);

/* Makes @state the current one and drops what could be redone. Pushes in a row with the same
 * non-zero @gesture share one undo step. A step that changes nothing is none.
 * Returns: whether this push began a gesture, rather than continuing one or changing nothing. */
gboolean mc_history_push (McHistory *self, GBytes *state, guint gesture);

/* Lets the next push start a step of its own, whatever its gesture. */
void mc_history_end_gesture (McHistory *self);

void mc_history_drop_redo (McHistory *self);

gboolean mc_history_can_undo (const McHistory *self);
gboolean mc_history_can_redo (const McHistory *self);

/* Returns: FALSE if there is nothing to undo, or to redo. */
gboolean mc_history_undo (McHistory *self);
gboolean mc_history_redo (McHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McHistory, mc_history_free)
