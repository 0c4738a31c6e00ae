#include "mc-attempt.h"

#include "mc-goal-tracker.h"

struct _McAttempt
{
  GObject parent_instance;

  McRules rules;
  McGrid *ground;
  McHistory *history; /* of placements */
  GBytes *pencil_marks;
  int moves;
  GTimer *clock;
  gint64 earlier_milliseconds;

  struct
  {
    GBytes *state; /* (nullable): stands in for the history's */
    McAttemptEvent event;
    gboolean is_counted;
  } sweep;

  McLitGrid lit;
  McGoalTracker tracker;
};

G_DEFINE_FINAL_TYPE (McAttempt, mc_attempt, G_TYPE_OBJECT)

static guint changed_signal, happened_signal, swept_signal, marked_signal;

const McPlacement *
mc_attempt_get_changes (McAttempt *self, int *n_changes)
{
  return mc_placements_get (mc_history_current (self->history), n_changes);
}

/* Returns: (transfer full): an McPoint for each goal that has become content. */
static GArray *
show_current_state (McAttempt *self, gboolean is_move)
{
  mc_lit_grid_shine (&self->lit, self->ground, mc_history_current (self->history));

  GArray *goals = mc_goal_tracker_follow (&self->tracker, &self->lit, is_move);
  if (self->tracker.is_won)
    mc_attempt_run_clock (self, FALSE);
  g_signal_emit (self, changed_signal, 0);
  return goals;
}

static void
update (McAttempt *self)
{
  g_array_unref (show_current_state (self, FALSE));
}

static void
tell (McAttempt *self, McAttemptEvent event)
{
  g_signal_emit (self, happened_signal, 0, &event);
}

/* Like update(), and then tells of @event (nullable) and of what came of it. */
static void
update_after_move (McAttempt *self, const McAttemptEvent *event)
{
  g_autoptr (GArray) goals = show_current_state (self, event != NULL);

  if (event != NULL)
    tell (self, *event);
  for (guint i = 0; i < goals->len; i++)
    tell (self, (McAttemptEvent){ MC_ATTEMPT_GOAL_LIT, g_array_index (goals, McPoint, i) });
  if (self->tracker.is_won)
    tell (self, (McAttemptEvent){ MC_ATTEMPT_WON, MC_NOWHERE });
}

static McAttemptEventKind
classify (McMove move, McCell before, McCell result)
{
  if (move.kind == MC_MOVE_SHIFT)
    return MC_ATTEMPT_MOVED;
  if (move.kind == MC_MOVE_RESTART || result.piece == MC_PIECE_FLOOR)
    return MC_ATTEMPT_REMOVED;
  return before.piece == result.piece ? MC_ATTEMPT_TURNED : MC_ATTEMPT_PLACED;
}

gboolean
mc_attempt_apply (McAttempt *self, McMove move, GError **error)
{
  GError *refusal = NULL;
  McCell result;

  mc_attempt_cancel_sweep (self);
  if (!mc_attempt_foresee (self, move, &result, &refusal))
    {
      tell (self, (McAttemptEvent){ MC_ATTEMPT_REFUSED, mc_move_get_destination (move), refusal });
      g_propagate_error (error, refusal);
      return FALSE;
    }

  g_autoptr (GBytes) state =
      mc_changes_after_move (mc_history_current (self->history), self->ground, move, result);
  const gboolean cycles = move.kind == MC_MOVE_CLICK || move.kind == MC_MOVE_TURN;
  const guint gesture = cycles ? mc_grid_index (self->lit.grid, move.at) + 1 : 0;

  if (g_bytes_equal (state, mc_history_current (self->history)))
    return TRUE;
  if (mc_history_push (self->history, state, gesture) && move.kind != MC_MOVE_RESTART)
    self->moves++;
  update_after_move (
      self, &(McAttemptEvent){ classify (move, mc_grid_get (self->lit.grid, move.at), result),
                               mc_move_get_destination (move) });
  return TRUE;
}

static void
count_sweep (McAttempt *self)
{
  self->moves += !self->sweep.is_counted;
  self->sweep.is_counted = TRUE;
}

