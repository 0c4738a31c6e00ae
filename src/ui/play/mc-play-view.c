#include "mc-play-view.h"

#include "mc-play-clock.h"
#include "mc-play-input.h"
#include "mc-widget-utils.h"

struct _McPlayView
{
  GtkWidget parent_instance;

  McPlayLayout *layout;
  const McPlayParts *parts;

  McPlayContext context;
  McPlayInput *input;
  McPlayWords *words;
  McPlayClock *clock;
  gboolean has_sent_win;
};

G_DEFINE_FINAL_TYPE (McPlayView, mc_play_view, GTK_TYPE_WIDGET)

static guint won_signal, tick_signal;

static void
update_clock (McPlayView *self)
{
  mc_play_clock_follow (self->clock, self->context.attempt,
                        mc_play_layout_has_open_card (self->layout));
}

/* A button that has just been disabled would take the keyboard with it. */
static void
keep_focus (McPlayView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (!gtk_widget_get_mapped (widget))
    return;

  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  if (focus == NULL || !gtk_widget_is_sensitive (focus))
    gtk_widget_grab_focus (GTK_WIDGET (self->parts->board));
}

static void
show_attempt (McPlayView *self, McShow how, gboolean is_new)
{
  McScene scene = { mc_attempt_get_grid (self->context.attempt),
                    mc_attempt_get_beam (self->context.attempt),
                    mc_attempt_get_light (self->context.attempt) };

  scene.has_colors = mc_attempt_shows_colors (self->context.attempt);
  mc_play_dock_show (self->parts->dock, self->context.attempt);
  if (self->context.mode.fill_scene != NULL)
    self->context.mode.fill_scene (&scene, self->context.mode_data);
  mc_board_show (self->parts->board, &scene, how);
  if (mc_attempt_is_won (self->context.attempt))
    mc_board_celebrate (self->parts->board, TRUE);
  if (is_new || !mc_attempt_is_won (self->context.attempt))
    {
      self->has_sent_win = FALSE;
      mc_play_layout_remove_win (self->layout);
    }
  mc_counters_show (self->parts->counters, self->context.attempt, self->context.level);
  mc_key_card_close (self->parts->key_card);
  if (how != MC_SHOW_SWEEP)
    mc_hint_card_close (self->parts->hint_card);
  mc_play_input_follow_attempt (self->input, is_new);
  keep_focus (self);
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
  mc_board_refuse (self->parts->board, event->at);
  mc_hint_card_close (self->parts->hint_card);
  mc_play_words_tell_refusal (self->words, event);
  mc_play_view_update_marks (self);
}

static void
follow_card (McPlayView *self)
{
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
  mc_counters_show_time (self->parts->counters);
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
  mc_hint_card_close (self->parts->hint_card);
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
  mc_hint_card_show_step (self->parts->hint_card, step, text);
}

void
mc_play_view_show_win (McPlayView *self, GtkWidget *banner, GtkWidget *panel)
{
  mc_play_layout_show_win (self->layout, banner, panel);
}

McAttempt *
mc_play_view_get_attempt (McPlayView *self)
{
  return self->context.attempt;
}

McBoard *
mc_play_view_get_board (McPlayView *self)
{
  return self->parts->board;
}

void
mc_play_view_share_actions (McPlayView *self, GtkWidget *widget)
{
  mc_play_input_share_actions (self->input, widget);
}

static gboolean
mc_play_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MC_PLAY_VIEW (widget)->layout));
}

static gboolean
escape (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  return mc_play_input_cancel (MC_PLAY_VIEW (widget)->input);
}

static void
mc_play_view_dispose (GObject *object)
{
  McPlayView *self = MC_PLAY_VIEW (object);

  drop_attempt (self);
  g_clear_object (&self->input);
  g_clear_object (&self->words);
  g_clear_object (&self->clock);
  if (gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->parts->board, self);
      g_signal_handlers_disconnect_by_data (self->parts->hint_card, self);
      g_signal_handlers_disconnect_by_data (self->parts->key_card, self);
    }
  mc_widget_unparent_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (mc_play_view_parent_class)->dispose (object);
}

static void
mc_play_view_class_init (McPlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_play_view_dispose;
  widget_class->grab_focus = mc_play_view_grab_focus;
  won_signal = g_signal_new ("won", MC_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 0);
  tick_signal = g_signal_new ("tick", MC_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape, NULL);
}

static void
mc_play_view_init (McPlayView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->layout = mc_play_layout_new (&self->context);
  self->parts = mc_play_layout_get_parts (self->layout);
  self->words = mc_play_words_new (&self->context, self->parts->board, self->parts->message,
                                   mc_play_dock_get_stock_bar (self->parts->dock));
  self->input = mc_play_input_new (&self->context, self->parts, self->words);
  self->clock = mc_play_clock_new (widget);
  g_object_set (self, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->layout), widget);
  gtk_widget_add_controller (widget, mc_play_input_create_keys ());
  mc_play_view_share_actions (self, widget);
  g_signal_connect_swapped (self->parts->board, "settled", G_CALLBACK (send_win), self);
  g_signal_connect_swapped (self->clock, "tick", G_CALLBACK (send_tick), self);
  g_signal_connect_swapped (self->parts->hint_card, "notify::visible", G_CALLBACK (follow_card),
                            self);
  g_signal_connect_swapped (self->parts->key_card, "notify::visible", G_CALLBACK (follow_card),
                            self);
}
