#include "mc-play-view.h"

#include "mc-accessible-names.h"
#include "mc-counters.h"
#include "mc-dock.h"
#include "mc-key-card.h"
#include "mc-play-input.h"
#include "mc-play-layout.h"
#include "mc-widget-utils.h"

struct _McPlayView
{
  GtkWidget parent_instance;

  McBoard *board;
  GtkLabel *message;
  McHintCard *hint_card;
  McKeyCard *key_card;
  McDock *dock;
  GtkWidget *banner, *panel; /* (nullable) */
  McCounters *counters;

  McPlayContext context;
  McPlayInput *input;
  McPlayWords *words;
  GSimpleAction *start_over;
  gboolean has_sent_win;
};

G_DEFINE_FINAL_TYPE (McPlayView, mc_play_view, GTK_TYPE_WIDGET)

static guint won_signal, tick_signal;

static gboolean
is_open (gpointer card)
{
  return gtk_widget_get_visible (card);
}

static void
update_clock (McPlayView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  mc_counters_run_clock (self->counters,
                         gtk_widget_get_mapped (widget)
                             && gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget)))
                             && !is_open (self->hint_card) && !is_open (self->key_card));
}

/* What is covered keeps its size, on which the board's depends. */
static void
hide_covered_parts (McPlayView *self)
{
  gtk_widget_set_child_visible (GTK_WIDGET (self->message), self->banner == NULL
                                                                && !is_open (self->hint_card)
                                                                && !is_open (self->key_card));
  gtk_widget_set_child_visible (GTK_WIDGET (self->counters), self->panel == NULL);
  gtk_widget_set_child_visible (GTK_WIDGET (self->dock), self->panel == NULL);
}

static void
remove_win (McPlayView *self)
{
  self->has_sent_win = FALSE;
  g_clear_pointer (&self->banner, gtk_widget_unparent);
  g_clear_pointer (&self->panel, gtk_widget_unparent);
  hide_covered_parts (self);
}

