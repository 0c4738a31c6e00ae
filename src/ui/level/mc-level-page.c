#include "mc-level-page.h"

#include "mc-accessible-names.h"
#include "mc-app-stores.h"
#include "mc-dialogs.h"
#include "mc-ending.h"
#include "mc-play-menu.h"
#include "mc-widget-utils.h"
#include "mc-win-banner.h"
#include "mc-win-panel.h"

#include <glib/gi18n.h>

/* How much of the time between moves a crash can lose. */
#define SECONDS_BETWEEN_SAVES 5

struct _McLevelPage
{
  McPage parent_instance;

  GtkLabel *title, *place, *badge;
  GMenu *menu;
  GtkMenuButton *menu_button;
  McPlayView *view;
  GtkWidget *banner, *panel, *ending; /* each NULL unless it shows */

  McGame *game;
  McStanding standing; /* outlasts Improve, so that a second win still leads to the ending */
  GFileMonitor *monitor;
  int seconds;
};

G_DEFINE_FINAL_TYPE (McLevelPage, mc_level_page, MC_TYPE_PAGE)

static McLevelEntry *
entry_of (const McLevelPage *self)
{
  return mc_game_get_entry (self->game);
}

static McLevelEntry *
next_in_pack (const McLevelPage *self)
{
  return mc_library_next (mc_app_library (), mc_app_settings (), entry_of (self)->key);
}

static gboolean
leads_to_fresh_puzzle (const McLevelPage *self)
{
  return entry_of (self)->path == NULL;
}

static void
update_win (McLevelPage *self)
{
  const McRecord *result = mc_game_get_result (self->game);
  const char *label = _ ("_Next"), *action = "level.next";

  if (self->panel == NULL || result == NULL)
    return;
  if (mc_milestone_find (entry_of (self), self->standing).kind != MC_MILESTONE_NONE)
    {
      label = _ ("_Continue");
      action = "level.ending";
    }
  else if (leads_to_fresh_puzzle (self))
    label = _ ("_New Puzzle");
  else if (!entry_of (self)->in_pack || next_in_pack (self) == NULL)
    {
      label = _ ("_Levels");
      action = "level.leave";
    }

  g_autofree char *words =
      mc_win_banner_show (MC_WIN_BANNER (self->banner), self->game, self->standing);
  mc_win_panel_show (MC_WIN_PANEL (self->panel), label, action, mc_record_is_perfect (result));
  /* The focus enters the panel, so that is what a screen reader reads. */
  mc_widget_set_accessible_label (self->panel, words);
}

static void
show_win (McLevelPage *self)
{
  mc_game_save (self->game);
  if (mc_game_get_result (self->game) == NULL)
    return;
  self->banner = g_object_new (MC_TYPE_WIN_BANNER, NULL);
  self->panel = g_object_new (MC_TYPE_WIN_PANEL, NULL);
  mc_play_view_show_win (self->view, self->banner, self->panel);
  update_win (self);
  gtk_widget_grab_focus (self->panel);
}

/* The view removes the banner and the panel by itself. */
static void
forget_win (McLevelPage *self)
{
  self->banner = self->panel = NULL;
  g_clear_pointer (&self->ending, gtk_widget_unparent);
  gtk_widget_show (GTK_WIDGET (self->view));
}

static void
activate_ending (GtkWidget *widget, const char *name, GVariant *parameter)
{
  McLevelPage *self = MC_LEVEL_PAGE (widget);
  const McMilestone milestone = mc_milestone_find (entry_of (self), self->standing);
  g_autofree char *news = mc_say_opened_pack (entry_of (self), self->standing);

  /* The pack may have changed since the win. */
  update_win (self);
  if (milestone.kind == MC_MILESTONE_NONE || self->panel == NULL || self->ending != NULL)
    return;
  self->ending = mc_ending_new (&milestone, next_in_pack (self), news);
  gtk_box_append (GTK_BOX (self), self->ending);
  gtk_widget_grab_focus (self->ending);
  gtk_widget_hide (GTK_WIDGET (self->view));
}

static void
count_second (McLevelPage *self)
{
  if (++self->seconds % SECONDS_BETWEEN_SAVES == 0)
    mc_game_save (self->game);
}

static McCoaching
choose_coaching (const McLevelEntry *entry)
{
  static const struct
  {
    const char *key;
    McCoaching coaching;
  } lessons[] = {
    { "classic/1", MC_COACH_CLICKS }, { "classic/2", MC_COACH_CLICKS },
    { "classic/3", MC_COACH_SWEEPS }, { "classic/4", MC_COACH_SWEEPS },
    { "classic/5", MC_COACH_PLANS },  { "spectrum/2", MC_COACH_STOCK },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lessons); i++)
    if (g_str_equal (entry->key, lessons[i].key))
      return lessons[i].coaching;
  return MC_COACH_NOTHING;
}

