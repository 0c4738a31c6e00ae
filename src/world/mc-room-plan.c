#include "mc-room-plan.h"

#include "mc-climate.h"
#include "mc-itinerary.h"
#include "mc-noise.h"
#include "mc-region.h"

#include <glib/gi18n.h>

/* In percent. With the landmarks, that gives a room to a third of all chunks. */
#define PLACES_USED 90
#define VAULTS 12

/* In hops from home. */
#define MIDDLE_SIZED_FROM 6
#define LARGE_FROM 20
#define NEAREST_OTHER_VAULT 4

/* The first room lies on the way to the first hall, with a vault on either hand. */
static void
choose_beside_home (McRoomPlan *self, McCave cave, McChunkId id)
{
  const McItinerary itinerary = mc_itinerary_of (cave);
  const McDirection right_hand = mc_direction_clockwise (itinerary.heading);

  if (mc_chunk_id_equal (id, mc_chunk_id_step (MC_HOME, itinerary.heading)))
    self->kind = MC_ROOM_PLAIN;
  else if (!mc_chunk_id_equal (mc_chunk_id_step (id, itinerary.heading), MC_HOME))
    {
      self->kind = MC_ROOM_VAULT;
      self->tool =
          (McCaveTool)
              itinerary.biomes[mc_chunk_id_equal (id, mc_chunk_id_step (MC_HOME, right_hand))];
    }
}

static void
choose_kind (McRoomPlan *self, McCave cave, McChunkId id, McRandom *dice)
{
  if (mc_cave_is_source (cave, id))
    self->kind = MC_ROOM_SOURCE;
  else if (mc_cave_is_hall (cave, id))
    {
      self->kind = MC_ROOM_HALL;
      self->tool = (McCaveTool) mc_climate_of_chunk (cave, id);
    }
  else if (mc_cave_depth (id) == 1)
    choose_beside_home (self, cave, id);
  else if (mc_random_chance (dice, PLACES_USED)
           && !mc_landmark_covers (mc_region_landmark (cave, id), id))
    {
      const gboolean is_vault =
          mc_cave_depth (id) >= NEAREST_OTHER_VAULT && mc_random_chance (dice, VAULTS);

      self->kind = is_vault ? MC_ROOM_VAULT : MC_ROOM_PLAIN;
      self->tool = is_vault ? mc_random_below (dice, MC_N_CAVE_TOOLS) : 0;
    }
}

static int
choose_side (McRoomKind kind, int depth, McRandom *dice)
{
  const int least = MC_ROOM_MIN_SIDE + (depth >= MIDDLE_SIZED_FROM || kind == MC_ROOM_VAULT)
                    + (depth >= LARGE_FROM);

  if (kind == MC_ROOM_HALL || kind == MC_ROOM_SOURCE)
    return MC_ROOM_MAX_SIDE;
  return mc_random_between (dice, least, least + 1);
}

McRoomPlan
mc_room_plan_of (McCave cave, McChunkId id)
{
  McRandom dice = mc_random_at (cave.seed, MC_NOISE_ROOM, id.x, id.y);
  McRoomPlan self = { MC_ROOM_NONE };

  if (mc_cave_has_rooms (cave) && (id.x + id.y) % 2 != 0)
    choose_kind (&self, cave, id, &dice);
  if (self.kind == MC_ROOM_NONE)
    return self;
  self.width = choose_side (self.kind, mc_cave_depth (id), &dice);
  self.height = choose_side (self.kind, mc_cave_depth (id), &dice);
  self.corner.x = mc_random_below (&dice, 2) * (MC_CHUNK_SIDE - self.width);
  self.corner.y = mc_random_below (&dice, 2) * (MC_CHUNK_SIDE - self.height);
  return self;
}

/* In the upper or lower wall, whichever faces into the chunk. */
McPoint
mc_room_plan_door (const McRoomPlan *self)
{
  return (McPoint){ self->corner.x + self->width / 2,
                    self->corner.y == 0 ? self->height - 1 : self->corner.y };
}

guint
mc_room_plan_needs (const McRoomPlan *self)
{
  if (self->kind == MC_ROOM_SOURCE)
    return (1U << MC_N_CAVE_TOOLS) - 1;
  return self->kind == MC_ROOM_VAULT ? 1U << self->tool : 0;
}

const char *
mc_room_plan_name (McCave cave, McChunkId id)
{
  const McRoomPlan plan = mc_room_plan_of (cave, id);
  static const char *const names[][MC_N_CLIMATES] = {
    [MC_ROOM_PLAIN] = { NC_ ("level", "Ice Room"), NC_ ("level", "Pool Room"),
                        NC_ ("level", "Sand Room") },
    [MC_ROOM_HALL] = { NC_ ("level", "Hall of Ice"), NC_ ("level", "Flooded Hall"),
                       NC_ ("level", "Hall of Sinkholes") },
    [MC_ROOM_VAULT] = { NC_ ("level", "Vault of the Tongs"), NC_ ("level", "Vault of the Splitter"),
                        NC_ ("level", "Vault of the Prism") },
  };

  if (plan.kind == MC_ROOM_NONE)
    return NC_ ("level", "Great Hall");
  if (plan.kind == MC_ROOM_SOURCE)
    return NC_ ("level", "The Source");
  return names[plan.kind]
              [plan.kind == MC_ROOM_PLAIN ? (int) mc_climate_of_chunk (cave, id) : (int) plan.tool];
}

McRoomPuzzle
mc_room_plan_make_puzzle (McCave cave, McChunkId id)
{
  const McRoomPlan plan = mc_room_plan_of (cave, id);
  const McRoomRecipe recipe = { plan.kind,
                                mc_climate_of_chunk (cave, id),
                                plan.tool,
                                mc_cave_depth (id),
                                plan.width,
                                plan.height,
                                mc_random_at (cave.seed, MC_NOISE_PUZZLE, id.x, id.y).state };
  const McRoomPuzzle puzzle = mc_room_generate (&recipe);

  puzzle.level->texts[MC_TEXT_NAME] = g_strdup (mc_room_plan_name (cave, id));
  return puzzle;
}
