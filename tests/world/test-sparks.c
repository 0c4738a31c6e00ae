/* What sparks buy, and that undo never gives back both the sparks and what they bought. */
#include "mc-sparks.h"
#include "mc-test-world.h"
#include "mc-test.h"

static McTestWorld
start_with_sparks (int sparks)
{
  return mc_test_world_new (2, "1", (McWorldTotals){ .sparks = sparks });
}

static void
spend (const McTestWorld *world, McSparkUse use, McPoint at)
{
  g_autoptr (GError) error = NULL;

  mc_sparks_spend (world->journey, use, at, &error);
  g_assert_no_error (error);
}

static void
assert_refused (const McTestWorld *world, McSparkUse use, McPoint at, const char *part)
{
  const int sparks = mc_test_world_totals (world)->sparks;
  g_autoptr (GError) error = NULL;

  g_assert_false (mc_sparks_spend (world->journey, use, at, &error));
  mc_assert_contains (error->message, part);
  g_assert_cmpint (mc_test_world_totals (world)->sparks, ==, sparks);
}

static McPoint
find_struck (McJourney *journey)
{
  const McSegment *last = mc_beam_last (mc_attempt_get_beam (mc_journey_get_attempt (journey)));

  return mc_point_step (last->to, last->direction);
}

static McPoint
aim_at_rock (McJourney *journey)
{
  const McGrid *grid = mc_journey_get_grid (journey);

  for (int turn = 0; turn < MC_N_DIRECTIONS; turn++)
    {
      const McPoint at = find_struck (journey);

      if (mc_grid_contains (grid, at) && mc_grid_get (grid, at).piece == MC_PIECE_WALL)
        return at;
      mc_bot_click (journey, grid->lamps[0]);
    }
  g_assert_not_reached ();
}

static void
test_flare (void)
{
  g_auto (McTestWorld) world = start_with_sparks (5);

  spend (&world, MC_SPARK_FLARE, (McPoint){ 2, 2 });
  mc_test_world_open (&world);
  g_assert_cmpint (mc_test_world_totals (&world)->sparks, ==, 3);
  g_assert_true (mc_attempt_knows (mc_journey_get_attempt (world.journey), (McPoint){ 10, 2 }));
  g_assert_false (mc_attempt_knows (mc_journey_get_attempt (world.journey), (McPoint){ 11, 2 }));
  assert_refused (&world, MC_SPARK_FLARE, (McPoint){ 2, 2 }, "nothing new");
  assert_refused (&world, MC_SPARK_FLARE, (McPoint){ 2, 48 }, "out of the lamp’s reach");
  spend (&world, MC_SPARK_FLARE, (McPoint){ 45, 45 });
  assert_refused (&world, MC_SPARK_FLARE, (McPoint){ 2, 45 }, "too few sparks");
}

static void
test_borrowed_mirrors (void)
{
  g_auto (McTestWorld) world = start_with_sparks (5);
  const McGrid *grid = mc_journey_get_grid (world.journey);

  for (int i = 0; i < MC_MAX_BORROWED; i++)
    spend (&world, MC_SPARK_MIRROR, MC_NOWHERE);
  assert_refused (&world, MC_SPARK_MIRROR, MC_NOWHERE, "no more");
  for (int i = 0; i < MC_WINDOW_CELLS; i++)
    mc_attempt_apply (mc_journey_get_attempt (world.journey),
                      (McMove){ MC_MOVE_PLACE, mc_grid_point (grid, i),
                                .piece = MC_CELL (MC_PIECE_MIRROR, MC_SLASH) },
                      NULL);
  mc_test_world_open (&world);
  g_assert_cmpint (mc_test_world_totals (&world)->sparks, ==, 2);
  g_assert_cmpint (mc_attempt_get_rules (mc_journey_get_attempt (world.journey)).stock.mirrors, ==,
                   10);
  g_assert_cmpint (mc_attempt_get_mirrors_left (mc_journey_get_attempt (world.journey)), ==, 0);
  mc_bot_hop (world.journey, MC_UP);
  g_assert_cmpint (mc_attempt_get_mirrors_left (mc_journey_get_attempt (world.journey)), ==, 7);
}

