#include "mc-region.h"

#include "mc-climate.h"
#include "mc-itinerary.h"
#include "mc-noise.h"

#include <glib/gi18n.h>

#define REGIONS_WITH_LANDMARK 62 /* in percent */
#define NOUNS_FOR_A_BIOME 4

/* A prime number of them, so that any stride goes through them all. */
static const char *const epithets[] = {
  /* Translators: the first part of a region's name, as in "Glass Lake". Give each form that the
   * second parts need, between bars: "Skleněný|Skleněná|Skleněné". */
  NC_ ("epithet", "Glass"),      NC_ ("epithet", "Whispering"), NC_ ("epithet", "Silver"),
  NC_ ("epithet", "Forgotten"),  NC_ ("epithet", "Amber"),      NC_ ("epithet", "Sleeping"),
  NC_ ("epithet", "Crooked"),    NC_ ("epithet", "Moonlit"),    NC_ ("epithet", "Silent"),
  NC_ ("epithet", "Copper"),     NC_ ("epithet", "Singing"),    NC_ ("epithet", "Ancient"),
  NC_ ("epithet", "Misty"),      NC_ ("epithet", "Golden"),     NC_ ("epithet", "Lonely"),
  NC_ ("epithet", "Starry"),     NC_ ("epithet", "Ashen"),      NC_ ("epithet", "Hidden"),
  NC_ ("epithet", "Pearl"),      NC_ ("epithet", "Windy"),      NC_ ("epithet", "Dreaming"),
  NC_ ("epithet", "Raven"),      NC_ ("epithet", "Opal"),       NC_ ("epithet", "Wild"),
  NC_ ("epithet", "Midnight"),   NC_ ("epithet", "Pale"),       NC_ ("epithet", "Enchanted"),
  NC_ ("epithet", "Glittering"), NC_ ("epithet", "Shadowy"),
};

static const char *const landmark_nouns[MC_N_LANDMARK_KINDS] = {
  /* Translators: a region's name. {1}, {2} or {3} stands for that form of its first part. */
  [MC_LANDMARK_LAKE] = NC_ ("region", "{1} Lake"),
  [MC_LANDMARK_GEODE] = NC_ ("region", "{1} Geode"),
  [MC_LANDMARK_RUIN] = NC_ ("region", "{1} Ruin"),
  [MC_LANDMARK_OAK] = NC_ ("region", "{1} Oak"),
};

static const char *const biome_nouns[MC_N_CLIMATES][NOUNS_FOR_A_BIOME] = {
  { NC_ ("region", "{1} Glacier"), NC_ ("region", "{1} Drift"), NC_ ("region", "{1} Crevasse"),
    NC_ ("region", "{1} Pass") },
  { NC_ ("region", "{1} Grotto"), NC_ ("region", "{1} Vale"), NC_ ("region", "{1} Grove"),
    NC_ ("region", "{1} Marsh") },
  { NC_ ("region", "{1} Dune"), NC_ ("region", "{1} Canyon"), NC_ ("region", "{1} Waste"),
    NC_ ("region", "{1} Basin") },
};

McChunkId
mc_region_of (McChunkId id)
{
  return (McChunkId){ id.x + 1 - mc_floor_mod (id.x + 1, MC_REGION_SIDE),
                      id.y + 1 - mc_floor_mod (id.y + 1, MC_REGION_SIDE) };
}

/* Numbers the regions from 0 to @count - 1, so that the same number is always far away. */
static int
number_apart (McChunkId middle, int count, int row_step, McRandom *dice)
{
  return (mc_floor_mod (middle.x / MC_REGION_SIDE, count)
          + row_step * mc_floor_mod (middle.y / MC_REGION_SIDE, count)
          + mc_random_below (dice, count))
         % count;
}

/* Every journey meets landmarks early: all regions that lie just past the first hall have one. */
static gboolean
is_past_first_hall (McCave cave, McChunkId middle)
{
  const McItinerary itinerary = mc_itinerary_of (cave);
  McChunkId ahead = itinerary.halls[0];

  for (int i = 0; i < 2 * MC_REGION_SIDE; i++)
    ahead = mc_chunk_id_step (ahead, itinerary.heading);
  return mc_chunk_id_distance (middle, ahead) <= MC_REGION_SIDE
         && mc_cave_depth (middle) <= 3 * MC_REGION_SIDE;
}

McLandmark
mc_region_landmark (McCave cave, McChunkId id)
{
  const McChunkId middle = mc_region_of (id);
  McRandom dice = mc_random_at (cave.seed, MC_NOISE_LANDMARK, middle.x, middle.y);
  McRandom world_dice = mc_random_at (cave.seed, MC_NOISE_LANDMARK, 1, 1);
  McLandmark self = { MC_LANDMARK_NONE, middle };

  if (!mc_cave_has_rooms (cave) || mc_chunk_id_equal (middle, MC_HOME)
      || (!mc_random_chance (&dice, REGIONS_WITH_LANDMARK) && !is_past_first_hall (cave, middle)))
    return self;
  self.corner.x -= mc_random_below (&dice, 2);
  self.corner.y -= mc_random_below (&dice, 2);
  for (int i = 0; i < 4; i++)
    {
      const McChunkId part = { self.corner.x + i % 2, self.corner.y + i / 2 };

      if (mc_cave_is_hall (cave, part) || mc_cave_is_source (cave, part))
        return self;
    }
  self.kind = MC_LANDMARK_LAKE + number_apart (middle, MC_N_LANDMARK_KINDS - 1, 1, &world_dice);
  return self;
}

gboolean
mc_landmark_has_tree_at (McLandmark self, McChunkId id, McPoint within)
{
  if (self.kind != MC_LANDMARK_OAK || !mc_landmark_covers (self, id))
    return FALSE;

  const McPoint at = mc_site_from (mc_chunk_corner (self.corner), mc_chunk_site (id, within));
  const int first = (MC_LANDMARK_SIDE - MC_GREAT_OAK_SIDE) / 2;
  return (guint) (at.x - first) < MC_GREAT_OAK_SIDE && (guint) (at.y - first) < MC_GREAT_OAK_SIDE;
}

static const char *
choose_noun (McCave cave, McChunkId middle)
{
  const McLandmarkKind landmark = mc_region_landmark (cave, middle).kind;
  McRandom dice = mc_random_at (cave.seed, MC_NOISE_NAME, middle.x, middle.y);

  if (landmark != MC_LANDMARK_NONE)
    return landmark_nouns[landmark];
  return biome_nouns[mc_climate_of_chunk (cave, middle)]
                    [mc_random_below (&dice, NOUNS_FOR_A_BIOME)];
}

char *
mc_region_name (McCave cave, McChunkId id)
{
  const McChunkId middle = mc_region_of (id);
  const int count = G_N_ELEMENTS (epithets);
  McRandom world_dice = mc_random_at (cave.seed, MC_NOISE_NAME, 1, 1);
  const int stride = mc_random_between (&world_dice, 1, count - 1);
  const char *epithet = epithets[number_apart (middle, count, 12, &world_dice) * stride % count];
  g_auto (GStrv) forms = g_strsplit (g_dpgettext2 (NULL, "epithet", epithet), "|", -1);
  GString *name = g_string_new (g_dpgettext2 (NULL, "region", choose_noun (cave, middle)));

  for (int i = 0; forms[i] != NULL; i++)
    {
      g_autofree char *place = g_strdup_printf ("{%d}", i + 1);

      g_string_replace (name, place, forms[i], 1);
    }
  return g_string_free (name, FALSE);
}
