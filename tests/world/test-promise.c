/* Nobody gets stuck and nothing is trivial, as the exact solver sees it. */
#include "mc-cave-solver.h"
#include "mc-itinerary.h"
#include "mc-test.h"
#include "mc-world-totals.h"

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
make_window (McCave cave, McChunkId middle, McChunk chunks[MC_WINDOW_CHUNKS])
{
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    mc_chunk_generate (&chunks[slot], cave, mc_window_chunk_id (middle, slot));
  return mc_window_grid_new (chunks, MC_UP);
}

static McGoal
goal_of (const McGrid *grid, const McChunk *chunks, int slot)
{
  return mc_cave_solver_beacon_goal (grid, mc_window_point (slot, chunks[slot].beacon));
}

typedef struct
{
  int counts[MC_FIRST_POUCH + 1]; /* of the four neighbours, by par */
  int n_windows, sum, diagonals_in_reach;
} Tally;

static void
tally_window (Tally *self, McCave cave, McChunkId middle)
{
  McChunk chunks[MC_WINDOW_CHUNKS];
  g_autoptr (McGrid) grid = make_window (cave, middle, chunks);

  self->n_windows++;
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    {
      const int par =
          slot == MC_WINDOW_MIDDLE
              ? MC_NO_PAR
              : mc_cave_solver_open (grid, goal_of (grid, chunks, slot), MC_FIRST_POUCH).mirrors;

      /* In reading order, the four neighbours have the odd numbers. */
      if (slot % 2 == 0)
        self->diagonals_in_reach += par != MC_NO_PAR;
      else if (par == MC_NO_PAR)
        g_error ("Stuck: seed %" G_GUINT64_FORMAT ", chunk %" G_GINT64_FORMAT ",%" G_GINT64_FORMAT,
                 cave.seed, middle.x, middle.y);
      else
        {
          self->counts[par]++;
          self->sum += par;
        }
    }
}

/* Some are beside the largest rooms, and some in landmarks. */
static McChunkId
choose_middle (McCave cave, GRand *rand, int round)
{
  McChunkId id = somewhere (rand, round), hall;

  if (round % 10 < 2 && mc_district_hall (cave, id, &hall))
    return round % 10 == 0 ? hall : mc_chunk_id_step (hall, round / 10 % MC_N_DIRECTIONS);
  return round % 10 == 2 ? mc_region_landmark (cave, id).corner : id;
}

static void
test_neighbours (gconstpointer generator)
{
  const int n_chunks = g_test_thorough () ? 10000 : 200, n_pars = n_chunks * MC_N_DIRECTIONS;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Tally tally = { 0 };

  for (int round = 0; round < n_chunks; round++)
    {
      const McCave cave = { round / 10, GPOINTER_TO_INT (generator) };

      tally_window (&tally, cave, choose_middle (cave, rand, round));
    }
  for (int par = 0; par <= MC_FIRST_POUCH; par++)
    g_test_message ("par %d: %d of %d", par, tally.counts[par], n_pars);
  g_test_message ("diagonals in reach: %d of %d", tally.diagonals_in_reach, n_pars);
  g_assert_cmpint (tally.counts[0] + tally.counts[1], <, n_pars / 50);
  g_assert_cmpint (tally.counts[0] + tally.counts[1] + tally.counts[2], <, n_pars / 4);
}

static double
mean_par (int hops)
{
  Tally tally = { 0 };

  for (int seed = 0; seed < (g_test_thorough () ? 1000 : 30); seed++)
    tally_window (&tally, (McCave){ seed, 2 }, (McChunkId){ hops, seed % (hops + 1) });

  const double n_pars = tally.n_windows * MC_N_DIRECTIONS;
  g_test_message ("%d hops out: mean par %.2f, %.1f %% of diagonals in reach", hops,
                  tally.sum / n_pars, 100 * tally.diagonals_in_reach / n_pars);
  return tally.sum / n_pars;
}

