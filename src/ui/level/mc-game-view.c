#include "mc-game-view.h"

#include "mc-accessible-names.h"
#include "mc-app-stores.h"
#include "mc-ending.h"
#include "mc-page.h"
#include "mc-win-banner.h"
#include "mc-win-panel.h"

#include <glib/gi18n.h>

/* How much of the time between moves a crash can lose. */
#define SECONDS_BETWEEN_SAVES 5

struct _McGameView
{
  GtkBox parent_instance;

  McPlayView *view;
  GtkWidget *banner, *panel, *ending; /* each NULL unless it shows */

  McGame *game;
  McStanding standing; /* outlasts Improve, so that a second win still leads to the ending */
  int seconds;
};

G_DEFINE_FINAL_TYPE (McGameView, mc_game_view, GTK_TYPE_BOX)

static McLevelEntry *
entry_of (const McGameView *self)
{
  return mc_game_get_entry (self->game);
}

static McLevelEntry *
next_in_pack (const McGameView *self)
{
  return mc_library_next (mc_app_library (), mc_app_settings (), entry_of (self)->key);
}

static gboolean
leads_to_fresh_puzzle (const McGameView *self)
{
  return entry_of (self)->path == NULL;
}

static void
update_win (McGameView *self)
{
  const McRecord *result = mc_game_get_result (self->game);
  const char *label = _ ("_Next"), *action = "game.next";

  if (self->panel == NULL || result == NULL)
    return;
  if (mc_milestone_find (entry_of (self), self->standing).kind != MC_MILESTONE_NONE)
    {
      label = _ ("_Continue");
      action = "game.ending";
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
show_win (McGameView *self)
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
forget_win (McGameView *self)
{
  self->banner = self->panel = NULL;
  g_clear_pointer (&self->ending, gtk_widget_unparent);
  gtk_widget_show (GTK_WIDGET (self->view));
}

static void
activate_ending (GtkWidget *widget, const char *name, GVariant *parameter)
{
  McGameView *self = MC_GAME_VIEW (widget);
  const McMilestone milestone = mc_milestone_find (entry_of (self), self->standing);
  g_autofree char *news = mc_say_opened_pack (entry_of (self), self->standing);

  /* The pack may have changed since the win. */
  update_win (self);
  if (milestone.kind == MC_MILESTONE_NONE || self->panel == NULL || self->ending != NULL)
    return;
  self->ending = mc_ending_new (&milestone, news);
  gtk_box_append (GTK_BOX (self), self->ending);
  gtk_widget_grab_focus (self->ending);
  gtk_widget_hide (GTK_WIDGET (self->view));
}

static void
count_second (McGameView *self)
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
  McGameView *self = MC_GAME_VIEW (widget);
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
  mc_game_improve (MC_GAME_VIEW (widget)->game);
  gtk_widget_grab_focus (widget);
}

static void
activate_replay (GtkWidget *widget, const char *name, GVariant *parameter)
{
  mc_page_go (widget, (McDestination){ MC_TO_LEVEL, entry_of (MC_GAME_VIEW (widget)) });
}

void
mc_game_view_set_game (McGameView *self, McGame *game)
{
  const McLevelEntry *entry = mc_game_get_entry (game);

  g_set_object (&self->game, game);
  self->standing = mc_standing_before (game);
  forget_win (self);
  g_signal_connect_object (game, "recorded", G_CALLBACK (update_win), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mc_game_get_attempt (game), "changed", G_CALLBACK (forget_win), self,
                           G_CONNECT_SWAPPED);
  mc_play_view_set_coaching (self->view, choose_coaching (entry));
  mc_play_view_set_attempt (self->view, mc_game_get_attempt (game), entry->level, MC_SHOW_FRESH);
}

void
mc_game_view_succeed (McGameView *self, McGameView *old)
{
  self->standing = old->standing;
}

McPlayView *
mc_game_view_get_play_view (McGameView *self)
{
  return self->view;
}

static gboolean
mc_game_view_grab_focus (GtkWidget *widget)
{
  McGameView *self = MC_GAME_VIEW (widget);

  return gtk_widget_grab_focus (self->ending != NULL ? self->ending : GTK_WIDGET (self->view));
}

static void
mc_game_view_dispose (GObject *object)
{
  G_OBJECT_CLASS (mc_game_view_parent_class)->dispose (object);
  g_clear_object (&MC_GAME_VIEW (object)->game);
}

static void
mc_game_view_class_init (McGameViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_game_view_dispose;
  widget_class->grab_focus = mc_game_view_grab_focus;
  gtk_widget_class_install_action (widget_class, "game.next", NULL, activate_next);
  gtk_widget_class_install_action (widget_class, "game.improve", NULL, activate_improve);
  gtk_widget_class_install_action (widget_class, "game.replay", NULL, activate_replay);
  gtk_widget_class_install_action (widget_class, "game.ending", NULL, activate_ending);
}

static void
mc_game_view_init (McGameView *self)
{
  self->view = g_object_new (MC_TYPE_PLAY_VIEW, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->view));
  g_signal_connect_swapped (self->view, "won", G_CALLBACK (show_win), self);
  g_signal_connect_swapped (self->view, "tick", G_CALLBACK (count_second), self);
}
