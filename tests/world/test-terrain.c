#include "mc-area-text.h"
#include "mc-chunk.h"
#include "mc-optics.h"
#include "mc-seed.h"
#include "mc-test.h"

#define FAR G_GINT64_CONSTANT (1000000000000000)

static int generator;

static McCave
cave_of (guint64 seed)
{
  return (McCave){ seed, generator };
}

static char *
chunk_text (McCave cave, McChunkId id)
{
  return mc_area_to_text (cave, mc_chunk_site (id, (McPoint){ 0, 0 }), MC_CHUNK_SIDE, MC_CHUNK_SIDE,
                          MC_AREA_PIECES);
}

static int
count_pieces (const McChunk *chunk, McPiece piece)
{
  int count = 0;

  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    count += chunk->cells[i].piece == piece;
  return count;
}

static void
test_seed_numbers (void)
{
  g_assert_cmpuint (mc_seed_from_text (" 42\n"), ==, 42);
  g_assert_cmpuint (mc_seed_from_text ("+042"), ==, 42);
  g_assert_cmpuint (mc_seed_from_text ("-1"), ==, G_MAXUINT64);
  g_assert_cmpuint (mc_seed_from_text ("18446744073709551615"), ==, G_MAXUINT64);
}

static void
test_seed_words (void)
{
  /* The first eight bytes of the SHA-256 of "abc". */
  g_assert_cmpuint (mc_seed_from_text ("abc"), ==, G_GUINT64_CONSTANT (0xba7816bf8f01cfea));
  g_assert_cmpuint (mc_seed_from_text ("jeskyně"), ==, mc_seed_from_text (" jeskyne\u030c "));
  g_assert_cmpuint (mc_seed_from_text ("42 caves"), !=, 42);
  g_assert_cmpuint (mc_seed_from_text ("\xff"), !=, mc_seed_from_text (""));
}

/* If either of the pinned tests fails, stored worlds have changed: see MC_GENERATOR_VERSION. */
static void
test_pinned_home (void)
{
  g_autofree char *text = chunk_text ((McCave){ 1, 1 }, MC_HOME);

  g_assert_cmpstr (text, ==,
                   "████████.♣......\n"
                   "██████████......\n"
                   "██████████.....█\n"
                   "..███..........♣\n"
                   ".........████...\n"
                   ".......█.████...\n"
                   "................\n"
                   ".........██.....\n"
                   "...█..▽.███.....\n"
                   "........███.....\n"
                   "....█.♣███......\n"
                   ".....█████......\n"
                   "....♣████████...\n"
                   ".....~███████...\n"
                   "...~~~███████~~~\n"
                   ".~~~~████████~~~\n");
}

