#include "mc-arrival.h"
#include "mc-bot.h"
#include "mc-compass.h"
#include "mc-sweep.h"
#include "mc-test.h"

static const McWorldTotals *
totals_of (McJourney *journey)
{
  return &mc_journey_get_state (journey)->totals;
}

static McPiece
piece_at (McJourney *journey, McPoint at)
{
  McCell cell;

  mc_journey_look (journey, at, &cell);
  return cell.piece;
}

static int
par_of (McJourney *journey, McPoint beacon)
{
  return mc_beacon_visit_get_par (mc_journey_get_visit (journey), mc_window_slot (beacon));
}

static void
test_start (void)
{
  g_autoptr (McJourney) journey = mc_bot_start ("1", NULL);
  McAttempt *attempt = mc_journey_get_attempt (journey);
  const McSite lamp = mc_journey_site (journey, mc_attempt_get_grid (attempt)->lamps[0]);
  const McPoint beacon = mc_terrain_beacon (mc_journey_get_cave (journey), MC_HOME).at;

  mc_assert_point (lamp, beacon.x, beacon.y);
  g_assert_cmpint (mc_attempt_get_mirrors_left (attempt), ==, 7);
  g_assert_cmpint (totals_of (journey)->beacons, ==, 1);
  g_assert_cmpint (totals_of (journey)->sparks, ==, 0);
  g_assert_cmpint (totals_of (journey)->farthest, ==, 0);
}

static void
test_par_earns_a_spark (void)
{
  g_autoptr (McJourney) journey = mc_bot_start ("1", NULL);
  McAttempt *attempt = mc_journey_get_attempt (journey);
  const McPoint beacon = mc_bot_beacon (journey, MC_LEFT);
  const int par = par_of (journey, beacon);

  mc_bot_reach (journey, beacon);
  g_assert_cmpint (7 - mc_attempt_get_mirrors_left (attempt), ==, par);
  g_assert_cmpint (mc_beam_last (mc_attempt_get_beam (attempt))->end, !=, MC_BEAM_TARGET);
  g_assert_cmpint (par_of (journey, beacon), ==, MC_NO_PAR);

  while (mc_attempt_can_undo (attempt))
    mc_attempt_undo (attempt);
  while (mc_attempt_can_redo (attempt))
    mc_attempt_redo (attempt);
  g_assert_cmpint (piece_at (journey, beacon), ==, MC_PIECE_LIT_BEACON);
  g_assert_cmpint (totals_of (journey)->beacons, ==, 2);
  g_assert_cmpint (totals_of (journey)->sparks, ==, 1);
  g_assert_cmpint (totals_of (journey)->farthest, ==, 1);
}

static void
test_sweep_earns_only_when_it_ends (void)
{
  g_autoptr (McJourney) journey = mc_bot_start_with (1, "1", NULL);
  McAttempt *attempt = mc_journey_get_attempt (journey);
  const McPoint beacon = mc_bot_beacon (journey, MC_LEFT);
  const McSolveOptions options = { .stock = MC_MIRRORS (7), .target = beacon, .max_solutions = 1 };
  g_autoptr (McVerdict) verdict = mc_solve (mc_attempt_get_grid (attempt), &options, NULL);
  const McPlacement *last = verdict->mirrors + verdict->min_mirrors - 1;
  McSweep sweep;

  for (const McPlacement *m = verdict->mirrors; m < last; m++)
    mc_attempt_apply (attempt, (McMove){ MC_MOVE_PLACE, m->at, .piece = m->cell }, NULL);
  g_assert_true (mc_sweep_begin (&sweep, attempt, last->at, last->cell));
  mc_assert_point (mc_beam_last (mc_attempt_get_beam (attempt))->to, beacon.x, beacon.y);
  mc_attempt_cancel_sweep (attempt);
  g_assert_cmpint (totals_of (journey)->beacons, ==, 1);

  mc_sweep_begin (&sweep, attempt, last->at, last->cell);
  mc_attempt_end_sweep (attempt);
  g_assert_cmpint (totals_of (journey)->beacons, ==, 2);
}

