/* The live verdict, which a screen reader hears when it has changed. */
#pragma once

#include "mc-workbench.h"

#include <gtk/gtk.h>

#define MC_TYPE_REPORT_CARD (mc_report_card_get_type ())
G_DECLARE_FINAL_TYPE (McReportCard, mc_report_card, MC, REPORT_CARD, GtkBox)

/* Once. Keeps the headline in @echo too, for a layout with no room for the card. */
void mc_report_card_attach (McReportCard *self, McWorkbench *bench, GtkLabel *echo);
