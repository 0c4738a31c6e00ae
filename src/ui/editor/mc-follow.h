/* Connects the editor's widgets to the objects that they show. */
#pragma once

#include <glib-object.h>

/* Calls @handler with @widget whenever @source emits @signal, for as long as both live. */
#define mc_follow(source, signal, handler, widget)                                                 \
  g_signal_connect_object (source, signal, G_CALLBACK (handler), widget, G_CONNECT_SWAPPED)
