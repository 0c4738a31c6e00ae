/* What comes out of the dark round a beacon, and where the lamp looks when it gets there. */
#pragma once

#include "mc-active-window.h"

/* Marks in @seen the cells of @grid within @radius of @middle. */
void mc_reveal_round (const McGrid *grid, guint8 *seen, McPoint middle, int radius);

/* Marks in @seen what the lamp of the active window @grid shows when it comes to the @middle chunk,
 * which is @id: its @glow, a glimpse round each unlit beacon, and any hall, room or landmark. */
void mc_reveal_on_arrival (const McGrid *grid, guint8 seen[MC_WINDOW_CELLS], const McChunk *middle,
                           McChunkId id, int glow);

/* Turns the lamp of @ground to where its beam finds the most that is still unseen. */
void mc_face_the_dark (McGrid *ground, const guint8 *seen);
