#include "mc-attempt.h"

#include "mc-history.h"

struct _McAttempt
{
  GObject parent_instance;

  McRules rules;
  McGrid *ground;
  McHistory *history; /* each state is an array of McPlacement in reading order */
  int moves;
  GTimer *clock;
  gint64 earlier_milliseconds;

  /* All derived from the ground and the current state. */
  McGrid *grid;
  McBeam beam;
  guint8 *light;
  McOutcome outcome;
  GArray *content_goals; /* the indices of their cells */
  McStock stock_left;
  int sparks_left;
};

G_DEFINE_FINAL_TYPE (McAttempt, mc_attempt, G_TYPE_OBJECT)

static guint changed_signal, happened_signal;

const McPlacement *
mc_attempt_get_changes (McAttempt *self, int *n_changes)
{
  gsize size = 0;
  const McPlacement *changes = g_bytes_get_data (mc_history_current (self->history), &size);

  *n_changes = (int) (size / sizeof (McPlacement));
  return changes;
}

/* Lays the current state over the ground, and traces the beam: once for each change of state. */
static void
derive (McAttempt *self)
{
  int n_changes = 0;
  const McPlacement *changes = mc_attempt_get_changes (self, &n_changes);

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
  g_array_set_size (self->content_goals, 0);
  for (int i = 0; i < self->beam.n_touched; i++)
    if (mc_goal_is_content (self->grid, &self->beam, self->beam.touched[i]))
      g_array_append_val (self->content_goals, self->beam.touched[i]);
  if (mc_attempt_is_won (self))
    mc_attempt_run_clock (self, FALSE);
}

static void
update (McAttempt *self)
{
  derive (self);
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

  derive (self);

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

/* Puts @change into @state, which stays in reading order so that equal states have equal bytes. */
static void
record (McAttempt *self, GArray *state, McPlacement change)
{
  const int index = mc_grid_index (self->ground, change.at);
  guint i = 0;

  while (i < state->len
         && mc_grid_index (self->ground, g_array_index (state, McPlacement, i).at) < index)
    i++;
  if (i < state->len && mc_point_equal (g_array_index (state, McPlacement, i).at, change.at))
    g_array_remove_index (state, i);
  if (mc_cell_equal (change.cell, self->ground->cells[index]))
    return;

  change.cell.look = MC_LOOK_PLAIN;
  g_array_insert_val (state, i, change);
}

static GArray *
state_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (McPlacement));
}

static GBytes *
state_to_bytes (const GArray *state)
{
  return g_bytes_new (state->data, state->len * sizeof (McPlacement));
}

static GBytes *
state_after (McAttempt *self, McMove move, McCell result)
{
  const McCell floor = MC_CELL (MC_PIECE_FLOOR, 0);
  g_autoptr (GArray) state = state_new ();
  int n_changes = 0;
  const McPlacement *changes = mc_attempt_get_changes (self, &n_changes);

  g_array_append_vals (state, changes, n_changes);
  if (move.kind == MC_MOVE_RESTART)
    {
      for (int i = 0; i < n_changes; i++)
        if (mc_cell_has_trait (changes[i].cell, MC_TRAIT_PLAYERS))
          record (self, state, (McPlacement){ changes[i].at, floor });
    }
  else if (move.kind == MC_MOVE_SHIFT)
    {
      record (self, state, (McPlacement){ move.at, floor });
      record (self, state, (McPlacement){ move.to, result });
    }
  else
    record (self, state, (McPlacement){ move.at, result });
  return state_to_bytes (state);
}

static McPoint
destination_of (McMove move)
{
  return move.kind == MC_MOVE_SHIFT ? move.to : move.at;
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
mc_attempt_preview (McAttempt *self, McMove move, McPlacement *result, McBeam *beam)
{
  if (!mc_attempt_foresee (self, move, &result->cell, NULL))
    return FALSE;

  g_autoptr (McGrid) grid = mc_grid_copy (self->grid);
  result->at = destination_of (move);
  mc_grid_set (grid, move.at, MC_CELL (MC_PIECE_FLOOR, 0));
  mc_grid_set (grid, result->at, result->cell);
  mc_beam_trace_known (beam, grid, self->light);
  mc_beam_measure_from_change (beam, grid, &self->beam, G_MAXINT);
  return TRUE;
}

gboolean
mc_attempt_apply (McAttempt *self, McMove move, GError **error)
{
  GError *refusal = NULL;
  McCell result;

  if (!mc_attempt_foresee (self, move, &result, &refusal))
    {
      tell (self, (McAttemptEvent){ MC_ATTEMPT_REFUSED, destination_of (move), refusal });
      g_propagate_error (error, refusal);
      return FALSE;
    }

  g_autoptr (GBytes) state = state_after (self, move, result);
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
                                        destination_of (move) });
  return TRUE;
}

