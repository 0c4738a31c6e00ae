/* Levels, their solver and their generator, called directly. */
#include "mc-analysis.h"
#include "mc-bench.h"
#include "mc-effort.h"
#include "mc-hint.h"
#include "mc-inputs.h"
#include "mc-level-reader.h"
#include "mc-library.h"
#include "mc-random.h"

#define MICROSECONDS 1000
#define TWO_FRAMES 33
#define SOLVER_TIMEOUT 1

static void
bench_move (void)
{
  g_autoptr (GArray) samples = mc_samples_new ();

  for (int seed = 1; seed <= 100; seed++)
    {
      g_autoptr (McLevel) level = mc_input_winding (MC_LEVEL_MAX_SIDE, seed);
      g_autoptr (McAttempt) attempt = mc_attempt_new (level->grid, mc_rules_of_level (level));
      McMove move = { .at = mc_point_step (level->grid->lamps[0], MC_RIGHT),
                      .piece = mc_stock_piece (MC_STOCK_MIRROR, MC_SLASH) };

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

/* Pieces stand on every fifth row and column, so that the light finds nearly all of them. */
static McGrid *
scatter_splitters (int seed)
{
  McGrid *grid = mc_grid_new (MC_LEVEL_MAX_SIDE, MC_LEVEL_MAX_SIDE);
  McRandom random = { seed };

  for (int y = 1; y < grid->height - 1; y++)
    for (int x = 1; x < grid->width - 1; x++)
      grid->cells[y * grid->width + x] = MC_CELL (MC_PIECE_FLOOR, 0);
  for (int n_placed = 0; n_placed < 200 + MC_LEVEL_MAX_LAMPS;)
    {
      const int x = 1 + 5 * mc_random_below (&random, 19),
                y = 1 + 5 * mc_random_below (&random, 19);
      const int way = mc_random_below (&random, MC_N_DIRECTIONS);

      if (grid->cells[y * grid->width + x].piece == MC_PIECE_FLOOR)
        grid->cells[y * grid->width + x] =
            n_placed++ < 200 ? MC_CELL (MC_PIECE_FIXED_SPLITTER, way % 2)
                             : (McCell){ MC_PIECE_LAMP, way, .color = 1 << n_placed % 3 };
    }
  mc_grid_survey (grid);
  return grid;
}

static void
bench_branching_move (void)
{
  g_autoptr (GArray) samples = mc_samples_new ();

  for (int seed = 1; seed <= 50; seed++)
    {
      g_autoptr (McGrid) grid = scatter_splitters (seed);
      g_autoptr (McAttempt) attempt = mc_attempt_new (grid, (McRules){ MC_MIRRORS (9), TRUE });

      for (int i = 0; i < 9; i++)
        mc_timed (samples)
            mc_attempt_apply (attempt, (McMove){ MC_MOVE_CLICK, { 2 + 5 * i, 1 + 10 * i } }, NULL);
    }
  mc_bench_row (mc_samples_median (samples) * MICROSECONDS, "µs", 200,
                "A move on 100×100 with 8 coloured lamps and 200 splitters");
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
                scatter.side == MC_LEVEL_MAX_SIDE ? 1000 : MC_NO_GOAL,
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
  McSolveOptions options = mc_solve_options_for_level (level->grid, level->stock);

  options.timeout = SOLVER_TIMEOUT;
  return options;
}

static void
bench_shipped (void)
{
  g_autoptr (McSettings) settings = mc_settings_new (NULL);
  g_autoptr (McAttemptStore) attempts = mc_attempt_store_new ();
  g_autoptr (McLibrary) library = mc_library_new (settings, attempts);
  const GPtrArray *packs = mc_library_get_packs (library);
  g_autoptr (GArray) solving = mc_samples_new ();
  g_autoptr (GArray) solving_spectrum = mc_samples_new ();
  g_autoptr (GArray) hints = mc_samples_new ();
  g_autoptr (GArray) efforts = mc_samples_new ();

  for (guint pack = 0; pack < packs->len; pack++)
    for (guint i = 0; i < mc_pack_get_entries (packs->pdata[pack])->len; i++)
      {
        const McLevelEntry *entry = mc_pack_get_entries (packs->pdata[pack])->pdata[i];
        const McGrid *grid = entry->level->grid;
        const McSolveOptions options = options_for (entry->level);
        GArray *samples =
            mc_grid_has_single_beam (grid, options.stock) ? solving : solving_spectrum;

        mc_timed (samples) mc_verdict_free (mc_solve (grid, &options, NULL));
        mc_timed (hints) mc_hint_find (grid, &options, NULL);
        mc_timed (efforts) mc_effort_estimate (grid, options.stock, 0, NULL);
      }
  mc_bench_row (mc_samples_worst (solving), "ms", 50,
                "Solving, slowest shipped level with a single beam");
  mc_bench_row (mc_samples_worst (solving_spectrum), "ms", 50, "Solving, slowest of the other %u",
                solving_spectrum->len);
  mc_bench_row (mc_samples_worst (hints), "ms", MC_NO_GOAL, "First hint, slowest shipped level");
  mc_bench_row (mc_samples_worst (efforts), "ms", MC_NO_GOAL, "Effort, slowest shipped level");
}

/* Levels with no way to win are passed over, since most of them are seen through at once. */
static void
time_solving (McScatter scatter)
{
  g_autoptr (GArray) samples = mc_samples_new ();
  int n_timeouts = 0;

  for (int seed = 1; samples->len < 9; seed++)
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
  time_solving ((McScatter){ 25, 15, 5, 1, 16 });
  time_solving ((McScatter){ 100, 25, 5, 1, 6 });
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
time_edit (McDraft *draft, McAnalysis *analysis, const McLevel *level, GArray *samples)
{
  g_autofree char *text = mc_level_to_text (level);

  mc_timed (samples)
  {
    mc_draft_set_text (draft, text, MC_NO_GESTURE, NULL);
    await_verdict (analysis);
  }
  g_assert_nonnull (mc_analysis_get_findings (analysis)->verdict);
}

static void
time_verdict (int n_crystals)
{
  g_autoptr (GArray) samples = mc_samples_new ();
  g_autoptr (McDraft) draft = mc_draft_new ("", -1, NULL);
  g_autoptr (McAnalysis) analysis = mc_analysis_new (draft);

  for (int seed = 1; seed <= 20; seed++)
    {
      g_autoptr (McLevel) level =
          mc_input_scattered ((McScatter){ 25, 25, 5, 1, n_crystals }, seed);

      time_edit (draft, analysis, level, samples);
    }
  mc_bench_row (mc_samples_worst (samples), "ms", TWO_FRAMES,
                "The editor’s verdict, random 25×25, %d crystals, slowest of %u", n_crystals,
                samples->len);
}

static void
time_spectrum_verdict (int side, int n_pieces, double goal)
{
  g_autoptr (GArray) samples = mc_samples_new ();
  g_autoptr (McDraft) draft = mc_draft_new ("", -1, NULL);
  g_autoptr (McAnalysis) analysis = mc_analysis_new (draft);

  for (int seed = 1; seed <= 21; seed++)
    {
      g_autoptr (McLevel) level = mc_input_spectrum (side, n_pieces, seed);

      time_edit (draft, analysis, level, samples);
    }
  mc_bench_row (mc_samples_median (samples), "ms", goal,
                "The editor’s verdict, Spectrum %d×%d, %d pieces, median", side, side, n_pieces);
  mc_bench_row (mc_samples_worst (samples), "ms", MC_NO_GOAL, "… slowest of %u", samples->len);
}

static void
bench_verdict (void)
{
  time_verdict (0);
  time_verdict (6);
  time_spectrum_verdict (20, 6, 100);
  time_spectrum_verdict (13, 9, MC_NO_GOAL);
}

void
mc_bench_add_engine (void)
{
  g_test_add_func ("/engine/move", bench_move);
  g_test_add_func ("/engine/branching-move", bench_branching_move);
  g_test_add_func ("/engine/reading", bench_reading);
  g_test_add_func ("/engine/shipped", bench_shipped);
  g_test_add_func ("/engine/solver", bench_solver);
  g_test_add_func ("/engine/generator", bench_generator);
  g_test_add_func ("/engine/verdict", bench_verdict);
}
