/* The one window. It shows a page at a time, and lets that page guard the way out. */
#pragma once

#include "mc-page.h"

#define MC_TYPE_WINDOW (mc_window_get_type ())
G_DECLARE_FINAL_TYPE (McWindow, mc_window, MC, WINDOW, GtkApplicationWindow)

/* Answers a page that asks for another. */
typedef void (*McNavigateFunc) (McWindow *window, const McDestination *destination);

McWindow *mc_window_new (GtkApplication *application, McNavigateFunc navigate);

/* Both take @factory, and drop it if the present page refuses to be left or a later call overtakes
 * this one. The new page is given the focus through its grab_focus(). */
void mc_window_show_page (McWindow *self, McPageFactory factory);
void mc_window_fade_to_page (McWindow *self, McPageFactory factory);

/* Fades to black and stays there until the next page comes.
 * Returns: (transfer none): cancelled if some other page comes first, or the window goes. */
GCancellable *mc_window_begin_loading (McWindow *self);

/* Returns: (transfer none) */
McPage *mc_window_get_page (McWindow *self);

/* Builds the page again, in the present language. */
void mc_window_rebuild (McWindow *self);

/* Toasts of plain text. News goes away by itself; trouble stays until it is dismissed. */
void mc_window_tell (McWindow *self, const char *news);
void mc_window_warn (McWindow *self, const char *trouble);