void
mc_attempt_sweep (McAttempt *self, McPoint origin, McCell piece, const McPoint *way, int length)
{
  const int n_dark = mc_lit_grid_count_dark (&self->lit);

  if (!mc_attempt_is_sweeping (self))
    self->sweep.is_counted = FALSE;
  mc_history_end_gesture (self->history);
  for (int i = 0; i < length; i++)
    {
      const McMove move = mc_point_is_somewhere (origin) ? (McMove){ MC_MOVE_SHIFT, origin, way[i] }
                                                         : (McMove){ MC_MOVE_PLACE, way[i] };

      g_bytes_unref (self->sweep.state);
      self->sweep.state =
          mc_changes_after_move (mc_history_current (self->history), self->ground, move, piece);
      self->sweep.event = (McAttemptEvent){ classify (move, (McCell){ 0 }, piece), way[i] };
      mc_lit_grid_shine (&self->lit, self->ground, self->sweep.state);
    }

  const gboolean has_lit_more = mc_lit_grid_count_dark (&self->lit) < n_dark;
  if (has_lit_more)
    count_sweep (self);
  g_signal_emit (self, swept_signal, 0, has_lit_more);
}

gboolean
mc_attempt_is_sweeping (McAttempt *self)
{
  return self->sweep.state != NULL;
}

gboolean
mc_attempt_sweep_would_win (McAttempt *self)
{
  return mc_goal_tracker_is_beaten_by (&self->tracker, &self->lit);
}

void
mc_attempt_end_sweep (McAttempt *self)
{
  g_autoptr (GBytes) state = g_steal_pointer (&self->sweep.state);

  if (state == NULL)
    return;

  const gboolean is_change = mc_history_push (self->history, state, 0);
  if (is_change)
    count_sweep (self);
  update_after_move (self, is_change ? &self->sweep.event : NULL);
}

void
mc_attempt_cancel_sweep (McAttempt *self)
{
  g_autoptr (GBytes) state = g_steal_pointer (&self->sweep.state);

  if (state != NULL)
    update (self);
}

gboolean
mc_attempt_can_go_back (McAttempt *self)
{
  return !self->tracker.is_won || self->rules.is_trial;
}

gboolean
mc_attempt_can_undo (McAttempt *self)
{
  return mc_attempt_is_sweeping (self)
         || (mc_attempt_can_go_back (self) && mc_history_can_undo (self->history));
}

gboolean
mc_attempt_can_redo (McAttempt *self)
{
  return mc_attempt_can_go_back (self) && mc_history_can_redo (self->history);
}

static void
travel_in_history (McAttempt *self, gboolean (*step) (McHistory *))
{
  mc_attempt_cancel_sweep (self);
  if (!mc_attempt_can_go_back (self) || !step (self->history))
    return;
  self->moves++;
  update_after_move (self, NULL);
}

void
mc_attempt_undo (McAttempt *self)
{
  if (mc_attempt_is_sweeping (self))
    mc_attempt_cancel_sweep (self);
  else
    travel_in_history (self, mc_history_undo);
}

void
mc_attempt_redo (McAttempt *self)
{
  travel_in_history (self, mc_history_redo);
}

gboolean
mc_attempt_resume (McAttempt *self, const McResume *stored)
{
  g_autoptr (GBytes) state = mc_placements_new ();

  if (!mc_attempt_allows (self, stored->changes, stored->n_changes))
    return FALSE;
  for (int i = 0; i < stored->n_changes; i++)
    mc_changes_record (&state, self->ground, stored->changes[i].at, stored->changes[i].cell);
  mc_attempt_take_history (self, mc_history_new (state));
  if (stored->seen != NULL)
    mc_lit_grid_set_memory (&self->lit, stored->seen, self->rules.is_revealed);
  self->moves = stored->moves;
  self->earlier_milliseconds = stored->milliseconds;
  self->tracker.is_improving = stored->is_improving;
  update (self);
  return TRUE;
}

void
mc_attempt_take_history (McAttempt *self, McHistory *history)
{
  g_clear_pointer (&self->history, mc_history_free);
  self->history = history;
}

void
mc_attempt_improve (McAttempt *self)
{
  if (!self->tracker.is_won)
    return;
  self->tracker.is_improving = TRUE;
  mc_history_end_gesture (self->history);
  /* The win has shown it all. */
  mc_lit_grid_set_memory (&self->lit, NULL, TRUE);
  update (self);
}

gboolean
mc_attempt_is_improving (McAttempt *self)
{
  return self->tracker.is_improving;
}

void
mc_attempt_start_over (McAttempt *self)
{
  mc_attempt_cancel_sweep (self);
  g_bytes_unref (self->pencil_marks);
  self->pencil_marks = mc_placements_new ();
  mc_lit_grid_set_memory (&self->lit, NULL, self->rules.is_revealed);
  g_timer_start (self->clock);
  g_timer_stop (self->clock);
  mc_attempt_resume (self, &(McResume){ 0 });
  tell (self, (McAttemptEvent){ MC_ATTEMPT_STARTED_OVER, MC_NOWHERE });
}

gboolean
mc_attempt_is_untouched (McAttempt *self)
{
  return self->moves == 0 && g_bytes_get_size (self->pencil_marks) == 0;
}

