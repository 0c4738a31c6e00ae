/* Where the second generator puts rooms, halls and names. */
#include "mc-active-window.h"
#include "mc-itinerary.h"
#include "mc-level-reader.h"
#include "mc-test.h"

#define N_SEEDS 200

static McCave
cave_of (int seed)
{
  return (McCave){ seed, 2 };
}

static void
test_share_of_rooms (void)
{
  for (int seed = 0; seed < 5; seed++)
    {
      int n_rooms = 0;

      for (int i = 0; i < 10000; i++)
        n_rooms += mc_room_plan_of (cave_of (seed), (McChunkId){ i % 100 - 50, i / 100 - 50 }).kind
                   != MC_ROOM_NONE;
      g_test_message ("%d rooms in 10000 chunks", n_rooms);
      g_assert_cmpint (n_rooms, >, 3000);
      g_assert_cmpint (n_rooms, <, 3700);
    }
}

static void
test_round_home (void)
{
  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      int counts[MC_ROOM_SOURCE + 1] = { 0 };

      for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
        counts[mc_room_plan_of (cave_of (seed), mc_window_chunk_id (MC_HOME, slot)).kind]++;
      g_assert_cmpint (mc_room_plan_of (cave_of (seed), MC_HOME).kind, ==, MC_ROOM_NONE);
      g_assert_cmpint (counts[MC_ROOM_PLAIN], ==, 1);
      g_assert_cmpint (counts[MC_ROOM_VAULT], ==, 2);
    }
}

static void
test_itinerary (void)
{
  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      const McItinerary itinerary = mc_itinerary_of (cave_of (seed));
      guint tools = 0;

      g_assert_cmpint (mc_cave_depth (itinerary.halls[0]), <=, 4);
      g_assert_cmpint (mc_room_plan_of (cave_of (seed), itinerary.source).kind, ==, MC_ROOM_SOURCE);
      for (int i = 0; i < MC_N_CLIMATES; i++)
        {
          const McRoomPlan hall = mc_room_plan_of (cave_of (seed), itinerary.halls[i]);

          g_assert_cmpint (hall.kind, ==, MC_ROOM_HALL);
          g_assert_cmpint (mc_climate_of_chunk (cave_of (seed), itinerary.halls[i]), ==,
                           itinerary.biomes[i]);
          tools |= 1U << hall.tool;
        }
      g_assert_cmpuint (tools, ==, (1U << MC_N_CAVE_TOOLS) - 1);
    }
}

/* Each room must also come back from its text, as it does from its file. */
static double
mean_par (int hops)
{
  const int wanted = g_test_thorough () ? 500 : 16;
  const McChunkId id = { hops, hops - 1 };
  int sum = 0;

  for (int seed = 0, count = 0; count < wanted; seed++)
    if (mc_room_plan_of (cave_of (seed), id).kind == MC_ROOM_PLAIN)
      {
        g_auto (McRoomPuzzle) puzzle = mc_room_plan_make_puzzle (cave_of (seed), id);
        g_autofree char *text = mc_level_to_text (puzzle.level);
        g_autoptr (McLevel) read = mc_level_parse_or_explain (text, NULL);
        g_autofree char *before = mc_grid_hash (puzzle.level->grid, puzzle.level->stock);
        g_autofree char *after = mc_grid_hash (read->grid, read->stock);

        g_assert_cmpstr (after, ==, before);
        sum += puzzle.par;
        count++;
      }
  g_test_message ("%d hops out, the mean par is %.2f", hops, (double) sum / wanted);
  return (double) sum / wanted;
}

static void
test_rooms_grow_harder (void)
{
  const double near = (mean_par (1) + mean_par (2) + mean_par (3)) / 3;

  g_assert_cmpfloat (mean_par (40), >=, near + 2);
}

static void
test_region_names (void)
{
  for (int i = 0; i < 900; i++)
    {
      const McChunkId id = { (i % 30 - 15L) * MC_REGION_SIDE, (i / 30 - 15L) * MC_REGION_SIDE };
      g_autofree char *name = mc_region_name (cave_of (i % 7), id);

      g_assert_null (strchr (name, '{'));
      for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
        {
          const McChunkId way = mc_window_chunk_id (MC_HOME, slot);
          g_autofree char *within = mc_region_name (cave_of (i % 7), mc_window_chunk_id (id, slot));
          g_autofree char *beside =
              mc_region_name (cave_of (i % 7), (McChunkId){ id.x + way.x * MC_REGION_SIDE,
                                                            id.y + way.y * MC_REGION_SIDE });

          g_assert_cmpstr (within, ==, name);
          g_assert_cmpint (g_str_equal (beside, name), ==, slot == MC_WINDOW_MIDDLE);
        }
    }
}

/* Leaves out what lies in the rooms, which is free to change. */
static char *
hash_terrain (McCave cave, McChunkId corner)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  McChunk chunk;

  for (int n = 0; n < 144; n++)
    {
      mc_chunk_generate (&chunk, cave, (McChunkId){ corner.x + n % 12, corner.y + n / 12 });
      g_checksum_update (sum, (guchar[]){ chunk.room.kind, chunk.room.tool }, 2);
      for (int i = 0; i < MC_CHUNK_CELLS; i++)
        {
          const McCell *cell = &chunk.cells[i];

          g_checksum_update (sum, (const guchar *) mc_pieces[cell->piece].word, -1);
          g_checksum_update (sum, (guchar[]){ cell->variant, cell->look }, 2);
        }
    }
  return g_strndup (g_checksum_get_string (sum), 16);
}

/* If this fails, stored worlds have changed: see MC_GENERATOR_VERSION. */
static void
test_pinned (void)
{
  const gint64 edge = mc_site_chunk ((McSite){ G_MININT64 }).x;
  const McChunkId source = mc_itinerary_of (cave_of (2)).source;
  const McChunkId corners[] = {
    { -6, -6 }, { 10, -22 }, { source.x - 6, source.y - 6 }, { edge, -edge - 12 }
  };
  const char *const hashes[] = { "150970b769a0a02e", "2d866af907c3c295", "474593f0ec01074a",
                                 "d9bddfc7529e6f90" };

  for (int seed = 0; seed < (int) G_N_ELEMENTS (corners); seed++)
    {
      g_autofree char *hash = hash_terrain (cave_of (seed), corners[seed]);

      g_assert_cmpstr (hash, ==, hashes[seed]);
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/places/a-third-of-the-chunks-have-rooms", test_share_of_rooms);
  g_test_add_func ("/places/a-room-and-two-vaults-lie-one-hop-from-home", test_round_home);
  g_test_add_func ("/places/each-biome-has-a-hall-and-the-first-is-near", test_itinerary);
  g_test_add_func ("/places/rooms-40-hops-out-take-two-more-pieces", test_rooms_grow_harder);
  g_test_add_func ("/places/neighbouring-regions-differ-in-name", test_region_names);
  g_test_add_func ("/places/version-2-makes-this-terrain", test_pinned);
  return g_test_run ();
}
