#include "mc-pack-ids.h"

#include "mc-file-writer.h"
#include "mc-file.h"
#include "mc-level-reader.h"
#include "mc-lines.h"
#include "mc-pack-folder.h"
#include "mc-pack-text.h"
#include "mc-records.h"
#include "mc-save.h"

/* Ids near the end of the range are ignored, since no id could follow them. */
#define MAX_COUNTED_ID (G_MAXINT32 - 1000000)

int
mc_level_text_id (const char *bytes)
{
  g_autofree char *text = g_utf8_make_valid (bytes, -1);
  McLine line;
  const gint64 id =
      mc_lines_find_field (text, "id", &line) ? g_ascii_strtoll (line.value.start, NULL, 10) : 0;

  return id > 0 && id <= G_MAXINT32 ? (int) id : 0;
}

int
mc_level_file_id (const char *path)
{
  g_autofree char *bytes = mc_file_read (path, MC_LEVEL_MAX_BYTES, NULL, NULL);

  return bytes != NULL ? mc_level_text_id (bytes) : 0;
}

char *
mc_level_text_with_id (const char *text, int id)
{
  McLine line;

  if (!g_utf8_validate (text, -1, NULL) || !mc_lines_find_field (text, "id", &line))
    return NULL;
  return g_strdup_printf ("%.*s%d%s", (int) (line.value.start - text), text, id, line.value.end);
}

char *
mc_pack_find_rival (const char *path, int id)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_auto (GStrv) paths = id > 0 ? mc_pack_folder_list (folder, NULL) : NULL;

  for (int i = 0; paths != NULL && paths[i] != NULL; i++)
    if (mc_level_file_id (paths[i]) == id && !mc_file_is_same (paths[i], path))
      return g_strdup (paths[i]);
  return NULL;
}

int
mc_id_after (int next, gint64 id)
{
  return id >= next && id <= MAX_COUNTED_ID ? (int) id + 1 : next;
}

/* The order and the chapters may still name levels that have been deleted. */
static int
next_id_in_pack_file (const char *folder)
{
  g_autoptr (McPackInfo) info = mc_pack_info_load (folder, NULL);
  int next = mc_id_after (1, info->next_id - 1);

  for (guint i = 0; i < info->order->len; i++)
    next = mc_id_after (next, g_array_index (info->order, int, i));
  for (guint i = 0; i < info->chapters->len; i++)
    next = mc_id_after (next, g_array_index (info->chapters, McChapterInfo, i).first_id);
  return next;
}

int
mc_pack_folder_next_id (const char *folder)
{
  g_auto (GStrv) paths = mc_pack_folder_list (folder, NULL);
  int next = next_id_in_pack_file (folder);

  for (int i = 0; paths != NULL && paths[i] != NULL; i++)
    next = mc_id_after (next, mc_level_file_id (paths[i]));
  return next;
}

int
mc_pack_folder_number (const char *folder, int id)
{
  g_autoptr (McPackInfo) info = mc_pack_info_load (folder, NULL);
  g_autoptr (GHashTable) earlier = g_hash_table_new (NULL, NULL);
  g_auto (GStrv) paths =
      mc_pack_info_number (info, 0, 0) > 0 ? mc_pack_folder_list (folder, NULL) : NULL;

  for (int i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      g_autoptr (McLevel) level = mc_level_load_or_explain (paths[i], NULL);

      if (level != NULL && mc_pack_info_compare (info, level->id, id) < 0)
        g_hash_table_add (earlier, GINT_TO_POINTER (level->id));
    }
  return mc_pack_info_number (info, id, (int) g_hash_table_size (earlier));
}

int
mc_user_pack_next_id (const char *folder, McSettings *settings)
{
  g_autofree char *key = mc_pack_folder_key (folder);

  return mc_id_after (mc_pack_folder_next_id (folder), mc_records_highest_id (settings, key));
}

void
mc_pack_advance_counter (const char *folder, int id, int next)
{
  g_autofree char *path = g_build_filename (folder, MC_PACK_FILE, NULL);
  gsize length = 0;
  g_autofree char *old = g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)
                             ? mc_file_read (path, MC_LEVEL_MAX_BYTES, &length, NULL)
                             : g_strdup ("");

  if (old == NULL || length > MC_LEVEL_MAX_BYTES || strlen (old) != length)
    return;

  /* Any bytes come back from Latin-1 as they were. */
  const char *encoding = g_utf8_validate (old, -1, NULL) ? "UTF-8" : "ISO-8859-1";
  g_autofree char *decoded = g_convert (old, -1, "UTF-8", encoding, NULL, NULL, NULL);
  g_autoptr (GString) text = g_string_new (decoded);
  mc_pack_text_set_number (text, MC_PACK_ITSELF, "NextId", mc_id_after (next, id));

  g_autofree char *counted = g_convert (text->str, -1, encoding, "UTF-8", NULL, NULL, NULL);
  if (counted != NULL && !g_str_equal (counted, old))
    mc_save_text (path, counted, -1, NULL);
}
