/* The colour or number of the chosen piece, and whether a click adds a lamp or a target or moves
 * the only one. It shows only what that piece has. */
#pragma once

#include "mc-editor-state.h"

#include <gtk/gtk.h>

#define MC_TYPE_PIECE_OPTIONS (mc_piece_options_get_type ())
G_DECLARE_FINAL_TYPE (McPieceOptions, mc_piece_options, MC, PIECE_OPTIONS, GtkBox)

/* Borrows @state. */
void mc_piece_options_attach (McPieceOptions *self, McEditorState *state);

/* Narrow, it is two icons side by side. */
void mc_piece_options_set_narrow (McPieceOptions *self, gboolean narrow);
