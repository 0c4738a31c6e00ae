#include "mc-analysis.h"

#include "mc-effort.h"
#include "mc-grid-text.h"
#include "mc-level-reader.h"
#include "mc-needless.h"
#include "mc-playable.h"
#include "mc-reach.h"
#include "mc-repair.h"

#define TIMEOUT_SECONDS 10.0

struct _McAnalysis
{
  GObject parent_instance;

  McDraft *draft;
  char *puzzle; /* what is being solved, or was */
  GCancellable *checking, *solving;
  gboolean is_checking, is_solving;

  GArray *problems;
  gboolean can_repair;
  McFindings *findings;
};

typedef struct
{
  GArray *problems;
  gboolean can_repair;
} Check;

typedef struct
{
  int effort, thinking;
} Estimates;

G_DEFINE_FINAL_TYPE (McAnalysis, mc_analysis, G_TYPE_OBJECT)

static guint checked_signal, solved_signal;

static void
findings_clear (gpointer data)
{
  McFindings *findings = data;

  g_clear_pointer (&findings->level, mc_level_unref);
  g_clear_pointer (&findings->verdict, mc_verdict_free);
  g_clear_pointer (&findings->grid, mc_grid_free);
  g_clear_pointer (&findings->needless, g_array_unref);
  g_free (findings->reach);
}

static void
findings_unref (McFindings *findings)
{
  g_atomic_rc_box_release_full (findings, findings_clear);
}

McStock
mc_findings_count_pieces (const McFindings *self, int solution)
{
  const int n_pieces = self->verdict->min_mirrors;
  McStock used = { 0 };

  for (int i = 0; i < n_pieces; i++)
    used.counts[mc_stock_kind_of (self->verdict->mirrors[solution * n_pieces + i].cell)]++;
  return used;
}

static void
check_free (Check *check)
{
  g_array_unref (check->problems);
  g_free (check);
}

/* The task does not hold the analysis, so that dropping the analysis cancels it. */
static void
run_in_thread (McAnalysis *self, GCancellable *cancellable, GTaskThreadFunc work, gpointer input,
               GDestroyNotify free_input, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, done, self);

  g_task_set_task_data (task, input, free_input);
  g_task_run_in_thread (task, work);
}

static GCancellable *
replace_cancellable (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
  return *cancellable = g_cancellable_new ();
}

static void
check_in_thread (GTask *task, gpointer source, gpointer text, GCancellable *cancellable)
{
  if (g_task_return_error_if_cancelled (task))
    return;

  Check *check = g_new0 (Check, 1);
  check->problems = mc_problems_new ();

  g_autoptr (McLevel) level = mc_level_parse (text, -1, check->problems);
  g_autofree char *repaired = check->problems->len > 0 ? mc_repair (text, 1) : NULL;
  check->can_repair = repaired != NULL && !g_str_equal (repaired, text);
  g_task_return_pointer (task, check, (GDestroyNotify) check_free);
}

static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  Check *check = g_task_propagate_pointer (G_TASK (result), NULL);
  McAnalysis *self = data;

  if (check == NULL)
    return;
  g_array_unref (self->problems);
  self->problems = g_array_ref (check->problems);
  self->can_repair = check->can_repair;
  self->is_checking = FALSE;
  check_free (check);
  g_signal_emit (self, checked_signal, 0);
}

/* Beside other pieces, a mirror more could open a shorter way. So there the mirrors only come down,
 * and never below what a best solution takes. */
static int
suggest_mirrors (const McFindings *findings)
{
  const McVerdict *verdict = findings->verdict;
  const McStock stock = findings->level->stock;
  const int budget = mc_suggest_budget (verdict->min_mirrors, findings->difficulty);
  int used = 0;

  if (mc_stock_total (stock) == stock.mirrors)
    return budget;
  for (int i = 0; i < verdict->n_solutions; i++)
    used = MAX (used, mc_findings_count_pieces (findings, i).mirrors);
  return MIN (stock.mirrors, used + budget - verdict->min_mirrors);
}

static void
suggest (McFindings *findings, Estimates estimates)
{
  const McVerdict *verdict = findings->verdict;

  findings->effort = estimates.effort;
  findings->thinking = estimates.thinking;
  findings->difficulty = mc_suggest_difficulty (verdict->min_mirrors, verdict->reflections,
                                                estimates.effort, estimates.thinking);
  findings->budget = suggest_mirrors (findings);
}

static void
estimate_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const McLevel *level = data;
  Estimates *estimates = g_new (Estimates, 1);

  estimates->effort = mc_effort_of_level (level, TIMEOUT_SECONDS, cancellable);
  estimates->thinking =
      mc_thinking_estimate (level->grid, level->stock, TIMEOUT_SECONDS, cancellable);
  g_task_return_pointer (task, estimates, g_free);
}

static void
on_estimated (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Estimates *estimates = g_task_propagate_pointer (G_TASK (result), NULL);
  McAnalysis *self = data;

  if (estimates == NULL)
    return;
  self->findings->awaits_estimates = FALSE;
  suggest (self->findings, *estimates);
  g_signal_emit (self, solved_signal, 0);
}

