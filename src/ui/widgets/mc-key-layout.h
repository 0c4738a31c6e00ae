/* Makes shortcuts work on layouts that lack their keys. Letters follow what is printed on a Latin
 * layout, and the key's place on any other. The number row counts as digits without Shift too. */
#pragma once

#include <gtk/gtk.h>

/* Returns: the lower-case key that the key event @key stands for in a shortcut. */
guint mc_key_get_latin (GdkEvent *key);

/* Whether @focus (nullable) is a text field. */
gboolean mc_key_is_typed_into (GtkWidget *focus);

/* Covers every shortcut of @window and of the widgets in it, GTK's own included. */
void mc_key_layout_attach (GtkWindow *window);
