#include "mc-play-input.h"

#include "mc-board-input.h"
#include "mc-cursor-stops.h"
#include "mc-dialogs.h"

#include <glib/gi18n.h>

struct _McPlayInput
{
  GObject parent_instance;

  const McPlayContext *context;
  const McPlayParts *parts;
  McStockBar *stock_bar;
  McPlayWords *words;

  GSimpleActionGroup *actions;
  McPlanningAids *aids;
  McBoardInput *board_input;
};

G_DEFINE_FINAL_TYPE (McPlayInput, mc_play_input, G_TYPE_OBJECT)

void
mc_play_input_update_marks (McPlayInput *self)
{
  mc_board_input_update_marks (self->board_input);
}

static void
follow_pick (McPlayInput *self, McStockKind kind)
{
  mc_hint_card_close (self->parts->hint_card);
  mc_play_input_update_marks (self);
  mc_play_words_tell_pick (self->words, kind);
}

static void
go_to (McPlayInput *self, McPoint at)
{
  if (!mc_point_is_somewhere (at))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self->parts->board));
  mc_board_set_cursor (self->parts->board, at);
  mc_board_input_follow_cursor (self->board_input);
}

static void
grab (McPlayInput *self)
{
  mc_board_input_grab (self->board_input);
}

static void
turn (McPlayInput *self)
{
  mc_board_input_turn (self->board_input);
}

static void
cross (McPlayInput *self)
{
  if (mc_point_is_somewhere (mc_board_get_cursor (self->parts->board)))
    mc_planning_aids_cross (self->aids, mc_board_get_cursor (self->parts->board));
}

static void
go_to_lamp (McPlayInput *self)
{
  go_to (self,
         mc_cursor_next_lamp (self->context->attempt, mc_board_get_cursor (self->parts->board)));
}

static void
go_to_beam_end (McPlayInput *self)
{
  go_to (self, mc_cursor_next_beam_end (self->context->attempt,
                                        mc_board_get_cursor (self->parts->board)));
}

static void
go_to_goal (McPlayInput *self)
{
  go_to (self,
         mc_cursor_next_goal (self->context->attempt, mc_board_get_cursor (self->parts->board)));
}

static void
ask_for_hint (McPlayInput *self)
{
  const char *text =
      self->context->level != NULL ? mc_level_get_text (self->context->level, MC_TEXT_HINT) : "";
  const McGrid *grid = mc_attempt_get_grid (self->context->attempt);
  McSolveOptions options =
      mc_solve_options_for_level (grid, mc_attempt_get_rules (self->context->attempt).stock);

  mc_attempt_cancel_sweep (self->context->attempt);
  if (*text != '\0' && !gtk_widget_get_visible (GTK_WIDGET (self->parts->hint_card)))
    {
      mc_hint_card_show_text (self->parts->hint_card, text);
      mc_play_words_announce (self->words, text);
    }
  else if (self->context->mode.hint == NULL || !self->context->mode.hint (self->context->mode_data))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->parts->board));
      mc_hint_card_find_step (self->parts->hint_card,
                              mc_attempt_is_improving (self->context->attempt)
                                  ? mc_hint_find_towards_par
                                  : mc_hint_find,
                              grid, &options);
    }
}

static void
show_step (McPlayInput *self)
{
  const McHint step = mc_hint_card_get_step (self->parts->hint_card);

  if (step.kind == MC_HINT_PLACE)
    mc_stock_bar_choose (self->stock_bar, mc_stock_kind_of (step.cell));
  if (step.kind != MC_HINT_NONE)
    {
      mc_planning_aids_put_pencil_away (self->aids);
      go_to (self, step.at);
    }
  mc_play_words_announce (self->words, mc_hint_card_get_text (self->parts->hint_card));
}

static void
toggle_key (McPlayInput *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->parts->key_card)))
    mc_key_card_close (self->parts->key_card);
  else
    mc_key_card_open (self->parts->key_card, self->context,
                      mc_counters_explain_par (self->parts->counters));
}

static void
undo (McPlayInput *self)
{
  mc_attempt_undo (self->context->attempt);
}

static void
redo (McPlayInput *self)
{
  mc_attempt_redo (self->context->attempt);
}

static void
restart (McPlayInput *self)
{
  mc_attempt_apply (self->context->attempt, (McMove){ MC_MOVE_RESTART, MC_NOWHERE }, NULL);
}

static void
start_over_if_agreed (int answer, gpointer data)
{
  g_autoptr (McAttempt) attempt = data;

  if (answer != 0)
    mc_attempt_start_over (attempt);
}

static void
start_over (McPlayInput *self)
{
  McAttempt *attempt = self->context->attempt;
  const McQuestion question = {
    _ ("Start this level over?"),
    _ ("Your pieces, pencil marks, moves and time are cleared, and what you have lit goes dark "
       "again. This cannot be undone."),
    .answers = { { _ ("_Cancel") }, { _ ("_Start Over"), MC_ANSWER_DESTRUCTIVE } },
  };

  mc_attempt_cancel_sweep (attempt);
  if (mc_attempt_is_untouched (attempt) || mc_attempt_is_won (attempt))
    mc_attempt_start_over (attempt);
  else
    mc_dialog_ask (GTK_WIDGET (self->parts->board), &question, start_over_if_agreed,
                   g_object_ref (attempt));
}

