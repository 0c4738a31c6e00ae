#include "mc-climate.h"

#include "mc-itinerary.h"
#include "mc-noise.h"

#include <glib/gi18n.h>

#define CLIMATE_PERIOD 112
#define CLIMATE_DETAIL_PERIOD 23

/* In cells round each hall of the itinerary, which must lie in its own biome. */
#define HALL_HEART 20
#define HALL_REACH 52
#define FARTHEST_PULL 40 /* hops from home */

guint8
mc_climate_heart (McClimate biome)
{
  static const guint8 hearts[MC_N_CLIMATES] = { 30, 128, 225 };

  return hearts[biome];
}

guint8
mc_climate_pull (guint8 look, McClimate biome, McPoint offset, int inner, int outer)
{
  const int full = outer * outer - inner * inner;
  const int pull = outer * outer - offset.x * offset.x - offset.y * offset.y;

  return look + (mc_climate_heart (biome) - look) * CLAMP (pull, 0, full) / full;
}

static guint8
pull_to_halls (McCave cave, McSite site, guint8 look)
{
  const McItinerary itinerary = mc_itinerary_of (cave);
  const McPoint middle = { MC_CHUNK_SIDE / 2, MC_CHUNK_SIDE / 2 };

  for (int i = 0; i < MC_N_CLIMATES; i++)
    look = mc_climate_pull (look, itinerary.biomes[i],
                            mc_site_from (mc_chunk_site (itinerary.halls[i], middle), site),
                            HALL_HEART, HALL_REACH);
  return look;
}

guint8
mc_climate_look (McCave cave, McSite site)
{
  const int noise =
      mc_noise (cave.seed, MC_NOISE_CLIMATE, site, CLIMATE_PERIOD)
      + mc_noise (cave.seed, MC_NOISE_CLIMATE_DETAIL, site, CLIMATE_DETAIL_PERIOD) / 10;
  /* Stretched so that snow and desert each get over a quarter of the world. */
  const int stretched = (MC_LOOK_COLDEST + MC_LOOK_HOTTEST) / 2 + noise * 3 / 8;
  const guint8 look = CLAMP (stretched, MC_LOOK_COLDEST, MC_LOOK_HOTTEST);

  return mc_cave_has_rooms (cave) && mc_cave_depth (mc_site_chunk (site)) <= FARTHEST_PULL
             ? pull_to_halls (cave, site, look)
             : look;
}

McClimate
mc_climate_of_chunk (McCave cave, McChunkId id)
{
  return mc_climate_of_look (mc_climate_look (
      cave, mc_chunk_site (id, (McPoint){ MC_CHUNK_SIDE / 2, MC_CHUNK_SIDE / 2 })));
}

McClimate
mc_climate_of_look (guint8 look)
{
  if (look < MC_LOOK_FIRST_TEMPERATE)
    return MC_CLIMATE_SNOW;
  return look < MC_LOOK_FIRST_DESERT ? MC_CLIMATE_TEMPERATE : MC_CLIMATE_DESERT;
}

const char *
mc_climate_label (McClimate biome)
{
  /* Translators: these three are the climates of the Endless Cave. */
  static const char *const labels[MC_N_CLIMATES] = { N_ ("Snow"), N_ ("Temperate"), N_ ("Desert") };

  return _ (labels[biome]);
}
