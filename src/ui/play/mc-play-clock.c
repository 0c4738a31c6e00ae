#include "mc-play-clock.h"

struct _McPlayClock
{
  GObject parent_instance;

  GtkWidget *widget;
  McAttempt *attempt; /* (nullable) */
  gboolean is_paused;
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (McPlayClock, mc_play_clock, G_TYPE_OBJECT)

static guint tick_signal;

static void update (McPlayClock *self);

static void
tick (gpointer data)
{
  McPlayClock *self = data;

  self->tick_source = 0;
  update (self);
  g_signal_emit (self, tick_signal, 0);
}

static void
stop (McPlayClock *self)
{
  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (self->attempt != NULL)
    mc_attempt_run_clock (self->attempt, FALSE);
}

static void
update (McPlayClock *self)
{
  stop (self);
  if (self->attempt == NULL || mc_attempt_get_rules (self->attempt).endless
      || mc_attempt_is_won (self->attempt) || self->is_paused
      || !gtk_widget_get_mapped (self->widget)
      || !gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (self->widget))))
    return;
  mc_attempt_run_clock (self->attempt, TRUE);
  self->tick_source =
      g_timeout_add_once (1001 - mc_attempt_get_milliseconds (self->attempt) % 1000, tick, self);
}

void
mc_play_clock_follow (McPlayClock *self, McAttempt *attempt, gboolean is_paused)
{
  stop (self);
  g_set_object (&self->attempt, attempt);
  self->is_paused = is_paused;
  update (self);
}

static void
watch_window (McPlayClock *self)
{
  g_signal_connect_object (gtk_widget_get_root (self->widget), "notify::is-active",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
leave_window (McPlayClock *self)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (self->widget), self);
  stop (self);
}

McPlayClock *
mc_play_clock_new (GtkWidget *widget)
{
  McPlayClock *self = g_object_new (MC_TYPE_PLAY_CLOCK, NULL);

  self->widget = widget;
  g_signal_connect_object (widget, "map", G_CALLBACK (watch_window), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (widget, "unmap", G_CALLBACK (leave_window), self, G_CONNECT_SWAPPED);
  return self;
}

static void
mc_play_clock_finalize (GObject *object)
{
  McPlayClock *self = MC_PLAY_CLOCK (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_object (&self->attempt);
  G_OBJECT_CLASS (mc_play_clock_parent_class)->finalize (object);
}

static void
mc_play_clock_class_init (McPlayClockClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_play_clock_finalize;
  tick_signal = g_signal_new ("tick", MC_TYPE_PLAY_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
mc_play_clock_init (McPlayClock *self)
{
}
