/* Mixes textures, biome colours, light and fog into pixels. Most of a frame is spent here. */
#pragma once

#include "mc-atlas.h"

/* Pixels past the end of each row that may be overwritten. */
#define MC_GROUND_SLACK 8

/* Paints the quads between the spots of @patch into @pixels, which are in Cairo's RGB24 and @stride
 * pixels to a row. Textures are chosen by the place in @scene's whole cave. */
void mc_ground_paint (McAtlas *atlas, const McScene *scene, const McPatch *patch, guint32 *pixels,
                      gsize stride);
