/* The editor's actions on its pack. Those named `pack-*` act on the row selected in the panel.
 * Whatever leaves the open level, or removes it, first asks about unsaved work. */
#pragma once

#include "mc-level-opener.h"
#include "mc-level-saver.h"
#include "mc-pack-panel.h"

typedef struct _McPackCommands McPackCommands;

/* Returns: (transfer none): it lasts as long as @page, as all that it is given must. */
McPackCommands *mc_pack_commands_attach (GtkWidget *page, GActionMap *actions, McDocument *document,
                                         McPackDraft *pack, McLevelOpener *opener,
                                         McLevelSaver *saver);

/* Once the page has a panel. */
void mc_pack_commands_set_panel (McPackCommands *self, McPackPanel *panel);

/* Opens the first level that can be opened from @index on, going by @step.
 * Returns: (transfer full) (nullable) */
McDocument *mc_pack_open_nearest (const McPackListing *listing, int index, int step);
