/* The edits of a pack. Each reads the folder afresh and writes at once, in an order that leaves the
 * old pack or the new one if it is cut short. None changes an id within the pack. Each gives the
 * pack an `Id`, and fails if `pack.ini` is damaged. Levels are named by their paths. */
#pragma once

#include "mc-document.h"
#include "mc-pack-draft.h"

/* Puts a level before or after @anchor, in that one's chapter. The only level of a chapter takes
 * the chapter along. */
gboolean mc_pack_move (McPackDraft *pack, const char *path, const char *anchor, gboolean after,
                       GError **error);

/* Moves a level one step down or up: past a chapter's heading, or else past its neighbour. */
gboolean mc_pack_shift (McPackDraft *pack, const char *path, gboolean down, GError **error);

/* See mc_level_files_remove(). A chapter goes only with its last level. */
gboolean mc_pack_delete (McPackDraft *pack, const char *path, gboolean uses_trash, GError **error);

/* Makes a chapter called @title begin at a level, or none for NULL. Here and below, a translation
 * that is empty is removed, and one that is not named stays. */
gboolean mc_pack_set_chapter (McPackDraft *pack, const char *path, const McTitle *title,
                              GError **error);

gboolean mc_pack_set_details (McPackDraft *pack, const McTitle *title, const char *author,
                              gboolean unlocks_in_order, GError **error);

/* Only gives the pack its `Id`, if it has none. That is no step to undo. */
gboolean mc_pack_identify (McPackDraft *pack, GError **error);

/* These four return (transfer full) (nullable): the path of the new file. */

/* An empty cave after @anchor, or at the end for NULL. */
char *mc_pack_insert (McPackDraft *pack, const char *anchor, GError **error);
char *mc_pack_duplicate (McPackDraft *pack, const char *path, GError **error);

/* See mc_document_rename_file(). It leaves `pack.ini` alone. */
char *mc_pack_rename (McPackDraft *pack, const char *path, const char *name, McDocument *open,
                      GError **error);

/* To the end of the pack in @folder, with its next id. Cut short, it leaves the level in both. */
char *mc_pack_transfer (McPackDraft *pack, const char *path, const char *folder, GError **error);
