/* Moves of the view that only the board's own parts make. The others are in mc-board.h. */
#pragma once

#include "mc-board.h"

/* The lamp's cell, or else the middle of the grid. */
McPoint mc_board_get_home (McBoard *self);

/* Glides until both the lamp and @at show, and zooms out if it must. */
void mc_board_frame_with_lamp (McBoard *self, McPoint at);

/* Returns: whether the lamp was in flight. */
gboolean mc_board_end_flight (McBoard *self);

/* Tells the camera of the widget's size, scale and insets. */
void mc_board_update_viewport (GtkWidget *widget);
