#include "mc-terrain.h"

#include "mc-noise.h"
#include "mc-region.h"
#include "mc-room-plan.h"

#define ROCK_DETAIL_PERIOD 3
#define GATE_DRAWS 4

/* A cell is rock where the noise exceeds a level, which falls with the distance from home. */
typedef struct
{
  int period;
  int home_level, densest_level;
  int cells_to_densest;
} Rock;

static const Rock rocks[MC_GENERATOR_VERSION + 1] = {
  [1] = { 7, 10, -120, 24 * MC_CHUNK_SIDE },
  [2] = { 6, 150, -150, 32 * MC_CHUNK_SIDE },
};

static int
remoteness (gint64 coordinate, int cap)
{
  const gint64 capped = CLAMP (coordinate, -cap, cap);

  return (int) ABS (capped);
}

int
mc_terrain_rock (McCave cave, McSite site)
{
  const Rock *rock = &rocks[cave.generator];
  const int cap = rock->cells_to_densest;
  const int distance = remoteness (site.x, cap) + remoteness (site.y, cap);
  const int sunk = (rock->home_level - rock->densest_level) * MIN (distance, cap) / cap;

  return mc_noise (cave.seed, MC_NOISE_ROCK, site, rock->period)
         + mc_noise (cave.seed, MC_NOISE_ROCK_DETAIL, site, ROCK_DETAIL_PERIOD) * 2 / 5
         - (rock->home_level - sunk);
}

/* Beside a room that starts at @start, it leaves a line free on both hands for its routes. */
static int
draw_beacon_line (int start, int length, McRandom *dice)
{
  if (length == 0)
    return mc_random_between (dice, MC_BEACON_MARGIN, MC_CHUNK_SIDE - 1 - MC_BEACON_MARGIN);
  return start == 0 ? mc_random_between (dice, length + 1, MC_CHUNK_SIDE - 3)
                    : mc_random_between (dice, 2, start - 2);
}

McRay
mc_terrain_beacon (McCave cave, McChunkId id)
{
  const McRoomPlan room = mc_room_plan_of (cave, id);
  McRandom dice = mc_random_at (cave.seed, MC_NOISE_BEACON, id.x, id.y);
  McRay beacon = { 0 };

  beacon.at.x = draw_beacon_line (room.corner.x, room.width, &dice);
  beacon.at.y = draw_beacon_line (room.corner.y, room.height, &dice);
  beacon.direction = (McDirection) mc_random_between (&dice, MC_UP, MC_LEFT);
  return beacon;
}

/* The cell on the top or left edge of chunk @id where the gate to its neighbour lies. Of a few
 * draws it takes the most open, so that routes tend to follow the caves. */
static McPoint
draw_gate (McCave cave, McChunkId id, McDirection side, McRandom *dice)
{
  const McPoint own = mc_terrain_beacon (cave, id).at;
  const McPoint other = mc_terrain_beacon (cave, mc_chunk_id_step (id, side)).at;
  const McRoomPlan own_room = mc_room_plan_of (cave, id);
  const McRoomPlan other_room = mc_room_plan_of (cave, mc_chunk_id_step (id, side));
  const McLandmark landmark = mc_region_landmark (cave, id);
  McPoint best = MC_NOWHERE;
  int least_rock = G_MAXINT;

  for (int draws = 0; draws < GATE_DRAWS;)
    {
      const int line = mc_random_between (dice, 1, MC_CHUNK_SIDE - 2);
      const McPoint at = side == MC_UP ? (McPoint){ line, 0 } : (McPoint){ 0, line };
      const McPoint across = mc_site_within (mc_chunk_site (id, mc_point_step (at, side)));
      if (at.x == own.x || at.y == own.y || at.x == other.x || at.y == other.y
          || mc_room_plan_contains (&own_room, at) || mc_room_plan_contains (&other_room, across)
          || mc_landmark_has_tree_at (landmark, id, at))
        continue;

      const int rock = mc_terrain_rock (cave, mc_chunk_site (id, at));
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
mc_terrain_gate (McCave cave, McChunkId id, McDirection side)
{
  /* An edge belongs to the chunk below it or to its right. */
  const gboolean is_owner = side == MC_UP || side == MC_LEFT;
  const McChunkId owner = is_owner ? id : mc_chunk_id_step (id, side);
  const McDirection edge = is_owner ? side : mc_direction_opposite (side);
  McRandom dice = mc_random_at (cave.seed, edge == MC_UP ? MC_NOISE_TOP_GATE : MC_NOISE_LEFT_GATE,
                                owner.x, owner.y);
  const int share =
      mc_random_between (&dice, MC_FIRST_POUCH / 2, MC_FIRST_POUCH - MC_FIRST_POUCH / 2);
  const McPoint at = draw_gate (cave, owner, edge, &dice);

  if (is_owner)
    return (McChunkGate){ { at, mc_direction_opposite (side) }, share };
  return (McChunkGate){ { mc_site_within (mc_chunk_site (owner, mc_point_step (at, edge))), edge },
                        MC_FIRST_POUCH - share };
}
