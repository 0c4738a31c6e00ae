/* Saves and reloads the level being edited, and asks first wherever work could be lost. */
#pragma once

#include "mc-editor-state.h"
#include "mc-file-dialog.h"

typedef struct _McLevelSaver McLevelSaver;

/* Adds its actions, and refills the menu of @recent files after each save.
 * Returns: (transfer none): it lasts as long as @page. */
McLevelSaver *mc_level_saver_attach (GtkWidget *page, GActionMap *actions, McEditorState *state,
                                     McFileDialog *dialog, GMenu *recent);

/* Both call @then with @data, at once if nothing is unsaved, unless the user cancels or saving
 * fails. After the first nothing is unsaved. The second lets the work stay unsaved. */
void mc_level_saver_settle (McLevelSaver *self, GSourceOnceFunc then, gpointer data);
void mc_level_saver_offer_to_save (McLevelSaver *self, GSourceOnceFunc then, gpointer data);

/* Does what McPageClass.confirm_leave must. */
void mc_level_saver_confirm_leave (McLevelSaver *self, GTask *task);
