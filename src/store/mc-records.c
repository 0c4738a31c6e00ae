#include "mc-records.h"
#include "mc-solver.h"

/* Maps each key to a McRecord. Both borrow their strings from the stored value. */
static GHashTable *
table_new (GVariant *stored)
{
  GHashTable *table = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  GVariantIter iter;
  const char *key = NULL;
  McRecord record;

  /* This serializes the value now. If that happened later, it would free the strings. */
  g_variant_get_data (stored);
  g_variant_iter_init (&iter, stored);
  while (g_variant_iter_next (&iter, "{&s(xiii&s)}", &key, &record.milliseconds, &record.moves,
                              &record.mirrors, &record.least_mirrors, &record.grid_hash))
    g_hash_table_insert (table, (gpointer) key, g_memdup2 (&record, sizeof record));
  return table;
}

/* Sorted, so that the same records are always the same value. */
static GVariant *
table_to_variant (GHashTable *table)
{
  g_autoptr (GList) keys = g_list_sort (g_hash_table_get_keys (table), (GCompareFunc) strverscmp);
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{s(xiiis)}"));
  for (const GList *key = keys; key != NULL; key = key->next)
    {
      const McRecord *record = g_hash_table_lookup (table, key->data);

      g_variant_builder_add (&builder, "{s(xiiis)}", key->data, record->milliseconds, record->moves,
                             record->mirrors, record->least_mirrors, record->grid_hash);
    }
  return g_variant_builder_end (&builder);
}

/* The picker looks up every level of a pack, so the table is kept until the value changes. */
static GHashTable *
current_table (McSettings *settings)
{
  GHashTable *table = g_object_get_data (G_OBJECT (settings), "records");

  if (table == NULL)
    {
      g_autoptr (GVariant) stored = g_settings_get_value (mc_settings_values (settings), "records");

      table = table_new (stored);
      g_object_set_data_full (G_OBJECT (settings), "records", table,
                              (GDestroyNotify) g_hash_table_unref);
    }
  return table;
}

const McRecord *
mc_record_find (McSettings *settings, const char *key)
{
  return g_hash_table_lookup (current_table (settings), key);
}

/* A file from version 0.1 may hold the figures of one grid with the hash of another. */
static gboolean
is_possible (const McRecord *record)
{
  return record->mirrors >= record->least_mirrors && record->moves >= record->mirrors;
}

static gboolean
is_of_grid (const McRecord *record, const char *grid_hash)
{
  return record != NULL && g_str_equal (record->grid_hash, grid_hash);
}

const McRecord *
mc_record_find_figures (McSettings *settings, const McLevelEntry *entry)
{
  const McRecord *record = mc_record_find (settings, entry->key);

  return g_str_has_prefix (entry->key, MC_DAILY_KEY_PREFIX)
                 || (is_of_grid (record, entry->grid_hash) && is_possible (record))
             ? record
             : NULL;
}

/* Stores @record under @key. A record there for another grid is moved to a key made of the pack and
 * that grid's hash, in case the grid is restored. */
static void
put (GHashTable *table, const char *key, McRecord record)
{
  const McRecord *old = g_hash_table_lookup (table, key);

  if (old != NULL && !is_of_grid (old, record.grid_hash))
    {
      if (g_str_has_prefix (key, MC_DAILY_KEY_PREFIX))
        return;

      g_autofree char *pack_key = g_path_get_dirname (key);
      g_autofree char *aside = g_strdup_printf ("%s/grid-%s", pack_key, old->grid_hash);
      g_hash_table_insert (table, (gpointer) g_intern_string (aside), g_memdup2 (old, sizeof *old));
    }
  else if (old != NULL)
    {
      McRecord best = { MIN (record.milliseconds, old->milliseconds),
                        MIN (record.moves, old->moves), MIN (record.mirrors, old->mirrors),
                        MAX (record.least_mirrors, old->least_mirrors), record.grid_hash };

      record.least_mirrors = best.least_mirrors;
      if (is_possible (&best))
        record = best;
    }
  g_hash_table_insert (table, (gpointer) key, g_memdup2 (&record, sizeof record));
}

static GVariant *
with_win (GVariant *old, GVariant *win)
{
  g_autoptr (GHashTable) table = table_new (old);
  const char *key = NULL;
  McRecord record;

  g_variant_get (win, "(&sxiii&s)", &key, &record.milliseconds, &record.moves, &record.mirrors,
                 &record.least_mirrors, &record.grid_hash);
  put (table, key, record);
  return table_to_variant (table);
}

/* A value that is shared with a worker is serialized first, for the reason in table_new(). */
static void
change_records (McSettings *settings, McSettingsChange change)
{
  change.key = "records";
  if (change.argument != NULL)
    g_variant_get_data (change.argument);
  mc_settings_change (settings, change);
}

void
mc_record_add (McSettings *settings, const char *key, const McRecord *result, McSavedFunc on_saved,
               gpointer data)
{
  GVariant *win = g_variant_new ("(sxiiis)", key, result->milliseconds, result->moves,
                                 result->mirrors, result->least_mirrors, result->grid_hash);

  change_records (settings, (McSettingsChange){ .apply = with_win, win, FALSE, on_saved, data });
}

