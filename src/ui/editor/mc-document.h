/* A draft and its file: what is unsaved, what changed outside, and the copy kept against a crash.
 * It outlives the widgets that show it.
 *
 * Signal "changed" (no arguments): the path, or one of the two states, is new. */
#pragma once

#include "draft/mc-draft.h"
#include "mc-autosave.h"

#include <gio/gio.h>

#define MC_TYPE_DOCUMENT (mc_document_get_type ())
G_DECLARE_FINAL_TYPE (McDocument, mc_document, MC, DOCUMENT, GObject)

/* Each returns (transfer full) (nullable). */

/* A level that has no file yet, bound for the folder @pack with the next free id there. @text is
 * NULL for an empty cave, and @pack for the user's default pack. */
McDocument *mc_document_new (const char *text, const char *pack, GError **error);

/* A @path that does not exist gives an empty cave that will be saved there. */
McDocument *mc_document_open (const char *path, GError **error);

/* Carries on with the newest work that a crash left behind. */
McDocument *mc_document_recover (GError **error);

/* All (transfer none). */
McAutosave *mc_document_get_autosave (McDocument *self);
McDraft *mc_document_get_draft (McDocument *self);
const char *mc_document_get_path (McDocument *self); /* (nullable) */
const char *mc_document_get_folder (McDocument *self);

/* Whether closing it would lose anything. */
gboolean mc_document_is_modified (McDocument *self);

/* Whether the file holds something that the editor has neither read nor written. */
gboolean mc_document_is_stale (McDocument *self);

/* Writes to its file, or to a new one in its folder. A stale file is left alone, with
 * G_IO_ERROR_WRONG_ETAG. */
gboolean mc_document_save (McDocument *self, GError **error);

/* Writes over whatever is at @path. A level that enters one of the user's packs with an id that is
 * taken there gets the next free one. */
gboolean mc_document_save_as (McDocument *self, const char *path, GError **error);

/* Takes the file's text, as a step that can be undone. */
gboolean mc_document_reload (McDocument *self, GError **error);

/* Gives up the unsaved work, so that it is not offered for recovery. */
void mc_document_abandon (McDocument *self);
