/* Snow, temperate caves and desert: which lies where. */
#pragma once

#include "mc-cave-origin.h"

/* Returns: a cell's look, from MC_LOOK_COLDEST to MC_LOOK_HOTTEST. */
guint8 mc_climate_look (McCave cave, McSite site);

/* The look that is most typical of @biome. */
guint8 mc_climate_heart (McClimate biome);

/* Moves @look towards the heart of @biome: all the way within @inner cells of a place that is
 * @offset away, and not at all beyond @outer. */
guint8 mc_climate_pull (guint8 look, McClimate biome, McPoint offset, int inner, int outer);

McClimate mc_climate_of_look (guint8 look);

/* The biome in the middle of a chunk. */
McClimate mc_climate_of_chunk (McCave cave, McChunkId id);

/* Returns: the translated name. */
const char *mc_climate_label (McClimate biome);