static void
test_pinned_areas (void)
{
  static const struct
  {
    guint64 seed;
    McSite corner;
    const char *pieces, *biomes;
  } pins[] = {
    { 1, { -100, -100 }, "44b32364e4b84a56", "02d933fed85d3669" },
    { G_MAXUINT64, { FAR, -FAR }, "59be20f763fccc04", "6459acfa3a5b97ba" },
    { 0, { G_MININT64, G_MAXINT64 - 199 }, "77fde8e79a47d1e8", "0c89968e33e960a5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pins); i++)
    for (McAreaView view = MC_AREA_PIECES; view <= MC_AREA_BIOMES; view++)
      {
        g_autofree char *text =
            mc_area_to_text ((McCave){ pins[i].seed, 1 }, pins[i].corner, 200, 200, view);
        g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

        hash[strlen (pins[i].pieces)] = '\0';
        g_assert_cmpstr (hash, ==, view == MC_AREA_PIECES ? pins[i].pieces : pins[i].biomes);
      }
}

static void
test_areas_agree (void)
{
  g_autofree char *whole =
      mc_area_to_text (cave_of (7), (McSite){ -21, -19 }, 40, 40, MC_AREA_PIECES);
  g_auto (GStrv) rows = g_strsplit (whole, "\n", -1);

  for (int y = 39; y >= 0; y--)
    {
      g_autofree char *part =
          mc_area_to_text (cave_of (7), (McSite){ -3, y - 19 }, 9, 1, MC_AREA_PIECES);
      g_autofree char *expected = g_utf8_substring (rows[y], 18, 27);

      g_assert_cmpstr (g_strchomp (part), ==, expected);
    }
}

static void
test_no_repeats (void)
{
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int shift = 0; shift < 57; shift++)
    {
      const gint64 far = G_GINT64_CONSTANT (2) << shift;

      g_assert_true (g_hash_table_add (texts, chunk_text (cave_of (3), (McChunkId){ far, 0 })));
      g_assert_true (g_hash_table_add (texts, chunk_text (cave_of (3), (McChunkId){ -far, 0 })));
      g_assert_true (g_hash_table_add (texts, chunk_text (cave_of (3), (McChunkId){ 0, far })));
      g_assert_true (g_hash_table_add (texts, chunk_text (cave_of (4), (McChunkId){ 0, far })));
    }
}

/* How often, in percent, the cells at @x and just left of it agree on being rock. */
static int
agreement (gint64 x)
{
  int same = 0;

  for (int y = 0; y < 4000; y++)
    same += (mc_terrain_rock (cave_of (5), (McSite){ x - 1, y }) > 0)
            == (mc_terrain_rock (cave_of (5), (McSite){ x, y }) > 0);
  return same / 40;
}

static void
test_no_seams (void)
{
  const gint64 columns[] = { 0, 1, -MC_CHUNK_SIDE, G_MAXINT32 + 1L, FAR, -FAR };

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      g_assert_cmpint (agreement (columns[i]), >, 70);
      g_assert_cmpint (agreement (columns[i]), <, 95);
    }
}

static void
test_biome_shares (void)
{
  for (guint64 seed = 0; seed < 5; seed++)
    {
      int shares[MC_N_CLIMATES] = { 0 };

      for (gint64 i = 0; i < 10000; i++)
        shares[mc_climate_of_look (mc_climate_look (
            cave_of (seed), (McSite){ i % 100 * 37 - 2000, i / 100 * 37 - 2000 }))]++;
      g_test_message ("snow, temperate and desert: %d, %d and %d of 10000", shares[0], shares[1],
                      shares[2]);
      for (int biome = 0; biome < MC_N_CLIMATES; biome++)
        g_assert_cmpint (shares[biome] / 100, >=, 15);
    }
}

static McClimate
beacon_biome (guint64 seed, McChunkId id)
{
  return mc_climate_of_look (mc_climate_look (
      cave_of (seed), mc_chunk_site (id, mc_terrain_beacon (cave_of (seed), id).at)));
}

static void
test_second_biome (void)
{
  int met[11] = { 0 }; /* by each hop */

  for (guint64 seed = 0; seed < 1000; seed++)
    {
      McChunkId id = MC_HOME;
      gboolean has_met = FALSE;

      for (int hop = 1; hop <= 10; hop++)
        {
          id = mc_chunk_id_step (id, seed % MC_N_DIRECTIONS);
          has_met = has_met || beacon_biome (seed, id) != beacon_biome (seed, MC_HOME);
          met[hop] += has_met;
        }
    }
  for (int hop = 1; hop <= 10; hop++)
    g_test_message ("by hop %d: %d of 1000", hop, met[hop]);
  g_assert_cmpint (met[10], >, 880);
}

static int
rock_percent (gint64 distance)
{
  McChunk chunk;
  int rocks = 0;

  for (guint64 seed = 0; seed < 200; seed++)
    {
      mc_chunk_generate (&chunk, cave_of (seed), (McChunkId){ -distance, 0 });
      rocks += count_pieces (&chunk, MC_PIECE_WALL);
    }
  return rocks / (2 * MC_CHUNK_CELLS);
}

