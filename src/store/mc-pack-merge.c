#include "mc-pack-merge.h"

#include "mc-lines.h"
#include "mc-pack-lines.h"

typedef struct
{
  GHashTable *values; /* of the pack's group, by normalized key */
  GString *rest;      /* the other groups */
} Parts;

static void
clear_parts (Parts *parts)
{
  g_hash_table_unref (parts->values);
  g_string_free (parts->rest, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parts, clear_parts)

static void
append_line (GString *text, McSpan line)
{
  g_string_append_c (g_string_append_len (text, line.start, mc_span_length (line)), '\n');
}

static Parts
split (const char *text)
{
  const Parts parts = { g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                        g_string_new (NULL) };

  for (McPackLine line = mc_pack_lines_begin (text); mc_pack_lines_next (&line);)
    if (line.group != MC_PACK_GROUP_PACK && line.kind == MC_PACK_LINE_GROUP)
      append_line (g_string_append_c (parts.rest, '\n'), line.whole);
    else if (line.group != MC_PACK_GROUP_PACK && mc_span_length (line.whole) > 0)
      append_line (parts.rest, line.whole);
    else if (line.kind == MC_PACK_LINE_KEY)
      g_hash_table_insert (parts.values, mc_key_normalize (line.key), mc_span_dup (line.value));
  return parts;
}

static const char *
choose_value (const char *key, const Parts *base, const Parts *users, const Parts *authors)
{
  const char *own = g_hash_table_lookup (users->values, key);
  const char *offered = g_hash_table_lookup (authors->values, key);

  return g_strcmp0 (own, g_hash_table_lookup (base->values, key)) == 0 ? offered : own;
}

char *
mc_pack_merge_keys (const McPackInfo *base, const McPackInfo *users, const McPackInfo *authors)
{
  const char *const texts[] = { users->text, authors->text };
  g_auto (Parts) old = split (base->text), own = split (users->text),
                 offered = split (authors->text);
  g_autoptr (GHashTable) done = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GString *merged = g_string_new ("[" MC_PACK_GROUP "]\n");

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    for (McPackLine line = mc_pack_lines_begin (texts[i]); mc_pack_lines_next (&line);)
      if (line.group == MC_PACK_GROUP_PACK && line.kind == MC_PACK_LINE_KEY)
        {
          char *key = mc_key_normalize (line.key);
          const char *value = choose_value (key, &old, &own, &offered);

          if (g_hash_table_add (done, key) && value != NULL)
            g_string_append_printf (merged, "%.*s=%s\n", mc_span_length (line.key), line.key.start,
                                    value);
        }
      else if (i == 0 && line.group == MC_PACK_GROUP_PACK && line.kind != MC_PACK_LINE_GROUP
               && mc_span_length (line.key) > 0)
        append_line (merged, line.whole);
  g_string_append (merged, (g_string_equal (own.rest, old.rest) ? offered : own).rest->str);
  return g_string_free (merged, FALSE);
}

/* Appends the ids of @other from @start on, up to the next one that is in @known. */
static void
append_run (GArray *order, const GArray *other, guint start, GHashTable *known)
{
  for (guint i = start;
       i < other->len && g_hash_table_add (known, GINT_TO_POINTER (g_array_index (other, int, i)));
       i++)
    g_array_append_val (order, g_array_index (other, int, i));
}

GArray *
mc_pack_merge_orders (const GArray *leading, const GArray *other)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) run_after = g_hash_table_new (NULL, NULL);
  GArray *order = g_array_new (FALSE, FALSE, sizeof (int));
  guint last_run = 0;

  for (guint i = 0; i < leading->len; i++)
    g_hash_table_add (known, GINT_TO_POINTER (g_array_index (leading, int, i)));
  for (guint i = 0; i < other->len; i++)
    if (g_hash_table_contains (known, GINT_TO_POINTER (g_array_index (other, int, i))))
      {
        last_run = i + 1;
        g_hash_table_insert (run_after, GINT_TO_POINTER (g_array_index (other, int, i)),
                             GUINT_TO_POINTER (last_run));
      }
  if (last_run > 0)
    append_run (order, other, 0, known);
  for (guint i = 0; i < leading->len; i++)
    {
      const int id = g_array_index (leading, int, i);
      const guint run = GPOINTER_TO_UINT (g_hash_table_lookup (run_after, GINT_TO_POINTER (id)));

      g_array_append_val (order, id);
      if (run > 0 && run != last_run)
        append_run (order, other, run, known);
    }
  append_run (order, other, last_run, known);
  return order;
}
