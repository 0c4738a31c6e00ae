/* What is wrong with the draft. It hides while nothing is, or only the lamp or the target is
 * yet to be placed.
 *
 * Signal "chosen" (const McFilePlace *): the designer wants to see this problem. */
#pragma once

#include "mc-editor-state.h"

#include <gtk/gtk.h>

#define MC_TYPE_PROBLEM_LIST (mc_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (McProblemList, mc_problem_list, MC, PROBLEM_LIST, GtkBox)

/* Once. */
void mc_problem_list_attach (McProblemList *self, McEditorState *state);

/* Chooses the problem after the one chosen last, wrapping at the end. */
void mc_problem_list_choose_next (McProblemList *self);