GBytes *
mc_attempt_get_pencil_marks (McAttempt *self)
{
  return self->pencil_marks;
}

void
mc_attempt_set_pencil_marks (McAttempt *self, GBytes *marks)
{
  g_autoptr (GBytes) old = self->pencil_marks;

  self->pencil_marks = g_bytes_ref (marks);
  if (!g_bytes_equal (old, marks))
    g_signal_emit (self, marked_signal, 0);
}

const McHistory *
mc_attempt_get_history (McAttempt *self)
{
  return self->history;
}

void
mc_attempt_alter_ground (McAttempt *self, McPoint at, McCell cell)
{
  mc_grid_set (self->ground, at, cell);
  update (self);
}

void
mc_attempt_alter_rules (McAttempt *self, McRules rules)
{
  /* A blast that was undone may have lost its sparks. */
  if (rules.sparks < self->rules.sparks)
    mc_history_drop_redo (self->history);
  self->rules = rules;
  update (self);
}

void
mc_attempt_reveal (McAttempt *self, const guint8 *seen)
{
  for (int i = 0; i < mc_grid_n_cells (self->ground); i++)
    self->lit.light[i] = MAX (self->lit.light[i], seen[i] != 0 ? MC_LIGHT_MEMORY : MC_LIGHT_DARK);
  update (self);
}

void
mc_attempt_run_clock (McAttempt *self, gboolean running)
{
  running = running && !mc_attempt_is_won (self);
  if (running && !g_timer_is_active (self->clock))
    g_timer_continue (self->clock);
  else if (!running && g_timer_is_active (self->clock))
    g_timer_stop (self->clock);
}

gint64
mc_attempt_get_milliseconds (McAttempt *self)
{
  return self->earlier_milliseconds + (gint64) (g_timer_elapsed (self->clock, NULL) * 1000);
}

const McGrid *
mc_attempt_get_ground (McAttempt *self)
{
  return self->ground;
}

const McGrid *
mc_attempt_get_grid (McAttempt *self)
{
  return self->lit.grid;
}

const McBeam *
mc_attempt_get_beam (McAttempt *self)
{
  return &self->lit.beam;
}

const guint8 *
mc_attempt_get_light (McAttempt *self)
{
  return self->lit.light;
}

McRules
mc_attempt_get_rules (McAttempt *self)
{
  return self->rules;
}

int
mc_attempt_get_mirrors_left (McAttempt *self)
{
  return self->rules.stock.mirrors - self->lit.used.mirrors;
}

McStock
mc_attempt_get_stock_left (McAttempt *self)
{
  McStock left = self->rules.stock;

  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    left.counts[kind] -= self->lit.used.counts[kind];
  return left;
}

McOutcome
mc_attempt_get_outcome (McAttempt *self)
{
  return self->lit.outcome;
}

int
mc_attempt_get_sparks_left (McAttempt *self)
{
  return self->rules.sparks - self->lit.sparks_spent;
}

int
mc_attempt_get_moves (McAttempt *self)
{
  return self->moves;
}

gboolean
mc_attempt_is_won (McAttempt *self)
{
  return self->tracker.is_won;
}

McAttempt *
mc_attempt_new (const McGrid *ground, McRules rules)
{
  McAttempt *self = g_object_new (MC_TYPE_ATTEMPT, NULL);

  self->rules = rules;
  self->ground = mc_grid_copy (ground);
  mc_lit_grid_init (&self->lit, ground);
  mc_goal_tracker_init (&self->tracker, !rules.endless);
  mc_lit_grid_set_memory (&self->lit, NULL, self->rules.is_revealed);
  mc_attempt_resume (self, &(McResume){ 0 });
  return self;
}

static void
mc_attempt_finalize (GObject *object)
{
  McAttempt *self = MC_ATTEMPT (object);

  mc_grid_free (self->ground);
  mc_history_free (self->history);
  g_bytes_unref (self->pencil_marks);
  g_bytes_unref (self->sweep.state);
  mc_lit_grid_clear (&self->lit);
  mc_goal_tracker_clear (&self->tracker);
  g_timer_destroy (self->clock);
  G_OBJECT_CLASS (mc_attempt_parent_class)->finalize (object);
}

static void
mc_attempt_class_init (McAttemptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_attempt_finalize;
  changed_signal = g_signal_new ("changed", MC_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  happened_signal = g_signal_new ("happened", MC_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  swept_signal = g_signal_new ("swept", MC_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  marked_signal = g_signal_new ("marked", MC_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
mc_attempt_init (McAttempt *self)
{
  self->pencil_marks = mc_placements_new ();
  self->clock = g_timer_new ();
  g_timer_stop (self->clock);
}
