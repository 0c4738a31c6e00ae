/* Play in rooms, and what they pay. */
#include "mc-itinerary.h"
#include "mc-placements-text.h"
#include "mc-sparks.h"
#include "mc-test-world.h"
#include "mc-test.h"

#define SEED "1"

/* It must lie beside home. */
static McChunkId
find_vault (const McTestWorld *world, McCaveTool tool)
{
  for (McDirection side = 0; side < MC_N_DIRECTIONS; side++)
    {
      const McChunkId id = mc_chunk_id_step (MC_HOME, side);
      const McRoomPlan plan = mc_room_plan_of (mc_journey_get_cave (world->journey), id);

      if (mc_room_plan_needs (&plan) == 1U << tool)
        return id;
    }
  g_assert_not_reached ();
}

/* Stores a bare room that takes `\` at 3,1, or a detour of three. */
static void
plant_room (const McTestWorld *world, McChunkId id)
{
  const McRoomPlan plan = mc_room_plan_of (mc_journey_get_cave (world->journey), id);
  McLevel *level = mc_level_new (mc_grid_new (plan.width, plan.height));
  g_autoptr (McRoom) room = mc_room_new (id, (McRoomPuzzle){ level, 1, mc_placements_new () });

  for (int i = 0; i < 5 * 5; i++)
    mc_grid_set (level->grid, (McPoint){ 1 + i % 5, 1 + i / 5 }, MC_CELL (MC_PIECE_FLOOR, 0));
  mc_grid_set (level->grid, (McPoint){ 1, 1 }, MC_CELL (MC_PIECE_LAMP, MC_RIGHT));
  mc_grid_set (level->grid, (McPoint){ 3, 5 }, MC_CELL (MC_PIECE_TARGET, MC_DOWN));
  level->id = 1;
  level->stock = MC_MIRRORS (3);
  level->is_revealed = TRUE;
  level->texts[MC_TEXT_NAME] = g_strdup ("Planted");
  g_assert_true (mc_room_write (room, world->folder, NULL));
}

static void
place (const McTestWorld *world, int x, int y)
{
  const McMove move = { MC_MOVE_PLACE, { x, y }, .piece = MC_CELL (MC_PIECE_MIRROR, MC_BACKSLASH) };

  g_assert_true (mc_attempt_apply (mc_journey_get_room_attempt (world->journey), move, NULL));
}

static char *
draw_room (const McTestWorld *world)
{
  return mc_grid_to_text (mc_attempt_get_grid (mc_journey_get_room_attempt (world->journey)));
}

static void
test_par_later (void)
{
  g_auto (McTestWorld) world = mc_test_world_new (2, SEED, (McWorldTotals){ 0 });

  plant_room (&world, mc_test_world_first_room (&world));
  mc_bot_walk_to (world.journey, mc_test_world_first_room (&world));

  const McWorldTotals before = *mc_test_world_totals (&world);
  mc_journey_enter_room (world.journey);
  place (&world, 2, 1);
  place (&world, 2, 3);
  place (&world, 3, 3);
  mc_test_world_assert_room_paid (&world, &before, 1, 0);

  mc_test_world_open (&world);
  mc_test_world_assert_room_paid (&world, &before, 1, 0);
  mc_bot_solve_room (world.journey);
  mc_test_world_assert_room_paid (&world, &before, 1, 1);
  g_assert_false (mc_journey_can_enter (world.journey));
  mc_test_world_open (&world);
  mc_test_world_assert_room_paid (&world, &before, 1, 1);
}

static void
test_room_comes_from_its_file (void)
{
  g_auto (McTestWorld) world = mc_test_world_new_at_room ();

  g_assert_true (mc_journey_save (world.journey, NULL));
  plant_room (&world, mc_test_world_first_room (&world));
  mc_test_world_open (&world);
  g_assert_cmpstr (mc_journey_get_room (world.journey)->puzzle.level->texts[MC_TEXT_NAME], ==,
                   "Planted");
}

static void
test_room_of_a_lit_beacon_is_stored (void)
{
  g_auto (McTestWorld) world = mc_test_world_new (2, SEED, (McWorldTotals){ 0 });
  const McChunkId id = mc_test_world_first_room (&world);
  const McDirection heading = mc_itinerary_of (mc_journey_get_cave (world.journey)).heading;

  mc_bot_reach (world.journey, mc_bot_beacon (world.journey, heading));
  mc_bot_await_room (world.journey, id);
  mc_test_world_open (&world);

  g_autoptr (McRoom) room = mc_world_store_get_room (mc_journey_get_store (world.journey), id);
  g_assert_nonnull (room);
  g_assert_cmpint (mc_journey_get_delta (world.journey, id).room, ==, MC_ROOM_DARK);
}

