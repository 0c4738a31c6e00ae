/* The journal of a world: the journey, the places and the regions. Choosing one sets the compass
 * and activates "cave.journal" to close it.
 *
 * "beacon-chosen" (int x, int y)  To travel to, in cells from the active window's corner. */
#pragma once

#include "mc-journey.h"

#include <gtk/gtk.h>

#define MC_TYPE_JOURNAL_VIEW (mc_journal_view_get_type ())
G_DECLARE_FINAL_TYPE (McJournalView, mc_journal_view, MC, JOURNAL_VIEW, GtkWidget)

/* Shows @journey as it is now. */
void mc_journal_view_show (McJournalView *self, McJourney *journey);
