/* A draft and its file: what is unsaved, what changed outside, and the copy kept against a crash.
 * It outlives the widgets that show it.
 *
 * Signal "changed" (no arguments): the path, or one of the two states, is new. */
#pragma once

#include "mc-draft.h"
#include "mc-settings.h"

#include <gio/gio.h>

#define MC_TYPE_DOCUMENT (mc_document_get_type ())
G_DECLARE_FINAL_TYPE (McDocument, mc_document, MC, DOCUMENT, GObject)

/* Each returns (transfer full) (nullable). New ids avoid those with a record in @settings, which
 * may be NULL and must outlive the document. */

/* A level that has no file yet. It will be saved in the folder @pack, with the next free id
 * there. @text is NULL for an empty cave, and @pack for the user's default pack. */
McDocument *mc_document_new (McSettings *settings, const char *text, const char *pack,
                             GError **error);

/* A @path that does not exist gives an empty cave that will be saved there. */
McDocument *mc_document_open (McSettings *settings, const char *path, GError **error);

/* Carries on with the newest work that a crash left behind. */
McDocument *mc_document_recover (McSettings *settings, GError **error);

/* Reads the file's text again, or gives a new level the id that is free now. Recovered work is
 * kept. It may replace the draft, so call it before anyone borrows that. */
void mc_document_refresh (McDocument *self);

/* All (transfer none). */
McDraft *mc_document_get_draft (McDocument *self);
const char *mc_document_get_path (McDocument *self); /* (nullable) */
const char *mc_document_get_folder (McDocument *self);

/* The id in the draft, or 0. */
int mc_document_get_id (McDocument *self);

/* Gives the draft the next id of @folder, as a step that can be undone. */
void mc_document_take_free_id (McDocument *self, const char *folder);

/* Whether closing it would lose anything. */
gboolean mc_document_is_modified (McDocument *self);

/* Whether the file holds something that the editor has neither read nor written. */
gboolean mc_document_is_stale (McDocument *self);

/* Writes to its file, or to a new one in its folder. A stale file is left alone, with
 * G_IO_ERROR_WRONG_ETAG. In the user's packs, a file named after the level follows a new name. */
gboolean mc_document_save (McDocument *self, GError **error);

/* Writes over whatever is at @path. A level that enters a pack with an id that the pack may have
 * had gets the next one, unless its id was typed. An id that is taken there gives
 * G_IO_ERROR_EXISTS. */
gboolean mc_document_save_as (McDocument *self, const char *path, GError **error);

/* Does mc_level_files_rename(). If @path is the file of @self (nullable), that follows it, and its
 * draft gets the name too. Unsaved work stays unsaved. */
char *mc_document_rename_file (McDocument *self, const char *path, const char *name,
                               const char *new_path, GError **error);

/* Gives a level that has never been saved, and has no author, that of the pack in @folder. */
void mc_document_inherit_author (McDocument *self, const char *folder);

/* Drops the unsaved work, as a step that can be undone. */
void mc_document_revert (McDocument *self);

/* Stops following the file, which has been removed on purpose. */
void mc_document_ignore_file (McDocument *self);

/* Takes the file's text, as a step that can be undone. */
gboolean mc_document_reload (McDocument *self, GError **error);

/* Gives up the unsaved work, so that it is not offered for recovery. */
void mc_document_abandon (McDocument *self);
