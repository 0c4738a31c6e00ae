#include "mc-checked-room.h"
#include "mc-greedy-player.h"
#include "mc-room-contents.h"
#include "mc-test.h"

static int
count_rounds (int quick)
{
  return g_test_thorough () ? 15 * quick : quick;
}

static Room
make_plain_room (int hops, int round)
{
  const int side = MC_ROOM_MIN_SIDE + (hops > 5) + (hops >= 20);

  return make_room ((McRoomRecipe){ MC_ROOM_PLAIN, round % MC_N_CLIMATES, 0, hops, side + round % 2,
                                    side + round / 2 % 2, 1000 * (guint64) hops + round });
}

static void
test_par_grows (void)
{
  static const struct
  {
    int hops;
    double least, most;
  } means[] = { { 1, 2, 3 },  { 3, 3, 3 },    { 7, 3, 4 },
                { 18, 4, 5 }, { 35, 5.7, 7 }, { 1000, 5.7, 7 } };
  const int n_rounds = count_rounds (9);

  for (gsize i = 0; i < G_N_ELEMENTS (means); i++)
    {
      double sum = 0;

      for (int round = 0; round < n_rounds; round++)
        {
          g_auto (Room) room = make_plain_room (means[i].hops, round);

          sum += room.made.par;
        }
      g_assert_cmpfloat (sum / n_rounds, >=, means[i].least);
      g_assert_cmpfloat (sum / n_rounds, <=, means[i].most);
    }
}

static void
test_stages (void)
{
  static const struct
  {
    int first_hop;
    McPiece piece, other;
    int fewest;
  } stages[] = {
    { 4, MC_PIECE_BAT, MC_N_PIECES, 1 },
    { 6, MC_PIECE_DOOR, MC_N_PIECES, 1 },
    { 8, MC_PIECE_FIXED_SPLITTER, MC_N_PIECES, 1 },
    { 10, MC_PIECE_FILTER, MC_N_PIECES, 1 },
    { 13, MC_PIECE_LAMP, MC_N_PIECES, 2 },
    { 16, MC_PIECE_FIXED_PRISM, MC_N_PIECES, 1 },
    { 20, MC_PIECE_SPLITTER, MC_PIECE_PRISM, 1 },
  };
  const int n_rounds = count_rounds (9);

  for (gsize i = 0; i < G_N_ELEMENTS (stages); i++)
    {
      int n_novel = 0;

      for (int round = 0; round < n_rounds; round++)
        {
          g_auto (Room) before = make_plain_room (stages[i].first_hop - 1, round);
          g_auto (Room) after = make_plain_room (stages[i].first_hop + round % 2, round);

          g_assert_cmpint (count (&before, stages[i].piece) + count (&before, stages[i].other), <,
                           stages[i].fewest);
          n_novel +=
              count (&after, stages[i].piece) + count (&after, stages[i].other) >= stages[i].fewest;
        }
      g_assert_cmpint (n_novel, >, n_rounds / 2);
    }
}

static void
test_most_defeat_greed (void)
{
  const int n_rounds = count_rounds (20);
  int n_defeats = 0;

  for (int round = 0; round < n_rounds; round++)
    {
      g_auto (Room) room = make_plain_room (5 + round % 20, round);
      gint64 n_steps = 0;
      g_auto (McPuzzle) puzzle = mc_puzzle_begin (mc_grid_copy (room.level->grid), NULL, &n_steps);

      for (; puzzle.n_pieces < room.made.par; puzzle.n_pieces++)
        puzzle.pieces[puzzle.n_pieces] = room.verdict->mirrors[puzzle.n_pieces];
      n_defeats += !mc_greedy_player_wins_by_goals (&puzzle);
    }
  g_assert_cmpint (n_defeats, >, n_rounds / 2);
}

static void
test_halls (void)
{
  for (int round = 0; round < count_rounds (6); round++)
    {
      const McClimate biome = round % MC_N_CLIMATES;
      const gboolean is_near = round % 2 == 0;
      g_auto (Room) hall = make_room ((McRoomRecipe){ MC_ROOM_HALL, biome, (McCaveTool) biome,
                                                      is_near ? 5 : 6, 12, 12, round });

      g_assert_true (is_near ? hall.made.par == 4 : hall.made.par == 5 || hall.made.par == 6);
      g_assert_cmpint (count (&hall, MC_PIECE_CRYSTAL), >=, 3);
      g_assert_cmpint (count (&hall, MC_PIECE_CRYSTAL), <=, 5);
      g_assert_cmpint (count (&hall, MC_PIECE_FIXED_MIRROR) >= 5, ==, biome == MC_CLIMATE_SNOW);
      g_assert_cmpint (count (&hall, MC_PIECE_WATER) >= 40, ==, biome == MC_CLIMATE_TEMPERATE);
      g_assert_cmpint (count (&hall, MC_PIECE_PORTAL) >= 4, ==, biome == MC_CLIMATE_DESERT);
    }
}

