#include "mc-saved-attempt.h"

#include "mc-level-reader.h"
#include "mc-placements-text.h"
#include "mc-save-json.h"

/* Far beyond any real play, and far below an overflow. */
#define MAX_MOVES (G_MAXINT / 2)
#define MAX_MILLISECONDS ((gint64) 1 << 40)

struct _McSavedAttempt
{
  char *key;
  McLevel *level;       /* (nullable) */
  gboolean keeps_level; /* in the file, because no pack has it */
  char *grid_hash;
  GBytes *pieces, *pencil_marks; /* placements */
  GPtrArray *earlier, *later;    /* more such, from the history, each with the nearest first */
  char *seen;                    /* '1' or '0' for each cell */
  gint64 moves;
  gint64 milliseconds;
  gboolean is_improving;
};

static McSavedAttempt *
allocate (const char *key)
{
  McSavedAttempt *self = g_atomic_rc_box_new0 (McSavedAttempt);

  self->key = g_strdup (key);
  self->earlier = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  self->later = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  return self;
}

/* @way is -1 for undo and 1 for redo. */
static void
keep_states (GPtrArray *states, const McHistory *history, int way)
{
  GBytes *state = NULL;

  for (int i = 1; i <= MC_STORED_STEPS && (state = mc_history_peek (history, i * way)) != NULL; i++)
    g_ptr_array_add (states, g_bytes_ref (state));
}

McSavedAttempt *
mc_saved_attempt_new (const McLevelEntry *entry, McAttempt *attempt)
{
  McSavedAttempt *self = allocate (entry->key);
  const int n_cells = mc_grid_n_cells (entry->level->grid);
  const guint8 *light = mc_attempt_get_light (attempt);
  const McHistory *history = mc_attempt_get_history (attempt);

  self->level = mc_level_ref (entry->level);
  self->keeps_level = !entry->in_pack;
  self->grid_hash = g_strdup (entry->grid_hash);
  self->pieces = g_bytes_ref (mc_history_current (history));
  self->pencil_marks = g_bytes_ref (mc_attempt_get_pencil_marks (attempt));
  keep_states (self->earlier, history, -1);
  keep_states (self->later, history, 1);
  self->is_improving = mc_attempt_is_improving (attempt);
  self->seen = g_malloc0 (n_cells + 1);
  for (int i = 0; i < n_cells; i++)
    self->seen[i] = light[i] != MC_LIGHT_DARK ? '1' : '0';
  self->moves = mc_attempt_get_moves (attempt);
  self->milliseconds = mc_attempt_get_milliseconds (attempt);
  return self;
}

McSavedAttempt *
mc_saved_attempt_rekey (const McSavedAttempt *self, const char *key)
{
  g_autoptr (JsonObject) object = mc_saved_attempt_to_json (self);

  json_object_set_string_member (object, "key", key);
  return mc_saved_attempt_from_json (object);
}

const char *
mc_saved_attempt_get_key (const McSavedAttempt *self)
{
  return self->key;
}

const char *
mc_saved_attempt_get_grid_hash (const McSavedAttempt *self)
{
  return self->grid_hash;
}

JsonObject *
mc_saved_attempt_to_json (const McSavedAttempt *self)
{
  JsonObject *object = json_object_new ();
  JsonArray *mirrors = json_array_new ();
  g_autofree char *level = self->keeps_level ? mc_level_to_text (self->level) : NULL;
  g_autofree char *marks = mc_pencil_marks_to_text (self->pencil_marks);
  int n_pieces = 0;
  const McPlacement *pieces = mc_placements_get (self->pieces, &n_pieces);

  for (int i = 0; i < n_pieces; i++)
    json_array_add_element (mirrors, mc_placement_to_json (pieces[i]));
  json_object_set_string_member (object, "key", self->key);
  json_object_set_string_member (object, "grid", self->grid_hash);
  json_object_set_int_member (object, "moves", self->moves);
  json_object_set_int_member (object, "milliseconds", self->milliseconds);
  json_object_set_array_member (object, "mirrors", mirrors);
  json_object_set_string_member (object, "seen", self->seen);
  json_object_set_array_member (object, "undo", mc_steps_to_json (self->pieces, self->earlier));
  json_object_set_array_member (object, "redo", mc_steps_to_json (self->pieces, self->later));
  json_object_set_string_member (object, "pencil", marks);
  json_object_set_int_member (object, "improving", self->is_improving);
  if (level != NULL)
    json_object_set_string_member (object, "level", level);
  return object;
}

