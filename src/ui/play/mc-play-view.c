#include "mc-accessible-names.h"
#include "mc-narrator.h"
#include "mc-play-private.h"
#include "mc-preview.h"
#include "mc-widget-utils.h"

#define GAP 10
#define MIN_MESSAGE_ROOM 50 /* a hint of one line fits */

G_DEFINE_FINAL_TYPE (McPlayView, mc_play_view, GTK_TYPE_WIDGET)

static guint won_signal, tick_signal;

static void
add_step_marks (McHint step, GArray *marks)
{
  if (step.kind == MC_HINT_PLACE)
    mc_marks_add (marks, (McMark){ MC_MARK_GHOST, step.at, .cell = step.cell });
  if (step.kind != MC_HINT_NONE)
    mc_marks_add (marks, (McMark){ MC_MARK_HINT, step.at });
}

void
mc_play_view_update_marks (McPlayView *self)
{
  if (self->attempt == NULL)
    return;

  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (McMark));
  const McPoint cursor = mc_board_get_cursor (self->board);
  const McHint step = mc_hint_card_get_step (self->hint_card);

  if (self->mode.add_marks != NULL)
    self->mode.add_marks (marks, self->mode_data);
  add_step_marks (step, marks);
  if (mc_point_is_somewhere (self->carried))
    {
      mc_marks_add (marks, (McMark){ MC_MARK_SELECTION, self->carried, self->carried });
      mc_preview_move (self->attempt, (McMove){ MC_MOVE_SHIFT, self->carried, cursor }, marks);
    }
  else if (!mc_point_equal (cursor, self->just_changed)
           && (step.kind == MC_HINT_NONE || !mc_point_equal (cursor, step.at)))
    mc_preview_move (
        self->attempt,
        (McMove){ MC_MOVE_CLICK, cursor,
                  .piece = mc_stock_piece (mc_stock_bar_get_chosen (self->stock_bar), MC_SLASH) },
        marks);
  mc_board_set_marks (self->board, (const McMark *) marks->data, (int) marks->len);
}

static void
update_clock (McPlayView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  mc_counters_run_clock (self->counters,
                         gtk_widget_get_mapped (widget)
                             && gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget)))
                             && !gtk_widget_get_visible (GTK_WIDGET (self->hint_card)));
}

static void
update_actions (McPlayView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const gboolean playing = !mc_attempt_is_won (self->attempt);

  gtk_widget_action_set_enabled (widget, "play.undo", mc_attempt_can_undo (self->attempt));
  gtk_widget_action_set_enabled (widget, "play.redo", mc_attempt_can_redo (self->attempt));
  gtk_widget_action_set_enabled (widget, "play.hint", playing);
  gtk_widget_action_set_enabled (
      widget, "play.restart",
      playing
          && mc_stock_total (mc_attempt_get_stock_left (self->attempt))
                 < mc_stock_total (mc_attempt_get_rules (self->attempt).stock));

  /* A button that has just been disabled would take the keyboard with it. */
  GtkWidget *focus = gtk_widget_get_root (widget) != NULL
                         ? gtk_root_get_focus (gtk_widget_get_root (widget))
                         : NULL;
  if (gtk_widget_get_mapped (widget) && (focus == NULL || !gtk_widget_is_sensitive (focus)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
show_attempt (McPlayView *self, McShow how)
{
  McScene scene = { mc_attempt_get_grid (self->attempt), mc_attempt_get_beam (self->attempt),
                    mc_attempt_get_light (self->attempt) };

  scene.has_colors = mc_grid_has_colors (scene.grid, mc_attempt_get_stock_left (self->attempt));
  mc_stock_bar_show (self->stock_bar, self->attempt);
  if (self->mode.fill_scene != NULL)
    self->mode.fill_scene (&scene, self->mode_data);
  mc_board_show (self->board, &scene, how);
  if (mc_attempt_is_won (self->attempt))
    mc_board_celebrate (self->board, TRUE);
  self->carried = MC_NOWHERE;
  mc_counters_show (self->counters, self->attempt);
  mc_hint_card_close (self->hint_card);
  mc_play_view_update_marks (self);
  update_actions (self);
  update_clock (self);
}

static void
follow_attempt (McPlayView *self)
{
  g_autofree char *beam = mc_narrate_beam (self->attempt);
  g_autofree char *near_miss = mc_narrate_near_miss (self->attempt);
  g_autofree char *news = g_strjoin (" ", beam, near_miss, NULL);

  show_attempt (self, MC_SHOW_MOVE);
  mc_play_view_show_message (self, NULL);
  mc_play_view_announce (self, news);
}

static void
follow_event (McPlayView *self, const McAttemptEvent *event)
{
  if (event->kind != MC_ATTEMPT_REFUSED || event->reason->code == MC_MOVE_ERROR_WON)
    return;
  mc_board_refuse (self->board, event->at);
  mc_play_view_say (self, event->reason->message);
  mc_play_view_update_marks (self);
}

static void
follow_hint_card (McPlayView *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self->hint_card)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_widget_set_child_visible (GTK_WIDGET (self->message),
                                !gtk_widget_get_visible (GTK_WIDGET (self->hint_card)));
  mc_play_view_update_marks (self);
  update_clock (self);
}

static void
send_win (McPlayView *self)
{
  if (self->attempt == NULL || !mc_attempt_is_won (self->attempt) || self->has_sent_win)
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
  if (self->attempt != NULL)
    g_signal_handlers_disconnect_by_data (self->attempt, self);
  g_clear_object (&self->attempt);
  g_clear_pointer (&self->level, mc_level_unref);
}

void
mc_play_view_set_attempt (McPlayView *self, McAttempt *attempt, McLevel *level, McShow how)
{
  g_autofree char *cave = mc_narrate_cave (attempt);

  g_object_ref (attempt);
  level = level != NULL ? mc_level_ref (level) : NULL;
  drop_attempt (self);
  self->attempt = attempt;
  self->level = level;
  self->has_sent_win = FALSE;
  self->just_changed = MC_NOWHERE;
  g_signal_connect_swapped (attempt, "changed", G_CALLBACK (follow_attempt), self);
  g_signal_connect_swapped (attempt, "happened", G_CALLBACK (follow_event), self);
  mc_play_view_set_panel (self, NULL);
  show_attempt (self, how);
  mc_play_view_show_message (self, NULL);
  mc_play_view_announce (self, gtk_label_get_text (self->message));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  cave, -1);
}

void
mc_play_view_set_mode (McPlayView *self, const McPlayMode *mode, gpointer data)
{
  self->mode = *mode;
  self->mode_data = data;
}

void
mc_play_view_set_coaching (McPlayView *self, gboolean coaching)
{
  self->coaching = coaching;
  if (self->attempt != NULL)
    mc_play_view_show_message (self, NULL);
}

void
mc_play_view_show_step (McPlayView *self, McHint step, const char *text)
{
  mc_hint_card_show_step (self->hint_card, step, text);
}

void
mc_play_view_set_panel (McPlayView *self, GtkWidget *panel)
{
  g_clear_pointer (&self->panel, gtk_widget_unparent);
  self->panel = panel;
  if (panel != NULL)
    gtk_widget_set_parent (panel, GTK_WIDGET (self));
  gtk_widget_set_visible (self->dock, panel == NULL);
}

McAttempt *
mc_play_view_get_attempt (McPlayView *self)
{
  return self->attempt;
}

McBoard *
mc_play_view_get_board (McPlayView *self)
{
  return self->board;
}

/* Centres @child at the top or the bottom. Returns: its height. */
static int
float_child (GtkWidget *child, int width, int height, gboolean at_top)
{
  GtkAllocation place = { 0 };
  int minimum = 0;

  if (!gtk_widget_get_visible (child))
    return 0;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &place.width, NULL, NULL);
  place.width = MAX (minimum, MIN (place.width, width - 2 * GAP));
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height, NULL,
                      NULL);
  place.x = (width - place.width) / 2;
  place.y = at_top ? GAP : height - GAP - place.height;
  gtk_widget_size_allocate (child, &place, -1);
  return place.height;
}

