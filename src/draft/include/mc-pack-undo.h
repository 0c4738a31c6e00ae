/* Takes back the edits of mc-pack-edits.h, the last one first. There must be one. */
#pragma once

#include "mc-document.h"
#include "mc-pack-draft.h"

/* Returns: (transfer none) (nullable): the level that undoing would remove. Its file goes to the
 * trash if @is_changed, which means since it was added, and otherwise is just deleted. */
const McPackItem *mc_pack_undo_find_removed (McPackDraft *pack, gboolean *is_changed);

/* @open is as for mc_pack_rename(). Returns: (transfer full) (nullable): the path of the level that
 * came back or was renamed, "" if there is none, and NULL on an error. */
char *mc_pack_undo (McPackDraft *pack, McDocument *open, GError **error);
