/* One of the map's symbols on a dark tile, with the badge of its room if it has one. */
#pragma once

#include "mc-map-symbols.h"

#include <gtk/gtk.h>

#define MC_TYPE_JOURNAL_PICTURE (mc_journal_picture_get_type ())
G_DECLARE_FINAL_TYPE (McJournalPicture, mc_journal_picture, MC, JOURNAL_PICTURE, GtkDrawingArea)

void mc_journal_picture_show (McJournalPicture *self, McMapSymbol symbol, McRoomStanding standing);
