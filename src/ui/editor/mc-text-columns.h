/* Keeps the columns of a grid in line in a text view. Symbols from fallback fonts are scaled to the
 * width of a letter. GTK takes a line's direction from its first letter, or else from its
 * neighbours or the keyboard, so lines that would not run left to right get a hidden mark. */
#pragma once

#include <gtk/gtk.h>

typedef struct McTextColumns McTextColumns;

/* Borrows @view. Returns: (transfer full) */
McTextColumns *mc_text_columns_new (GtkTextView *view);
void mc_text_columns_free (McTextColumns *self);

/* Deals with the lines that have changed since the last call. */
void mc_text_columns_align (McTextColumns *self);

/* Measures the symbols again, for a font that may be new. */
void mc_text_columns_fit_font (McTextColumns *self);

/* Takes the marks away until the next aligning, so that a key deletes what the user sees. */
void mc_text_columns_unmark_near_caret (McTextColumns *self);

/* These count from 0, in characters, and do not count the marks. */
GtkTextIter mc_text_columns_iter_at (McTextColumns *self, int offset);
GtkTextIter mc_text_columns_iter_at_column (McTextColumns *self, int line, int column);
