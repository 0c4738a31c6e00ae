/* Turns clicks, drags, keys and buttons into moves. */
#include "mc-play-private.h"

#include <glib/gi18n.h>

static void
make_move (McPlayView *self, McMove move)
{
  self->carried = MC_NOWHERE;
  self->just_changed = move.kind == MC_MOVE_SHIFT ? move.to : move.at;
  move.piece = mc_stock_piece (mc_stock_bar_get_chosen (self->stock_bar), MC_SLASH);
  mc_attempt_apply (self->attempt, move, NULL);
}

static gboolean
holds_mirror (McPlayView *self, McPoint at)
{
  return self->attempt != NULL
         && mc_attempt_foresee (self->attempt, (McMove){ MC_MOVE_REMOVE, at }, NULL, NULL);
}

static void
let_go (McPlayView *self)
{
  self->carried = MC_NOWHERE;
  mc_play_view_update_marks (self);
}

static void
put_down (McPlayView *self, McPoint at)
{
  make_move (self, (McMove){ MC_MOVE_SHIFT, self->carried, at });
  mc_play_view_update_marks (self);
}

static void
click (McPlayView *self, int x, int y, McButton button)
{
  const McPoint at = { x, y };

  if (button == MC_BUTTON_SECONDARY)
    make_move (self, (McMove){ MC_MOVE_REMOVE, at });
  else if (mc_point_is_somewhere (self->carried))
    put_down (self, at);
  else if (self->mode.click == NULL || !self->mode.click (at, self->mode_data))
    make_move (self, (McMove){ MC_MOVE_CLICK, at });
}

static gboolean
begin_stroke (McPlayView *self, int x, int y, McButton button)
{
  if (button != MC_BUTTON_PRIMARY || !holds_mirror (self, (McPoint){ x, y }))
    return FALSE;
  self->carried = (McPoint){ x, y };
  self->has_dragged = FALSE;
  return TRUE;
}

static void
update_stroke (McPlayView *self)
{
  self->has_dragged = TRUE;
  mc_play_view_update_marks (self);
}

static void
end_stroke (McPlayView *self, int x, int y)
{
  /* An undo in the middle of the drag has let go of the mirror. */
  if (!mc_point_is_somewhere (self->carried))
    return;
  if (self->has_dragged || !mc_point_equal (self->carried, (McPoint){ x, y }))
    put_down (self, (McPoint){ x, y });
  else
    make_move (self, (McMove){ MC_MOVE_CLICK, { x, y } });
}

static gboolean
long_press (McPlayView *self, int x, int y)
{
  if (!holds_mirror (self, (McPoint){ x, y }))
    return FALSE;
  make_move (self, (McMove){ MC_MOVE_REMOVE, { x, y } });
  return TRUE;
}

static void
follow_cursor (McPlayView *self)
{
  if (!mc_point_equal (mc_board_get_cursor (self->board), self->just_changed))
    self->just_changed = MC_NOWHERE;
  mc_play_view_update_marks (self);
  mc_play_view_announce (self, NULL);
}

static void
go_to (McPlayView *self, McPoint at)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  mc_board_set_cursor (self->board, at);
  follow_cursor (self);
}

static void
grab (McPlayView *self)
{
  const McPoint at = mc_board_get_cursor (self->board);

  if (mc_point_is_somewhere (self->carried) && mc_point_is_somewhere (at))
    put_down (self, at);
  else if (holds_mirror (self, at))
    {
      self->carried = at;
      mc_play_view_say (self, _ ("Move the cursor, then press Space to put the mirror down."));
      mc_play_view_update_marks (self);
    }
}

static void
go_to_lamp (McPlayView *self)
{
  go_to (self, mc_attempt_get_grid (self->attempt)->lamps[0]);
}

static void
go_to_beam_end (McPlayView *self)
{
  go_to (self, mc_beam_last (mc_attempt_get_beam (self->attempt))->to);
}

static gboolean
is_goal (McCell cell)
{
  return mc_cell_has_trait (cell, MC_TRAIT_GOAL) || cell.piece == MC_PIECE_LIT_BEACON;
}

