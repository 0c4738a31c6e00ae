/* Replaces the editor's page with one for a new, generated, recovered or opened level. The window
 * first asks about unsaved work. */
#pragma once

#include "mc-document.h"
#include "mc-file-dialog.h"
#include "mc-pack-listing.h"
#include "mc-page.h"

typedef struct _McLevelOpener McLevelOpener;

/* For the page that follows @page. Takes @document. */
typedef McPageFactory (*McEditorFactoryFunc) (GtkWidget *page, McDocument *document);

/* Adds its actions, and opens files dropped on @page. Hides @recovery_banner when that turns out to
 * offer nothing. Returns: (transfer none): it lasts as long as @page. */
McLevelOpener *mc_level_opener_attach (GtkWidget *page, GActionMap *actions, McDocument *document,
                                       McFileDialog *dialog, GtkWidget *recovery_banner,
                                       McEditorFactoryFunc factory_for);

/* Takes @document. */
void mc_level_opener_show (McLevelOpener *self, McDocument *document);
void mc_level_opener_open (McLevelOpener *self, const char *path);

/* A new level with @text, or an empty cave for NULL. */
void mc_level_opener_start (McLevelOpener *self, const char *text);

/* Reads the first level that can be opened from @index on, going by @step.
 * Returns: (transfer full) (nullable) */
McDocument *mc_level_opener_find_nearest (const McPackListing *listing, int index, int step);

/* The open level has been removed from its pack: shows the nearest to @index, or an empty cave. */
void mc_level_opener_replace_removed (McLevelOpener *self, const McPackListing *listing, int index);
