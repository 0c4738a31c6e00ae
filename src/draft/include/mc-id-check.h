/* Keeps looking, on another thread, for a file in a document's folder that has the same id.
 *
 * Signal "checked" (no arguments): the problem is new. */
#pragma once

#include "mc-document.h"
#include "mc-problem.h"

#define MC_TYPE_ID_CHECK (mc_id_check_get_type ())
G_DECLARE_FINAL_TYPE (McIdCheck, mc_id_check, MC, ID_CHECK, GObject)

/* Returns: (transfer full) */
McIdCheck *mc_id_check_new (McDocument *document);

/* Returns: (transfer none) (nullable): valid until the signal. */
const McProblem *mc_id_check_get_problem (McIdCheck *self);

/* Checks again, which also gives the message in the present language. */
void mc_id_check_again (McIdCheck *self);
