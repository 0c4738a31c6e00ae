/* Keeps from GTK the events that the user did not mean, in every window and menu: the repeats of a
 * held key that is no use repeated, and two kinds that GDK makes up, which undo a click. */
#pragma once

#include <gtk/gtk.h>

/* Call once. */
void mc_event_filter_install (GdkDisplay *display);
