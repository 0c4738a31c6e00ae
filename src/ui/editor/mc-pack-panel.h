/* Shows the pack that the editor works in: its title, its curve and its levels. It rates levels
 * only while it shows.
 *
 * Signal "selected" (no arguments): another row is. */
#pragma once

#include "mc-document.h"
#include "mc-pack-draft.h"
#include "mc-pack-row-painter.h"

#define MC_TYPE_PACK_PANEL (mc_pack_panel_get_type ())
G_DECLARE_FINAL_TYPE (McPackPanel, mc_pack_panel, MC, PACK_PANEL, GtkBox)

/* Marks and selects the level of @document. It carries on from @earlier (nullable), the panel of
 * the page before. Returns: (transfer floating) */
McPackPanel *mc_pack_panel_new (McPackDraft *pack, McDocument *document, McPackPanel *earlier);

/* The indexes are those of the pack's present listing. */
McPackRowKey mc_pack_panel_get_selected (McPackPanel *self);
void mc_pack_panel_select (McPackPanel *self, McPackRowKey key);
