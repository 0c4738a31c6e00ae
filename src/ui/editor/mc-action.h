/* Lets each part of the editor add its own actions to the page. */
#pragma once

#include <gio/gio.h>

/* Activating @name calls @handler with @data, which must outlive @actions, and with the GVariant
 * argument if @type is not NULL. */
#define mc_action_add(actions, name, type, handler, data)                                          \
  mc_action_add_callback (actions, name, type, G_CALLBACK (handler), data)

static inline void
mc_action_enable (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

static inline void
mc_action_add_callback (GActionMap *actions, const char *name, const char *type, GCallback handler,
                        gpointer data)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, (const GVariantType *) type);

  g_signal_connect_swapped (action, "activate", handler, data);
  g_action_map_add_action (actions, G_ACTION (action));
}
