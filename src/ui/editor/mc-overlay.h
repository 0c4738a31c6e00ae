/* What the editor puts on its board: the draft, with the chosen overlay, problems and selection. */
#pragma once

#include "board/mc-board.h"
#include "mc-workbench.h"

/* How many best solutions there are to step through. */
int mc_overlay_count_solutions (const McWorkbench *bench);

/* The cells, the beam and the fog. */
void mc_overlay_show_scene (const McWorkbench *bench, McBoard *board);

/* What lies over them, which also follows the cursor and the pen. */
void mc_overlay_show_marks (const McWorkbench *bench, McBoard *board);