static void
test_density (void)
{
  g_assert_cmpint (rock_percent (0) + 4, <, rock_percent (12));
  g_assert_cmpint (rock_percent (12) + 4, <, rock_percent (30));
  g_assert_cmpint (ABS (rock_percent (40) - rock_percent (FAR)), <=, 2);
}

static void
check_cell (const McChunk *chunk, McPoint at, int portal_ends[MC_PORTAL_DIGITS])
{
  const McCell cell = chunk->cells[mc_chunk_index (at)];

  if (chunk->landmark.kind != MC_LANDMARK_NONE)
    return;
  if (cell.piece == MC_PIECE_FIXED_MIRROR)
    g_assert_cmpint (mc_climate_of_look (cell.look), ==, MC_CLIMATE_SNOW);
  if (cell.piece == MC_PIECE_WATER)
    g_assert_cmpint (mc_climate_of_look (cell.look), ==, MC_CLIMATE_TEMPERATE);
  if (cell.piece == MC_PIECE_PORTAL)
    {
      g_assert_cmpint (mc_climate_of_look (cell.look), ==, MC_CLIMATE_DESERT);
      portal_ends[cell.variant]++;
    }
  for (int side = 0;
       side < MC_N_DIRECTIONS && cell.piece == MC_PIECE_CRYSTAL && !chunk->is_open_hall; side++)
    {
      const McCell beside = chunk->cells[mc_chunk_index (mc_point_step (at, side))];
      g_assert_true (beside.piece == MC_PIECE_CRYSTAL
                     || mc_optics (beside, side, MC_WHITE).is_blocked);
    }
}

static void
test_pieces_keep_their_places (void)
{
  int totals[MC_N_PIECES] = { 0 };
  McChunk chunk;

  for (int n = 0; n < 2000; n++)
    {
      int portal_ends[MC_PORTAL_DIGITS] = { 0 };

      mc_chunk_generate (&chunk, cave_of (n / 100),
                         (McChunkId){ n % 10 * 3 - 15, n / 10 % 10 * 3 - 15 });
      g_assert_cmpint (count_pieces (&chunk, MC_PIECE_TARGET), ==, 1);
      for (int i = 0; i < MC_CHUNK_CELLS; i++)
        {
          check_cell (&chunk, mc_chunk_point (i), portal_ends);
          totals[chunk.cells[i].piece]++;
        }
      for (int pair = 0; pair < MC_PORTAL_DIGITS; pair++)
        g_assert_true (portal_ends[pair] == 0 || portal_ends[pair] == 2);
    }
  for (McPiece piece = MC_PIECE_FIXED_MIRROR; piece <= MC_PIECE_PORTAL; piece++)
    g_assert_cmpint (totals[piece], >, 400);
}

static void
run_on_each_generator (gconstpointer test)
{
  for (generator = 1; generator <= MC_GENERATOR_VERSION; generator++)
    ((GTestFunc) test) ();
}

static void
add_for_each_generator (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, test, run_on_each_generator);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/seed/a-number-is-itself", test_seed_numbers);
  g_test_add_func ("/seed/words-are-hashed", test_seed_words);
  g_test_add_func ("/terrain/version-1-makes-this-home", test_pinned_home);
  g_test_add_func ("/terrain/version-1-makes-these-areas", test_pinned_areas);
  add_for_each_generator ("/terrain/overlapping-areas-agree", test_areas_agree);
  add_for_each_generator ("/terrain/no-power-of-two-repeats-a-chunk", test_no_repeats);
  add_for_each_generator ("/terrain/rock-has-no-seam-at-zero-or-far-away", test_no_seams);
  add_for_each_generator ("/terrain/each-biome-covers-15-percent", test_biome_shares);
  add_for_each_generator ("/terrain/ten-hops-mostly-meet-a-second-biome", test_second_biome);
  add_for_each_generator ("/terrain/caves-get-denser-up-to-a-cap", test_density);
  add_for_each_generator ("/terrain/pieces-keep-to-their-biomes-and-pockets",
                          test_pieces_keep_their_places);
  return g_test_run ();
}