static void
test_pars_grow (void)
{
  const int hops[] = { 3, 10, 20, 30, 45 };
  const double at_home = mean_par (0);
  double far_out = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (hops); i++)
    far_out = mean_par (hops[i]);
  g_assert_cmpfloat (far_out, >, at_home + 0.4);
}

static int
solve_each_way (McGrid *grid, McGoal goal)
{
  const McSolveOptions options = { MC_MIRRORS (MC_MAX_POUCH), goal.at, .max_solutions = 1 };
  int least = MC_NO_PAR;

  for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
    {
      mc_window_point_lamp (grid, way);

      g_autoptr (McVerdict) verdict = mc_solve (grid, &options, NULL);
      if (verdict->status == MC_SOLVABLE && (least == MC_NO_PAR || verdict->min_mirrors < least))
        least = verdict->min_mirrors;
    }
  return least;
}

static void
test_pars_are_exact (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  McChunk chunks[MC_WINDOW_CHUNKS];

  for (int round = 0; round < (g_test_thorough () ? 5000 : 40); round++)
    {
      g_autoptr (McGrid) grid =
          make_window ((McCave){ round, 1 + round / 4 % 2 }, somewhere (rand, round), chunks);

      for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
        if (slot != MC_WINDOW_MIDDLE)
          {
            const McGoal goal = goal_of (grid, chunks, slot);
            const int par = mc_cave_solver_open (grid, goal, MC_MAX_POUCH).mirrors;

            g_assert_cmpint (par, ==, solve_each_way (grid, goal));
          }
    }
}

/* Opens every pocket of the middle chunk as if it were a beacon. Returns: how many there were. */
static int
check_pockets (const McGrid *grid)
{
  int n_doors = 0;

  for (int i = 0; i < MC_CHUNK_CELLS * MC_N_DIRECTIONS; i++)
    {
      const McPoint door = mc_window_point (MC_WINDOW_MIDDLE, mc_chunk_point (i / MC_N_DIRECTIONS));
      const McDirection inwards = i % MC_N_DIRECTIONS;
      if (mc_grid_get (grid, door).piece != MC_PIECE_SEAL
          || mc_grid_get (grid, mc_point_step (door, inwards)).piece != MC_PIECE_CRYSTAL)
        continue;

      const McGoal goal = { MC_GOAL_CRYSTAL, door, inwards };
      g_assert_cmpint (mc_cave_solver_open (grid, goal, MC_FIRST_POUCH).mirrors, !=, MC_NO_PAR);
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
      g_autoptr (McGrid) grid =
          make_window ((McCave){ round, 1 + round / 4 % 2 }, somewhere (rand, round), chunks);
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
      const McCave cave = { seed, 1 };
      McChunkId id;

      mc_district_hall (cave, (McChunkId){ -seed, 40 }, &id);
      mc_chunk_generate (&hall, cave, id);
      g_assert_true (hall.is_open_hall);

      const int least = least_mirrors_in_hall (&hall);
      g_assert_cmpint (least, >=, MC_HALL_CRYSTALS);
      g_assert_cmpint (least, <=, MC_FIRST_POUCH);
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_data_func ("/promise/four-neighbours-take-seven-mirrors-at-most-in-version-1",
                        GINT_TO_POINTER (1), test_neighbours);
  g_test_add_data_func ("/promise/four-neighbours-take-seven-mirrors-at-most-in-version-2",
                        GINT_TO_POINTER (2), test_neighbours);
  g_test_add_func ("/promise/pars-grow-with-the-distance", test_pars_grow);
  g_test_add_func ("/promise/a-par-is-what-the-solver-finds", test_pars_are_exact);
  g_test_add_func ("/promise/a-pocket-can-be-reached-from-its-beacon", test_pockets);
  g_test_add_func ("/promise/an-open-hall-takes-six-or-seven-mirrors", test_halls);
  return g_test_run ();
}
