#include "mc-pack-ids.h"

#include "mc-file-writer.h"
#include "mc-file.h"
#include "mc-level-reader.h"
#include "mc-lines.h"
#include "mc-pack-folder.h"
#include "mc-records.h"
#include "mc-save.h"

#define COUNTER_KEY "NextId"
#define GROUP_LINE "^[ \\t]*\\[[ \\t]*" MC_PACK_GROUP "[ \\t]*\\][ \\t]*"

/* The group up to the counter's value, which is the match. */
#define COUNTER_PATTERN                                                                            \
  GROUP_LINE "(?s:(?!^[ \\t]*\\[).)*?^[ \\t]*" COUNTER_KEY "[ \\t]*=[ \\t]*\\K[^\\r\\n]*"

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

/* The file is searched as bytes, since GKeyFile would not write it back as it was.
 * Returns: (transfer full) */
static GMatchInfo *
search (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (
      pattern, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF, 0, NULL);
  GMatchInfo *match = NULL;

  g_regex_match (regex, text, 0, &match);
  return match;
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

/* Returns: (transfer full) (nullable): empty if there is no such file, and NULL if it is damaged.
 */
static char *
read_sound_pack_file (const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    return g_strdup ("");

  gsize length = 0;
  g_autofree char *text = mc_file_read (path, MC_LEVEL_MAX_BYTES, &length, NULL);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  if (text == NULL || strlen (text) != length
      || !g_key_file_load_from_data (keys, mc_lines_begin (text).next, (gsize) -1, 0, NULL))
    return NULL;
  return g_steal_pointer (&text);
}

/* Returns: (transfer full) */
static char *
with_counter (const char *text, int next)
{
  const char *body = mc_lines_begin (text).next;
  const char *ending = strstr (body, "\r\n") != NULL ? "\r\n" : "\n";
  g_autoptr (GMatchInfo) counter = search (COUNTER_PATTERN, body);
  g_autoptr (GMatchInfo) group = search (GROUP_LINE, body);
  int start = 0, end = 0;

  if (g_match_info_matches (counter) && g_match_info_fetch_pos (counter, 0, &start, &end))
    return g_strdup_printf ("%.*s%d%s", (int) (body - text) + start, text, next, body + end);
  if (g_match_info_matches (group) && g_match_info_fetch_pos (group, 0, NULL, &end))
    return g_strdup_printf ("%.*s%s" COUNTER_KEY "=%d%s", (int) (body - text) + end, text, ending,
                            next, body + end);
  return g_strdup_printf ("%s%s[" MC_PACK_GROUP "]%s" COUNTER_KEY "=%d%s", text,
                          *body != '\0' ? ending : "", ending, next, ending);
}

void
mc_pack_advance_counter (const char *folder, int id, int next)
{
  g_autofree char *path = g_build_filename (folder, MC_PACK_FILE, NULL);
  g_autofree char *text = read_sound_pack_file (path);
  g_autofree char *counted = text != NULL ? with_counter (text, mc_id_after (next, id)) : NULL;

  if (g_strcmp0 (counted, text) != 0)
    mc_save_text (path, counted, -1, NULL);
}