static GVariant *
with_least (GVariant *old, GVariant *finding)
{
  g_autoptr (GHashTable) table = table_new (old);
  const char *key = NULL, *grid_hash = NULL;
  int least = 0;

  g_variant_get (finding, "(&s&si)", &key, &grid_hash, &least);

  McRecord *record = g_hash_table_lookup (table, key);
  if (is_of_grid (record, grid_hash))
    record->least_mirrors = least;
  return table_to_variant (table);
}

void
mc_record_set_least (McSettings *settings, const char *key, const char *grid_hash, int least)
{
  change_records (settings, (McSettingsChange){ .apply = with_least,
                                                g_variant_new ("(ssi)", key, grid_hash, least) });
}

/* Removes all moved records before it inserts any, so that two can swap keys. */
static GVariant *
with_moves (GVariant *old, GVariant *moves)
{
  g_autoptr (GHashTable) table = table_new (old);
  g_autofree McRecord *leaving = g_new0 (McRecord, g_variant_n_children (moves));
  const char *from = NULL, *to = NULL, *grid_hash = NULL;

  for (gsize i = 0; i < g_variant_n_children (moves); i++)
    {
      g_variant_get_child (moves, i, "(&s&s&s)", &from, &to, &grid_hash);

      const McRecord *record = g_hash_table_lookup (table, from);
      if (is_of_grid (record, grid_hash))
        {
          leaving[i] = *record;
          g_hash_table_remove (table, from);
        }
    }
  for (gsize i = 0; i < g_variant_n_children (moves); i++)
    {
      g_variant_get_child (moves, i, "(&s&s&s)", &from, &to, &grid_hash);
      if (leaving[i].grid_hash != NULL)
        put (table, to, leaving[i]);
    }
  return table_to_variant (table);
}

/* Returns: (transfer container): the keys that start with @prefix. */
static GPtrArray *
list_keys (McSettings *settings, const char *prefix)
{
  GPtrArray *keys = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer key = NULL;

  g_hash_table_iter_init (&iter, current_table (settings));
  while (g_hash_table_iter_next (&iter, &key, NULL))
    if (g_str_has_prefix (key, prefix))
      g_ptr_array_add (keys, key);
  return keys;
}

void
mc_records_rekey (McSettings *settings, const char *prefix, McRekeyFunc rekey, gpointer data)
{
  g_autoptr (GPtrArray) keys = list_keys (settings, prefix);
  g_autoptr (GPtrArray) moves = g_ptr_array_new ();

  for (guint i = 0; i < keys->len; i++)
    {
      const char *grid_hash = mc_record_find (settings, keys->pdata[i])->grid_hash;
      const char *to = rekey (keys->pdata[i], grid_hash, data);

      if (to != NULL)
        g_ptr_array_add (moves, g_variant_new ("(sss)", keys->pdata[i], to, grid_hash));
    }
  if (moves->len > 0)
    change_records (
        settings,
        (McSettingsChange){ .apply = with_moves,
                            g_variant_new_array (NULL, (GVariant **) moves->pdata, moves->len) });
}

int
mc_records_count (McSettings *settings, const char *key_prefix)
{
  g_autoptr (GPtrArray) keys = list_keys (settings, key_prefix);

  return (int) keys->len;
}

/* Returns: (transfer full): the ids that have records in the pack. */
static GArray *
list_ids (McSettings *settings, const char *pack_key)
{
  g_autofree char *prefix = g_strconcat (pack_key, "/", NULL);
  g_autoptr (GPtrArray) keys = list_keys (settings, prefix);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 id = 0;

  for (guint i = 0; i < keys->len; i++)
    if (g_ascii_string_to_signed ((char *) keys->pdata[i] + strlen (prefix), 10, 1, G_MAXINT32 - 1,
                                  &id, NULL))
      g_array_append_val (ids, id);
  return ids;
}

int
mc_records_count_solved (McSettings *settings, const char *pack_key)
{
  g_autoptr (GArray) ids = list_ids (settings, pack_key);

  return (int) ids->len;
}

int
mc_records_highest_id (McSettings *settings, const char *pack_key)
{
  g_autoptr (GArray) ids = list_ids (settings, pack_key);
  gint64 highest = 0;

  for (guint i = 0; i < ids->len; i++)
    highest = MAX (highest, g_array_index (ids, gint64, i));
  return (int) highest;
}

static GVariant *
emptied (GVariant *old, GVariant *unused)
{
  return g_variant_is_container (old)
             ? g_variant_new_array (g_variant_type_element (g_variant_get_type (old)), NULL, 0)
             : g_variant_new_string ("");
}

void
mc_records_reset (McSettings *settings, McSavedFunc on_saved, gpointer data)
{
  mc_settings_change (settings, (McSettingsChange){ "winning-pieces", emptied, NULL, TRUE,
                                                    .is_written_with_next = TRUE });
  change_records (settings, (McSettingsChange){ .apply = emptied, NULL, TRUE, on_saved, data });
}

int
mc_least_mirrors (const McLevel *level, double timeout)
{
  McSolveOptions options = mc_solve_options_for_level (level->grid, level->stock);

  options.max_solutions = 1;
  options.looks_past_budget = FALSE;
  options.timeout = timeout;

  g_autoptr (McVerdict) verdict = mc_solve (level->grid, &options, NULL);
  return verdict->status == MC_SOLVABLE ? verdict->min_mirrors : MC_LEAST_UNKNOWN;
}
