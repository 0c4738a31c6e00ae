#include "mc-pack-ids.h"

#include "mc-file.h"
#include "mc-level-reader.h"
#include "mc-lines.h"
#include "mc-pack-folder.h"

int
mc_level_file_id (const char *path)
{
  g_autofree char *bytes = mc_file_read (path, MC_LEVEL_MAX_BYTES, NULL, NULL);
  g_autofree char *text = g_utf8_make_valid (bytes != NULL ? bytes : "", -1);
  McLine line;
  const gint64 id =
      mc_lines_find_field (text, "id", &line) ? g_ascii_strtoll (line.value.start, NULL, 10) : 0;

  /* The highest id has no next one, and is no reason to give up counting. */
  return id > 0 && id < G_MAXINT32 ? (int) id : 0;
}

int
mc_pack_folder_next_id (const char *folder)
{
  g_auto (GStrv) paths = mc_pack_folder_list (folder, NULL);
  int highest = 0;

  for (int i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      const int id = mc_level_file_id (paths[i]);

      highest = MAX (highest, id);
    }
  return highest + 1;
}
