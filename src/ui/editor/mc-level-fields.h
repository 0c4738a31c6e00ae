/* The fields of a level: its texts, its difficulty, its mirrors and its id. */
#pragma once

#include "mc-draft.h"

#include <gtk/gtk.h>

#define MC_TYPE_LEVEL_FIELDS (mc_level_fields_get_type ())
G_DECLARE_FINAL_TYPE (McLevelFields, mc_level_fields, MC, LEVEL_FIELDS, GtkBox)

/* Once. Borrows @draft. */
void mc_level_fields_attach (McLevelFields *self, McDraft *draft);
