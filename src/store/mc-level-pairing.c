#include "mc-level-pairing.h"

typedef enum
{
  BY_GRID = 1,
  BY_ID = 2,
  BY_NAME = 4,
} Traits;

/* Returns: (transfer full) (nullable): NULL if @level lacks one of @traits. */
static char *
describe (const McFingerprint *level, Traits traits)
{
  if ((traits & BY_GRID && *level->grid_hash == '\0') || (traits & BY_ID && level->id == 0))
    return NULL;
  return g_strdup_printf ("%s %d %s", traits & BY_GRID ? level->grid_hash : "",
                          traits & BY_ID ? level->id : 0, traits & BY_NAME ? level->name : "");
}

static void
pair_by (Traits traits, const GPtrArray *levels, const GPtrArray *others, GHashTable *partners,
         GHashTable *taken)
{
  g_autoptr (GHashTable) waiting = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = others->len; i-- > 0;)
    {
      char *key = g_hash_table_contains (taken, others->pdata[i])
                      ? NULL
                      : describe (others->pdata[i], traits);

      if (key != NULL)
        g_hash_table_insert (waiting, key, others->pdata[i]);
    }
  for (guint i = 0; i < levels->len; i++)
    {
      g_autofree char *key = g_hash_table_contains (partners, levels->pdata[i])
                                 ? NULL
                                 : describe (levels->pdata[i], traits);
      gpointer partner = key != NULL ? g_hash_table_lookup (waiting, key) : NULL;

      if (partner != NULL && g_hash_table_add (taken, partner))
        g_hash_table_insert (partners, levels->pdata[i], partner);
    }
}

GHashTable *
mc_pair_levels (const GPtrArray *levels, const GPtrArray *others)
{
  static const Traits rounds[] = { BY_GRID | BY_ID | BY_NAME, BY_GRID | BY_ID, BY_GRID,
                                   BY_ID | BY_NAME,           BY_ID,           BY_NAME };
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  GHashTable *partners = g_hash_table_new (NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rounds); i++)
    pair_by (rounds[i], levels, others, partners, taken);
  return partners;
}