McSavedAttempt *
mc_saved_attempt_from_json (JsonObject *object)
{
  g_autoptr (McSavedAttempt) self = allocate (mc_json_get_string (object, "key"));
  JsonArray *mirrors = mc_json_get_array (object, "mirrors");
  const char *level = mc_json_get_string (object, "level");

  self->grid_hash = g_strdup (mc_json_get_string (object, "grid"));
  self->seen = g_strdup (mc_json_get_string (object, "seen"));
  self->keeps_level = json_object_has_member (object, "level");
  self->level = level != NULL ? mc_level_parse_or_explain (level, NULL) : NULL;
  if (self->key == NULL || self->grid_hash == NULL || self->seen == NULL || mirrors == NULL
      || (self->keeps_level && self->level == NULL)
      || !mc_json_get_int (object, "moves", 0, MAX_MOVES, &self->moves)
      || !mc_json_get_int (object, "milliseconds", 0, MAX_MILLISECONDS, &self->milliseconds))
    return NULL;
  self->pieces = mc_placements_new ();
  for (guint i = 0; i < json_array_get_length (mirrors); i++)
    {
      McPlacement piece;

      if (!mc_placement_from_json (json_array_get_element (mirrors, i), &piece))
        return NULL;
      mc_placements_set (&self->pieces, piece.at, &piece.cell);
    }

  /* These may be missing, and damage to them does not cost the attempt. */
  gint64 improving = 0;
  mc_steps_from_json (mc_json_get_array (object, "undo"), self->pieces, self->earlier);
  mc_steps_from_json (mc_json_get_array (object, "redo"), self->pieces, self->later);
  self->pencil_marks = mc_pencil_marks_from_text (mc_json_get_string (object, "pencil"));
  self->is_improving = mc_json_get_int (object, "improving", 1, 1, &improving);
  return g_steal_pointer (&self);
}

/* Returns: how many of @states, from the first, the player could have come through. */
static guint
count_possible_states (McAttempt *attempt, const GPtrArray *states)
{
  for (guint step = 0; step < states->len; step++)
    {
      int n_pieces = 0;
      const McPlacement *pieces = mc_placements_get (states->pdata[step], &n_pieces);

      if (!mc_attempt_allows (attempt, pieces, n_pieces))
        return step;
      for (int i = 0; i < n_pieces; i++)
        if (!mc_attempt_knows (attempt, pieces[i].at))
          return step;
    }
  return states->len;
}

static McHistory *
restore_history (const McSavedAttempt *self, McAttempt *attempt)
{
  GBytes *present = mc_history_current (mc_attempt_get_history (attempt));
  const guint n_earlier = count_possible_states (attempt, self->earlier);
  const guint n_later = count_possible_states (attempt, self->later);
  McHistory *history =
      mc_history_new (n_earlier > 0 ? self->earlier->pdata[n_earlier - 1] : present);
  int n_ahead = 0;

  for (guint i = n_earlier; i > 0; i--)
    mc_history_push (history, self->earlier->pdata[i - 1], 0);
  mc_history_push (history, present, 0);
  for (guint i = 0; i < n_later; i++)
    n_ahead += mc_history_push (history, self->later->pdata[i], 0);
  for (; n_ahead > 0; n_ahead--)
    mc_history_undo (history);
  return history;
}

McAttempt *
mc_saved_attempt_restore (const McSavedAttempt *self, const McLevel *level)
{
  g_autoptr (McAttempt) attempt = mc_attempt_new (level->grid, mc_rules_of_level (level));
  const int n_cells = mc_grid_n_cells (level->grid);
  g_autofree guint8 *seen = g_new (guint8, n_cells);
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (McPlacement));
  McStock left = level->stock;
  int n_stored = 0;
  const McPlacement *stored = mc_placements_get (self->pieces, &n_stored);

  if (strlen (self->seen) != (gsize) n_cells)
    return NULL;
  for (int i = 0; i < n_cells; i++)
    seen[i] = self->seen[i] == '1';
  for (int i = 0; i < n_stored; i++)
    g_array_append_vals (pieces, &stored[i], left.counts[mc_stock_kind_of (stored[i].cell)]-- > 0);

  const McResume resume = { (const McPlacement *) pieces->data,
                            (int) pieces->len,
                            seen,
                            (int) self->moves,
                            self->milliseconds,
                            self->is_improving };
  if (!mc_attempt_resume (attempt, &resume))
    return NULL;
  mc_attempt_take_history (attempt, restore_history (self, attempt));
  mc_attempt_set_pencil_marks (attempt, self->pencil_marks);
  return g_steal_pointer (&attempt);
}

McLevelEntry *
mc_saved_attempt_make_entry (const McSavedAttempt *self)
{
  return self->keeps_level ? mc_level_entry_new (self->level, self->key) : NULL;
}

McSavedAttempt *
mc_saved_attempt_ref (McSavedAttempt *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_saved_attempt (gpointer data)
{
  McSavedAttempt *self = data;

  g_free (self->key);
  g_clear_pointer (&self->level, mc_level_unref);
  g_free (self->grid_hash);
  g_bytes_unref (self->pieces);
  g_bytes_unref (self->pencil_marks);
  g_ptr_array_unref (self->earlier);
  g_ptr_array_unref (self->later);
  g_free (self->seen);
}

void
mc_saved_attempt_unref (McSavedAttempt *self)
{
  g_atomic_rc_box_release_full (self, clear_saved_attempt);
}
