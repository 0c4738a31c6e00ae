#include "mc-sector.h"

#include "mc-save-json.h"
#include "mc-trouble.h"

#define SECTOR_VERSION 2
#define SECTORS_FOLDER "regions" /* as the first format named it */

McChunkId
mc_sector_of (McChunkId id)
{
  return (McChunkId){ id.x - mc_floor_mod (id.x, MC_SECTOR_SIDE),
                      id.y - mc_floor_mod (id.y, MC_SECTOR_SIDE) };
}

static char *
sector_path (const char *folder, McChunkId id)
{
  g_autofree char *name =
      g_strdup_printf ("%" G_GINT64_FORMAT "_%" G_GINT64_FORMAT ".json",
                       mc_floor_div (id.x, MC_SECTOR_SIDE), mc_floor_div (id.y, MC_SECTOR_SIDE));

  return g_build_filename (folder, SECTORS_FOLDER, name, NULL);
}

static gboolean
read_object (JsonObject *object, gpointer data)
{
  GArray *deltas = data;

  return mc_deltas_read (deltas, object) && deltas->len <= MC_SECTOR_SIDE * MC_SECTOR_SIDE;
}

static GArray *
read_file (const char *path, GError **error)
{
  GArray *deltas = mc_deltas_new ();

  if (!mc_save_read_json (path, SECTOR_VERSION, read_object, deltas, error))
    g_array_set_size (deltas, 0);
  return deltas;
}

GArray *
mc_sector_read (const char *folder, McChunkId id, GError **error)
{
  g_autofree char *path = sector_path (folder, id);

  return read_file (path, error);
}

gboolean
mc_sector_update (const char *folder, McChunkId id, const GArray *deltas, GError **error)
{
  g_autofree char *path = sector_path (folder, id);
  g_autoptr (JsonObject) object = json_object_new ();
  GError *read_error = NULL;
  g_autoptr (GArray) stored = read_file (path, &read_error);

  if (read_error != NULL)
    {
      g_propagate_error (error, read_error);
      return FALSE;
    }
  for (guint i = 0; i < deltas->len; i++)
    if (mc_chunk_id_equal (mc_sector_of (g_array_index (deltas, McDelta, i).id), mc_sector_of (id)))
      mc_deltas_merge (stored, &g_array_index (deltas, McDelta, i));
  mc_deltas_write (stored, object);
  return mc_save_write_json (path, SECTOR_VERSION, object, error);
}

void
mc_sector_visit_all (const char *folder, GFunc visit, gpointer data)
{
  g_autofree char *sectors = g_build_filename (folder, SECTORS_FOLDER, NULL);
  g_autoptr (GDir) dir = g_dir_open (sectors, 0, NULL);

  for (const char *name = NULL; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".json"))
      {
        g_autofree char *path = g_build_filename (sectors, name, NULL);
        g_autoptr (GError) error = NULL;
        g_autoptr (GArray) deltas = read_file (path, &error);

        /* One that stays is reported when its chunks are needed. */
        if (!mc_save_file_must_stay (error))
          mc_trouble_report (error);
        for (guint i = 0; i < deltas->len; i++)
          visit (&g_array_index (deltas, McDelta, i), data);
      }
}
