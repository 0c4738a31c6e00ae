#include "mc-terrain.h"

#include "mc-noise.h"

#include <glib/gi18n.h>

#define CLIMATE_PERIOD 112
#define CLIMATE_DETAIL_PERIOD 23
#define ROCK_PERIOD 7
#define ROCK_DETAIL_PERIOD 3

/* A cell is rock where the noise exceeds a threshold, which falls with the distance from home. */
#define HOME_ROCK_LEVEL 10
#define DENSEST_ROCK_LEVEL (-120)
#define CELLS_TO_DENSEST (24L * MC_CHUNK_SIDE)

#define GATE_DRAWS 4
#define HALL_MARGIN 2 /* chunks from the edge of its district, which keeps halls apart */

guint8
mc_terrain_look (guint64 seed, McSite site)
{
  const int noise = mc_noise (seed, MC_NOISE_CLIMATE, site, CLIMATE_PERIOD)
                    + mc_noise (seed, MC_NOISE_CLIMATE_DETAIL, site, CLIMATE_DETAIL_PERIOD) / 10;
  /* Stretched so that snow and desert each get over a quarter of the world. */
  const int look = (MC_LOOK_COLDEST + MC_LOOK_HOTTEST) / 2 + noise * 3 / 8;

  return CLAMP (look, MC_LOOK_COLDEST, MC_LOOK_HOTTEST);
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

static int
remoteness (gint64 coordinate)
{
  const gint64 capped = CLAMP (coordinate, -CELLS_TO_DENSEST, CELLS_TO_DENSEST);

  return (int) ABS (capped);
}

int
mc_terrain_rock (guint64 seed, McSite site)
{
  const int distance = remoteness (site.x) + remoteness (site.y);
  const int sunk = (int) ((HOME_ROCK_LEVEL - DENSEST_ROCK_LEVEL) * MIN (distance, CELLS_TO_DENSEST)
                          / CELLS_TO_DENSEST);

  return mc_noise (seed, MC_NOISE_ROCK, site, ROCK_PERIOD)
         + mc_noise (seed, MC_NOISE_ROCK_DETAIL, site, ROCK_DETAIL_PERIOD) * 2 / 5
         - (HOME_ROCK_LEVEL - sunk);
}

McRay
mc_terrain_beacon (guint64 seed, McChunkId id)
{
  McRandom dice = mc_random_at (seed, MC_NOISE_BEACON, id.x, id.y);
  McRay beacon;

  beacon.at.x = mc_random_between (&dice, MC_BEACON_MARGIN, MC_CHUNK_SIDE - 1 - MC_BEACON_MARGIN);
  beacon.at.y = mc_random_between (&dice, MC_BEACON_MARGIN, MC_CHUNK_SIDE - 1 - MC_BEACON_MARGIN);
  beacon.direction = (McDirection) mc_random_between (&dice, MC_UP, MC_LEFT);
  return beacon;
}

/* The cell on the top or left edge of chunk @id where the gate to its neighbour lies. Of a few
 * draws it takes the most open, so that routes tend to follow the caves. */
static McPoint
draw_gate (guint64 seed, McChunkId id, McDirection side, McRandom *dice)
{
  const McPoint own = mc_terrain_beacon (seed, id).at;
  const McPoint other = mc_terrain_beacon (seed, mc_chunk_id_step (id, side)).at;
  McPoint best = MC_NOWHERE;
  int least_rock = G_MAXINT;

  for (int draws = 0; draws < GATE_DRAWS;)
    {
      const int line = mc_random_between (dice, 1, MC_CHUNK_SIDE - 2);
      const McPoint at = side == MC_UP ? (McPoint){ line, 0 } : (McPoint){ 0, line };
      if (at.x == own.x || at.y == own.y || at.x == other.x || at.y == other.y)
        continue;

      const int rock = mc_terrain_rock (seed, mc_chunk_site (id, at));
      if (rock < least_rock)
        {
          least_rock = rock;
          best = at;
        }
      draws++;
    }
  return best;
}

McChunkGate
mc_terrain_gate (guint64 seed, McChunkId id, McDirection side)
{
  /* An edge belongs to the chunk below it or to its right. */
  const gboolean is_owner = side == MC_UP || side == MC_LEFT;
  const McChunkId owner = is_owner ? id : mc_chunk_id_step (id, side);
  const McDirection edge = is_owner ? side : mc_direction_opposite (side);
  McRandom dice =
      mc_random_at (seed, edge == MC_UP ? MC_NOISE_TOP_GATE : MC_NOISE_LEFT_GATE, owner.x, owner.y);
  const int share =
      mc_random_between (&dice, MC_FIRST_POUCH / 2, MC_FIRST_POUCH - MC_FIRST_POUCH / 2);
  const McPoint at = draw_gate (seed, owner, edge, &dice);

  if (is_owner)
    return (McChunkGate){ { at, mc_direction_opposite (side) }, share };
  return (McChunkGate){ { mc_site_within (mc_chunk_site (owner, mc_point_step (at, edge))), edge },
                        MC_FIRST_POUCH - share };
}

McChunkId
mc_terrain_hall (guint64 seed, McChunkId id)
{
  const gint64 x = mc_floor_div (id.x, MC_DISTRICT_SIDE), y = mc_floor_div (id.y, MC_DISTRICT_SIDE);
  McRandom dice = mc_random_at (seed, MC_NOISE_HALL, x, y);
  McChunkId hall = { x * MC_DISTRICT_SIDE, y * MC_DISTRICT_SIDE };

  hall.x += mc_random_between (&dice, HALL_MARGIN, MC_DISTRICT_SIDE - 1 - HALL_MARGIN);
  hall.y += mc_random_between (&dice, HALL_MARGIN, MC_DISTRICT_SIDE - 1 - HALL_MARGIN);
  return hall;
}
