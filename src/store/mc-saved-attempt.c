#include "mc-saved-attempt.h"

#include "mc-level-reader.h"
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
  GArray *mirrors; /* McPlacement */
  char *seen;      /* '1' or '0' for each cell */
  gint64 moves;
  gint64 milliseconds;
};

static McSavedAttempt *
allocate (const char *key)
{
  McSavedAttempt *self = g_atomic_rc_box_new0 (McSavedAttempt);

  self->key = g_strdup (key);
  self->mirrors = g_array_new (FALSE, FALSE, sizeof (McPlacement));
  return self;
}

McSavedAttempt *
mc_saved_attempt_new (const McLevelEntry *entry, McAttempt *attempt)
{
  McSavedAttempt *self = allocate (entry->key);
  const int n_cells = mc_grid_n_cells (entry->level->grid);
  const guint8 *light = mc_attempt_get_light (attempt);
  int n_changes = 0;
  const McPlacement *changes = mc_attempt_get_changes (attempt, &n_changes);

  self->level = mc_level_ref (entry->level);
  self->keeps_level = !entry->in_pack;
  self->grid_hash = g_strdup (entry->grid_hash);
  g_array_append_vals (self->mirrors, changes, n_changes);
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

  for (guint i = 0; i < self->mirrors->len; i++)
    json_array_add_element (mirrors,
                            mc_placement_to_json (g_array_index (self->mirrors, McPlacement, i)));
  json_object_set_string_member (object, "key", self->key);
  json_object_set_string_member (object, "grid", self->grid_hash);
  json_object_set_int_member (object, "moves", self->moves);
  json_object_set_int_member (object, "milliseconds", self->milliseconds);
  json_object_set_array_member (object, "mirrors", mirrors);
  json_object_set_string_member (object, "seen", self->seen);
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
  g_array_set_size (self->mirrors, json_array_get_length (mirrors));
  for (guint i = 0; i < self->mirrors->len; i++)
    if (!mc_placement_from_json (json_array_get_element (mirrors, i),
                                 &g_array_index (self->mirrors, McPlacement, i)))
      return NULL;
  return g_steal_pointer (&self);
}

McAttempt *
mc_saved_attempt_restore (const McSavedAttempt *self, const McLevel *level)
{
  g_autoptr (McAttempt) attempt = mc_attempt_new (level->grid, mc_rules_of_level (level));
  const int n_cells = mc_grid_n_cells (level->grid);
  g_autofree guint8 *seen = g_new (guint8, n_cells);
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (McPlacement));
  McStock left = level->stock;

  if (strlen (self->seen) != (gsize) n_cells)
    return NULL;
  for (int i = 0; i < n_cells; i++)
    seen[i] = self->seen[i] == '1';
  for (guint i = 0; i < self->mirrors->len; i++)
    {
      const McPlacement *piece = &g_array_index (self->mirrors, McPlacement, i);

      g_array_append_vals (pieces, piece, left.counts[mc_stock_kind_of (piece->cell)]-- > 0);
    }

  const McResume resume = { (const McPlacement *) pieces->data, (int) pieces->len, seen,
                            (int) self->moves, self->milliseconds };
  return mc_attempt_resume (attempt, &resume) ? g_steal_pointer (&attempt) : NULL;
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
  g_array_unref (self->mirrors);
  g_free (self->seen);
}

void
mc_saved_attempt_unref (McSavedAttempt *self)
{
  g_atomic_rc_box_release_full (self, clear_saved_attempt);
}