static void
test_vaults (void)
{
  for (int round = 0; round < count_rounds (9); round++)
    {
      const gboolean is_near = round % 2 == 0;
      g_auto (Room) vault = make_room (
          (McRoomRecipe){ MC_ROOM_VAULT, round % MC_N_CLIMATES, round / 3 % MC_N_CAVE_TOOLS,
                          is_near ? 3 : 40, 10 + round % 4 % 3, 10 + round % 5 % 3, round });

      g_assert_cmpint (vault.made.par, ==, is_near ? 4 : 6);
    }
}

static void
test_source (void)
{
  for (int round = 0; round < count_rounds (1); round++)
    {
      g_auto (Room) source =
          make_room ((McRoomRecipe){ MC_ROOM_SOURCE, round % MC_N_CLIMATES, 0, 30, 12, 12, round });
      const McGrid *grid = source.level->grid;
      guint primaries = 0;
      gboolean has_white_target = FALSE;

      g_assert_cmpint (source.made.par, >=, 6);
      g_assert_cmpint (grid->n_lamps, ==, 3);
      for (int i = 0; i < grid->n_lamps; i++)
        primaries |= 1U << mc_grid_get (grid, grid->lamps[i]).color;
      g_assert_cmpuint (primaries, ==, 1U << MC_RED | 1U << MC_GREEN | 1U << MC_BLUE);
      for (int i = 0; i < grid->n_targets; i++)
        has_white_target |= mc_grid_get (grid, grid->targets[i]).color == MC_WHITE;
      g_assert_true (has_white_target);
    }
}

static void
test_same_twice (void)
{
  const McRoomRecipe recipe = {
    MC_ROOM_VAULT, MC_CLIMATE_DESERT, MC_CAVE_TOOL_TONGS, 9, 11, 10, 7
  };
  g_auto (McRoomPuzzle) first = mc_room_generate (&recipe);
  g_auto (McRoomPuzzle) second = mc_room_generate (&recipe);
  g_autofree char *first_text = mc_level_to_text (first.level);
  g_autofree char *second_text = mc_level_to_text (second.level);

  g_assert_cmpstr (first_text, ==, second_text);
  g_assert_true (g_bytes_equal (first.turned_ice, second.turned_ice));
}

static void
test_simplest_contents (void)
{
  for (McRoomKind kind = MC_ROOM_PLAIN; kind <= MC_ROOM_SOURCE; kind++)
    {
      const McRoomRecipe recipe = { kind, MC_CLIMATE_DESERT, MC_CAVE_TOOL_PRISM, 40, 12, 12 };
      McRandom random = { kind };
      McRoomContents contents = mc_room_contents_draw (&recipe, &random);

      for (int step = 0; step < 20; step++)
        mc_room_contents_simplify (&contents);
      g_assert_cmpint (contents.spec.n_pieces, <=, 4);
      g_assert_cmpint (contents.spec.n_portal_pairs, ==, 1);
      g_assert_cmpint (contents.spec.n_prisms, ==, kind != MC_ROOM_PLAIN);
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/rooms/par-grows-with-the-distance", test_par_grows);
  g_test_add_func ("/rooms/new-pieces-come-in-by-stages", test_stages);
  g_test_add_func ("/rooms/most-defeat-a-greedy-player", test_most_defeat_greed);
  g_test_add_func ("/rooms/each-biome-has-its-own-hall", test_halls);
  g_test_add_func ("/rooms/a-vault-needs-its-tool", test_vaults);
  g_test_add_func ("/rooms/the-source-joins-three-colours", test_source);
  g_test_add_func ("/rooms/one-recipe-gives-one-room", test_same_twice);
  g_test_add_func ("/rooms/the-simplest-contents-keep-biome-and-tool", test_simplest_contents);
  return g_test_run ();
}
