/* One entry of the journal, in a widget that a list recycles. Its Travel button activates
 * "journal.travel" with the beacon. */
#pragma once

#include "mc-journal.h"

#include <gtk/gtk.h>

#define MC_TYPE_JOURNAL_ROW (mc_journal_row_get_type ())
G_DECLARE_FINAL_TYPE (McJournalRow, mc_journal_row, MC, JOURNAL_ROW, GtkBox)

/* The first row of a section has its heading. Returns: (transfer full): all that the row shows,
 * for a screen reader. */
char *mc_journal_row_show (McJournalRow *self, McJourney *journey, const McJournalEntry *entry,
                           gboolean is_first);
