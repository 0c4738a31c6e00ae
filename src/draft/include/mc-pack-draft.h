/* The pack that the editor works in: what its folder holds, and the edits that can be undone.
 * Nothing is read until it is asked for. See mc-pack-edits.h for the edits.
 *
 * Signal "changed" (no arguments): the listing, or what can be undone, is new. */
#pragma once

#include "mc-pack-history.h"
#include "mc-pack-listing.h"
#include "mc-settings.h"

#define MC_TYPE_PACK_DRAFT (mc_pack_draft_get_type ())
G_DECLARE_FINAL_TYPE (McPackDraft, mc_pack_draft, MC, PACK_DRAFT, GObject)

/* @settings is as for mc_document_new(). Returns: (transfer full) */
McPackDraft *mc_pack_draft_new (McSettings *settings, const char *folder);

const char *mc_pack_draft_get_folder (McPackDraft *self);
McSettings *mc_pack_draft_get_settings (McPackDraft *self);

/* The folder is read again whenever this changes. Returns: (transfer none) */
McPackHistory *mc_pack_draft_get_history (McPackDraft *self);

/* Another folder has another listing, and nothing to undo. */
void mc_pack_draft_set_folder (McPackDraft *self, const char *folder);

/* Reads the folder on another thread, and from then on whenever it changes. */
void mc_pack_draft_watch (McPackDraft *self);

/* Both (transfer none), until the signal. The first gives what was last read, or NULL, and the
 * second reads now. */
McPackListing *mc_pack_draft_get_listing (McPackDraft *self);
McPackListing *mc_pack_draft_read (McPackDraft *self);

/* Returns: (nullable): a sentence about the edit that mc_pack_undo() would take back. */
const char *mc_pack_draft_describe_last_edit (McPackDraft *self);
