#include "mc-pack-receipt.h"

#include "mc-pack-ids.h"
#include "mc-save-json.h"
#include "mc-trouble.h"

#include <glib/gstdio.h>

#define FORMAT_VERSION 1
#define SECONDS_BETWEEN_COPIES 2

static void
free_fingerprint (gpointer data)
{
  McFingerprint *self = data;

  g_free (self->name);
  g_free (self->title);
  g_free (self->checksum);
  g_free (self->grid_hash);
  g_free (self);
}

static McFingerprint *
add_fingerprint (GPtrArray *levels, const char *name, const char *checksum, const char *grid_hash,
                 int id)
{
  const McFingerprint level = { g_strdup (name), g_strdup (checksum), g_strdup (grid_hash), id };

  g_ptr_array_add (levels, g_memdup2 (&level, sizeof level));
  return levels->pdata[levels->len - 1];
}

GPtrArray *
mc_fingerprints_new (const McPackFiles *files)
{
  GPtrArray *levels = g_ptr_array_new_with_free_func (free_fingerprint);

  for (guint i = 0; i < files->levels->len; i++)
    {
      const McPackMember *file = files->levels->pdata[i];

      if (!mc_pack_member_is_whole (file))
        continue;

      g_autoptr (McLevel) level = mc_pack_member_parse (file, NULL);
      g_autofree char *grid_hash = level != NULL ? mc_grid_hash (level->grid, level->stock) : NULL;
      g_autofree char *checksum =
          g_compute_checksum_for_string (G_CHECKSUM_SHA256, file->bytes, (gssize) file->length);
      McFingerprint *added =
          add_fingerprint (levels, file->name, checksum, level != NULL ? grid_hash : "",
                           level != NULL ? level->id : mc_level_text_id (file->bytes));

      added->file = file;
      added->title = level != NULL ? g_strdup (mc_level_get_text (level, MC_TEXT_NAME))
                                   : g_filename_display_name (file->name);
    }
  return levels;
}

/* A file's name may be any bytes, which JSON cannot hold. */
static void
set_name (JsonObject *object, const char *name)
{
  g_autofree char *escaped = g_uri_escape_string (name, " ", TRUE);

  json_object_set_string_member (object, "name", escaped);
}

static char *
dup_name (JsonObject *object)
{
  return g_uri_unescape_string (mc_json_get_string (object, "name"), NULL);
}

McPackMember *
mc_receipt_write (const McPackFiles *files, const GPtrArray *levels)
{
  g_autoptr (McPackInfo) info = mc_pack_files_parse_info (files, NULL);
  JsonObject *object = json_object_new ();
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);
  JsonArray *list = json_array_new ();

  json_node_take_object (root, object);
  json_object_set_int_member (object, "version", FORMAT_VERSION);
  set_name (object, files->name);
  json_object_set_string_member (object, "pack", info->text);
  json_object_set_array_member (object, "levels", list);
  for (guint i = 0; i < levels->len; i++)
    {
      const McFingerprint *level = levels->pdata[i];
      JsonObject *item = json_object_new ();

      set_name (item, level->name);
      json_object_set_string_member (item, "sha256", level->checksum);
      json_object_set_string_member (item, "grid", level->grid_hash);
      json_object_set_int_member (item, "id", level->id);
      json_array_add_object_element (list, item);
    }

  char *text = json_to_string (root, FALSE);
  return mc_pack_member_new (MC_RECEIPT_FILE, NULL, text, strlen (text));
}

static gboolean
read_level (JsonNode *node, GPtrArray *levels)
{
  if (!JSON_NODE_HOLDS_OBJECT (node))
    return FALSE;

  JsonObject *item = json_node_get_object (node);
  g_autofree char *name = dup_name (item);
  const char *checksum = mc_json_get_string (item, "sha256");
  const char *grid_hash = mc_json_get_string (item, "grid");
  gint64 id = 0;

  return name != NULL && checksum != NULL && grid_hash != NULL
         && mc_json_get_int (item, "id", 0, G_MAXINT32, &id)
         && add_fingerprint (levels, name, checksum, grid_hash, (int) id) != NULL;
}

static gboolean
read_object (JsonObject *object, gpointer data)
{
  McReceipt *self = data;
  JsonArray *list = mc_json_get_array (object, "levels");
  const char *text = mc_json_get_string (object, "pack");

  self->name = dup_name (object);
  if (self->name == NULL || list == NULL || text == NULL)
    return FALSE;
  self->info = mc_pack_info_parse (text, -1, NULL);
  for (guint i = 0; i < json_array_get_length (list); i++)
    if (!read_level (json_array_get_element (list, i), self->levels))
      return FALSE;
  return TRUE;
}

static McReceipt *
receipt_new (void)
{
  McReceipt *self = g_new0 (McReceipt, 1);

  self->levels = g_ptr_array_new_with_free_func (free_fingerprint);
  return self;
}

McReceipt *
mc_receipt_read (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, MC_RECEIPT_FILE, NULL);
  g_autoptr (McReceipt) self = receipt_new ();
  g_autoptr (GError) failure = NULL;

  if (mc_save_read_json (path, FORMAT_VERSION, read_object, self, &failure))
    return g_steal_pointer (&self);
  if (mc_save_file_must_stay (failure))
    g_propagate_error (error, g_steal_pointer (&failure));
  else
    mc_trouble_report (failure);
  return NULL;
}

static gint64
time_of (const McPackMember *file)
{
  GStatBuf status;

  return g_stat (file->path, &status) == 0 ? status.st_mtime : G_MAXINT32;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

/* Returns: when the copying ended, or G_MININT64 if most files were written one by one. */
static gint64
find_end_of_copying (const GPtrArray *levels)
{
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (gint64));
  guint n = 1;

  for (guint i = 0; i < levels->len; i++)
    g_array_append_vals (sorted, &(gint64){ time_of (((McFingerprint *) levels->pdata[i])->file) },
                         1);
  g_array_sort (sorted, compare_times);

  const gint64 *times = (gint64 *) (gpointer) sorted->data;
  while (n < sorted->len && times[n] - times[n - 1] <= SECONDS_BETWEEN_COPIES)
    n++;
  return sorted->len > 0 && 2 * n >= sorted->len ? times[n - 1] : G_MININT64;
}

McReceipt *
mc_receipt_guess (const McPackFiles *files, const GPtrArray *levels)
{
  McReceipt *self = receipt_new ();
  const gint64 end = find_end_of_copying (levels);
  int highest_id = end == G_MININT64 ? G_MAXINT32 : 0;

  self->name = g_strdup (files->name);
  self->info =
      files->pack_file != NULL && time_of (files->pack_file) <= end + SECONDS_BETWEEN_COPIES
          ? mc_pack_files_parse_info (files, NULL)
          : mc_pack_info_parse ("", 0, NULL);
  for (guint i = 0; i < levels->len; i++)
    if (time_of (((McFingerprint *) levels->pdata[i])->file) <= end)
      highest_id = MAX (highest_id, ((McFingerprint *) levels->pdata[i])->id);
  for (guint i = 0; i < levels->len; i++)
    {
      const McFingerprint *level = levels->pdata[i];

      /* The user may have taken a higher id for a new level, and the author for another. */
      add_fingerprint (self->levels, level->name,
                       time_of (level->file) <= end ? level->checksum : "", level->grid_hash,
                       level->id <= highest_id ? level->id : 0);
    }
  return self;
}

void
mc_receipt_free (McReceipt *self)
{
  g_clear_pointer (&self->info, mc_pack_info_unref);
  g_ptr_array_unref (self->levels);
  g_free (self->name);
  g_free (self);
}
