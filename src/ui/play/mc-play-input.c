#include "mc-play-input.h"

#include "mc-cursor-stops.h"
#include "mc-preview.h"

#include <glib/gi18n.h>

struct _McPlayInput
{
  GObject parent_instance;

  const McPlayContext *context;
  McBoard *board;
  McStockBar *stock_bar;
  McHintCard *hint_card;
  McPlayWords *words;

  McPoint carried; /* the piece that is being dragged or was picked up, or MC_NOWHERE */
  gboolean has_dragged;
  McPoint just_changed; /* gets no preview until the cursor has left it */
};

G_DEFINE_FINAL_TYPE (McPlayInput, mc_play_input, G_TYPE_OBJECT)

static McCell
chosen_piece (McPlayInput *self)
{
  return mc_stock_piece (mc_stock_bar_get_chosen (self->stock_bar), MC_SLASH);
}

static void
add_step_marks (McHint step, GArray *marks)
{
  if (step.kind == MC_HINT_PLACE)
    mc_marks_add (marks, (McMark){ MC_MARK_GHOST, step.at, .cell = step.cell });
  if (step.kind != MC_HINT_NONE)
    mc_marks_add (marks, (McMark){ MC_MARK_HINT, step.at });
}

void
mc_play_input_update_marks (McPlayInput *self)
{
  if (self->context->attempt == NULL)
    return;

  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (McMark));
  const McPoint cursor = mc_board_get_cursor (self->board);
  const McHint step = mc_hint_card_get_step (self->hint_card);

  if (self->context->mode.add_marks != NULL)
    self->context->mode.add_marks (marks, self->context->mode_data);
  add_step_marks (step, marks);
  if (mc_point_is_somewhere (self->carried))
    {
      mc_marks_add (marks, (McMark){ MC_MARK_SELECTION, self->carried, self->carried });
      mc_preview_move (self->context->attempt, (McMove){ MC_MOVE_SHIFT, self->carried, cursor },
                       marks);
    }
  else if (!mc_point_equal (cursor, self->just_changed)
           && (step.kind == MC_HINT_NONE || !mc_point_equal (cursor, step.at)))
    mc_preview_move (self->context->attempt,
                     (McMove){ MC_MOVE_CLICK, cursor, .piece = chosen_piece (self) }, marks);
  mc_board_set_marks (self->board, (const McMark *) marks->data, (int) marks->len);
}

static void
make_move (McPlayInput *self, McMove move)
{
  self->carried = MC_NOWHERE;
  self->just_changed = move.kind == MC_MOVE_SHIFT ? move.to : move.at;
  move.piece = chosen_piece (self);
  mc_attempt_apply (self->context->attempt, move, NULL);
}

static gboolean
holds_own_piece (McPlayInput *self, McPoint at)
{
  return self->context->attempt != NULL
         && mc_attempt_foresee (self->context->attempt, (McMove){ MC_MOVE_REMOVE, at }, NULL, NULL);
}

static void
let_go (McPlayInput *self)
{
  self->carried = MC_NOWHERE;
  mc_play_input_update_marks (self);
}

static void
put_down (McPlayInput *self, McPoint at)
{
  make_move (self, (McMove){ MC_MOVE_SHIFT, self->carried, at });
  mc_play_input_update_marks (self);
}

static void
click (McPlayInput *self, int x, int y, McButton button)
{
  const McPoint at = { x, y };

  if (button == MC_BUTTON_SECONDARY)
    make_move (self, (McMove){ MC_MOVE_REMOVE, at });
  else if (mc_point_is_somewhere (self->carried))
    put_down (self, at);
  else if (self->context->mode.click == NULL
           || !self->context->mode.click (at, self->context->mode_data))
    make_move (self, (McMove){ MC_MOVE_CLICK, at });
}

static gboolean
begin_stroke (McPlayInput *self, int x, int y, McButton button)
{
  if (button != MC_BUTTON_PRIMARY || !holds_own_piece (self, (McPoint){ x, y }))
    return FALSE;
  self->carried = (McPoint){ x, y };
  self->has_dragged = FALSE;
  return TRUE;
}

static void
update_stroke (McPlayInput *self)
{
  self->has_dragged = TRUE;
  mc_play_input_update_marks (self);
}

static void
end_stroke (McPlayInput *self, int x, int y)
{
  /* An undo in the middle of the drag has let go of the piece. */
  if (!mc_point_is_somewhere (self->carried))
    return;
  if (self->has_dragged || !mc_point_equal (self->carried, (McPoint){ x, y }))
    put_down (self, (McPoint){ x, y });
  else
    make_move (self, (McMove){ MC_MOVE_CLICK, { x, y } });
}

static gboolean
long_press (McPlayInput *self, int x, int y)
{
  if (!holds_own_piece (self, (McPoint){ x, y }))
    return FALSE;
  make_move (self, (McMove){ MC_MOVE_REMOVE, { x, y } });
  return TRUE;
}

static void
follow_cursor (McPlayInput *self)
{
  if (!mc_point_equal (mc_board_get_cursor (self->board), self->just_changed))
    self->just_changed = MC_NOWHERE;
  mc_play_input_update_marks (self);
  mc_play_words_tell_cursor (self->words);
}

static void
follow_pick (McPlayInput *self, McStockKind kind)
{
  mc_hint_card_close (self->hint_card);
  mc_play_input_update_marks (self);
  mc_play_words_tell_pick (self->words, kind);
}

static void
go_to (McPlayInput *self, McPoint at)
{
  if (!mc_point_is_somewhere (at))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  mc_board_set_cursor (self->board, at);
  follow_cursor (self);
}

