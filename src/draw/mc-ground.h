/* Chooses the textures, biome colours, light and fog of each quad of ground. */
#pragma once

#include "mc-atlas.h"

/* Paints the quads between the spots of @area. Textures are chosen by the place in the whole
 * cave. Returns: (transfer full): an opaque image. */
cairo_surface_t *mc_ground_paint (McAtlas *atlas, const McSceneBounds *bounds,
                                  const McSeenArea *area);
