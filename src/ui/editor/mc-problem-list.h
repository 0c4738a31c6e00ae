/* What is wrong with the draft. It hides while nothing is.
 *
 * Signal "chosen" (const McPlace *): the designer wants to see this problem. */
#pragma once

#include "draft/mc-analysis.h"

#include <gtk/gtk.h>

#define MC_TYPE_PROBLEM_LIST (mc_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (McProblemList, mc_problem_list, MC, PROBLEM_LIST, GtkBox)

/* Once. Borrows @analysis. */
void mc_problem_list_attach (McProblemList *self, McAnalysis *analysis);

/* Chooses the problem after the one chosen last, round and round. */
void mc_problem_list_choose_next (McProblemList *self);