gboolean
mc_attempt_can_undo (McAttempt *self)
{
  return !mc_attempt_is_won (self) && mc_history_can_undo (self->history);
}

gboolean
mc_attempt_can_redo (McAttempt *self)
{
  return !mc_attempt_is_won (self) && mc_history_can_redo (self->history);
}

static void
travel_in_history (McAttempt *self, gboolean (*step) (McHistory *))
{
  if (mc_attempt_is_won (self) || !step (self->history))
    return;
  self->moves++;
  update_after_move (self, NULL);
}

void
mc_attempt_undo (McAttempt *self)
{
  travel_in_history (self, mc_history_undo);
}

void
mc_attempt_redo (McAttempt *self)
{
  travel_in_history (self, mc_history_redo);
}

static gboolean
could_be_made (McAttempt *self, McPlacement change)
{
  const McPiece under = mc_grid_get (self->ground, change.at).piece;
  const gboolean cleared = self->rules.endless && under == MC_PIECE_GROWTH;

  if (mc_stock_kind_of (change.cell) != MC_N_STOCK_KINDS)
    return change.cell.variant <= MC_BACKSLASH && (under == MC_PIECE_FLOOR || cleared);
  switch (change.cell.piece)
    {
    case MC_PIECE_FLOOR:
      return change.cell.variant == 0 && cleared;
    case MC_PIECE_LAMP:
      return change.cell.variant < MC_N_DIRECTIONS && self->rules.endless && under == MC_PIECE_LAMP;
    default:
      return FALSE;
    }
}

static void
start_history (McAttempt *self, const GArray *state)
{
  g_autoptr (GBytes) first = state_to_bytes (state);

  g_clear_pointer (&self->history, mc_history_free);
  self->history = mc_history_new (first);
}

gboolean
mc_attempt_resume (McAttempt *self, const McResume *stored)
{
  g_autoptr (GArray) state = state_new ();
  McStock left = self->rules.stock;
  int sparks = 0;

  for (int i = 0; i < stored->n_changes; i++)
    {
      const McPlacement change = stored->changes[i];
      const McStockKind kind = mc_stock_kind_of (change.cell);

      sparks += mc_grid_get (self->ground, change.at).piece == MC_PIECE_GROWTH;
      if (!could_be_made (self, change) || (kind != MC_N_STOCK_KINDS && left.counts[kind]-- == 0)
          || sparks > self->rules.sparks)
        return FALSE;
      record (self, state, change);
    }
  start_history (self, state);
  for (int i = 0; stored->seen != NULL && i < mc_grid_n_cells (self->grid); i++)
    self->light[i] =
        stored->seen[i] != 0 || self->rules.is_revealed ? MC_LIGHT_MEMORY : MC_LIGHT_DARK;
  self->moves = stored->moves;
  self->earlier_milliseconds = stored->milliseconds;
  update (self);
  return TRUE;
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
  return self->outcome.is_won && !self->rules.endless;
}

McAttempt *
mc_attempt_new (const McGrid *ground, McRules rules)
{
  McAttempt *self = g_object_new (MC_TYPE_ATTEMPT, NULL);
  g_autoptr (GArray) state = state_new ();

  self->rules = rules;
  self->ground = mc_grid_copy (ground);
  self->grid = mc_grid_copy (ground);
  self->light = g_new0 (guint8, mc_grid_n_cells (ground));
  memset (self->light, rules.is_revealed ? MC_LIGHT_MEMORY : MC_LIGHT_DARK,
          mc_grid_n_cells (ground));
  start_history (self, state);
  derive (self);
  return self;
}

static void
mc_attempt_finalize (GObject *object)
{
  McAttempt *self = MC_ATTEMPT (object);

  mc_grid_free (self->ground);
  mc_grid_free (self->grid);
  mc_history_free (self->history);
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
}

static void
mc_attempt_init (McAttempt *self)
{
  self->content_goals = g_array_new (FALSE, FALSE, sizeof (int));
  self->clock = g_timer_new ();
  g_timer_stop (self->clock);
}
