/* A level being edited. Its whole state is the text of its file, problems and all, so undoing gives
 * the same bytes and saving changes only what was edited. The grid is a view of that text.
 *
 * Signal "changed" (no arguments): the text is new. */
#pragma once

#include "mc-grid.h"

#include <glib-object.h>

/* Edits in a row that name the same gesture are one undo step, and each replaces the one before. So
 * a stroke that ends where it began, or a word typed and deleted, leaves no trace. */
#define MC_NO_GESTURE NULL

#define MC_TYPE_DRAFT (mc_draft_get_type ())
G_DECLARE_FINAL_TYPE (McDraft, mc_draft, MC, DRAFT, GObject)

/* @text has a NUL after its @length bytes; -1 measures it.
 * Returns: (transfer full) (nullable): NULL if @text is not UTF-8, or too large to edit. */
McDraft *mc_draft_new (const char *text, gssize length, GError **error);

/* The same for what the file at @path holds. */
McDraft *mc_draft_load (const char *path, GError **error);

/* All (transfer none), until the next change. The bytes are the text, without its NUL. */
const char *mc_draft_get_text (McDraft *self);
GBytes *mc_draft_get_bytes (McDraft *self);
const McGrid *mc_draft_get_grid (McDraft *self);

/* Returns: FALSE, with nothing changed, where mc_draft_new() would fail. */
gboolean mc_draft_set_text (McDraft *self, const char *text, const char *gesture, GError **error);

/* These three change nothing if the file would grow past its limit, or run out of letters. */
void mc_draft_set_grid (McDraft *self, const McGrid *grid, const char *gesture);
void mc_draft_set_field (McDraft *self, const char *key, const char *value, const char *gesture);

/* Adds no line for a @value that is the @usual one, which the key has when it is left out. */
void mc_draft_set_optional_field (McDraft *self, const char *key, const char *value,
                                  const char *usual, const char *gesture);

/* See mc_grid_edit_resize(). */
void mc_draft_resize (McDraft *self, McDirection edge, int amount);

/* Lets the next edit start a step of its own, or takes back the gesture's edits. */
void mc_draft_end_gesture (McDraft *self);
void mc_draft_cancel_gesture (McDraft *self);

gboolean mc_draft_can_undo (McDraft *self);
gboolean mc_draft_can_redo (McDraft *self);
void mc_draft_undo (McDraft *self);
void mc_draft_redo (McDraft *self);
