/* What passes over the tiles: the beam's head, fireworks, a refusal and the flying lamp. Snapshots
 * count device pixels. */
#pragma once

#include "mc-atlas.h"
#include "mc-lamp-flight.h"

void mc_board_effects_snapshot (GtkSnapshot *snapshot, const McCamera *camera,
                                const McSceneAnimator *animator, McAtlas *atlas);
void mc_board_effects_snapshot_flight (GtkSnapshot *snapshot, const McLampFlight *flight,
                                       const McPalette *palette);