static void
test_blast (void)
{
  g_auto (McTestWorld) world = start_with_sparks (4);
  const McPoint rock = aim_at_rock (world.journey);

  spend (&world, MC_SPARK_BLAST, rock);
  g_assert_cmpint (mc_test_world_totals (&world)->sparks, ==, 1);
  mc_bot_click (world.journey, rock);
  mc_test_world_open (&world);
  g_assert_cmpint (mc_grid_get (mc_journey_get_grid (world.journey), rock).piece, ==,
                   MC_PIECE_MIRROR);
  assert_refused (&world, MC_SPARK_BLAST, aim_at_rock (world.journey), "too few");
}

static void
test_undone_blast_is_gone_everywhere (void)
{
  g_auto (McTestWorld) world = start_with_sparks (3);
  const McPoint rock = aim_at_rock (world.journey);
  const McSite site = mc_journey_site (world.journey, rock);
  const int index = mc_chunk_index (mc_site_within (site));
  McChunkCache *cache = mc_journey_get_cache (world.journey);
  McAttempt *attempt = mc_journey_get_attempt (world.journey);

  spend (&world, MC_SPARK_BLAST, rock);
  g_assert_cmpint (mc_chunk_cache_load (cache, mc_site_chunk (site))->chunk.cells[index].piece, ==,
                   MC_PIECE_FLOOR);
  mc_attempt_undo (attempt);
  g_assert_cmpint (mc_chunk_cache_load (cache, mc_site_chunk (site))->chunk.cells[index].piece, ==,
                   MC_PIECE_WALL);

  spend (&world, MC_SPARK_MIRROR, MC_NOWHERE);
  mc_attempt_redo (attempt);
  g_assert_cmpint (mc_test_world_totals (&world)->sparks, ==, 2);
}

static void
test_dark_cells_look_alike (void)
{
  g_auto (McTestWorld) world = start_with_sparks (9);
  McAttempt *attempt = mc_journey_get_attempt (world.journey);

  for (int i = 0; i < MC_WINDOW_CELLS; i++)
    {
      const McPoint at = mc_grid_point (mc_attempt_get_grid (attempt), i);

      if (mc_attempt_knows (attempt, at))
        continue;
      g_assert_cmpint (mc_sparks_get_cost (world.journey, MC_SPARK_BLAST, at), ==, 1);
      assert_refused (&world, MC_SPARK_BLAST, at, "stops the beam");
    }
}

/* Blasts on until that brings a par down. Returns: its beacon. */
static McPoint
blast_a_short_cut (const McTestWorld *world)
{
  const McBeaconVisit *visit = mc_journey_get_visit (world->journey);
  int pars[MC_WINDOW_CHUNKS];

  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    pars[slot] = mc_beacon_visit_get_par (visit, slot);
  for (;;)
    {
      mc_bot_click (world->journey, mc_journey_get_grid (world->journey)->lamps[0]);
      mc_sparks_spend (world->journey, MC_SPARK_BLAST, find_struck (world->journey), NULL);
      for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
        if (mc_beacon_visit_get_par (visit, slot) < pars[slot])
          return mc_window_point (slot, mc_beacon_visit_get_chunk (visit, slot)->beacon);
    }
}

static int
count_cost_of_cleared (McJourney *journey, const McGrid *before)
{
  int cost = 0;

  for (int i = 0; i < MC_WINDOW_CELLS; i++)
    cost +=
        mc_blast_cost (before->cells[i]) - mc_blast_cost (mc_journey_get_grid (journey)->cells[i]);
  return cost;
}

static void
test_blast_for_a_beacon_stays (void)
{
  g_auto (McTestWorld) world = start_with_sparks (100);
  McAttempt *attempt = mc_journey_get_attempt (world.journey);
  g_autoptr (McGrid) before = mc_grid_copy (mc_attempt_get_grid (attempt));

  mc_bot_reach (world.journey, blast_a_short_cut (&world));
  while (mc_attempt_can_undo (attempt))
    mc_attempt_undo (attempt);
  mc_test_world_open (&world);

  const int cost = count_cost_of_cleared (world.journey, before);
  g_assert_cmpint (cost, >, 0);
  g_assert_cmpint (mc_test_world_totals (&world)->sparks, ==, 100 + 1 - cost);
}

