/* The line above a pack's cards: who made it, what it waits for, or that it is finished. It hides
 * when it has nothing to say. */
#pragma once

#include "mc-pack-summary.h"

#include <gtk/gtk.h>

#define MC_TYPE_PACK_NOTE (mc_pack_note_get_type ())
G_DECLARE_FINAL_TYPE (McPackNote, mc_pack_note, MC, PACK_NOTE, GtkBox)

/* @pack is as in mc-pack-summary.h. */
void mc_pack_note_show (McPackNote *self, McPack *pack);