static void
find_needless_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const McFindings *findings = data;

  g_task_return_pointer (
      task,
      mc_find_needless_pieces (findings->level, findings->verdict, TIMEOUT_SECONDS, cancellable),
      (GDestroyNotify) g_array_unref);
}

static void
on_needless_found (GObject *source, GAsyncResult *result, gpointer data)
{
  GArray *needless = g_task_propagate_pointer (G_TASK (result), NULL);
  McAnalysis *self = data;

  if (needless == NULL)
    return;
  self->findings->needless = needless;
  g_signal_emit (self, solved_signal, 0);
}

static void
solve (McFindings *findings, GCancellable *cancellable)
{
  const McLevel *level = findings->level;
  McSolveOptions options = mc_solve_options_for_level (level->grid, level->stock);

  options.looks_past_budget = TRUE;
  options.timeout = TIMEOUT_SECONDS;
  findings->verdict = mc_solve (level->grid, &options, cancellable);
  findings->awaits_estimates = findings->verdict->status == MC_SOLVABLE;
  if (findings->awaits_estimates)
    suggest (findings, (Estimates){ MC_EFFORT_UNKNOWN, MC_THINKING_UNKNOWN });
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer puzzle, GCancellable *cancellable)
{
  if (g_task_return_error_if_cancelled (task))
    return;

  McFindings *findings = g_atomic_rc_box_new0 (McFindings);
  findings->grid = mc_grid_text_read (puzzle);
  findings->reach = g_malloc (mc_grid_n_cells (findings->grid));
  mc_reach_mark_cells (findings->grid, mc_playable_stock (puzzle), findings->reach);
  findings->level = mc_level_parse_or_explain (puzzle, NULL);
  if (findings->level != NULL)
    solve (findings, cancellable);
  g_task_return_pointer (task, findings, (GDestroyNotify) findings_unref);
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer data)
{
  McFindings *findings = g_task_propagate_pointer (G_TASK (result), NULL);
  McAnalysis *self = data;

  if (findings == NULL)
    return;
  findings_unref (self->findings);
  self->findings = findings;
  self->is_solving = FALSE;
  if (findings->awaits_estimates)
    run_in_thread (self, self->solving, estimate_in_thread, mc_level_ref (findings->level),
                   (GDestroyNotify) mc_level_unref, on_estimated);
  if (findings->verdict != NULL && findings->verdict->status == MC_SOLVABLE
      && findings->verdict->min_mirrors > 0)
    run_in_thread (self, self->solving, find_needless_in_thread, g_atomic_rc_box_acquire (findings),
                   (GDestroyNotify) findings_unref, on_needless_found);
  g_signal_emit (self, solved_signal, 0);
}

void
mc_analysis_check_again (McAnalysis *self)
{
  self->is_checking = TRUE;
  run_in_thread (self, replace_cancellable (&self->checking), check_in_thread,
                 g_strdup (mc_draft_get_text (self->draft)), g_free, on_checked);
}

static void
on_draft_changed (McAnalysis *self)
{
  g_autofree char *old_puzzle = self->puzzle;

  mc_analysis_check_again (self);
  self->puzzle = mc_playable_text (self->draft);
  if (g_strcmp0 (old_puzzle, self->puzzle) == 0)
    return;
  self->is_solving = TRUE;
  run_in_thread (self, replace_cancellable (&self->solving), solve_in_thread,
                 g_strdup (self->puzzle), g_free, on_solved);
}

static void
mc_analysis_finalize (GObject *object)
{
  McAnalysis *self = MC_ANALYSIS (object);

  g_cancellable_cancel (self->checking);
  g_cancellable_cancel (self->solving);
  g_object_unref (self->checking);
  g_object_unref (self->solving);
  g_object_unref (self->draft);
  g_free (self->puzzle);
  g_array_unref (self->problems);
  findings_unref (self->findings);
  G_OBJECT_CLASS (mc_analysis_parent_class)->finalize (object);
}

static void
mc_analysis_class_init (McAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_analysis_finalize;
  checked_signal = g_signal_new ("checked", MC_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  solved_signal = g_signal_new ("solved", MC_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
mc_analysis_init (McAnalysis *self)
{
  self->problems = mc_problems_new ();
  self->findings = g_atomic_rc_box_new0 (McFindings);
}

McAnalysis *
mc_analysis_new (McDraft *draft)
{
  McAnalysis *self = g_object_new (MC_TYPE_ANALYSIS, NULL);

  self->draft = g_object_ref (draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  on_draft_changed (self);
  return self;
}

const GArray *
mc_analysis_get_problems (McAnalysis *self)
{
  return self->problems;
}

const McFindings *
mc_analysis_get_findings (McAnalysis *self)
{
  return self->findings;
}

gboolean
mc_analysis_can_repair (McAnalysis *self)
{
  return self->can_repair;
}

gboolean
mc_analysis_is_checking (McAnalysis *self)
{
  return self->is_checking;
}

gboolean
mc_analysis_is_solving (McAnalysis *self)
{
  return self->is_solving;
}