static gboolean
is_in_own_pack (const McLevelEntry *entry)
{
  McPack *pack = mc_library_find_pack (mc_app_library (), entry->key);

  return pack != NULL && !mc_pack_is_shipped (pack);
}

/* Returns: (transfer full) (nullable): the name of the level's chapter or else its pack. */
static char *
name_place (const McLevelEntry *entry)
{
  McPack *pack = mc_library_find_pack (mc_app_library (), entry->key);
  const McChapter *chapter = pack != NULL ? mc_chapter_of (pack, entry->key) : NULL;

  if (chapter != NULL)
    return mc_chapter_name (pack, chapter);
  return pack != NULL ? mc_pack_dup_title (pack) : NULL;
}

static void
set_game (McLevelPage *self, McGame *game)
{
  const McLevelEntry *entry = mc_game_get_entry (game);
  g_autofree char *title = mc_level_entry_title (entry);
  g_autofree char *place = name_place (entry);

  g_set_object (&self->game, game);
  self->standing = mc_standing_before (game);
  forget_win (self);
  g_signal_connect_object (game, "recorded", G_CALLBACK (update_win), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mc_game_get_attempt (game), "changed", G_CALLBACK (forget_win), self,
                           G_CONNECT_SWAPPED);
  mc_page_set_title (MC_PAGE (self), title);
  gtk_label_set_text (self->title, title);
  mc_label_show_text (self->place, place);
  mc_label_show_difficulty (self->badge, entry->level->difficulty);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "level.edit-file", is_in_own_pack (entry));
  mc_play_view_set_coaching (self->view, choose_coaching (entry));
  mc_play_view_set_attempt (self->view, mc_game_get_attempt (game), entry->level, MC_SHOW_FRESH);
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

static gboolean
has_only_classic_pieces (const McGrid *grid)
{
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (grid->cells[i].piece >= MC_PIECE_WATER)
      return FALSE;
  return TRUE;
}

static void
activate_next (GtkWidget *widget, const char *name, GVariant *parameter)
{
  McLevelPage *self = MC_LEVEL_PAGE (widget);
  const McLevel *level = entry_of (self)->level;

  if (leads_to_fresh_puzzle (self))
    mc_page_go (self,
                (McDestination){ MC_TO_PUZZLE, .difficulty = level->difficulty,
                                 .classic = has_only_classic_pieces (level->grid),
                                 .spectrum = mc_grid_uses_spectrum (level->grid, level->stock) });
  else if (next_in_pack (self) != NULL)
    mc_page_go (self, (McDestination){ MC_TO_LEVEL, next_in_pack (self) });
}

static void
activate_improve (GtkWidget *widget, const char *name, GVariant *parameter)
{
  mc_game_improve (MC_LEVEL_PAGE (widget)->game);
  gtk_widget_grab_focus (widget);
}

static void
activate_replay (GtkWidget *widget, const char *name, GVariant *parameter)
{
  mc_page_go (widget, (McDestination){ MC_TO_LEVEL, entry_of (MC_LEVEL_PAGE (widget)) });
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

  MC_LEVEL_PAGE (rebuilt)->standing = MC_LEVEL_PAGE (page)->standing;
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
  McLevelPage *self = MC_LEVEL_PAGE (widget);

  return gtk_widget_grab_focus (self->ending != NULL ? self->ending : GTK_WIDGET (self->view));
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

  g_type_ensure (MC_TYPE_PLAY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("level/mc-level-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, McLevelPage, title);
  gtk_widget_class_bind_template_child (widget_class, McLevelPage, place);
  gtk_widget_class_bind_template_child (widget_class, McLevelPage, badge);
  gtk_widget_class_bind_template_child (widget_class, McLevelPage, menu);
  gtk_widget_class_bind_template_child (widget_class, McLevelPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, McLevelPage, view);
  gtk_widget_class_bind_template_callback (widget_class, show_win);
  gtk_widget_class_bind_template_callback (widget_class, count_second);
  gtk_widget_class_install_action (widget_class, "level.next", NULL, activate_next);
  gtk_widget_class_install_action (widget_class, "level.improve", NULL, activate_improve);
  gtk_widget_class_install_action (widget_class, "level.replay", NULL, activate_replay);
  gtk_widget_class_install_action (widget_class, "level.leave", NULL, activate_leave);
  gtk_widget_class_install_action (widget_class, "level.ending", NULL, activate_ending);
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
  mc_play_menu_prepend (self->menu_button, self->view);
  mc_page_append_common_items (self->menu);
  mc_menu_button_return_focus (self->menu_button, GTK_WIDGET (self));
}
