#include "mc-attempt.h"

#define NO_WIN G_MAXINT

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
  gboolean is_won, is_improving;

  struct
  {
    GBytes *state; /* (nullable): stands in for the history's */
    McAttemptEvent event;
    gboolean is_counted;
  } sweep;

  /* All derived from the ground and the current state. */
  McGrid *grid;
  McBeam beam;
  guint8 *light;
  McOutcome outcome;
  McStock stock_left;
  int sparks_left;

  /* Likewise, but never from a sweep's state. */
  GArray *content_goals; /* the indices of their cells */
  int winning_pieces;    /* or NO_WIN */
};

G_DEFINE_FINAL_TYPE (McAttempt, mc_attempt, G_TYPE_OBJECT)

static guint changed_signal, happened_signal, swept_signal, marked_signal;

const McPlacement *
mc_attempt_get_changes (McAttempt *self, int *n_changes)
{
  return mc_placements_get (mc_history_current (self->history), n_changes);
}

/* Lays @state over the ground, and traces the beam. */
static void
shine (McAttempt *self, GBytes *state)
{
  int n_changes = 0;
  const McPlacement *changes = mc_placements_get (state, &n_changes);

  mc_grid_assign (self->grid, self->ground);
  self->stock_left = self->rules.stock;
  self->sparks_left = self->rules.sparks;
  for (int i = 0; i < n_changes; i++)
    {
      mc_grid_set (self->grid, changes[i].at, changes[i].cell);
      if (mc_cell_has_trait (changes[i].cell, MC_TRAIT_PLAYERS))
        self->stock_left.counts[mc_stock_kind_of (changes[i].cell)]--;
      self->sparks_left -= mc_grid_get (self->ground, changes[i].at).piece == MC_PIECE_GROWTH;
    }
  mc_beam_trace (&self->beam, self->grid);
  mc_light_cast (self->light, self->grid, &self->beam);
  self->outcome = mc_judge (self->grid, &self->beam);
}

static int
count_winning_pieces (McAttempt *self)
{
  return self->outcome.is_won && !self->rules.endless ? self->outcome.n_pieces : NO_WIN;
}

/* Once for each change of state. While the player improves on a win, only a move can win. */
static void
derive (McAttempt *self, gboolean is_move)
{
  const int pieces_before = self->winning_pieces;

  shine (self, mc_history_current (self->history));
  g_array_set_size (self->content_goals, 0);
  for (int i = 0; i < self->beam.n_touched; i++)
    if (mc_goal_is_content (self->grid, &self->beam, self->beam.touched[i]))
      g_array_append_val (self->content_goals, self->beam.touched[i]);
  self->winning_pieces = count_winning_pieces (self);
  self->is_won = self->is_improving ? is_move && self->winning_pieces < pieces_before
                                    : self->winning_pieces != NO_WIN;
  if (self->is_won)
    {
      self->is_improving = FALSE;
      mc_attempt_run_clock (self, FALSE);
    }
}

static void
update (McAttempt *self)
{
  derive (self, FALSE);
  g_signal_emit (self, changed_signal, 0);
}

static void
tell (McAttempt *self, McAttemptEvent event)
{
  g_signal_emit (self, happened_signal, 0, &event);
}

static gboolean
holds_index (const GArray *indices, int index)
{
  for (guint i = 0; i < indices->len; i++)
    if (g_array_index (indices, int, i) == index)
      return TRUE;
  return FALSE;
}

/* Like update(), and then tells of @event (nullable) and of what came of it. */
static void
update_after_move (McAttempt *self, const McAttemptEvent *event)
{
  g_autoptr (GArray) before = g_array_copy (self->content_goals);

  derive (self, event != NULL);

  /* A handler of "changed" may alter the ground. */
  g_autoptr (GArray) after = g_array_copy (self->content_goals);
  g_signal_emit (self, changed_signal, 0);
  if (event != NULL)
    tell (self, *event);
  for (guint i = 0; i < after->len; i++)
    if (!holds_index (before, g_array_index (after, int, i)))
      tell (self, (McAttemptEvent){ MC_ATTEMPT_GOAL_LIT,
                                    mc_grid_point (self->grid, g_array_index (after, int, i)) });
  if (mc_attempt_is_won (self))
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
  /* Undoing a mirror must not also bring back the growth that stood there. */
  const gboolean cycles =
      move.kind == MC_MOVE_CLICK && mc_grid_get (self->grid, move.at).piece != MC_PIECE_GROWTH;
  const guint gesture = cycles ? mc_grid_index (self->grid, move.at) + 1 : 0;

  if (g_bytes_equal (state, mc_history_current (self->history)))
    return TRUE;
  if (mc_history_push (self->history, state, gesture) && move.kind != MC_MOVE_RESTART)
    self->moves++;
  update_after_move (self,
                     &(McAttemptEvent){ classify (move, mc_grid_get (self->grid, move.at), result),
                                        mc_move_get_destination (move) });
  return TRUE;
}

