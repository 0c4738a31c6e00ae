#include "mc-itinerary.h"

#include "mc-noise.h"

#define HALL_MARGIN 2 /* chunks from the edge of its district, which keeps halls apart */
#define NEAREST_DISTRICT_HALL 12

/* The hops out to each hall and to the Source. */
static const int stages[MC_N_CLIMATES + 1] = { 3, 15, 30, 45 };

static McChunkId
locate (McDirection heading, gint64 out, gint64 aside)
{
  const McPoint ahead = mc_point_step ((McPoint){ 0, 0 }, heading);

  return (McChunkId){ ahead.x * out - ahead.y * aside, ahead.y * out + ahead.x * aside };
}

McItinerary
mc_itinerary_of (McCave cave)
{
  McRandom dice = mc_random_at (cave.seed, MC_NOISE_ITINERARY, 0, 0);
  McItinerary self = { mc_random_below (&dice, MC_N_DIRECTIONS) };
  const int first_biome = mc_random_below (&dice, MC_N_CLIMATES);
  const int stride = mc_random_between (&dice, 1, 2);
  int aside = 0;

  for (int i = 0; i < MC_N_CLIMATES; i++)
    {
      /* The way swings by three or four chunks, whichever keeps the sum of the coordinates odd. */
      const int swing = (stages[i + 1] - stages[i]) % 2 == 0 ? 4 : 3;

      self.halls[i] = locate (self.heading, stages[i], aside);
      self.biomes[i] = (first_biome + i * stride) % MC_N_CLIMATES;
      aside += mc_random_chance (&dice, 50) ? swing : -swing;
    }
  self.source = locate (self.heading, stages[MC_N_CLIMATES], aside);
  return self;
}

gboolean
mc_district_hall (McCave cave, McChunkId id, McChunkId *hall)
{
  const gint64 x = mc_floor_div (id.x, MC_DISTRICT_SIDE), y = mc_floor_div (id.y, MC_DISTRICT_SIDE);
  McRandom dice = mc_random_at (cave.seed, MC_NOISE_HALL, x, y);

  *hall = (McChunkId){ x * MC_DISTRICT_SIDE, y * MC_DISTRICT_SIDE };
  hall->x += mc_random_between (&dice, HALL_MARGIN, MC_DISTRICT_SIDE - 1 - HALL_MARGIN);
  hall->y += mc_random_between (&dice, HALL_MARGIN, MC_DISTRICT_SIDE - 1 - HALL_MARGIN);
  if (!mc_cave_has_rooms (cave))
    return TRUE;
  hall->x += (hall->x + hall->y) % 2 == 0;
  return mc_cave_depth (*hall) >= NEAREST_DISTRICT_HALL && !mc_cave_is_source (cave, *hall);
}

gboolean
mc_cave_is_hall (McCave cave, McChunkId id)
{
  const McItinerary itinerary = mc_itinerary_of (cave);
  McChunkId hall;

  for (int i = 0; i < MC_N_CLIMATES && mc_cave_has_rooms (cave); i++)
    if (mc_chunk_id_equal (id, itinerary.halls[i]))
      return TRUE;
  return mc_district_hall (cave, id, &hall) && mc_chunk_id_equal (id, hall);
}

gboolean
mc_cave_is_source (McCave cave, McChunkId id)
{
  return mc_cave_has_rooms (cave) && mc_chunk_id_equal (id, mc_itinerary_of (cave).source);
}
