/* Everything that runs without a window, called directly. */
#include "draft/mc-analysis.h"
#include "mc-bench.h"
#include "mc-bot.h"
#include "mc-inputs.h"
#include "mc-level-reader.h"
#include "mc-library.h"
#include "solver/mc-effort.h"
#include "solver/mc-hint.h"

#include <malloc.h>

#define MICROSECONDS 1000
#define TWO_FRAMES 33
#define SOLVER_TIMEOUT 1

static void
bench_move (void)
{
  g_autoptr (GArray) samples = mc_samples_new ();

  for (int seed = 1; seed <= 100; seed++)
    {
      g_autoptr (McLevel) level = mc_input_long_beam (seed);
      g_autoptr (McAttempt) attempt = mc_attempt_new (level->grid, (McRules){ level->max_mirrors });
      McMove move = { .at = mc_point_step (level->grid->lamp, MC_RIGHT) };

      for (int i = 0; i < 10; i++)
        {
          move.kind = MC_MOVE_PLACE;
          g_assert_true (mc_attempt_apply (attempt, move, NULL));
          move.kind = MC_MOVE_REMOVE;
          mc_timed (samples) mc_attempt_apply (attempt, move, NULL);
          g_assert_cmpint (mc_attempt_get_beam (attempt)->n_steps, ==, MC_LONG_BEAM);
        }
    }
  mc_bench_row (mc_samples_median (samples) * MICROSECONDS, "µs", 20,
                "A move with beam and light, 100×100, beam of 1,000 cells");
}

/* Each text is new, so that the processor cannot learn its branches. */
static void
time_reading (McScatter scatter, const char *kind)
{
  g_autoptr (GArray) samples = mc_samples_new ();
  g_autoptr (GArray) problems = mc_problems_new ();

  for (int seed = 1; seed <= 500; seed++)
    {
      g_autoptr (McLevel) level = mc_input_scattered (scatter, seed);
      g_autofree char *text = mc_level_to_text (level);

      mc_timed (samples) mc_level_unref (mc_level_parse (text, -1, problems));
    }
  g_assert_cmpuint (problems->len, ==, 0);
  mc_bench_row (mc_samples_median (samples) * MICROSECONDS, "µs",
                scatter.side == MC_LEVEL_MAX_SIDE ? 100 : MC_NO_GOAL,
                "Reading and checking, %d×%d, %s", scatter.side, scatter.side, kind);
}

static void
bench_reading (void)
{
  time_reading ((McScatter){ 15, 50 }, "half rock at random");
  time_reading ((McScatter){ 100, 95 }, "nearly all rock");
  time_reading ((McScatter){ 100, 50 }, "half rock at random");
  time_reading ((McScatter){ 100, 25, 25, 25, 16 }, "rock, water and mirrors at random");
}

static McSolveOptions
options_for (const McLevel *level)
{
  McSolveOptions options = mc_solve_options_for_level (level->grid, level->max_mirrors);

  options.timeout = SOLVER_TIMEOUT;
  return options;
}

static void
bench_shipped (void)
{
  g_autoptr (McLibrary) library = mc_library_new ();
  const GPtrArray *packs = mc_library_get_packs (library);
  g_autoptr (GArray) solving = mc_samples_new ();
  g_autoptr (GArray) hints = mc_samples_new ();
  g_autoptr (GArray) efforts = mc_samples_new ();

  for (guint pack = 0; pack < packs->len; pack++)
    for (guint i = 0; i < mc_pack_get_entries (packs->pdata[pack])->len; i++)
      {
        const McEntry *entry = mc_pack_get_entries (packs->pdata[pack])->pdata[i];
        const McGrid *grid = entry->level->grid;
        const McSolveOptions options = options_for (entry->level);

        mc_timed (solving) mc_verdict_free (mc_solve (grid, &options, NULL));
        mc_timed (hints) mc_hint_find (grid, &options, NULL);
        mc_timed (efforts) mc_effort_estimate (grid, options.max_mirrors, 0, NULL);
      }
  mc_bench_row (mc_samples_worst (solving), "ms", 50, "Solving, slowest shipped level");
  mc_bench_row (mc_samples_worst (hints), "ms", MC_NO_GOAL, "First hint, slowest shipped level");
  mc_bench_row (mc_samples_worst (efforts), "ms", MC_NO_GOAL, "Effort, slowest shipped level");
}

/* Levels with no way to win are passed over, since most of them are seen through at once. */
static void
time_solving (McScatter scatter)
{
  g_autoptr (GArray) samples = mc_samples_new ();
  int n_timeouts = 0;

  for (int seed = 1; samples->len < 11; seed++)
    {
      g_autoptr (McLevel) level = mc_input_scattered (scatter, seed);
      const McSolveOptions options = options_for (level);
      const double began = mc_bench_now ();
      g_autoptr (McVerdict) verdict = mc_solve (level->grid, &options, NULL);

      if (verdict->status != MC_UNSOLVABLE)
        mc_samples_add (samples, mc_bench_now () - began);
      n_timeouts += verdict->status == MC_SOLVE_TIMEOUT;
    }
  mc_bench_row (mc_samples_median (samples), "ms", MC_NO_GOAL,
                "Solving, random %d×%d, %d crystals (%d of %u stopped at %d s)", scatter.side,
                scatter.side, scatter.n_crystals, n_timeouts, samples->len, SOLVER_TIMEOUT);
}

