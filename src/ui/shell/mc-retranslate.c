#include "mc-retranslate.h"

#include "mc-preferences.h"

/* One that goes with its page while it is open keeps its grab, and the window takes no input. */
static void
close_popovers (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    close_popovers (child);
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (GTK_POPOVER (widget));
}

/* A dialog belongs to a page that is about to go, so it closes with its safe answer. */
static void
renew_dialogs (void)
{
  GList *windows = gtk_window_list_toplevels ();

  g_list_foreach (windows, (GFunc) (GCallback) g_object_ref, NULL);
  for (const GList *item = windows; item != NULL; item = item->next)
    {
      close_popovers (item->data);
      if (gtk_window_get_transient_for (item->data) != NULL && gtk_widget_get_visible (item->data)
          && !mc_preferences_rebuild (item->data))
        gtk_window_close (item->data);
    }
  g_list_free_full (windows, g_object_unref);
}

void
mc_retranslate (McWindow *window)
{
  renew_dialogs ();
  mc_window_rebuild (window);
}