/* Turns the lamp until the best solution that way is over par, and plays it. */
static gboolean
light_over_par (McJourney *journey, McPoint beacon)
{
  McAttempt *attempt = mc_journey_get_attempt (journey);
  const McSolveOptions options = { .stock = MC_MIRRORS (7), .target = beacon, .max_solutions = 1 };

  for (int turn = 0; turn < MC_N_DIRECTIONS; turn++)
    {
      mc_bot_click (journey, mc_attempt_get_grid (attempt)->lamps[0]);

      g_autoptr (McVerdict) verdict = mc_solve (mc_attempt_get_grid (attempt), &options, NULL);
      if (verdict->status != MC_SOLVABLE || verdict->min_mirrors == par_of (journey, beacon))
        continue;
      for (const McPlacement *m = verdict->mirrors; m < verdict->mirrors + verdict->min_mirrors;
           m++)
        mc_attempt_apply (attempt, (McMove){ MC_MOVE_PLACE, m->at, .piece = m->cell }, NULL);
      return TRUE;
    }
  return FALSE;
}

static void
test_par_later (void)
{
  g_autofree char *folder = NULL;
  g_autoptr (McJourney) journey = mc_bot_start_with (1, "1", &folder);
  const McPoint beacon = mc_bot_beacon (journey, MC_UP);

  g_assert_true (light_over_par (journey, beacon));
  g_clear_object (&journey);
  journey = mc_bot_open (folder);
  g_assert_cmpint (totals_of (journey)->sparks, ==, 0);

  mc_bot_reach (journey, beacon);
  g_clear_object (&journey);
  journey = mc_bot_open (folder);
  g_assert_true (mc_journey_get_delta (journey, (McChunkId){ 0, -1 }).at_par);
  g_assert_cmpint (totals_of (journey)->beacons, ==, 2);
  g_assert_cmpint (totals_of (journey)->sparks, ==, 1);
}

static void
test_travel (void)
{
  g_autoptr (McJourney) journey = mc_bot_start ("2", NULL);
  const McPoint home = mc_attempt_get_grid (mc_journey_get_attempt (journey))->lamps[0];

  g_assert_false (mc_journey_travel (journey, (McChunkId){ -1, 0 }));
  g_assert_false (mc_journey_travel (journey, MC_HOME));
  mc_bot_reach (journey, mc_bot_beacon (journey, MC_LEFT));
  g_assert_true (mc_chunk_id_equal (mc_journey_get_state (journey)->lamp, MC_HOME));

  g_assert_true (mc_journey_travel (journey, (McChunkId){ -1, 0 }));
  g_assert_cmpint (mc_attempt_get_mirrors_left (mc_journey_get_attempt (journey)), ==, 7);
  g_assert_false (mc_attempt_can_undo (mc_journey_get_attempt (journey)));
  g_assert_cmpint (piece_at (journey, (McPoint){ home.x + MC_CHUNK_SIDE, home.y }), ==,
                   MC_PIECE_LIT_BEACON);
}

static void
test_seen_stays (void)
{
  g_autoptr (McJourney) journey = mc_bot_start ("2", NULL);
  const McPoint home = mc_attempt_get_grid (mc_journey_get_attempt (journey))->lamps[0];
  McCell cell;

  mc_bot_walk_to (journey, (McChunkId){ 0, 4 });
  g_assert_cmpint (
      mc_journey_look (journey, (McPoint){ home.x, home.y - 4 * MC_CHUNK_SIDE }, &cell), ==,
      MC_LIGHT_MEMORY);
  g_assert_cmpint (cell.piece, ==, MC_PIECE_LIT_BEACON);
  g_assert_cmpint (mc_journey_look (journey, (McPoint){ 100, 100 }, &cell), ==, MC_LIGHT_DARK);
}

