/* Says what Make Unique proposes, with the buttons that apply and dismiss it. */
#pragma once

#include "mc-proposal.h"

#include <gtk/gtk.h>

#define MC_TYPE_PROPOSAL_BAR (mc_proposal_bar_get_type ())
G_DECLARE_FINAL_TYPE (McProposalBar, mc_proposal_bar, MC, PROPOSAL_BAR, GtkBox)

/* Once. The bar shows only while there is a proposal. */
void mc_proposal_bar_attach (McProposalBar *self, McProposal *proposal);