static void
go_to_next_goal (McPlayView *self)
{
  const McGrid *grid = mc_attempt_get_grid (self->attempt);
  const McPoint cursor = mc_board_get_cursor (self->board);
  const int n_cells = mc_grid_n_cells (grid);

  const int start = is_goal (mc_grid_get (grid, cursor))
                        ? mc_grid_index (grid, cursor) + 1
                        : MAX (mc_grid_index (grid, grid->targets[0]), 0);

  for (int i = 0; i < n_cells; i++)
    {
      const int index = (start + i) % n_cells;

      if (is_goal (grid->cells[index]))
        {
          go_to (self, mc_grid_point (grid, index));
          return;
        }
    }
}

static void
ask_for_hint (McPlayView *self)
{
  const char *text = self->level != NULL ? mc_level_get_text (self->level, MC_TEXT_HINT) : "";
  const McGrid *grid = mc_attempt_get_grid (self->attempt);
  McSolveOptions options =
      mc_solve_options_for_level (grid, mc_attempt_get_rules (self->attempt).stock);

  if (*text != '\0' && !gtk_widget_get_visible (GTK_WIDGET (self->hint_card)))
    {
      mc_hint_card_show_text (self->hint_card, text);
      mc_play_view_announce (self, text);
    }
  else if (self->mode.hint != NULL)
    self->mode.hint (self->mode_data);
  else
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->board));
      mc_hint_card_find_step (self->hint_card, grid, &options);
    }
}

static void
show_step (McPlayView *self)
{
  const McHint step = mc_hint_card_get_step (self->hint_card);

  if (step.kind != MC_HINT_NONE)
    go_to (self, step.at);
  mc_play_view_announce (self, mc_hint_card_get_text (self->hint_card));
}

static void
undo (McPlayView *self)
{
  mc_attempt_undo (self->attempt);
}

static void
redo (McPlayView *self)
{
  mc_attempt_redo (self->attempt);
}

static void
restart (McPlayView *self)
{
  make_move (self, (McMove){ MC_MOVE_RESTART, MC_NOWHERE });
}

static void
pick_next (McPlayView *self)
{
  mc_stock_bar_pick_next (self->stock_bar, 1);
}

static const struct
{
  const char *name;
  void (*run) (McPlayView *self);
  const char *keys;
} actions[] = {
  { "play.undo", undo, "<Control>z" },
  { "play.redo", redo, "<Control><Shift>z|<Control>y" },
  { "play.restart", restart, "r" },
  { "play.hint", ask_for_hint, "h" },
  { "play.next-piece", pick_next, "p" },
  { "play.grab", grab, "g" },
  { "play.go-to-lamp", go_to_lamp, "l" },
  { "play.go-to-beam-end", go_to_beam_end, "b" },
  { "play.go-to-goal", go_to_next_goal, "t" },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name) && MC_PLAY_VIEW (widget)->attempt != NULL)
      actions[i].run (MC_PLAY_VIEW (widget));
}

static gboolean
escape (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  McPlayView *self = MC_PLAY_VIEW (widget);

  if (gtk_widget_get_visible (GTK_WIDGET (self->hint_card)))
    mc_hint_card_close (self->hint_card);
  else if (mc_point_is_somewhere (self->carried))
    {
      mc_play_view_say (self, NULL);
      let_go (self);
    }
  else
    return FALSE;
  return TRUE;
}

void
mc_play_input_class_init (GtkWidgetClass *widget_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, activate);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape, NULL);
}

void
mc_play_input_init (McPlayView *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].keys),
                          gtk_named_action_new (actions[i].name)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  g_signal_connect_swapped (self->board, "clicked", G_CALLBACK (click), self);
  g_signal_connect_swapped (self->board, "stroke-begin", G_CALLBACK (begin_stroke), self);
  g_signal_connect_swapped (self->board, "stroke-update", G_CALLBACK (update_stroke), self);
  g_signal_connect_swapped (self->board, "stroke-end", G_CALLBACK (end_stroke), self);
  g_signal_connect_swapped (self->board, "stroke-cancel", G_CALLBACK (let_go), self);
  g_signal_connect_swapped (self->board, "long-pressed", G_CALLBACK (long_press), self);
  g_signal_connect_swapped (self->board, "cursor-moved", G_CALLBACK (follow_cursor), self);
  g_signal_connect_swapped (self->stock_bar, "picked", G_CALLBACK (mc_play_view_update_marks),
                            self);
  g_signal_connect_swapped (self->hint_card, "step-found", G_CALLBACK (show_step), self);
}
