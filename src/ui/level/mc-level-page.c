#include "mc-level-page.h"

#include "mc-app-stores.h"
#include "mc-dialogs.h"
#include "mc-game-view.h"
#include "mc-menu-focus.h"
#include "mc-milestone.h"
#include "mc-play-menu.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McLevelPage
{
  McPage parent_instance;

  GtkLabel *title, *place, *badge;
  GMenu *menu;
  GtkMenuButton *menu_button;
  McGameView *view;

  McGame *game;
  GFileMonitor *monitor;
};

G_DEFINE_FINAL_TYPE (McLevelPage, mc_level_page, MC_TYPE_PAGE)

static McLevelEntry *
entry_of (const McLevelPage *self)
{
  return mc_game_get_entry (self->game);
}

static gboolean
is_in_own_pack (const McLevelEntry *entry)
{
  McPack *pack = mc_library_find_pack (mc_app_library (), entry->key);

  return pack != NULL && !mc_pack_is_shipped (pack);
}

/* Names the level's chapter, or else its pack. */
static void
show_place (McLevelPage *self)
{
  McPack *pack = mc_library_find_pack (mc_app_library (), entry_of (self)->key);
  const McChapter *chapter = pack != NULL ? mc_chapter_of (pack, entry_of (self)->key) : NULL;
  g_autofree char *place = NULL;

  if (pack != NULL)
    place = chapter != NULL ? mc_chapter_name (pack, chapter) : mc_pack_dup_title (pack);
  mc_label_show_text (self->place, place);
}

static void
set_game (McLevelPage *self, McGame *game)
{
  const McLevelEntry *entry = mc_game_get_entry (game);
  g_autofree char *title = mc_level_entry_title (entry);

  g_set_object (&self->game, game);
  mc_page_set_title (MC_PAGE (self), title);
  gtk_label_set_text (self->title, title);
  show_place (self);
  mc_label_show_difficulty (self->badge, entry->level->difficulty);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "level.edit-file", is_in_own_pack (entry));
  mc_game_view_set_game (self->view, game);
}

static void
follow_file (McLevelPage *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT
      || gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  g_autoptr (McLevelEntry) entry = mc_level_entry_reload (entry_of (self));
  if (entry == entry_of (self))
    return;
  if (entry->level == NULL)
    {
      g_autofree char *news = g_strdup_printf (
          _ ("The level’s file has changed and cannot be played now. %s"), entry->problem);

      mc_page_tell (self, news);
      return;
    }
  mc_game_save (self->game);

  g_autoptr (McGame) game = mc_game_new (entry, mc_app_settings (), mc_app_attempts ());
  set_game (self, game);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  mc_page_tell (self, _ ("The level’s file has changed and was loaded again."));
}

McPage *
mc_level_page_new (McGame *game)
{
  McLevelPage *self = g_object_new (MC_TYPE_LEVEL_PAGE, NULL);
  const char *path = mc_game_get_entry (game)->path;
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  set_game (self, game);
  g_signal_connect_object (mc_app_library (), "changed", G_CALLBACK (show_place), self,
                           G_CONNECT_SWAPPED);
  self->monitor = file != NULL ? g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (follow_file), self,
                             G_CONNECT_SWAPPED);
  return MC_PAGE (self);
}

McGame *
mc_level_page_get_game (McLevelPage *self)
{
  return self->game;
}

static void
activate_leave (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *key = entry_of (MC_LEVEL_PAGE (widget))->key;
  McPack *pack = mc_library_find_pack (mc_app_library (), key);

  mc_page_go (widget, (McDestination){ MC_TO_PICKER, .pack = pack, .level_key = key });
}

static void
activate_copy (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *text = mc_level_to_text (entry_of (MC_LEVEL_PAGE (widget))->level);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  mc_page_tell (widget, _ ("The level was copied. It plays when pasted into the level picker."));
}

static void
edit_copy (int answer, gpointer self)
{
  if (answer != 0)
    mc_page_go (self, (McDestination){ MC_TO_EDIT_COPY, entry_of (self) });
}

static void
activate_edit (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const McQuestion question = {
    _ ("Spoil this level?"),
    _ ("You have not solved it yet. The editor shows the whole cave and its solution."),
    .answers = { { _ ("_Cancel") }, { _ ("_Edit a Copy"), MC_ANSWER_DESTRUCTIVE } },
  };

  if (mc_record_find (mc_app_settings (), entry_of (MC_LEVEL_PAGE (widget))->key) != NULL)
    edit_copy (1, widget);
  else
    mc_dialog_ask (widget, &question, edit_copy, widget);
}

static void
activate_edit_file (GtkWidget *widget, const char *name, GVariant *parameter)
{
  mc_page_go (widget,
              (McDestination){ MC_TO_EDITOR, .path = entry_of (MC_LEVEL_PAGE (widget))->path });
}

static McPage *
mc_level_page_rebuild (McPage *page)
{
  McPage *rebuilt = mc_level_page_new (MC_LEVEL_PAGE (page)->game);

  mc_game_view_succeed (MC_LEVEL_PAGE (rebuilt)->view, MC_LEVEL_PAGE (page)->view);
  return rebuilt;
}

static void
mc_level_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mc_level_page_parent_class)->unmap (widget);
  mc_game_save (MC_LEVEL_PAGE (widget)->game);
}

static gboolean
mc_level_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MC_LEVEL_PAGE (widget)->view));
}

static void
mc_level_page_dispose (GObject *object)
{
  McLevelPage *self = MC_LEVEL_PAGE (object);

  G_OBJECT_CLASS (mc_level_page_parent_class)->dispose (object);
  g_clear_object (&self->monitor);
  g_clear_object (&self->game);
}

static void
mc_level_page_class_init (McLevelPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_level_page_dispose;
  MC_PAGE_CLASS (klass)->rebuild = mc_level_page_rebuild;
  widget_class->unmap = mc_level_page_unmap;
  widget_class->grab_focus = mc_level_page_grab_focus;

  g_type_ensure (MC_TYPE_GAME_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("level/mc-level-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, McLevelPage, title);
  gtk_widget_class_bind_template_child (widget_class, McLevelPage, place);
  gtk_widget_class_bind_template_child (widget_class, McLevelPage, badge);
  gtk_widget_class_bind_template_child (widget_class, McLevelPage, menu);
  gtk_widget_class_bind_template_child (widget_class, McLevelPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, McLevelPage, view);
  gtk_widget_class_install_action (widget_class, "level.leave", NULL, activate_leave);
  gtk_widget_class_install_action (widget_class, "level.copy", NULL, activate_copy);
  gtk_widget_class_install_action (widget_class, "level.edit", NULL, activate_edit);
  gtk_widget_class_install_action (widget_class, "level.edit-file", NULL, activate_edit_file);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "level.leave", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "level.copy",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_e, GDK_CONTROL_MASK, "level.edit",
                                       NULL);
}

static void
mc_level_page_init (McLevelPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mc_play_menu_prepend (self->menu_button, mc_game_view_get_play_view (self->view));
  mc_page_append_common_items (self->menu);
  mc_menu_button_return_focus (self->menu_button, GTK_WIDGET (self));
}
