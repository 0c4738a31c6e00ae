/* The editor's actions on its pack as a whole: stepping through it, its details, undoing, exporting
 * and printing. */
#pragma once

#include "mc-row-commands.h"

/* All that it is given must last as long as @page. */
void mc_pack_commands_attach (GtkWidget *page, GActionMap *actions, McDocument *document,
                              McPackDraft *pack, McLevelOpener *opener, McLevelSaver *saver,
                              McRowCommands *rows);
