/* Lays its children out in lines, like words, so that a bar still fits a narrow window. Add them
 * with gtk_widget_set_parent() or in a template.
 *
 * Properties: "spacing" (int), and "centered" (gboolean). Otherwise a line starts at the left, and
 * its children that expand share what is left over. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_WRAP_BOX (mc_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (McWrapBox, mc_wrap_box, MC, WRAP_BOX, GtkWidget)
