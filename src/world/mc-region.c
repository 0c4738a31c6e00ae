#include "mc-region.h"

#include "mc-save-json.h"

#define REGION_VERSION 1
#define REGIONS_FOLDER "regions"

McChunkId
mc_region_of (McChunkId id)
{
  return (McChunkId){ id.x - mc_floor_mod (id.x, MC_REGION_SIDE),
                      id.y - mc_floor_mod (id.y, MC_REGION_SIDE) };
}

static char *
region_path (const char *folder, McChunkId id)
{
  g_autofree char *name =
      g_strdup_printf ("%" G_GINT64_FORMAT "_%" G_GINT64_FORMAT ".json",
                       mc_floor_div (id.x, MC_REGION_SIDE), mc_floor_div (id.y, MC_REGION_SIDE));

  return g_build_filename (folder, REGIONS_FOLDER, name, NULL);
}

static gboolean
read_object (JsonObject *object, gpointer data)
{
  GArray *deltas = data;

  return mc_deltas_read (deltas, object) && deltas->len <= MC_REGION_SIDE * MC_REGION_SIDE;
}

static GArray *
read_file (const char *path, GError **error)
{
  GArray *deltas = mc_deltas_new ();

  if (!mc_save_read_json (path, REGION_VERSION, read_object, deltas, error))
    g_array_set_size (deltas, 0);
  return deltas;
}

GArray *
mc_region_read (const char *folder, McChunkId id, GError **error)
{
  g_autofree char *path = region_path (folder, id);

  return read_file (path, error);
}

gboolean
mc_region_update (const char *folder, McChunkId id, const GArray *deltas, GError **error)
{
  g_autofree char *path = region_path (folder, id);
  g_autoptr (JsonObject) object = json_object_new ();
  GError *read_error = NULL;
  g_autoptr (GArray) stored = read_file (path, &read_error);

  if (read_error != NULL)
    {
      g_propagate_error (error, read_error);
      return FALSE;
    }
  for (guint i = 0; i < deltas->len; i++)
    if (mc_chunk_id_equal (mc_region_of (g_array_index (deltas, McDelta, i).id), mc_region_of (id)))
      mc_deltas_merge (stored, &g_array_index (deltas, McDelta, i));
  mc_deltas_write (stored, object);
  return mc_save_write_json (path, REGION_VERSION, object, error);
}

void
mc_region_visit_all (const char *folder, GFunc visit, gpointer data)
{
  g_autofree char *regions = g_build_filename (folder, REGIONS_FOLDER, NULL);
  g_autoptr (GDir) dir = g_dir_open (regions, 0, NULL);

  for (const char *name = NULL; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".json"))
      {
        g_autofree char *path = g_build_filename (regions, name, NULL);
        g_autoptr (GArray) deltas = read_file (path, NULL);

        for (guint i = 0; i < deltas->len; i++)
          visit (&g_array_index (deltas, McDelta, i), data);
      }
}