static void
update_actions (McPlayView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const gboolean playing = mc_attempt_can_go_back (self->context.attempt);
  const gboolean can_start_over = playing && !mc_attempt_get_rules (self->context.attempt).endless;

  gtk_widget_action_set_enabled (widget, "play.undo", mc_attempt_can_undo (self->context.attempt));
  gtk_widget_action_set_enabled (widget, "play.redo", mc_attempt_can_redo (self->context.attempt));
  gtk_widget_action_set_enabled (widget, "play.hint", !mc_attempt_is_won (self->context.attempt));
  gtk_widget_action_set_enabled (widget, "play.start-over", can_start_over);
  g_simple_action_set_enabled (self->start_over, can_start_over);
  gtk_widget_action_set_enabled (
      widget, "play.restart",
      playing
          && mc_stock_total (mc_attempt_get_stock_left (self->context.attempt))
                 < mc_stock_total (mc_attempt_get_rules (self->context.attempt).stock));

  /* A button that has just been disabled would take the keyboard with it. */
  GtkWidget *focus = gtk_widget_get_root (widget) != NULL
                         ? gtk_root_get_focus (gtk_widget_get_root (widget))
                         : NULL;
  if (gtk_widget_get_mapped (widget) && (focus == NULL || !gtk_widget_is_sensitive (focus)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
show_attempt (McPlayView *self, McShow how, gboolean is_new)
{
  McScene scene = { mc_attempt_get_grid (self->context.attempt),
                    mc_attempt_get_beam (self->context.attempt),
                    mc_attempt_get_light (self->context.attempt) };

  scene.has_colors =
      mc_grid_has_colors (scene.grid, mc_attempt_get_stock_left (self->context.attempt));
  mc_dock_show (self->dock, self->context.attempt);
  if (self->context.mode.fill_scene != NULL)
    self->context.mode.fill_scene (&scene, self->context.mode_data);
  mc_board_show (self->board, &scene, how);
  if (mc_attempt_is_won (self->context.attempt))
    mc_board_celebrate (self->board, TRUE);
  if (is_new || !mc_attempt_is_won (self->context.attempt))
    remove_win (self);
  mc_counters_show (self->counters, self->context.attempt, self->context.level);
  mc_key_card_close (self->key_card);
  if (how != MC_SHOW_SWEEP)
    mc_hint_card_close (self->hint_card);
  mc_play_input_follow_attempt (self->input, is_new);
  update_actions (self);
  update_clock (self);
}

static void
follow_attempt (McPlayView *self)
{
  show_attempt (self, MC_SHOW_MOVE, FALSE);
  mc_play_words_tell_move (self->words);
}

static void
follow_sweep (McPlayView *self)
{
  show_attempt (self, MC_SHOW_SWEEP, FALSE);
}

static void
follow_event (McPlayView *self, const McAttemptEvent *event)
{
  if (event->kind == MC_ATTEMPT_STARTED_OVER)
    mc_play_view_set_attempt (self, self->context.attempt, self->context.level, MC_SHOW_FRESH);
  if (event->kind != MC_ATTEMPT_REFUSED || event->reason->code == MC_MOVE_ERROR_WON)
    return;
  mc_board_refuse (self->board, event->at);
  mc_hint_card_close (self->hint_card);
  mc_play_words_tell_refusal (self->words, event);
  mc_play_view_update_marks (self);
}

/* Only one card is open at a time. */
static void
follow_card (McPlayView *self, GParamSpec *property, gpointer card)
{
  if (!is_open (card))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  else if (card == self->key_card)
    mc_hint_card_close (self->hint_card);
  else
    mc_key_card_close (self->key_card);
  hide_covered_parts (self);
  mc_play_view_update_marks (self);
  update_clock (self);
}

static void
send_win (McPlayView *self)
{
  if (self->context.attempt == NULL || !mc_attempt_is_won (self->context.attempt)
      || self->has_sent_win)
    return;
  self->has_sent_win = TRUE;
  g_signal_emit (self, won_signal, 0);
}

static void
send_tick (McPlayView *self)
{
  g_signal_emit (self, tick_signal, 0);
}

static void
drop_attempt (McPlayView *self)
{
  if (self->context.attempt != NULL)
    g_signal_handlers_disconnect_by_data (self->context.attempt, self);
  g_clear_object (&self->context.attempt);
  g_clear_pointer (&self->context.level, mc_level_unref);
}

void
mc_play_view_set_attempt (McPlayView *self, McAttempt *attempt, McLevel *level, McShow how)
{
  g_object_ref (attempt);
  level = level != NULL ? mc_level_ref (level) : NULL;
  drop_attempt (self);
  self->context.attempt = attempt;
  self->context.level = level;
  g_signal_connect_swapped (attempt, "changed", G_CALLBACK (follow_attempt), self);
  g_signal_connect_swapped (attempt, "swept", G_CALLBACK (follow_sweep), self);
  g_signal_connect_swapped (attempt, "happened", G_CALLBACK (follow_event), self);
  show_attempt (self, how, TRUE);
  mc_play_words_tell_start (self->words);
}

void
mc_play_view_set_mode (McPlayView *self, const McPlayMode *mode, gpointer data)
{
  self->context.mode = *mode;
  self->context.mode_data = data;
}

void
mc_play_view_set_coaching (McPlayView *self, McCoaching coaching)
{
  self->context.coaching = coaching;
}

void
mc_play_view_say (McPlayView *self, const char *text)
{
  mc_hint_card_close (self->hint_card);
  mc_play_words_say (self->words, text);
}

void
mc_play_view_update_marks (McPlayView *self)
{
  mc_play_input_update_marks (self->input);
}

void
mc_play_view_show_step (McPlayView *self, McHint step, const char *text)
{
  mc_hint_card_show_step (self->hint_card, step, text);
}

void
mc_play_view_show_win (McPlayView *self, GtkWidget *banner, GtkWidget *panel)
{
  g_return_if_fail (self->panel == NULL);

  self->banner = banner;
  self->panel = panel;
  gtk_widget_insert_before (banner, GTK_WIDGET (self), GTK_WIDGET (self->key_card));
  gtk_widget_insert_before (panel, GTK_WIDGET (self), GTK_WIDGET (self->key_card));
  hide_covered_parts (self);
}

McAttempt *
mc_play_view_get_attempt (McPlayView *self)
{
  return self->context.attempt;
}

McBoard *
mc_play_view_get_board (McPlayView *self)
{
  return self->board;
}

GAction *
mc_play_view_get_start_over (McPlayView *self)
{
  return G_ACTION (self->start_over);
}

GActionGroup *
mc_play_view_get_plan_actions (McPlayView *self)
{
  return mc_play_input_get_plan_actions (self->input);
}

static void
mc_play_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  McPlayView *self = MC_PLAY_VIEW (widget);
  const McPlayParts parts = {
    self->board,
    GTK_WIDGET (self->message),
    GTK_WIDGET (self->hint_card),
    GTK_WIDGET (self->key_card),
    GTK_WIDGET (self->counters),
    GTK_WIDGET (self->dock),
    self->banner,
    self->panel,
  };

  mc_play_layout_allocate (&parts, &self->context, width, height);
}

static void
mc_play_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mc_play_view_parent_class)->map (widget);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active",
                            G_CALLBACK (update_clock), widget);
  update_clock (MC_PLAY_VIEW (widget));
}

