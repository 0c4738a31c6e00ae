#include "mc-records.h"

#define ENTRY_FORMAT "{&s(xiii&s)}"

/* The picker looks up every level of a pack, so the stored list gets an index. */
typedef struct
{
  GVariant *source; /* owns the strings */
  GHashTable *records;
} Index;

typedef struct
{
  const char *key;
  const McRecord *result;
} Addition;

static gboolean
next_record (GVariantIter *iter, const char **key, McRecord *record)
{
  return g_variant_iter_next (iter, ENTRY_FORMAT, key, &record->milliseconds, &record->moves,
                              &record->mirrors, &record->least_mirrors, &record->grid_hash);
}

static void
free_index (gpointer data)
{
  Index *index = data;

  g_hash_table_unref (index->records);
  g_variant_unref (index->source);
  g_free (index);
}

static GHashTable *
get_index (McSettings *settings)
{
  g_autoptr (GVariant) source = g_settings_get_value (mc_settings_values (settings), "records");
  Index *index = g_object_get_data (G_OBJECT (settings), "record-index");
  GVariantIter iter;
  const char *key = NULL;
  McRecord record;

  /* This serializes the value now. If that happened later, it would free the strings indexed. */
  gconstpointer data = g_variant_get_data (source);
  if (index != NULL && g_variant_get_data (index->source) == data)
    return index->records;

  index = g_new (Index, 1);
  index->source = g_steal_pointer (&source);
  index->records = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_variant_iter_init (&iter, index->source);
  while (next_record (&iter, &key, &record))
    g_hash_table_insert (index->records, (gpointer) key, g_memdup2 (&record, sizeof record));
  g_object_set_data_full (G_OBJECT (settings), "record-index", index, free_index);
  return index->records;
}

const McRecord *
mc_record_find (McSettings *settings, const char *key)
{
  return g_hash_table_lookup (get_index (settings), key);
}

static void
append (GVariantBuilder *builder, const char *key, const McRecord *record)
{
  g_variant_builder_add (builder, "{s(xiiis)}", key, record->milliseconds, record->moves,
                         record->mirrors, record->least_mirrors, record->grid_hash);
}

static void
keep_the_better (McRecord *result, const McRecord *old)
{
  result->milliseconds = MIN (result->milliseconds, old->milliseconds);
  result->moves = MIN (result->moves, old->moves);
  result->mirrors = MIN (result->mirrors, old->mirrors);
  if (result->least_mirrors == MC_LEAST_UNKNOWN && g_str_equal (result->grid_hash, old->grid_hash))
    result->least_mirrors = old->least_mirrors;
}

static GVariant *
with_addition (GVariant *old, gpointer data)
{
  const Addition *addition = data;
  McRecord result = *addition->result, record;
  GVariantBuilder builder;
  GVariantIter iter;
  const char *key = NULL;

  g_variant_builder_init (&builder, g_variant_get_type (old));
  g_variant_iter_init (&iter, old);
  while (next_record (&iter, &key, &record))
    if (g_str_equal (key, addition->key))
      keep_the_better (&result, &record);
    else
      append (&builder, key, &record);
  append (&builder, addition->key, &result);
  return g_variant_builder_end (&builder);
}

gboolean
mc_record_add (McSettings *settings, const char *key, const McRecord *result)
{
  return mc_settings_update (settings, "records", with_addition, &(Addition){ key, result });
}

int
mc_records_count (McSettings *settings, const char *key_prefix)
{
  GHashTableIter iter;
  gpointer key = NULL;
  int count = 0;

  g_hash_table_iter_init (&iter, get_index (settings));
  while (g_hash_table_iter_next (&iter, &key, NULL))
    count += g_str_has_prefix (key, key_prefix);
  return count;
}

int
mc_records_highest_id (McSettings *settings, const char *pack_key)
{
  g_autofree char *prefix = g_strconcat (pack_key, "/", NULL);
  GHashTableIter iter;
  gpointer key = NULL;
  gint64 highest = 0, id = 0;

  g_hash_table_iter_init (&iter, get_index (settings));
  while (g_hash_table_iter_next (&iter, &key, NULL))
    if (g_str_has_prefix (key, prefix)
        && g_ascii_string_to_signed ((char *) key + strlen (prefix), 10, 1, G_MAXINT32 - 1, &id,
                                     NULL))
      highest = MAX (highest, id);
  return (int) highest;
}

static GVariant *
emptied (GVariant *old, gpointer unused)
{
  return g_variant_new_array (g_variant_type_element (g_variant_get_type (old)), NULL, 0);
}

void
mc_records_reset (McSettings *settings)
{
  mc_settings_update (settings, "records", emptied, NULL);
  mc_settings_set (settings, "current-level", g_variant_new_string (""));
}
