/* The stages of the journey in a row: the three tools and the Source, each won or not. Once the
 * Source is lit, it has a button that activates "cave.ending". */
#pragma once

#include "mc-journey.h"

#include <gtk/gtk.h>

#define MC_TYPE_JOURNAL_STAGES (mc_journal_stages_get_type ())
G_DECLARE_FINAL_TYPE (McJournalStages, mc_journal_stages, MC, JOURNAL_STAGES, GtkBox)

/* Appends what it shows to @spoken. Returns: (transfer floating) */
GtkWidget *mc_journal_stages_new (const McWorldState *state, GString *spoken);