static void
mc_play_view_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), update_clock, widget);
  GTK_WIDGET_CLASS (mc_play_view_parent_class)->unmap (widget);
  mc_counters_run_clock (MC_PLAY_VIEW (widget)->counters, FALSE);
}

static gboolean
mc_play_view_grab_focus (GtkWidget *widget)
{
  McPlayView *self = MC_PLAY_VIEW (widget);

  return (self->panel != NULL && gtk_widget_grab_focus (self->panel))
         || gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  mc_play_input_activate (MC_PLAY_VIEW (widget)->input, name);
}

static void
start_over (McPlayView *self)
{
  mc_play_input_activate (self->input, "play.start-over");
}

static void
toggle_key (GtkWidget *widget, const char *name, GVariant *parameter)
{
  McPlayView *self = MC_PLAY_VIEW (widget);

  if (is_open (self->key_card))
    mc_key_card_close (self->key_card);
  else if (self->context.attempt != NULL)
    mc_key_card_open (self->key_card, &self->context, mc_counters_explain_par (self->counters));
}

static gboolean
escape (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  McPlayView *self = MC_PLAY_VIEW (widget);

  if (!is_open (self->key_card))
    return mc_play_input_cancel (self->input);
  mc_key_card_close (self->key_card);
  return TRUE;
}

static void
mc_play_view_dispose (GObject *object)
{
  McPlayView *self = MC_PLAY_VIEW (object);

  drop_attempt (self);
  g_clear_object (&self->input);
  g_clear_object (&self->words);
  g_clear_object (&self->start_over);
  if (gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->board, self);
      g_signal_handlers_disconnect_by_data (self->hint_card, self);
      g_signal_handlers_disconnect_by_data (self->key_card, self);
    }
  mc_widget_unparent_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (mc_play_view_parent_class)->dispose (object);
}

static void
mc_play_view_class_init (McPlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_play_view_dispose;
  widget_class->size_allocate = mc_play_view_size_allocate;
  widget_class->map = mc_play_view_map;
  widget_class->unmap = mc_play_view_unmap;
  widget_class->grab_focus = mc_play_view_grab_focus;
  won_signal = g_signal_new ("won", MC_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 0);
  tick_signal = g_signal_new ("tick", MC_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  g_type_ensure (MC_TYPE_BOARD);
  g_type_ensure (MC_TYPE_COUNTERS);
  g_type_ensure (MC_TYPE_HINT_CARD);
  g_type_ensure (MC_TYPE_KEY_CARD);
  g_type_ensure (MC_TYPE_DOCK);
  gtk_widget_class_set_css_name (widget_class, "playview");
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("play/mc-play-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPlayView, board);
  gtk_widget_class_bind_template_child (widget_class, McPlayView, message);
  gtk_widget_class_bind_template_child (widget_class, McPlayView, hint_card);
  gtk_widget_class_bind_template_child (widget_class, McPlayView, dock);
  gtk_widget_class_bind_template_child (widget_class, McPlayView, counters);
  gtk_widget_class_bind_template_child (widget_class, McPlayView, key_card);
  mc_play_input_install_actions (widget_class, activate);
  gtk_widget_class_install_action (widget_class, "play.key", NULL, toggle_key);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape, NULL);
}

static void
mc_play_view_init (McPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mc_widget_name_icon_buttons (GTK_WIDGET (self->hint_card));
  mc_menu_button_return_focus (mc_dock_get_menu_button (self->dock), GTK_WIDGET (self));

  McStockBar *stock_bar = mc_dock_get_stock_bar (self->dock);
  GtkEventController *keys = mc_play_input_create_keys ();

  self->words = mc_play_words_new (&self->context, self->board, self->message, stock_bar);
  self->input =
      mc_play_input_new (&self->context, self->board, stock_bar, self->hint_card, self->words);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_k, 0), gtk_named_action_new ("play.key")));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "plan", mc_play_view_get_plan_actions (self));
  self->start_over = g_simple_action_new ("start-over", NULL);
  g_signal_connect_object (self->start_over, "activate", G_CALLBACK (start_over), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->board, "settled", G_CALLBACK (send_win), self);
  g_signal_connect_swapped (self->counters, "tick", G_CALLBACK (send_tick), self);
  g_signal_connect_swapped (self->hint_card, "notify::visible", G_CALLBACK (follow_card), self);
  g_signal_connect_swapped (self->key_card, "notify::visible", G_CALLBACK (follow_card), self);
}
