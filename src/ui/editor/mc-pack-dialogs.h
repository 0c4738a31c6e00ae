/* The questions that edit a pack. Each makes its edit, or tells why that failed. */
#pragma once

#include "mc-document.h"
#include "mc-pack-draft.h"

#include <gtk/gtk.h>

/* Called once the edit is made. @path (nullable) is the level that it was about. */
typedef void (*McPackEditedFunc) (GtkWidget *page, McPackDraft *pack, const char *path);

/* The title, the author and the unlocking. @advice is nullable. */
void mc_pack_ask_details (GtkWidget *page, McPackDraft *pack, const char *advice,
                          McPackEditedFunc done);

/* These are about the item at @index of the present listing. */

/* The title of the chapter that begins there, or that will. */
void mc_pack_ask_chapter (GtkWidget *page, McPackDraft *pack, int index, McPackEditedFunc done);

/* The level's name. @document, the page's, follows if it is that level. */
void mc_pack_ask_name (GtkWidget *page, McPackDraft *pack, int index, McDocument *document,
                       McPackEditedFunc done);

/* The pack to move the level to. */
void mc_pack_ask_transfer (GtkWidget *page, McPackDraft *pack, int index, McPackEditedFunc done);

/* Moves the level to the trash. Where there is none, it asks whether to do without. */
void mc_pack_delete_or_ask (GtkWidget *page, McPackDraft *pack, const char *path,
                            McPackEditedFunc done);

/* The title and author of a new pack, which then opens in the editor. */
void mc_pack_ask_new (GtkWidget *page);

/* Returns: (transfer none) (nullable): the listing as it is now, or NULL once the user has been
 * told under @heading that `pack.ini` is damaged. */
McPackListing *mc_pack_require_sound (GtkWidget *page, McPackDraft *pack, const char *heading);

/* Tells the user of the @error that an edit gave or, for NULL, the screen reader of the edit. */
void mc_pack_report (GtkWidget *page, McPackDraft *pack, const GError *error);
