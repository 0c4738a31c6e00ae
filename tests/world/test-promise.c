/* Nobody gets stuck and nothing is trivial, as the exact solver sees it. */
#include "mc-cave-solver.h"
#include "mc-test.h"

static McChunkId
somewhere (GRand *rand, int round)
{
  const gint64 scales[] = { 0, 1, 1000, G_GINT64_CONSTANT (2000000000000) };
  const gint64 scale = scales[round % G_N_ELEMENTS (scales)];
  McChunkId id;

  id.x = g_rand_int_range (rand, -30, 31) * scale + g_rand_int_range (rand, -3, 4);
  id.y = g_rand_int_range (rand, -30, 31) * scale + g_rand_int_range (rand, -3, 4);
  return id;
}

static McGrid *
make_window (guint64 seed, McChunkId middle, McChunk chunks[MC_WINDOW_CHUNKS])
{
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    mc_chunk_generate (&chunks[slot], seed, mc_window_chunk_id (middle, slot));
  return mc_window_grid_new (chunks, MC_UP);
}

static void
count_neighbours_pars (guint64 seed, McChunkId middle, int counts[MC_FIRST_POUCH + 1])
{
  McChunk chunks[MC_WINDOW_CHUNKS];
  g_autoptr (McGrid) grid = make_window (seed, middle, chunks);

  /* In reading order, the four neighbours have the odd numbers. */
  for (int slot = 1; slot < MC_WINDOW_CHUNKS; slot += 2)
    {
      const int par =
          mc_cave_solver_par (grid, mc_window_point (slot, chunks[slot].beacon), MC_FIRST_POUCH);

      if (par == MC_NO_PAR)
        g_error ("Stuck: seed %" G_GUINT64_FORMAT ", chunk %" G_GINT64_FORMAT ",%" G_GINT64_FORMAT,
                 seed, middle.x, middle.y);
      counts[par]++;
    }
}

static void
test_neighbours (void)
{
  const int n_chunks = g_test_thorough () ? 10000 : 200, n_pars = n_chunks * MC_N_DIRECTIONS;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int counts[MC_FIRST_POUCH + 1] = { 0 };

  for (int round = 0; round < n_chunks; round++)
    {
      const guint64 seed = round / 10;
      const McChunkId id = somewhere (rand, round);

      count_neighbours_pars (seed, round % 25 == 0 ? mc_terrain_hall (seed, id) : id, counts);
    }
  for (int par = 0; par <= MC_FIRST_POUCH; par++)
    g_test_message ("par %d: %d of %d", par, counts[par], n_pars);
  g_assert_cmpint (counts[0] + counts[1], <, n_pars / 100);
  g_assert_cmpint (counts[0] + counts[1] + counts[2], <, n_pars / 4);
}

/* Opens every pocket of the middle chunk as if it were a beacon. Returns: how many there were. */
static int
check_pockets (McGrid *grid)
{
  int n_doors = 0;

  for (int i = 0; i < MC_CHUNK_CELLS * MC_N_DIRECTIONS; i++)
    {
      const McPoint door = mc_window_point (MC_WINDOW_MIDDLE, mc_chunk_point (i / MC_N_DIRECTIONS));
      const McDirection inwards = i % MC_N_DIRECTIONS;
      if (mc_grid_get (grid, door).piece != MC_PIECE_GROWTH
          || mc_grid_get (grid, mc_point_step (door, inwards)).piece != MC_PIECE_CRYSTAL)
        continue;

      mc_grid_set (grid, door, MC_CELL (MC_PIECE_TARGET, inwards));
      g_assert_cmpint (mc_cave_solver_par (grid, door, MC_FIRST_POUCH), !=, MC_NO_PAR);
      n_doors++;
    }
  return n_doors;
}

static void
test_pockets (void)
{
  const int n_chunks = g_test_thorough () ? 10000 : 200;
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  McChunk chunks[MC_WINDOW_CHUNKS];
  int n_pockets = 0;

  for (int round = 0; round < n_chunks; round++)
    {
      g_autoptr (McGrid) grid = make_window (round, somewhere (rand, round), chunks);
      n_pockets += check_pockets (grid);
    }
  g_assert_cmpint (n_pockets, >, n_chunks / 5);
}

static int
least_mirrors_in_hall (const McChunk *hall)
{
  g_autoptr (McGrid) grid = mc_grid_new (MC_CHUNK_SIDE, MC_CHUNK_SIDE);
  int least = G_MAXINT;

  memcpy (grid->cells, hall->cells, sizeof hall->cells);
  mc_grid_set (grid, hall->hall_finish.at, MC_CELL (MC_PIECE_TARGET, hall->hall_finish.direction));
  for (int direction = 0; direction < MC_N_DIRECTIONS; direction++)
    {
      mc_grid_set (grid, hall->beacon, MC_CELL (MC_PIECE_LAMP, direction));

      const McSolveOptions options = mc_solve_options_for_level (grid, MC_MIRRORS (MC_FIRST_POUCH));
      g_autoptr (McVerdict) verdict = mc_solve (grid, &options, NULL);
      if (verdict->status == MC_SOLVABLE)
        least = MIN (least, verdict->min_mirrors);
    }
  return least;
}

static void
test_halls (void)
{
  McChunk hall;

  for (int seed = 0; seed < (g_test_thorough () ? 1000 : 20); seed++)
    {
      mc_chunk_generate (&hall, seed, mc_terrain_hall (seed, (McChunkId){ -seed, 40 }));
      g_assert_true (hall.is_hall);

      const int least = least_mirrors_in_hall (&hall);
      g_assert_cmpint (least, >=, MC_HALL_CRYSTALS);
      g_assert_cmpint (least, <=, MC_FIRST_POUCH);
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/promise/four-neighbours-take-two-to-seven-mirrors", test_neighbours);
  g_test_add_func ("/promise/a-pocket-can-be-reached-from-its-beacon", test_pockets);
  g_test_add_func ("/promise/a-great-hall-takes-six-or-seven-mirrors", test_halls);
  return g_test_run ();
}
