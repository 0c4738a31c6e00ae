/* Reads cells from the clipboard, where mc_grid_text_new() or a designer has put them. */
#pragma once

#include "mc-grid.h"

/* @text is a few rows with no walls round them, and their legend.
 * Returns: (transfer full) (nullable): NULL if it is anything else. */
McGrid *mc_clip_text_read (const char *text);
