#include "mc-pack-identity.h"

#include "mc-pack-folder.h"
#include "mc-records.h"

#define IDS_KEY "pack-ids"

/* All are tables of strings, by a pack's key unless they say otherwise. */
typedef struct
{
  GHashTable *known;     /* the Id whose progress is stored there */
  GHashTable *present;   /* the Id in the folder, or NULL */
  GHashTable *heirs;     /* by Id: the key of a folder with it, and a new one if there is any */
  GHashTable *moves;     /* where the progress goes */
  GStringChunk *strings; /* owns them all */
} Identities;

static char *
keep (const Identities *self, const char *text)
{
  return text != NULL ? g_string_chunk_insert_const (self->strings, text) : NULL;
}

static gboolean
is_new (const Identities *self, const char *key)
{
  return g_hash_table_lookup (self->known, key) != g_hash_table_lookup (self->present, key);
}

static void
survey (const Identities *self, GVariant *stored, GStrv folders)
{
  const char *known_key = NULL, *known_id = NULL;
  GVariantIter iter;

  g_variant_iter_init (&iter, stored);
  while (g_variant_iter_next (&iter, "{&s&s}", &known_key, &known_id))
    g_hash_table_insert (self->known, keep (self, known_key), keep (self, known_id));
  for (GStrv folder = folders; *folder != NULL; folder++)
    {
      g_autoptr (McPackInfo) info = mc_pack_info_load (*folder, NULL);
      g_autofree char *key = mc_pack_folder_key (*folder);

      g_hash_table_insert (self->present, keep (self, key), keep (self, info->id));
      if (info->id != NULL
          && (!g_hash_table_contains (self->heirs, info->id) || is_new (self, key)))
        g_hash_table_insert (self->heirs, keep (self, info->id), keep (self, key));
    }
}

/* Returns: (nullable): where the progress of @id must go, which is under @key. */
static const char *
find_new_home (const Identities *self, const char *key, const char *id)
{
  const char *heir = g_hash_table_lookup (self->heirs, id);
  const char *successor = g_hash_table_lookup (self->present, key);

  if (successor == id)
    return NULL;
  /* A folder that is still there has only lost its Id, unless that turns up in a new place. */
  if (heir != NULL
      && (!g_hash_table_contains (self->present, key) || successor != NULL || is_new (self, heir)))
    return heir;
  if (successor == NULL)
    return NULL;

  /* Another pack has taken the name, so the progress waits where no folder can. */
  g_autofree char *escaped = g_uri_escape_string (id, NULL, FALSE);
  g_autofree char *waiting = g_strconcat ("absent/", escaped, NULL);
  return keep (self, waiting);
}

static const char *
move_key (const char *key, const char *grid_hash, gpointer data)
{
  const Identities *self = data;
  g_autofree char *pack_key = g_path_get_dirname (key);
  const char *home = g_hash_table_lookup (self->moves, pack_key);
  g_autofree char *moved = home != NULL ? g_strconcat (home, key + strlen (pack_key), NULL) : NULL;

  return keep (self, moved);
}

static void
move_progress (Identities *self, McSettings *settings, McAttemptStore *attempts)
{
  static const char *const pointers[] = { "current-level", "interrupted-level" };

  mc_records_rekey (settings, "", move_key, self);
  mc_attempt_store_rekey (attempts, "", move_key, self);
  for (gsize i = 0; i < G_N_ELEMENTS (pointers); i++)
    {
      g_autofree char *key = g_settings_get_string (mc_settings_values (settings), pointers[i]);
      const char *moved = move_key (key, NULL, self);

      if (moved != NULL)
        mc_settings_set (settings, pointers[i], g_variant_new_string (moved));
    }
}

/* A name stays on the list after its folder has gone, since a level that is still being played
 * stores its win there. */
static GVariant *
list_ids (const Identities *self)
{
  g_autoptr (GTree) sorted = g_tree_new ((GCompareFunc) strcmp);
  gpointer key = NULL, id = NULL;
  GVariantBuilder builder;
  GHashTableIter iter;

  g_hash_table_iter_init (&iter, self->known);
  while (g_hash_table_iter_next (&iter, &key, &id))
    {
      g_tree_insert (sorted, key, id);
      if (g_hash_table_contains (self->moves, key))
        g_tree_insert (sorted, g_hash_table_lookup (self->moves, key), id);
    }
  g_hash_table_iter_init (&iter, self->present);
  while (g_hash_table_iter_next (&iter, &key, &id))
    g_tree_insert (sorted, key, id);
  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{ss}"));
  for (GTreeNode *node = g_tree_node_first (sorted); node != NULL; node = g_tree_node_next (node))
    if (g_tree_node_value (node) != NULL)
      g_variant_builder_add (&builder, "{ss}", g_tree_node_key (node), g_tree_node_value (node));
  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

void
mc_pack_identity_follow (GStrv folders, McSettings *settings, McAttemptStore *attempts)
{
  g_autoptr (GVariant) stored = g_settings_get_value (mc_settings_values (settings), IDS_KEY);
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal),
                         present = g_hash_table_new_similar (known),
                         heirs = g_hash_table_new_similar (known),
                         moves = g_hash_table_new_similar (known);
  g_autoptr (GStringChunk) strings = g_string_chunk_new (1024);
  Identities self = { known, present, heirs, moves, strings };
  gpointer key = NULL, id = NULL;
  GHashTableIter iter;

  survey (&self, stored, folders);
  g_hash_table_iter_init (&iter, known);
  while (g_hash_table_iter_next (&iter, &key, &id))
    {
      const char *home = find_new_home (&self, key, id);

      if (home != NULL)
        g_hash_table_insert (moves, key, (gpointer) home);
    }
  if (g_hash_table_size (moves) > 0)
    move_progress (&self, settings, attempts);

  g_autoptr (GVariant) ids = list_ids (&self);
  if (!g_variant_equal (ids, stored))
    mc_settings_set (settings, IDS_KEY, ids);
}