/* Mostly hints, so that beacons get lit. Returns: the sparks that are spent for good. */
static int
act_at_random (McTestWorld *world, GRand *rand)
{
  McAttempt *attempt = mc_journey_get_attempt (world->journey);
  const McBeam *beam = mc_attempt_get_beam (attempt);
  const McPoint beacon = mc_journey_find_easiest_beacon (world->journey);
  const McPoint lit = beam->segments[g_rand_int_range (rand, 0, beam->n_segments)].to;
  const int dice = g_rand_int_range (rand, 0, 40);
  const McSparkUse use = dice == 0 ? MC_SPARK_FLARE : MC_SPARK_MIRROR;

  if (dice < 2)
    return mc_sparks_spend (world->journey, use, lit, NULL)
           * mc_sparks_get_cost (world->journey, use, lit);
  if (dice < 3)
    mc_test_world_open (world);
  else if (dice < 10)
    mc_attempt_apply (attempt, (McMove){ MC_MOVE_BLAST, find_struck (world->journey) }, NULL);
  else if (dice < 22)
    (dice < 18 ? mc_attempt_undo : mc_attempt_redo) (attempt);
  else if (dice < 26 || !mc_point_is_somewhere (beacon))
    mc_attempt_apply (attempt, (McMove){ MC_MOVE_CLICK, lit }, NULL);
  else
    mc_bot_step_towards (world->journey, beacon);
  return 0;
}

static void
assert_books_balance (const McTestWorld *world, const McGrid *before, int sparks)
{
  McWorldTotals counted = { .beacons = 1 };

  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    {
      const McDelta delta =
          mc_journey_get_delta (world->journey, mc_window_chunk_id (MC_HOME, slot));

      mc_world_totals_add_delta (&counted, mc_journey_get_cave (world->journey), &delta);
      sparks += delta.at_par;
    }
  sparks -= count_cost_of_cleared (world->journey, before);
  g_assert_cmpint (sparks, >=, 0);
  g_assert_cmpint (mc_test_world_totals (world)->sparks, ==, sparks);
  g_assert_cmpint (mc_test_world_totals (world)->beacons, ==, counted.beacons);
  g_assert_cmpint (mc_test_world_totals (world)->crystals, ==, counted.crystals);
}

static void
test_random_play (void)
{
  for (int seed = 0; seed < (g_test_thorough () ? 200 : 2); seed++)
    {
      g_autofree char *text = g_strdup_printf ("%d", seed);
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      int sparks = 14;
      g_auto (McTestWorld) world =
          mc_test_world_new (2, text, (McWorldTotals){ .sparks = sparks, .tools = 7 });
      g_autoptr (McGrid) before = mc_grid_copy (mc_journey_get_grid (world.journey));

      for (int step = 0; step < 200; step++)
        {
          sparks -= act_at_random (&world, rand);
          assert_books_balance (&world, before, sparks);
        }
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/sparks/a-flare-shows-the-cave-for-good", test_flare);
  g_test_add_func ("/sparks/borrowed-mirrors-last-until-the-lamp-travels", test_borrowed_mirrors);
  g_test_add_func ("/sparks/blasted-rock-keeps-its-mirror", test_blast);
  g_test_add_func ("/sparks/an-undone-blast-cannot-be-redone-without-its-sparks",
                   test_undone_blast_is_gone_everywhere);
  g_test_add_func ("/sparks/neither-cost-nor-refusal-tells-of-a-dark-cell",
                   test_dark_cells_look_alike);
  g_test_add_func ("/sparks/a-blast-that-lit-a-beacon-stays-paid", test_blast_for_a_beacon_stays);
  g_test_add_func ("/sparks/the-books-balance-after-any-play", test_random_play);
  return g_test_run ();
}