static void
bench_solver (void)
{
  time_solving ((McScatter){ 100, 25, 5, 1 });
  time_solving ((McScatter){ 25, 15, 5, 1, 6 });
  time_solving ((McScatter){ 15, 10, 5, 1, 16 });
}

static void
time_generator (int side, int n_seeds, const char *size)
{
  g_autoptr (GArray) samples = mc_samples_new ();

  for (int seed = 1; seed <= n_seeds; seed++)
    mc_timed (samples) mc_level_unref (mc_input_generated (side, seed));
  mc_bench_row (mc_samples_worst (samples), "ms", 100, "Generating, %s, slowest of %d", size,
                n_seeds);
}

static void
bench_generator (void)
{
  time_generator (0, 300, "usual size");
  time_generator (MC_LEVEL_MAX_SIDE, 30, "100×100");
}

static void
await_verdict (McAnalysis *analysis)
{
  while (mc_analysis_is_checking (analysis) || mc_analysis_is_solving (analysis))
    g_main_context_iteration (NULL, TRUE);
}

static void
bench_verdict (void)
{
  g_autoptr (GArray) samples = mc_samples_new ();
  g_autoptr (McDraft) draft = mc_draft_new ("", -1, NULL);
  g_autoptr (McAnalysis) analysis = mc_analysis_new (draft);

  for (int seed = 1; seed <= 100; seed++)
    {
      g_autoptr (McLevel) level = mc_input_generated (25, seed);
      g_autofree char *text = mc_level_to_text (level);

      mc_timed (samples)
      {
        mc_draft_set_text (draft, text, MC_NO_GESTURE, NULL);
        await_verdict (analysis);
      }
      g_assert_cmpint (mc_analysis_get_findings (analysis)->verdict->status, ==, MC_SOLVABLE);
    }
  mc_bench_row (mc_samples_worst (samples), "ms", TWO_FRAMES,
                "From an edit to the editor’s verdict, 25×25, slowest of 100");
}

static void
bench_chunks (void)
{
  g_autoptr (GArray) samples = mc_samples_new ();
  McChunk chunk;

  for (int i = 0; i < 2000; i++)
    mc_timed (samples) mc_chunk_generate (&chunk, i, (McChunkId){ 37 * i - 30000, 500 - i });
  mc_bench_row (mc_samples_percentile (samples, 99), "ms", 0.5, "Making a chunk, 99 %%");
}

typedef struct
{
  double save, heap;
} Upkeep;

/* Ploughs a field 100 chunks wide until @n_chunks are lit, saving now and then, and after each of
 * the last hops. */
static Upkeep
plough (McJourney *journey, int *hop, int n_chunks)
{
  g_autoptr (GArray) saves = mc_samples_new ();

  for (; *hop < n_chunks; (*hop)++)
    {
      mc_bot_hop (journey, *hop % 100 == 0 ? MC_DOWN : *hop / 100 % 2 == 0 ? MC_RIGHT : MC_LEFT);
      if (*hop >= n_chunks - 300)
        mc_timed (saves) g_assert_true (mc_journey_save (journey, NULL));
      else if (*hop % 50 == 0)
        g_assert_true (mc_journey_save (journey, NULL));
    }
  return (Upkeep){ mc_samples_median (saves), (double) mallinfo2 ().uordblks };
}

static void
bench_long_journey (void)
{
  const double other_heap = (double) mallinfo2 ().uordblks;
  g_autoptr (McJourney) journey = mc_bot_start ("bench", NULL);
  int hop = 1;
  const Upkeep early = plough (journey, &hop, 1000), late = plough (journey, &hop, 10000);

  mc_bench_row (late.save, "ms", MC_NO_GOAL, "Saving a world of 10,000 visited chunks");
  mc_bench_row (late.save / early.save, "×", MC_FLAT, "… against 1,000 chunks");
  mc_bench_row ((late.heap - other_heap) / 1024, "KiB", MC_NO_GOAL, "Heap of that world");
  mc_bench_row ((late.heap - other_heap) / (early.heap - other_heap), "×", MC_FLAT,
                "… against 1,000 chunks");
}

void
mc_bench_add_engine (void)
{
  g_test_add_func ("/engine/move", bench_move);
  g_test_add_func ("/engine/reading", bench_reading);
  g_test_add_func ("/engine/shipped", bench_shipped);
  g_test_add_func ("/engine/solver", bench_solver);
  g_test_add_func ("/engine/generator", bench_generator);
  g_test_add_func ("/engine/verdict", bench_verdict);
  g_test_add_func ("/engine/chunks", bench_chunks);
  g_test_add_func ("/engine/long-journey", bench_long_journey);
}