static void
pick_next (McPlayInput *self)
{
  mc_stock_bar_pick_next (self->stock_bar, 1);
}

static void
pick_previous (McPlayInput *self)
{
  mc_stock_bar_pick_next (self->stock_bar, -1);
}

static gboolean
is_unsolved (McAttempt *attempt)
{
  return !mc_attempt_is_won (attempt);
}

static gboolean
can_restart (McAttempt *attempt)
{
  return mc_attempt_can_go_back (attempt)
         && mc_stock_total (mc_attempt_get_stock_left (attempt))
                < mc_stock_total (mc_attempt_get_rules (attempt).stock);
}

static gboolean
can_start_over (McAttempt *attempt)
{
  return mc_attempt_can_go_back (attempt) && !mc_attempt_get_rules (attempt).endless;
}

/* The last, with nothing to run, are those of McPlanningAids. */
static const struct
{
  const char *name;
  void (*run) (McPlayInput *self);
  const char *keys;
  gboolean (*is_possible) (McAttempt *attempt); /* (nullable) */
} commands[] = {
  { "play.undo", undo, "<Control>z", mc_attempt_can_undo },
  { "play.redo", redo, "<Control><Shift>z|<Control>y", mc_attempt_can_redo },
  { "play.restart", restart, "r", can_restart },
  { "play.start-over", start_over, "<Shift>r", can_start_over },
  { "play.hint", ask_for_hint, "h", is_unsolved },
  { "play.key", toggle_key, "k" },
  { "play.next-piece", pick_next, "p" },
  { "play.previous-piece", pick_previous, "<Shift>p" },
  { "play.grab", grab, "g" },
  { "play.turn", turn, "f" },
  { "play.cross", cross, "x" },
  { "play.go-to-lamp", go_to_lamp, "l" },
  { "play.go-to-beam-end", go_to_beam_end, "b" },
  { "play.go-to-goal", go_to_goal, "t" },
  { "plan.trace-back", NULL, "a" },
  { "plan.pencil", NULL, "n" },
  { "plan.erase-marks", NULL, "<Shift>x" },
};

static const char *
short_name (gsize command)
{
  return strchr (commands[command].name, '.') + 1;
}

static void
update_actions (McPlayInput *self)
{
  McAttempt *attempt = self->context->attempt;

  for (gsize i = 0; commands[i].run != NULL; i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), short_name (i))),
        attempt != NULL && (commands[i].is_possible == NULL || commands[i].is_possible (attempt)));
}

void
mc_play_input_share_actions (McPlayInput *self, GtkWidget *widget)
{
  gtk_widget_insert_action_group (widget, "play", G_ACTION_GROUP (self->actions));
  gtk_widget_insert_action_group (widget, "plan", mc_planning_aids_get_actions (self->aids));
}

GtkEventController *
mc_play_input_create_keys (void)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (commands[i].keys),
                          gtk_named_action_new (commands[i].name)));
  return keys;
}

gboolean
mc_play_input_cancel (McPlayInput *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->parts->key_card)))
    mc_key_card_close (self->parts->key_card);
  else if (gtk_widget_get_visible (GTK_WIDGET (self->parts->hint_card)))
    mc_hint_card_close (self->parts->hint_card);
  else if (self->context->attempt != NULL && mc_attempt_is_sweeping (self->context->attempt))
    mc_attempt_cancel_sweep (self->context->attempt);
  else if (mc_planning_aids_holds_pencil (self->aids))
    mc_planning_aids_put_pencil_away (self->aids);
  else
    return FALSE;
  return TRUE;
}

void
mc_play_input_follow_attempt (McPlayInput *self, gboolean is_new)
{
  mc_planning_aids_follow_attempt (self->aids, is_new);
  mc_board_input_follow_attempt (self->board_input, is_new);
  update_actions (self);
}

McPlayInput *
mc_play_input_new (const McPlayContext *context, const McPlayParts *parts, McPlayWords *words)
{
  McPlayInput *self = g_object_new (MC_TYPE_PLAY_INPUT, NULL);

  self->context = context;
  self->parts = parts;
  self->stock_bar = mc_play_dock_get_stock_bar (parts->dock);
  self->words = words;
  self->aids = mc_planning_aids_new (context, parts->board, words);
  self->board_input = mc_board_input_new (context, parts->board, self->stock_bar, parts->hint_card,
                                          words, self->aids);
  g_signal_connect_object (self->stock_bar, "picked", G_CALLBACK (follow_pick), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (parts->hint_card, "step-found", G_CALLBACK (show_step), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
  return self;
}

static void
mc_play_input_finalize (GObject *object)
{
  McPlayInput *self = MC_PLAY_INPUT (object);

  g_object_unref (self->actions);
  g_object_unref (self->board_input);
  g_object_unref (self->aids);
  G_OBJECT_CLASS (mc_play_input_parent_class)->finalize (object);
}

static void
mc_play_input_class_init (McPlayInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_play_input_finalize;
}

static void
mc_play_input_init (McPlayInput *self)
{
  self->actions = g_simple_action_group_new ();
  for (gsize i = 0; commands[i].run != NULL; i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (short_name (i), NULL);

      g_signal_connect_object (action, "activate", G_CALLBACK (commands[i].run), self,
                               G_CONNECT_SWAPPED);
      g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
    }
}