static void
mc_play_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  McPlayView *self = MC_PLAY_VIEW (widget);
  const int message = float_child (GTK_WIDGET (self->message), width, height, TRUE);
  const int hint = float_child (GTK_WIDGET (self->hint_card), width, height, TRUE);
  const int bottom =
      float_child (self->panel != NULL ? self->panel : self->dock, width, height, FALSE);

  self->message_room =
      MAX (MAX (message, hint), width == gtk_widget_get_width (GTK_WIDGET (self->board))
                                    ? self->message_room
                                    : MIN_MESSAGE_ROOM);
  mc_board_set_insets (self->board, (GtkBorder){ .top = (gint16) (self->message_room + GAP),
                                                 .bottom = (gint16) (bottom + GAP) });
  gtk_widget_measure (GTK_WIDGET (self->board), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                      NULL);
  gtk_widget_allocate (GTK_WIDGET (self->board), width, height, -1, NULL);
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
mc_play_view_dispose (GObject *object)
{
  McPlayView *self = MC_PLAY_VIEW (object);

  drop_attempt (self);
  if (gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->board, self);
      g_signal_handlers_disconnect_by_data (self->hint_card, self);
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
  g_type_ensure (MC_TYPE_STOCK_BAR);
  gtk_widget_class_set_css_name (widget_class, "playview");
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("play/mc-play-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPlayView, board);
  gtk_widget_class_bind_template_child (widget_class, McPlayView, message);
  gtk_widget_class_bind_template_child (widget_class, McPlayView, hint_card);
  gtk_widget_class_bind_template_child (widget_class, McPlayView, dock);
  gtk_widget_class_bind_template_child (widget_class, McPlayView, counters);
  gtk_widget_class_bind_template_child (widget_class, McPlayView, stock_bar);
  mc_play_input_class_init (widget_class);
}

static void
mc_play_view_init (McPlayView *self)
{
  self->carried = self->just_changed = MC_NOWHERE;
  gtk_widget_init_template (GTK_WIDGET (self));
  mc_widget_name_icon_buttons (GTK_WIDGET (self));
  mc_play_input_init (self);
  g_signal_connect_swapped (self->board, "settled", G_CALLBACK (send_win), self);
  g_signal_connect_swapped (self->counters, "tick", G_CALLBACK (send_tick), self);
  g_signal_connect_swapped (self->hint_card, "notify::visible", G_CALLBACK (follow_hint_card),
                            self);
}
