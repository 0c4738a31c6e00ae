#include "mc-menu-focus.h"

static gboolean
take_focus_from_menu (gpointer target)
{
  GtkRoot *root = gtk_widget_get_root (target);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_MENU_BUTTON) != NULL)
    gtk_widget_grab_focus (target);
  return G_SOURCE_REMOVE;
}

/* Not at once: newer GTK focuses the button after it has said that the menu is closed. */
static void
follow_closed_menu (GtkWidget *target)
{
  g_idle_add_full (G_PRIORITY_HIGH, take_focus_from_menu, g_object_ref (target), g_object_unref);
}

void
mc_menu_button_return_focus (GtkMenuButton *button, GtkWidget *target)
{
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (follow_closed_menu), target, G_CONNECT_SWAPPED);
}

static void
allow_focus_if_mapped (GtkWidget *menu)
{
  gtk_widget_set_can_focus (menu, gtk_widget_get_mapped (menu));
}

/* Every menu takes the focus as it opens, so this finds those of GTK's own widgets too. */
static void
watch_focused_menu (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) : NULL;

  if (menu == NULL
      || g_signal_handler_find (menu, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, allow_focus_if_mapped, NULL))
    return;
  g_signal_connect (menu, "map", G_CALLBACK (allow_focus_if_mapped), NULL);
  g_signal_connect (menu, "unmap", G_CALLBACK (allow_focus_if_mapped), NULL);
}

void
mc_menu_focus_watch (GtkWindow *window)
{
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (watch_focused_menu), NULL);
}
