#include "mc-board-input.h"

#include "mc-carrier.h"
#include "mc-cursor-stops.h"
#include "mc-pencil.h"
#include "mc-preview.h"

typedef enum
{
  STROKE_NONE,
  STROKE_PRESS, /* on a piece: a click, unless it leaves the cell */
  STROKE_SWEEP,
  STROKE_CROSSES,
} Stroke;

struct _McBoardInput
{
  GObject parent_instance;

  const McPlayContext *context;
  McBoard *board;
  McStockBar *stock_bar;
  McHintCard *hint_card;
  McPlayWords *words;
  McPlanningAids *aids;

  McCarrier *carrier;
  Stroke stroke;
  McPoint pressed;
  McPoint just_changed; /* gets no preview until the cursor has left it */
  McPoint just_swept;   /* until the next change */
};

G_DEFINE_FINAL_TYPE (McBoardInput, mc_board_input, G_TYPE_OBJECT)

static McCell
chosen_piece (McBoardInput *self)
{
  return mc_stock_piece (mc_stock_bar_get_chosen (self->stock_bar), MC_SLASH);
}

static gboolean
is_carrying (McBoardInput *self)
{
  return mc_point_is_somewhere (mc_carrier_get_place (self->carrier));
}

static gboolean
holds_own_piece (McBoardInput *self, McPoint at)
{
  return self->context->attempt != NULL
         && mc_attempt_foresee (self->context->attempt, (McMove){ MC_MOVE_REMOVE, at }, NULL, NULL);
}

static gboolean
mode_awaits_click (McBoardInput *self)
{
  const McPlayContext *context = self->context;

  return context->mode.awaits_click != NULL && context->mode.awaits_click (context->mode_data);
}

/* A finger cannot turn a piece in mid-sweep, so the tap after one never removes it. A hint counts
 * on the usual clicks. */
static McMoveKind
choose_click (McBoardInput *self, McPoint at)
{
  return mc_point_equal (at, self->just_swept)
                 && mc_hint_card_get_step (self->hint_card).kind == MC_HINT_NONE
             ? MC_MOVE_TURN
             : MC_MOVE_CLICK;
}

void
mc_board_input_update_marks (McBoardInput *self)
{
  if (self->context->attempt == NULL)
    return;

  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (McMark));
  const McPoint cursor = mc_board_get_cursor (self->board);
  const McHint step = mc_hint_card_get_step (self->hint_card);

  if (self->context->mode.add_marks != NULL)
    self->context->mode.add_marks (marks, self->context->mode_data);
  mc_planning_aids_add_marks (self->aids, marks);
  if (step.kind == MC_HINT_PLACE)
    mc_marks_add (marks, (McMark){ MC_MARK_GHOST, step.at, .cell = step.cell });
  if (step.kind != MC_HINT_NONE)
    mc_marks_add (marks, (McMark){ MC_MARK_HINT, step.at });
  if (!is_carrying (self) && !mc_planning_aids_holds_pencil (self->aids)
      && !mode_awaits_click (self) && !mc_point_equal (cursor, self->just_changed)
      && (step.kind == MC_HINT_NONE || !mc_point_equal (cursor, step.at)))
    mc_preview_move (self->context->attempt,
                     (McMove){ choose_click (self, cursor), cursor, .piece = chosen_piece (self) },
                     marks);
  mc_board_set_marks (self->board, (const McMark *) marks->data, (int) marks->len);
}

static void
make_move (McBoardInput *self, McMoveKind kind, McPoint at)
{
  self->just_changed = at;
  mc_attempt_apply (self->context->attempt, (McMove){ kind, at, .piece = chosen_piece (self) },
                    NULL);
}

static void
put_down (McBoardInput *self)
{
  const McPoint at = mc_carrier_get_place (self->carrier);

  self->just_changed = at;
  mc_carrier_put_down (self->carrier);
  self->just_swept = at;
}

