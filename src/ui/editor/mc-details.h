/* The fields of a level: its texts, its difficulty, its mirrors and its id. */
#pragma once

#include "mc-draft.h"

#include <gtk/gtk.h>

#define MC_TYPE_DETAILS (mc_details_get_type ())
G_DECLARE_FINAL_TYPE (McDetails, mc_details, MC, DETAILS, GtkBox)

/* Once. Borrows @draft. */
void mc_details_attach (McDetails *self, McDraft *draft);