static void
test_pocket (void)
{
  g_autoptr (McJourney) journey = mc_bot_start ("3", NULL);
  const McPoint door = mc_bot_knock_at_pocket (journey);
  McAttempt *attempt = mc_journey_get_attempt (journey);
  const int sparks = totals_of (journey)->sparks,
            in_cave = mc_attempt_get_grid (attempt)->n_crystals;

  mc_bot_blast (journey, door);
  const int found = totals_of (journey)->crystals;
  g_assert_cmpint (found, >, 0);
  g_assert_cmpint (mc_attempt_get_grid (attempt)->n_crystals, ==, in_cave - found);
  g_assert_cmpint (totals_of (journey)->sparks, ==, sparks - 3);

  mc_attempt_undo (attempt);
  g_assert_cmpint (piece_at (journey, door), ==, MC_PIECE_SEAL);
  g_assert_cmpint (totals_of (journey)->sparks, ==, sparks);
  g_assert_cmpint (totals_of (journey)->crystals, ==, 0);
  g_assert_cmpint (mc_attempt_get_grid (attempt)->n_crystals, ==, in_cave);

  mc_attempt_redo (attempt);
  g_assert_true (mc_attempt_apply (attempt, (McMove){ MC_MOVE_RESTART }, NULL));
  g_assert_cmpint (totals_of (journey)->crystals, ==, found);
}

/* Returns: the radius within which every cell round the lamp has been seen. */
static int
seen_radius (McJourney *journey)
{
  const McGrid *grid = mc_journey_get_grid (journey);
  int radius = MC_WINDOW_SIDE;
  McCell cell;

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      const int dx = mc_grid_point (grid, i).x - grid->lamps[0].x,
                dy = mc_grid_point (grid, i).y - grid->lamps[0].y;

      if (mc_journey_look (journey, mc_grid_point (grid, i), &cell) == MC_LIGHT_DARK)
        while (radius * radius >= dx * dx + dy * dy)
          radius--;
    }
  return radius;
}

static void
test_glow (void)
{
  g_autoptr (McJourney) journey = mc_bot_start_with (1, "3", NULL);

  g_assert_cmpint (seen_radius (journey), ==, 9);
  mc_bot_walk_to (journey, (McChunkId){ 0, -2 });
  g_assert_cmpint (seen_radius (journey), ==, 5);
  mc_bot_blast (journey, mc_bot_knock_at_pocket (journey));
  mc_bot_hop (journey, MC_UP);
  g_assert_cmpint (seen_radius (journey), ==, 6);
}

static void
test_arrival_faces_the_dark (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("......▲...\n");
  guint8 seen[] = { 1, 1, 1, 1, 1, 1, 1, 0, 0, 0 };

  mc_face_the_dark (grid, seen);
  g_assert_cmpint (mc_grid_get (grid, grid->lamps[0]).variant, ==, MC_RIGHT);
  mc_reveal_round (grid, seen, grid->lamps[0], 3);
  mc_face_the_dark (grid, seen);
  g_assert_cmpint (mc_grid_get (grid, grid->lamps[0]).variant, ==, MC_LEFT);
}

static void
test_hints_to_crystals (void)
{
  for (int seed = 0; seed < (g_test_thorough () ? 300 : 4); seed++)
    {
      g_autofree char *text = g_strdup_printf ("%d", seed);
      g_autoptr (McJourney) journey = mc_bot_start_with (1 + seed % 2, text, NULL);
      const McPoint crystal = mc_bot_walk_to_pocket (journey);
      const int before = totals_of (journey)->crystals;

      mc_bot_reach (journey, crystal);
      g_assert_cmpint (totals_of (journey)->crystals, >, before);
    }
}

static void
test_rewards_are_capped (void)
{
  const McWorldTotals rich = { .crystals = 1000, .halls = 100 },
                      modest = { .crystals = 4, .halls = 2 };

  g_assert_cmpint (mc_world_totals_pouch (&rich), ==, 12);
  g_assert_cmpint (mc_world_totals_glow (&rich), ==, 13);
  g_assert_cmpint (mc_world_totals_crystals_to_next_glow (&rich), ==, 0);
  g_assert_cmpint (mc_world_totals_pouch (&modest), ==, 9);
  for (int halls = 4; halls <= 5; halls++)
    {
      McWorldEvent win = { 0 };

      mc_world_event_compare_totals (&win, &(McWorldTotals){ .halls = halls },
                                     &(McWorldTotals){ .halls = halls + 1 });
      g_assert_cmpint (win.gives_mirror, ==, halls == 4);
      g_assert_cmpint (win.is_pouch_full, ==, halls == 5);
    }
  g_assert_cmpint (mc_world_totals_glow (&modest), ==, 7);
  g_assert_cmpint (mc_world_totals_crystals_to_next_glow (&modest), ==, 2);
}

