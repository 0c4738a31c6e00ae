#include "mc-game.h"

#include "mc-winning-pieces.h"

#define SOLVER_SECONDS 10

struct _McGame
{
  GObject parent_instance;

  McLevelEntry *entry;
  McSettings *settings;
  McAttemptStore *attempts;
  McAttempt *attempt;

  McRecord old_record, result;
  gboolean was_completed, had_figures, is_stored, is_recorded, is_abandoned;
};

G_DEFINE_FINAL_TYPE (McGame, mc_game, G_TYPE_OBJECT)

static guint recorded_signal;

static void
find_least_in_worker (GTask *task, gpointer source, gpointer game, GCancellable *cancellable)
{
  const McGame *self = game;

  g_task_return_int (task, mc_least_mirrors (self->entry->level, SOLVER_SECONDS));
}

static void
take_least (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (McGame) self = data;

  self->result.least_mirrors = (int) g_task_propagate_int (G_TASK (result), NULL);
  /* Unless the progress was reset meanwhile, or another grid was won. */
  if (mc_record_find_figures (self->settings, self->entry) != NULL)
    mc_record_add (self->settings, self->entry->key, &self->result, NULL, NULL);
  if (self->is_recorded)
    g_signal_emit (self, recorded_signal, 0);
}

static void
delete_won_attempt (const GError *error, gpointer data)
{
  g_autoptr (McGame) self = data;

  if (error == NULL)
    mc_attempt_store_delete_hidden (self->attempts, self->entry);
}

static void
keep_old_record (McGame *self)
{
  const McRecord *record = mc_record_find_figures (self->settings, self->entry);

  self->was_completed = mc_record_find (self->settings, self->entry->key) != NULL;
  self->had_figures = record != NULL;
  if (record != NULL)
    self->old_record = (McRecord){ record->milliseconds, record->moves, record->mirrors,
                                   record->least_mirrors, NULL };
}

static void
record_win (McGame *self)
{
  self->is_recorded = TRUE;
  self->is_stored = FALSE;
  self->result =
      (McRecord){ mc_attempt_get_milliseconds (self->attempt), mc_attempt_get_moves (self->attempt),
                  mc_attempt_get_outcome (self->attempt).n_pieces, MC_LEAST_UNKNOWN,
                  self->entry->grid_hash };
  keep_old_record (self);
  mc_attempt_store_hide (self->attempts, self->entry);
  mc_winning_pieces_add (self->settings, self->entry, self->attempt);
  mc_record_add (self->settings, self->entry->key, &self->result, delete_won_attempt,
                 g_object_ref (self));

  const McRecord *record = mc_record_find (self->settings, self->entry->key);
  if (g_str_equal (record->grid_hash, self->entry->grid_hash))
    self->result.least_mirrors = record->least_mirrors;
  if (self->result.least_mirrors == MC_LEAST_UNKNOWN)
    {
      g_autoptr (GTask) task = g_task_new (NULL, NULL, take_least, g_object_ref (self));

      g_task_set_task_data (task, self, NULL);
      g_task_run_in_thread (task, find_least_in_worker);
    }
  g_signal_emit (self, recorded_signal, 0);
}

static void
store_attempt (McGame *self)
{
  if (self->is_abandoned)
    return;
  /* A completed level has no attempt until the player does something. */
  if (!self->was_completed || !mc_attempt_is_untouched (self->attempt))
    {
      mc_attempt_store_put (self->attempts, self->entry, self->attempt);
      self->is_stored = TRUE;
    }
  else if (self->is_stored)
    {
      mc_attempt_store_hide (self->attempts, self->entry);
      mc_attempt_store_delete_hidden (self->attempts, self->entry);
      self->is_stored = FALSE;
    }
}

static void
follow_change (McGame *self)
{
  if (self->is_recorded && !mc_attempt_is_won (self->attempt))
    {
      self->is_recorded = FALSE;
      keep_old_record (self);
    }
  store_attempt (self);
}

static void
follow_sweep (McGame *self, gboolean has_lit_more)
{
  if (has_lit_more)
    store_attempt (self);
}

void
mc_game_improve (McGame *self)
{
  mc_attempt_improve (self->attempt);
}

void
mc_game_save (McGame *self)
{
  if (!mc_attempt_is_won (self->attempt))
    store_attempt (self);
  else if (!self->is_recorded && !self->is_abandoned)
    record_win (self);
}

/* The winning move has been stored by then. If the program dies before the record is written, that
 * attempt is recorded when it is next opened. */
static void
follow_event (McGame *self, const McAttemptEvent *event)
{
  if (event->kind == MC_ATTEMPT_WON)
    mc_game_save (self);
}

static void
become_current (McGame *self)
{
  g_autofree char *before =
      g_settings_get_string (mc_settings_values (self->settings), "current-level");

  if (mc_key_is_loose (self->entry->key) && !mc_key_is_loose (before))
    mc_settings_set (self->settings, "interrupted-level", g_variant_new_string (before));
  mc_settings_set (self->settings, "current-level",
                   g_variant_new_string (self->entry->attempt_key));
}

McGame *
mc_game_new (McLevelEntry *entry, McSettings *settings, McAttemptStore *attempts)
{
  McGame *self = g_object_new (MC_TYPE_GAME, NULL);

  self->entry = mc_level_entry_ref (entry);
  self->settings = g_object_ref (settings);
  self->attempts = g_object_ref (attempts);
  become_current (self);
  keep_old_record (self);

  self->attempt = mc_attempt_store_get (attempts, entry);
  if (self->attempt == NULL)
    self->attempt = mc_attempt_new (entry->level->grid, mc_rules_of_level (entry->level));
  g_signal_connect_object (self->attempt, "changed", G_CALLBACK (follow_change), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->attempt, "swept", G_CALLBACK (follow_sweep), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->attempt, "marked", G_CALLBACK (store_attempt), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->attempt, "happened", G_CALLBACK (follow_event), self,
                           G_CONNECT_SWAPPED);
  mc_game_save (self);
  return self;
}

McLevelEntry *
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
  return self->had_figures ? &self->old_record : NULL;
}

gboolean
mc_game_was_completed (McGame *self)
{
  return self->was_completed;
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

  g_object_unref (self->attempt);
  g_object_unref (self->attempts);
  g_object_unref (self->settings);
  mc_level_entry_unref (self->entry);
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
