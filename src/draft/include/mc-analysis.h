/* Keeps checking and solving a draft, on other threads. Each change cancels the work that it makes
 * pointless, and the old answers stand until the new ones arrive.
 *
 * Signals (no arguments): "checked" when the problems are new; "solved" when the findings are. */
#pragma once

#include "mc-draft.h"
#include "mc-level.h"
#include "mc-problem.h"
#include "mc-solver.h"

typedef struct
{
  McGrid *grid;  /* what was looked at; NULL before the first answer */
  guint8 *reach; /* of that grid, even if it is unfinished; see mc_reach_mark_cells() */

  McLevel *level;     /* (nullable): that grid and its stock, if they make a level */
  McVerdict *verdict; /* NULL with `level` */

  /* The rest is for a solvable level. The suggestions may change when the estimates follow. */
  gboolean awaits_estimates;
  int effort;   /* or MC_EFFORT_UNKNOWN */
  int thinking; /* or MC_THINKING_UNKNOWN */
  McDifficulty difficulty;
  int budget; /* of mirrors */
  GArray
      *needless; /* (nullable): McPoint of each piece that no best solution needs; it follows too */
} McFindings;

/* How many of each kind one of the best solutions takes. */
McStock mc_findings_count_pieces (const McFindings *self, int solution);

#define MC_TYPE_ANALYSIS (mc_analysis_get_type ())
G_DECLARE_FINAL_TYPE (McAnalysis, mc_analysis, MC, ANALYSIS, GObject)

/* Returns: (transfer full) */
McAnalysis *mc_analysis_new (McDraft *draft);

/* Both (transfer none), until their signal. The problems are McProblem, in the file's order. */
const GArray *mc_analysis_get_problems (McAnalysis *self);
const McFindings *mc_analysis_get_findings (McAnalysis *self);

/* Whether mc_repair() would do something about the problems. */
gboolean mc_analysis_can_repair (McAnalysis *self);

/* Checks again, to get the messages in the present language. */
void mc_analysis_check_again (McAnalysis *self);

/* Whether the problems, or the verdict, are still those of an earlier text. */
gboolean mc_analysis_is_checking (McAnalysis *self);
gboolean mc_analysis_is_solving (McAnalysis *self);