static void
click (McBoardInput *self, int x, int y, McButton button)
{
  const McPoint at = { x, y };

  if (is_carrying (self) && button == MC_BUTTON_PRIMARY)
    put_down (self);
  else if (is_carrying (self))
    {
      /* The piece goes back to the stock, wherever it came from. */
      const McPoint origin = mc_carrier_put_back (self->carrier);

      if (mc_point_is_somewhere (origin))
        make_move (self, MC_MOVE_REMOVE, origin);
    }
  else if (!mode_awaits_click (self)
           && mc_planning_aids_click (self->aids, at, button, chosen_piece (self)))
    return;
  else if (button == MC_BUTTON_SECONDARY)
    make_move (self, MC_MOVE_REMOVE, at);
  else if (self->context->mode.click == NULL
           || !self->context->mode.click (at, self->context->mode_data))
    make_move (self, choose_click (self, at), at);
}

static gboolean
begin_stroke (McBoardInput *self, int x, int y, McButton button)
{
  if (button != MC_BUTTON_PRIMARY || is_carrying (self)
      || !holds_own_piece (self, (McPoint){ x, y }))
    return FALSE;
  self->stroke = STROKE_PRESS;
  self->pressed = (McPoint){ x, y };
  return TRUE;
}

static gboolean
is_known_floor (McAttempt *attempt, McPoint at)
{
  return mc_attempt_knows (attempt, at) && !mc_attempt_is_won (attempt)
         && mc_grid_get (mc_attempt_get_grid (attempt), at).piece == MC_PIECE_FLOOR;
}

static gboolean
begin_drag (McBoardInput *self, int x, int y, McButton button)
{
  const McPoint at = { x, y };

  if (button != MC_BUTTON_PRIMARY || self->context->attempt == NULL)
    return FALSE;
  if (!is_carrying (self) && !is_known_floor (self->context->attempt, at))
    return FALSE;
  if (!is_carrying (self) && mc_planning_aids_holds_pencil (self->aids))
    {
      self->stroke = STROKE_CROSSES;
      mc_planning_aids_cross (self->aids, at);
    }
  else if (is_carrying (self) || mc_carrier_lift (self->carrier, at, chosen_piece (self), FALSE))
    self->stroke = STROKE_SWEEP;
  else /* The refusal says that the stock is empty, and the drag pans. */
    make_move (self, MC_MOVE_PLACE, at);
  return self->stroke != STROKE_NONE;
}

static void
update_stroke (McBoardInput *self, int x, int y)
{
  if (self->stroke == STROKE_PRESS)
    {
      mc_carrier_lift (self->carrier, self->pressed, chosen_piece (self), FALSE);
      self->stroke = STROKE_SWEEP;
    }
  if (self->stroke == STROKE_SWEEP)
    mc_carrier_move (self->carrier, (McPoint){ x, y });
  else if (self->stroke == STROKE_CROSSES)
    mc_planning_aids_cross_on_to (self->aids, (McPoint){ x, y });
}

static void
end_stroke (McBoardInput *self)
{
  const Stroke stroke = self->stroke;

  self->stroke = STROKE_NONE;
  if (stroke == STROKE_SWEEP)
    put_down (self);
  else if (stroke == STROKE_PRESS)
    click (self, self->pressed.x, self->pressed.y, MC_BUTTON_PRIMARY);
}

static void
cancel_stroke (McBoardInput *self)
{
  self->stroke = STROKE_NONE;
  mc_carrier_put_back (self->carrier);
}

static gboolean
long_press (McBoardInput *self, int x, int y)
{
  const McPoint at = { x, y };

  if (self->context->attempt == NULL || is_carrying (self) || self->stroke == STROKE_CROSSES
      || (!holds_own_piece (self, at) && mc_pencil_find (self->context->attempt, at) == NULL))
    return FALSE;
  /* Without the pencil, a slow click on a mark still places a piece. */
  if (holds_own_piece (self, at) == mc_planning_aids_holds_pencil (self->aids))
    return FALSE;
  click (self, x, y, MC_BUTTON_SECONDARY);
  return TRUE;
}

