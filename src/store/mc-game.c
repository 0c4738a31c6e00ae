#include "mc-game.h"

#include "solver/mc-solver.h"

/* Writing the settings waits for the disk, so the winning move is drawn first. If the program dies
 * in between, the stored attempt is a won one, and is recorded when it is next opened. */
#define RECORD_DELAY_MS 40
#define SOLVER_SECONDS 10

struct _McGame
{
  GObject parent_instance;

  McEntry *entry;
  McSettings *settings;
  McShelf *shelf;
  McAttempt *attempt;
  char *grid_hash;

  McRecord old_record, result;
  gboolean was_completed, is_recorded, is_abandoned;
  guint record_source;
};

G_DEFINE_FINAL_TYPE (McGame, mc_game, G_TYPE_OBJECT)

static guint recorded_signal;

static void
find_least_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const McGame *self = source;
  const McGrid *grid = self->entry->level->grid;
  McSolveOptions options = mc_solve_options_for_level (grid, GPOINTER_TO_INT (data));

  options.max_solutions = 1;
  options.timeout = SOLVER_SECONDS;

  g_autoptr (McVerdict) verdict = mc_solve (grid, &options, NULL);
  g_task_return_int (task,
                     verdict->status == MC_SOLVABLE ? verdict->min_mirrors : MC_LEAST_UNKNOWN);
}

static void
take_least (GObject *source, GAsyncResult *result, gpointer unused)
{
  McGame *self = MC_GAME (source);

  self->result.least_mirrors = (int) g_task_propagate_int (G_TASK (result), NULL);
  if (mc_record_find (self->settings, self->entry->key) == NULL)
    return; /* the progress was reset meanwhile */
  mc_record_add (self->settings, self->entry->key, &self->result);
  g_signal_emit (self, recorded_signal, 0);
}

static void
record_win (McGame *self)
{
  self->is_recorded = TRUE;
  self->result =
      (McRecord){ mc_attempt_get_milliseconds (self->attempt), mc_attempt_get_moves (self->attempt),
                  mc_attempt_get_beam (self->attempt)->n_mirrors, MC_LEAST_UNKNOWN,
                  self->grid_hash };
  if (mc_record_add (self->settings, self->entry->key, &self->result))
    mc_shelf_remove (self->shelf, self->entry->key);
  else
    mc_shelf_overlook (self->shelf, self->entry->key); /* so that a later run can record it */
  self->result.least_mirrors = mc_record_find (self->settings, self->entry->key)->least_mirrors;
  if (self->result.least_mirrors == MC_LEAST_UNKNOWN)
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, take_least, NULL);

      g_task_set_task_data (task, GINT_TO_POINTER (self->result.mirrors), NULL);
      g_task_run_in_thread (task, find_least_in_worker);
    }
  g_signal_emit (self, recorded_signal, 0);
}

static void
shelve (McGame *self)
{
  /* A mere look at a completed level leaves no attempt behind. */
  if (!self->is_abandoned && (!self->was_completed || mc_attempt_get_moves (self->attempt) > 0))
    mc_shelf_put (self->shelf, self->entry, self->attempt);
}

void
mc_game_save (McGame *self)
{
  g_clear_handle_id (&self->record_source, g_source_remove);
  if (!mc_attempt_is_won (self->attempt))
    shelve (self);
  else if (!self->is_recorded && !self->is_abandoned)
    record_win (self);
}

static void
record_now (gpointer data)
{
  McGame *self = data;

  self->record_source = 0;
  mc_game_save (self);
}

static void
follow_attempt (McGame *self)
{
  shelve (self);
  if (mc_attempt_is_won (self->attempt) && self->record_source == 0)
    self->record_source = g_timeout_add_once (RECORD_DELAY_MS, record_now, self);
}

static void
become_current (McGame *self)
{
  g_autofree char *before =
      g_settings_get_string (mc_settings_values (self->settings), "current-level");

  if (mc_key_is_loose (self->entry->key) && !mc_key_is_loose (before))
    mc_settings_set (self->settings, "interrupted-level", g_variant_new_string (before));
  mc_settings_set (self->settings, "current-level", g_variant_new_string (self->entry->key));
}

McGame *
mc_game_new (McEntry *entry, McSettings *settings, McShelf *shelf)
{
  McGame *self = g_object_new (MC_TYPE_GAME, NULL);

  self->entry = mc_entry_ref (entry);
  self->settings = g_object_ref (settings);
  self->shelf = g_object_ref (shelf);
  self->grid_hash = mc_grid_hash (entry->level->grid);
  become_current (self);

  const McRecord *record = mc_record_find (settings, entry->key);
  self->was_completed = record != NULL;
  if (record != NULL)
    self->old_record = (McRecord){ record->milliseconds, record->moves, record->mirrors,
                                   record->least_mirrors, NULL };

  self->attempt = mc_shelf_get (shelf, entry);
  if (self->attempt == NULL)
    self->attempt = mc_attempt_new (entry->level->grid, (McRules){ entry->level->max_mirrors });
  g_signal_connect_object (self->attempt, "changed", G_CALLBACK (follow_attempt), self,
                           G_CONNECT_SWAPPED);
  follow_attempt (self);
  return self;
}

McEntry *
mc_game_get_entry (McGame *self)
{
  return self->entry;
}

McAttempt *
mc_game_get_attempt (McGame *self)
{
  return self->attempt;
}

const McRecord *
mc_game_get_result (McGame *self)
{
  return self->is_recorded ? &self->result : NULL;
}

const McRecord *
mc_game_get_old_record (McGame *self)
{
  return self->was_completed ? &self->old_record : NULL;
}

void
mc_game_abandon (McGame *self)
{
  self->is_abandoned = TRUE;
}

static void
mc_game_finalize (GObject *object)
{
  McGame *self = MC_GAME (object);

  g_clear_handle_id (&self->record_source, g_source_remove);
  g_object_unref (self->attempt);
  g_object_unref (self->shelf);
  g_object_unref (self->settings);
  mc_entry_unref (self->entry);
  g_free (self->grid_hash);
  G_OBJECT_CLASS (mc_game_parent_class)->finalize (object);
}

static void
mc_game_class_init (McGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_game_finalize;
  recorded_signal = g_signal_new ("recorded", MC_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void
mc_game_init (McGame *self)
{
}
