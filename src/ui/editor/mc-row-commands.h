/* The editor's actions on the row that is selected in the pack's panel. Whatever leaves the open
 * level, or removes it, first asks about unsaved work. */
#pragma once

#include "mc-level-opener.h"
#include "mc-level-saver.h"
#include "mc-pack-panel.h"

typedef struct _McRowCommands McRowCommands;

/* Returns: (transfer none): it lasts as long as @page, as all that it is given must. */
McRowCommands *mc_row_commands_attach (GtkWidget *page, GActionMap *actions, McDocument *document,
                                       McPackDraft *pack, McLevelOpener *opener,
                                       McLevelSaver *saver);

/* Once the page has a panel. */
void mc_row_commands_set_panel (McRowCommands *self, McPackPanel *panel);

/* Selects the level in the file @path, if the panel has it. */
void mc_row_commands_select (McRowCommands *self, const char *path);