void
mc_board_input_follow_cursor (McBoardInput *self)
{
  const McPoint cursor = mc_board_get_cursor (self->board);

  if (!mc_point_equal (cursor, self->just_changed))
    self->just_changed = MC_NOWHERE;
  if (mc_carrier_follows_cursor (self->carrier))
    mc_carrier_move (self->carrier, cursor);
  if (is_carrying (self))
    return;

  g_autofree char *traced = mc_planning_aids_describe_cell (self->aids, cursor);
  mc_board_input_update_marks (self);
  mc_play_words_tell_cursor (self->words, traced);
}

void
mc_board_input_grab (McBoardInput *self)
{
  const McPoint at =
      mc_cursor_sweep_start (self->context->attempt, mc_board_get_cursor (self->board));

  if (is_carrying (self))
    put_down (self);
  else if (self->stroke == STROKE_NONE && !mc_attempt_is_won (self->context->attempt))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->board));
      mc_hint_card_close (self->hint_card);
      mc_board_set_cursor (self->board, at);
      if (!mc_carrier_lift (self->carrier, at, chosen_piece (self), TRUE))
        make_move (self, MC_MOVE_PLACE, at);
    }
}

void
mc_board_input_turn (McBoardInput *self)
{
  const McPoint at = mc_board_get_cursor (self->board);

  if (self->stroke == STROKE_PRESS)
    update_stroke (self, self->pressed.x, self->pressed.y);
  if (self->stroke != STROKE_NONE || is_carrying (self))
    mc_carrier_turn (self->carrier);
  else if (holds_own_piece (self, at))
    make_move (self, MC_MOVE_TURN, at);
}

void
mc_board_input_follow_attempt (McBoardInput *self, gboolean is_new)
{
  self->just_swept = MC_NOWHERE;
  if (is_new)
    self->just_changed = MC_NOWHERE;
  if (is_new || !mc_attempt_is_sweeping (self->context->attempt))
    cancel_stroke (self);
  mc_board_input_update_marks (self);
}

McBoardInput *
mc_board_input_new (const McPlayContext *context, McBoard *board, McStockBar *stock_bar,
                    McHintCard *hint_card, McPlayWords *words, McPlanningAids *aids)
{
  static const struct
  {
    const char *signal;
    GCallback handler;
  } handlers[] = {
    { "clicked", G_CALLBACK (click) },
    { "stroke-begin", G_CALLBACK (begin_stroke) },
    { "drag-begin", G_CALLBACK (begin_drag) },
    { "stroke-update", G_CALLBACK (update_stroke) },
    { "stroke-turn", G_CALLBACK (mc_board_input_turn) },
    { "stroke-end", G_CALLBACK (end_stroke) },
    { "stroke-cancel", G_CALLBACK (cancel_stroke) },
    { "unmap", G_CALLBACK (cancel_stroke) },
    { "long-pressed", G_CALLBACK (long_press) },
    { "cursor-moved", G_CALLBACK (mc_board_input_follow_cursor) },
  };
  McBoardInput *self = g_object_new (MC_TYPE_BOARD_INPUT, NULL);

  self->context = context;
  self->board = board;
  self->stock_bar = stock_bar;
  self->hint_card = hint_card;
  self->words = words;
  self->aids = aids;
  self->carrier = mc_carrier_new (context, words);
  mc_board_set_carries (board, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_object (board, handlers[i].signal, handlers[i].handler, self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (aids, "changed", G_CALLBACK (mc_board_input_update_marks), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
mc_board_input_finalize (GObject *object)
{
  mc_carrier_free (MC_BOARD_INPUT (object)->carrier);
  G_OBJECT_CLASS (mc_board_input_parent_class)->finalize (object);
}

static void
mc_board_input_class_init (McBoardInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_board_input_finalize;
}

static void
mc_board_input_init (McBoardInput *self)
{
  self->just_changed = self->just_swept = MC_NOWHERE;
}
