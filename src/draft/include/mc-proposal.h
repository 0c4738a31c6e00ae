/* Make Unique: the rock and water that would close a draft's rival solutions, found on another
 * thread. Any change to the draft dismisses it.
 *
 * Signal "changed" (no arguments): the stage is new. */
#pragma once

#include "mc-analysis.h"
#include "mc-unique.h"

typedef enum
{
  MC_PROPOSAL_NONE,
  MC_PROPOSAL_SEARCHING,
  MC_PROPOSAL_READY,
  MC_PROPOSAL_TIMED_OUT,
} McProposalStage;

#define MC_TYPE_PROPOSAL (mc_proposal_get_type ())
G_DECLARE_FINAL_TYPE (McProposal, mc_proposal, MC, PROPOSAL, GObject)

/* Returns: (transfer full) */
McProposal *mc_proposal_new (McDraft *draft);

/* Keeps that @solution of @findings, which are those of the draft as it is. */
void mc_proposal_start (McProposal *self, const McFindings *findings, int solution);
void mc_proposal_dismiss (McProposal *self);

McProposalStage mc_proposal_get_stage (McProposal *self);

/* Returns: (transfer none) (nullable): NULL unless it is ready. */
const McClosure *mc_proposal_get_closure (McProposal *self);

/* As one undo step. Returns: FALSE if it has no cells to add. */
gboolean mc_proposal_apply (McProposal *self);
