/* The editor's side panel: the verdict, the fields, the text and the problems.
 *
 * Signal "cell-chosen" (int x, int y): the designer wants to see the problem in this cell. */
#pragma once

#include "mc-workbench.h"

#include <gtk/gtk.h>

#define MC_TYPE_PANEL (mc_panel_get_type ())
G_DECLARE_FINAL_TYPE (McPanel, mc_panel, MC, PANEL, GtkBox)

/* Once. See mc_report_card_attach() for @echo. */
void mc_panel_attach (McPanel *self, McWorkbench *bench, GtkLabel *echo);

void mc_panel_go_to_next_problem (McPanel *self);

/* Puts the focus in the level's name. */
void mc_panel_go_to_details (McPanel *self);
