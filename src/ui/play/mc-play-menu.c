#include "mc-play-menu.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.5

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  mc_board_zoom (mc_play_view_get_board (view), ZOOM_STEP);
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  mc_board_zoom (mc_play_view_get_board (view), 1 / ZOOM_STEP);
}

static void
fit (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  mc_board_fit (mc_play_view_get_board (view));
}

static const GActionEntry zoom_entries[] = { { "zoom-in", zoom_in },
                                             { "zoom-out", zoom_out },
                                             { "fit", fit } };

/* The page may show something else, such as a map, in the view's place. */
static void
follow_view (GActionMap *actions, GtkWidget *view)
{
  for (gsize i = 0; i < G_N_ELEMENTS (zoom_entries); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (actions, zoom_entries[i].name)),
        gtk_widget_get_mapped (view));
}

static void
append_item (GMenu *section, const char *label, const char *action, const char *key)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  g_menu_item_set_attribute (item, "accel", "s", key);
  g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
  g_menu_append_item (section, item);
}

void
mc_play_menu_prepend (GtkMenuButton *button, McPlayView *view)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) attempt = g_menu_new (), zoom = g_menu_new ();
  GMenu *menu = G_MENU (gtk_menu_button_get_menu_model (button));

  g_action_map_add_action_entries (G_ACTION_MAP (actions), zoom_entries,
                                   G_N_ELEMENTS (zoom_entries), view);
  g_signal_connect_object (view, "map", G_CALLBACK (follow_view), actions, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "unmap", G_CALLBACK (follow_view), actions, G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (GTK_WIDGET (button), "view", G_ACTION_GROUP (actions));
  mc_play_view_share_actions (view, GTK_WIDGET (button));
  append_item (attempt, _ ("_Start Over"), "play.start-over", "<Shift>r");
  append_item (attempt, _ ("Erase Pencil _Marks"), "plan.erase-marks", "<Shift>x");
  append_item (zoom, _ ("_Zoom In"), "view.zoom-in", "plus");
  append_item (zoom, _ ("Zoom O_ut"), "view.zoom-out", "minus");
  append_item (zoom, _ ("_Fit to the Window"), "view.fit", "Home");
  g_menu_prepend_section (menu, NULL, G_MENU_MODEL (zoom));
  g_menu_prepend_section (menu, NULL, G_MENU_MODEL (attempt));
  gtk_widget_set_halign (GTK_WIDGET (gtk_menu_button_get_popover (button)), GTK_ALIGN_END);
}