static void
test_hall (void)
{
  g_autoptr (McJourney) journey = mc_bot_start_with (1, "4", NULL);
  const McChunkId hall = mc_compass_get_place (journey).id;

  mc_bot_walk_to (journey, hall);

  const McChunk *chunk =
      mc_beacon_visit_get_chunk (mc_journey_get_visit (journey), MC_WINDOW_MIDDLE);
  const McWorldTotals before = *totals_of (journey);
  g_assert_true (chunk->is_open_hall);
  mc_bot_reach (journey, mc_window_point (MC_WINDOW_MIDDLE, chunk->hall_finish.at));
  g_assert_cmpint (totals_of (journey)->halls, ==, 1);
  g_assert_cmpint (totals_of (journey)->crystals, ==, before.crystals + MC_HALL_CRYSTALS);
  g_assert_cmpint (totals_of (journey)->sparks, ==, before.sparks + 3);

  const McChunkId next = mc_compass_get_place (journey).id;
  g_assert_false (mc_chunk_id_equal (next, hall));
  mc_bot_hop (journey, MC_UP);
  g_assert_cmpint (mc_attempt_get_mirrors_left (mc_journey_get_attempt (journey)), ==, 8);

  mc_bot_walk_to (journey, next);
  g_assert_cmpint (mc_attempt_get_mirrors_left (mc_journey_get_attempt (journey)), ==, 7);
}

static void
test_hints_from_a_mess (void)
{
  g_autoptr (McJourney) journey = mc_bot_start ("5", NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  const int n_rounds = g_test_thorough () ? 2000 : 24;
  int n_at_par = 0;

  for (int round = 0; round < n_rounds; round++)
    {
      McAttempt *attempt = mc_journey_get_attempt (journey);
      const McBeam *beam = mc_attempt_get_beam (attempt);
      const McPoint beacon = mc_bot_beacon (journey, MC_UP);

      for (int click = 0; click < round % 12 && beam->n_steps > 0; click++)
        mc_attempt_apply (
            attempt,
            (McMove){ MC_MOVE_CLICK,
                      mc_test_step (beam, g_rand_int_range (rand, 0, beam->n_steps)).at },
            NULL);

      const int sparks = totals_of (journey)->sparks;
      mc_bot_reach (journey, beacon);
      n_at_par += totals_of (journey)->sparks > sparks;
      g_assert_true (mc_journey_travel (journey, (McChunkId){ 0, -1 - round }));
    }
  /* The mess itself may light the beacon, or help to before the hints have cleared it away. */
  g_assert_cmpint (n_at_par, >, n_rounds * 9 / 10);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/journey/starts-at-home-with-seven-mirrors", test_start);
  g_test_add_func ("/journey/a-beacon-lit-at-par-stays-lit-and-earns-one-spark",
                   test_par_earns_a_spark);
  g_test_add_func ("/journey/a-beacon-lit-over-par-earns-its-spark-later", test_par_later);
  g_test_add_func ("/journey/the-lamp-moves-only-when-sent-to-a-lit-beacon", test_travel);
  g_test_add_func ("/journey/what-was-seen-stays-outside-the-window", test_seen_stays);
  g_test_add_func ("/journey/undo-trades-a-crystal-back-for-its-spark", test_pocket);
  g_test_add_func ("/journey/a-crystal-widens-the-glow", test_glow);
  g_test_add_func ("/journey/the-lamp-arrives-facing-the-dark", test_arrival_faces_the_dark);
  g_test_add_func ("/journey/hints-lead-into-a-pocket", test_hints_to_crystals);
  g_test_add_func ("/journey/rewards-grow-up-to-a-cap", test_rewards_are_capped);
  g_test_add_func ("/journey/an-open-hall-adds-a-mirror-for-outside-the-halls", test_hall);
  g_test_add_func ("/journey/hints-lead-from-a-mess-to-par", test_hints_from_a_mess);
  g_test_add_func ("/journey/a-sweep-earns-only-when-it-ends", test_sweep_earns_only_when_it_ends);
  return g_test_run ();
}