static void
grab (McPlayInput *self)
{
  const McPoint at = mc_board_get_cursor (self->board);

  if (mc_point_is_somewhere (self->carried) && mc_point_is_somewhere (at))
    put_down (self, at);
  else if (holds_own_piece (self, at))
    {
      self->carried = at;
      mc_hint_card_close (self->hint_card);
      mc_play_words_say (
          self->words,
          mc_stock_is_only_mirrors (mc_attempt_get_rules (self->context->attempt).stock)
              ? _ ("Move the cursor, then press Space to put the mirror down.")
              : _ ("Move the cursor, then press Space to put the piece down."));
      mc_play_input_update_marks (self);
    }
}

static void
go_to_lamp (McPlayInput *self)
{
  go_to (self, mc_cursor_next_lamp (self->context->attempt, mc_board_get_cursor (self->board)));
}

static void
go_to_beam_end (McPlayInput *self)
{
  go_to (self, mc_cursor_next_beam_end (self->context->attempt, mc_board_get_cursor (self->board)));
}

static void
go_to_goal (McPlayInput *self)
{
  go_to (self, mc_cursor_next_goal (self->context->attempt, mc_board_get_cursor (self->board)));
}

static void
ask_for_hint (McPlayInput *self)
{
  const char *text =
      self->context->level != NULL ? mc_level_get_text (self->context->level, MC_TEXT_HINT) : "";
  const McGrid *grid = mc_attempt_get_grid (self->context->attempt);
  McSolveOptions options =
      mc_solve_options_for_level (grid, mc_attempt_get_rules (self->context->attempt).stock);

  if (*text != '\0' && !gtk_widget_get_visible (GTK_WIDGET (self->hint_card)))
    {
      mc_hint_card_show_text (self->hint_card, text);
      mc_play_words_announce (self->words, text);
    }
  else if (self->context->mode.hint != NULL)
    self->context->mode.hint (self->context->mode_data);
  else
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->board));
      mc_hint_card_find_step (self->hint_card, grid, &options);
    }
}

static void
show_step (McPlayInput *self)
{
  const McHint step = mc_hint_card_get_step (self->hint_card);

  if (step.kind == MC_HINT_PLACE)
    mc_stock_bar_choose (self->stock_bar, mc_stock_kind_of (step.cell));
  if (step.kind != MC_HINT_NONE)
    go_to (self, step.at);
  mc_play_words_announce (self->words, mc_hint_card_get_text (self->hint_card));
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
  make_move (self, (McMove){ MC_MOVE_RESTART, MC_NOWHERE });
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

static const struct
{
  const char *name;
  void (*run) (McPlayInput *self);
  const char *keys;
} actions[] = {
  { "play.undo", undo, "<Control>z" },
  { "play.redo", redo, "<Control><Shift>z|<Control>y" },
  { "play.restart", restart, "r" },
  { "play.hint", ask_for_hint, "h" },
  { "play.next-piece", pick_next, "p" },
  { "play.previous-piece", pick_previous, "<Shift>p" },
  { "play.grab", grab, "g" },
  { "play.go-to-lamp", go_to_lamp, "l" },
  { "play.go-to-beam-end", go_to_beam_end, "b" },
  { "play.go-to-goal", go_to_goal, "t" },
};

void
mc_play_input_activate (McPlayInput *self, const char *action)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, action) && self->context->attempt != NULL)
      actions[i].run (self);
}

void
mc_play_input_install_actions (GtkWidgetClass *widget_class, GtkWidgetActionActivateFunc activate)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, activate);
}

GtkEventController *
mc_play_input_create_keys (void)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].keys),
                          gtk_named_action_new (actions[i].name)));
  return keys;
}

gboolean
mc_play_input_cancel (McPlayInput *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->hint_card)))
    mc_hint_card_close (self->hint_card);
  else if (mc_point_is_somewhere (self->carried))
    {
      mc_play_words_say (self->words, NULL);
      let_go (self);
    }
  else
    return FALSE;
  return TRUE;
}

void
mc_play_input_follow_attempt (McPlayInput *self, gboolean is_new)
{
  if (is_new)
    self->just_changed = MC_NOWHERE;
  let_go (self);
}

static void
listen_to (McPlayInput *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

McPlayInput *
mc_play_input_new (const McPlayContext *context, McBoard *board, McStockBar *stock_bar,
                   McHintCard *hint_card, McPlayWords *words)
{
  McPlayInput *self = g_object_new (MC_TYPE_PLAY_INPUT, NULL);

  self->context = context;
  self->board = board;
  self->stock_bar = stock_bar;
  self->hint_card = hint_card;
  self->words = words;
  listen_to (self, board, "clicked", G_CALLBACK (click));
  listen_to (self, board, "stroke-begin", G_CALLBACK (begin_stroke));
  listen_to (self, board, "stroke-update", G_CALLBACK (update_stroke));
  listen_to (self, board, "stroke-end", G_CALLBACK (end_stroke));
  listen_to (self, board, "stroke-cancel", G_CALLBACK (let_go));
  listen_to (self, board, "long-pressed", G_CALLBACK (long_press));
  listen_to (self, board, "cursor-moved", G_CALLBACK (follow_cursor));
  listen_to (self, stock_bar, "picked", G_CALLBACK (follow_pick));
  listen_to (self, hint_card, "step-found", G_CALLBACK (show_step));
  return self;
}

static void
mc_play_input_class_init (McPlayInputClass *klass)
{
}

static void
mc_play_input_init (McPlayInput *self)
{
  self->carried = self->just_changed = MC_NOWHERE;
}
