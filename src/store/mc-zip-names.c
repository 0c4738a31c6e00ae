#include "mc-zip-names.h"

#include "mc-level-reader.h"
#include "mc-pack-info.h"

#define MAX_NAME_BYTES 240

/* Returns: (transfer full): UTF-8. */
static char *
decode_name (const char *name, const char *code_page)
{
  if (g_utf8_validate (name, -1, NULL))
    return g_utf8_normalize (name, -1, G_NORMALIZE_NFC);

  char *decoded = g_convert (name, -1, "UTF-8", code_page, NULL, NULL, NULL);
  return decoded != NULL ? decoded : g_utf8_make_valid (name, -1);
}

gboolean
mc_zip_name_is_central_european (const char *name)
{
  g_autofree char *western = g_utf8_validate (name, -1, NULL) ? NULL : decode_name (name, "CP437");

  return western != NULL && !g_regex_match_simple ("^[ -~À-ÿ]*$", western, 0, 0);
}

/* Makes @name fit a folder, with room for a number, and keeps its ending. */
static void
make_name_fit (char *name)
{
  const gsize ending = strlen (".txt"), length = strlen (name);

  for (char *at = name; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      *at = '_';
  if (length > MAX_NAME_BYTES)
    memmove (g_utf8_prev_char (name + MAX_NAME_BYTES - ending),
             mc_is_level_file_name (name) ? name + length - ending : "",
             mc_is_level_file_name (name) ? ending + 1 : 1);
}

char *
mc_zip_name_to_path (const char *name, gboolean is_central_european)
{
  g_autofree char *decoded = decode_name (name, is_central_european ? "CP852" : "CP437");
  g_auto (GStrv) parts = g_strsplit_set (decoded, "/\\", -1);
  g_autoptr (GString) path = g_string_new (NULL);

  if (*decoded == '/' || *decoded == '\\')
    return NULL;
  for (GStrv part = parts; *part != NULL; part++)
    {
      if (**part == '\0' || g_str_equal (*part, "."))
        continue;
      if (**part == '.' || g_str_equal (*part, "__MACOSX"))
        return NULL;
      make_name_fit (*part);
      g_string_append_printf (path, "%s%s", path->len > 0 ? "/" : "",
                              g_ascii_strcasecmp (*part, MC_PACK_FILE) == 0 ? MC_PACK_FILE : *part);
    }

  const char *last = basename (path->str);
  return mc_is_level_file_name (last) || g_str_equal (last, MC_PACK_FILE) ? g_strdup (path->str)
                                                                          : NULL;
}