static int
count_dark_cells (McAttempt *self)
{
  const int n_cells = mc_grid_n_cells (self->grid);
  int count = 0;

  for (int i = 0; i < n_cells; i++)
    count += self->light[i] == MC_LIGHT_DARK;
  return count;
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
  const int n_dark = count_dark_cells (self);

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
      shine (self, self->sweep.state);
    }

  const gboolean has_lit_more = count_dark_cells (self) < n_dark;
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
  return count_winning_pieces (self) < self->winning_pieces;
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
  return !self->is_won || self->rules.is_trial;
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

/* @seen is as in McResume. */
static void
set_memory (McAttempt *self, const guint8 *seen)
{
  for (int i = 0; i < mc_grid_n_cells (self->grid); i++)
    self->light[i] =
        (seen != NULL && seen[i] != 0) || self->rules.is_revealed ? MC_LIGHT_MEMORY : MC_LIGHT_DARK;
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
    set_memory (self, stored->seen);
  self->moves = stored->moves;
  self->earlier_milliseconds = stored->milliseconds;
  self->is_improving = stored->is_improving;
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
  if (!self->is_won)
    return;
  self->is_improving = TRUE;
  mc_history_end_gesture (self->history);
  /* The win has shown it all. */
  memset (self->light, MC_LIGHT_MEMORY, mc_grid_n_cells (self->grid));
  update (self);
}

gboolean
mc_attempt_is_improving (McAttempt *self)
{
  return self->is_improving;
}

void
mc_attempt_start_over (McAttempt *self)
{
  mc_attempt_cancel_sweep (self);
  g_bytes_unref (self->pencil_marks);
  self->pencil_marks = mc_placements_new ();
  set_memory (self, NULL);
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
mc_attempt_alter_ground (McAttempt *self, McPoint at, McCell cell, int sparks)
{
  mc_grid_set (self->ground, at, cell);
  self->rules.sparks += sparks;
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
  return self->grid;
}

const McBeam *
mc_attempt_get_beam (McAttempt *self)
{
  return &self->beam;
}

const guint8 *
mc_attempt_get_light (McAttempt *self)
{
  return self->light;
}

McRules
mc_attempt_get_rules (McAttempt *self)
{
  return self->rules;
}

int
mc_attempt_get_mirrors_left (McAttempt *self)
{
  return self->stock_left.mirrors;
}

McStock
mc_attempt_get_stock_left (McAttempt *self)
{
  return self->stock_left;
}

McOutcome
mc_attempt_get_outcome (McAttempt *self)
{
  return self->outcome;
}

int
mc_attempt_get_sparks_left (McAttempt *self)
{
  return self->sparks_left;
}

int
mc_attempt_get_moves (McAttempt *self)
{
  return self->moves;
}

gboolean
mc_attempt_is_won (McAttempt *self)
{
  return self->is_won;
}

McAttempt *
mc_attempt_new (const McGrid *ground, McRules rules)
{
  McAttempt *self = g_object_new (MC_TYPE_ATTEMPT, NULL);

  self->rules = rules;
  self->ground = mc_grid_copy (ground);
  self->grid = mc_grid_copy (ground);
  self->light = g_new0 (guint8, mc_grid_n_cells (ground));
  set_memory (self, NULL);
  mc_attempt_resume (self, &(McResume){ 0 });
  return self;
}

static void
mc_attempt_finalize (GObject *object)
{
  McAttempt *self = MC_ATTEMPT (object);

  mc_grid_free (self->ground);
  mc_grid_free (self->grid);
  mc_history_free (self->history);
  g_bytes_unref (self->pencil_marks);
  g_bytes_unref (self->sweep.state);
  mc_beam_clear (&self->beam);
  g_free (self->light);
  g_array_unref (self->content_goals);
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
  self->content_goals = g_array_new (FALSE, FALSE, sizeof (int));
  self->pencil_marks = mc_placements_new ();
  self->clock = g_timer_new ();
  g_timer_stop (self->clock);
}