static void
test_work_stays (void)
{
  g_auto (McTestWorld) world = mc_test_world_new (2, SEED, (McWorldTotals){ .tools = 7 });
  g_autoptr (GBytes) marks = mc_pencil_marks_from_text ("3,4 5,6,/");
  const McChunkId id = find_vault (&world, MC_CAVE_TOOL_TONGS);

  mc_bot_walk_to (world.journey, id);
  mc_journey_enter_room (world.journey);
  g_assert_true (mc_point_is_somewhere (mc_journey_find_wrong_ice (world.journey)));
  while (mc_attempt_get_outcome (mc_journey_get_room_attempt (world.journey)).n_pieces == 0)
    mc_bot_step_in_room (world.journey);
  mc_attempt_set_pencil_marks (mc_journey_get_room_attempt (world.journey), marks);

  g_autofree char *before = draw_room (&world);
  mc_test_world_open (&world);

  g_autofree char *reopened = draw_room (&world);
  g_assert_cmpstr (reopened, ==, before);
  g_assert_true (mc_journey_travel (world.journey, MC_HOME));
  mc_test_world_open (&world);
  g_assert_true (mc_journey_travel (world.journey, id));
  g_assert_null (mc_journey_get_room_attempt (world.journey));
  mc_journey_enter_room (world.journey);

  g_autofree char *revisited = draw_room (&world);
  g_assert_cmpstr (revisited, ==, before);
  g_assert_true (g_bytes_equal (
      mc_attempt_get_pencil_marks (mc_journey_get_room_attempt (world.journey)), marks));
}

static void
test_hall_opens_a_vault (void)
{
  g_auto (McTestWorld) world = mc_test_world_new (2, SEED, (McWorldTotals){ 0 });
  const McItinerary itinerary = mc_itinerary_of (mc_journey_get_cave (world.journey));
  const McChunkId near = find_vault (&world, (McCaveTool) itinerary.biomes[0]);
  const McChunkId other = find_vault (&world, (McCaveTool) itinerary.biomes[1]);

  mc_bot_walk_to (world.journey, near);
  mc_journey_enter_room (world.journey);
  g_assert_null (mc_journey_get_room_attempt (world.journey));

  mc_bot_walk_to (world.journey, itinerary.halls[0]);
  mc_bot_solve_room (world.journey);
  g_assert_cmpint (mc_test_world_totals (&world)->tools, ==, 1 << itinerary.biomes[0]);
  g_assert_cmpint (mc_attempt_get_rules (mc_journey_get_attempt (world.journey)).stock.mirrors, ==,
                   8);
  mc_test_world_open (&world);
  g_assert_cmpuint (mc_journey_find_missing_tools (world.journey, other), !=, 0);
  g_assert_true (mc_journey_travel (world.journey, near));

  const McWorldTotals before = *mc_test_world_totals (&world);
  mc_bot_solve_room (world.journey);
  mc_test_world_assert_room_paid (&world, &before, 4, 3 + 1);
}

static void
test_sparks_do_nothing (void)
{
  g_auto (McTestWorld) world = mc_test_world_new_at_room ();
  const int sparks = mc_test_world_totals (&world)->sparks;

  mc_journey_enter_room (world.journey);
  for (McSparkUse use = 0; use < MC_N_SPARK_USES; use++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (mc_sparks_spend (world.journey, use, (McPoint){ 1, 1 }, &error));
      mc_assert_contains (error->message, "in a room");
    }
  g_assert_cmpint (mc_test_world_totals (&world)->sparks, ==, sparks);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/rooms/a-win-pays-once-and-par-can-come-later", test_par_later);
  g_test_add_func ("/rooms/one-that-was-seen-comes-from-its-file", test_room_comes_from_its_file);
  g_test_add_func ("/rooms/that-of-a-lit-beacon-is-stored-ahead",
                   test_room_of_a_lit_beacon_is_stored);
  g_test_add_func ("/rooms/pieces-ice-marks-and-being-inside-are-kept", test_work_stays);
  g_test_add_func ("/rooms/a-hall-gives-the-tool-for-a-sealed-vault", test_hall_opens_a_vault);
  g_test_add_func ("/rooms/sparks-do-nothing-inside", test_sparks_do_nothing);
  return g_test_run ();
}
