/* The Endless Cave without a window. */
#include "mc-bench.h"
#include "mc-bot.h"
#include "mc-compass.h"
#include "mc-flight-path.h"

#include <malloc.h>

/* These run on the main thread, and leave the rest of the frame to painting. */
#define QUARTER_FRAME 4

static void
bench_chunks (void)
{
  g_autoptr (GArray) samples = mc_samples_new ();
  McChunk chunk;

  for (int i = 0; i < 2000; i++)
    mc_timed (samples) mc_chunk_generate (&chunk, (McCave){ i, MC_GENERATOR_VERSION },
                                          (McChunkId){ 37 * i - 30000, 500 - i });
  mc_bench_row (mc_samples_percentile (samples, 99), "ms", 0.5, "Making a chunk, 99 %%");
}

static void
time_rooms (int hops)
{
  g_autoptr (GArray) samples = mc_samples_new ();
  const McChunkId id = { hops, hops - 1 };

  for (McCave cave = { 0, MC_GENERATOR_VERSION }; samples->len < 50; cave.seed++)
    if (mc_room_plan_of (cave, id).kind != MC_ROOM_NONE)
      {
        g_auto (McRoomPuzzle) puzzle = { 0 };

        mc_timed (samples) puzzle = mc_room_plan_make_puzzle (cave, id);
        g_assert_nonnull (puzzle.level);
      }
  mc_bench_row (mc_samples_median (samples), "ms", MC_NO_GOAL,
                "Making a room %d hops out, in a worker, median", hops);
  mc_bench_row (mc_samples_worst (samples), "ms", MC_NO_GOAL, "… slowest of %u", samples->len);
}

static void
bench_rooms (void)
{
  time_rooms (3);
  time_rooms (40);
}

typedef struct
{
  GArray *lighting, *travel;
} HopTimes;

static void
time_travel (McJourney *journey, McChunkId id, GArray *samples)
{
  const McChunkId from = mc_journey_get_state (journey)->lamp;

  mc_timed (samples)
  {
    g_assert_true (mc_journey_travel (journey, id));
    g_array_unref (mc_flight_path_find (journey, from));
  }
}

static void
time_lighting (McJourney *journey, McPoint beacon, GArray *samples)
{
  g_autoptr (GArray) moves = mc_samples_new ();

  while (!mc_journey_is_lit_beacon (journey, beacon))
    {
      const McMove move = mc_bot_choose_move (journey, beacon);

      mc_timed (moves) mc_attempt_apply (mc_journey_get_attempt (journey), move, NULL);
    }
  if (moves->len > 0)
    mc_samples_add (samples, g_array_index (moves, double, moves->len - 1));
}

static void
time_hop (McJourney *journey, McPoint beacon, const HopTimes *times)
{
  const McChunkId id = mc_site_chunk (mc_journey_site (journey, beacon));

  time_lighting (journey, beacon, times->lighting);
  mc_bot_await_room (journey, id);
  g_assert_true (mc_journey_save (journey, NULL));
  time_travel (journey, id, times->travel);
}

static void
bench_hops (void)
{
  g_autoptr (GArray) lighting = mc_samples_new ();
  g_autoptr (GArray) travel = mc_samples_new ();
  g_autoptr (GArray) far_travel = mc_samples_new ();

  for (char seed[] = "0"; seed[0] <= '9'; seed[0]++)
    {
      g_autoptr (McJourney) journey = mc_bot_start (seed, NULL);

      while (!mc_journey_get_state (journey)->totals.has_source)
        if (mc_point_is_somewhere (mc_compass_choose_hop (journey)))
          time_hop (journey, mc_compass_choose_hop (journey), &(HopTimes){ lighting, travel });
        else
          mc_bot_solve_room (journey);

      const McChunkId source = mc_journey_get_state (journey)->lamp;
      time_travel (journey, MC_HOME, far_travel);
      time_travel (journey, source, far_travel);
    }
  mc_bench_row (mc_samples_median (lighting), "ms", MC_NO_GOAL,
                "A move that lights a beacon, median");
  mc_bench_row (mc_samples_worst (lighting), "ms", QUARTER_FRAME, "… slowest of %u", lighting->len);
  mc_bench_row (mc_samples_median (travel), "ms", MC_NO_GOAL, "Travel by one hop, median");
  mc_bench_row (mc_samples_worst (travel), "ms", QUARTER_FRAME, "… slowest of %u", travel->len);
  mc_bench_row (mc_samples_worst (far_travel), "ms", QUARTER_FRAME,
                "Travel between home and the Source, slowest of %u", far_travel->len);
}

/* Ploughs a field 100 chunks wide. */
static void
hop_on (McJourney *journey)
{
  const McChunkId lamp = mc_journey_get_state (journey)->lamp;
  const gboolean goes_right = lamp.y % 2 == 0;

  mc_bot_hop (journey, lamp.x == (goes_right ? 99 : 0) ? MC_DOWN : goes_right ? MC_RIGHT : MC_LEFT);
}

/* @heap gets the bytes that the open world takes. Returns: (transfer full) */
static McJourney *
explore (int n_chunks, double *heap)
{
  const double heap_before = (double) mallinfo2 ().uordblks;
  /* Making thousands of rooms would take minutes, and each has a file of its own. */
  McJourney *journey = mc_bot_start_with (1, "bench", NULL);

  for (int hop = 1; hop <= n_chunks; hop++)
    {
      hop_on (journey);
      if (hop % 50 == 0)
        g_assert_true (mc_journey_save (journey, NULL));
    }
  *heap = (double) mallinfo2 ().uordblks - heap_before;
  g_assert_cmpfloat (*heap, >, 0);
  return journey;
}

static void
hop_and_save (McJourney *journey, GArray *samples)
{
  hop_on (journey);
  mc_timed (samples) g_assert_true (mc_journey_save (journey, NULL));
}

static void
bench_long_journey (void)
{
  double small_heap = 0, large_heap = 0;
  g_autoptr (McJourney) small = explore (1000, &small_heap);
  g_autoptr (McJourney) large = explore (10000, &large_heap);
  g_autoptr (GArray) small_saves = mc_samples_new ();
  g_autoptr (GArray) large_saves = mc_samples_new ();

  /* In turn, because a disk's speed drifts. */
  for (int i = 0; i < 200; i++)
    {
      hop_and_save (small, small_saves);
      hop_and_save (large, large_saves);
    }

  const double save = mc_samples_median (large_saves);
  mc_bench_row (save, "ms", MC_NO_GOAL, "Saving a world of 10,000 visited chunks");
  mc_bench_row (save / mc_samples_median (small_saves), "×", MC_FLAT, "… against 1,000 chunks");
  mc_bench_row (large_heap / 1024, "KiB", MC_NO_GOAL, "Heap of that world");
  mc_bench_row (large_heap / small_heap, "×", MC_FLAT, "… against 1,000 chunks");
}

void
mc_bench_add_cave (void)
{
  g_test_add_func ("/cave/long-journey", bench_long_journey);
  g_test_add_func ("/cave/chunks", bench_chunks);
  g_test_add_func ("/cave/rooms", bench_rooms);
  g_test_add_func ("/cave/hops", bench_hops);
}
