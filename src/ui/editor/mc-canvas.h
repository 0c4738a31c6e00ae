/* The editor's board, between the bar that chooses its overlay and the status line. */
#pragma once

#include "board/mc-board.h"
#include "mc-workbench.h"

#define MC_TYPE_CANVAS (mc_canvas_get_type ())
G_DECLARE_FINAL_TYPE (McCanvas, mc_canvas, MC, CANVAS, GtkBox)

/* Once. */
void mc_canvas_attach (McCanvas *self, McWorkbench *bench);

/* Returns: (transfer none) */
McBoard *mc_canvas_get_board (McCanvas *self);

/* Shows @overlay, or none if it is showing already. */
void mc_canvas_toggle_overlay (McCanvas *self, McOverlayKind overlay);

/* Shows the best solution that is @step further on, round and round. */
void mc_canvas_step_solution (McCanvas *self, int step);

/* Opens the controls that resize the level. */
void mc_canvas_offer_resize (McCanvas *self);
