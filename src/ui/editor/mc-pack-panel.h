/* Shows the pack that the editor works in: its title, its curve and its levels. It passes from one
 * editor's page to the next, and rates levels only while it shows.
 *
 * Signal "selected" (no arguments): another row is. */
#pragma once

#include "mc-document.h"
#include "mc-pack-draft.h"
#include "mc-pack-row-painter.h"

#define MC_TYPE_PACK_PANEL (mc_pack_panel_get_type ())
G_DECLARE_FINAL_TYPE (McPackPanel, mc_pack_panel, MC, PACK_PANEL, GtkBox)

/* Returns: (transfer floating) */
McPackPanel *mc_pack_panel_new (McPackDraft *pack);

/* Marks and selects the level of @document. */
void mc_pack_panel_set_document (McPackPanel *self, McDocument *document);

/* The indexes are those of the pack's present listing. */
McPackRowKey mc_pack_panel_get_selected (McPackPanel *self);
void mc_pack_panel_select (McPackPanel *self, McPackRowKey key);
