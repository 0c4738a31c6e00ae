/* The one window. It shows a page at a time, and lets that page guard the way out.
 *
 * Menus on any page may use the actions win.picker, win.preferences, win.shortcuts, win.help and
 * win.about. */
#pragma once

#include "mc-page.h"

#define MC_TYPE_WINDOW (mc_window_get_type ())
G_DECLARE_FINAL_TYPE (McWindow, mc_window, MC, WINDOW, GtkApplicationWindow)

McWindow *mc_window_new (GtkApplication *application);

/* Returns: (transfer none) (nullable): the window that @widget is in. */
McWindow *mc_window_of (gpointer widget);

/* Both take @page (transfer floating), and drop it if the present page refuses to be left or a
 * later call overtakes this one. The page is given the focus through its grab_focus(). */
void mc_window_show_page (McWindow *self, McPage *page);
void mc_window_fade_to_page (McWindow *self, McPage *page);

void mc_window_show_picker (McWindow *self);

/* Fades to black and stays there until the next page comes.
 * Returns: (transfer none): cancelled if some other page comes first. */
GCancellable *mc_window_begin_loading (McWindow *self);

/* Returns: (transfer none) */
McPage *mc_window_get_page (McWindow *self);

/* Builds the page again, in the present language. */
void mc_window_rebuild (McWindow *self);

/* Toasts of plain text. News goes away by itself; trouble stays until it is dismissed. */
void mc_window_tell (McWindow *self, const char *news);
void mc_window_warn (McWindow *self, const char *trouble);

/* Returns: (transfer full): the items that end every main menu, from Preferences to About. */
GMenuModel *mc_window_menu_section_new (void);
