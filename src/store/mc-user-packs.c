#include "mc-user-packs.h"

#include "mc-file.h"
#include "mc-level-reader.h"
#include "mc-lines.h"
#include "mc-paths.h"
#include "mc-save.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define DEFAULT_PACK "my-levels"
#define PACK_FILE "pack.ini"
#define PACK_GROUP "Pack"
#define MAX_SLUG_LENGTH 40

char *
mc_user_pack_default (void)
{
  return mc_path (MC_FOLDER_USER_PACKS, DEFAULT_PACK);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strverscmp (*(const char *const *) a, *(const char *const *) b);
}

static GStrv
list_matching (const char *folder, gboolean (*matches) (const char *name, const char *path),
               GError **error)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, error);

  if (entries == NULL)
    return NULL;

  GPtrArray *paths = g_ptr_array_new ();
  for (const char *name = NULL; (name = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (matches (name, path))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  g_ptr_array_sort (paths, compare_paths);
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

static gboolean
is_pack (const char *name, const char *path)
{
  return *name != '.' && g_file_test (path, G_FILE_TEST_IS_DIR);
}

static gboolean
is_level (const char *name, const char *path)
{
  return mc_is_level_file_name (name);
}

GStrv
mc_pack_folders_in (const char *parent)
{
  GStrv packs = list_matching (parent, is_pack, NULL);

  return packs != NULL ? packs : g_new0 (char *, 1);
}

GStrv
mc_user_pack_list (void)
{
  g_autofree char *folder = mc_path (MC_FOLDER_USER_PACKS, NULL);

  return mc_pack_folders_in (folder);
}

GStrv
mc_pack_folder_list (const char *folder, GError **error)
{
  return list_matching (folder, is_level, error);
}

static char *
free_folder_called (const char *name)
{
  char *folder = mc_path (MC_FOLDER_USER_PACKS, name);

  for (int number = 2; g_file_test (folder, G_FILE_TEST_EXISTS); number++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s-%d", name, number);

      g_free (folder);
      folder = mc_path (MC_FOLDER_USER_PACKS, numbered);
    }
  return folder;
}

char *
mc_slug (const char *title, const char *fallback)
{
  g_autofree char *ascii = g_str_to_ascii (title, "C");
  GString *name = g_string_new (NULL);

  for (const char *at = ascii; *at != '\0' && name->len < MAX_SLUG_LENGTH; at++)
    if (g_ascii_isalnum (*at))
      g_string_append_printf (name, "%s%c", name->len > 0 && !g_ascii_isalnum (at[-1]) ? "-" : "",
                              g_ascii_tolower (*at));
  if (name->len == 0)
    g_string_append (name, fallback);
  return g_string_free (name, FALSE);
}

char *
mc_user_pack_create (const char *title, GError **error)
{
  g_autofree char *name = mc_slug (title, "pack");
  g_autofree char *folder = free_folder_called (name);
  g_autofree char *path = g_build_filename (folder, PACK_FILE, NULL);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  g_key_file_set_string (keys, PACK_GROUP, "Title", title);

  g_autofree char *text = g_key_file_to_data (keys, NULL, NULL);
  return mc_save_text (path, text, -1, error) ? g_steal_pointer (&folder) : NULL;
}

static gboolean
belongs_to_pack (const char *name, const char *path)
{
  return (mc_is_level_file_name (name) || g_str_equal (name, PACK_FILE))
         && !g_file_test (path, G_FILE_TEST_IS_DIR);
}

static gboolean
copy_into (const char *source, const char *folder, GError **error)
{
  gsize length = 0;
  g_autofree char *text = mc_file_read (source, MC_LEVEL_MAX_BYTES, &length, error);
  g_autofree char *name = g_path_get_basename (source);
  g_autofree char *copy = g_build_filename (folder, name, NULL);

  return text != NULL && mc_save_text (copy, text, (gssize) length, error);
}

static void
remove_copies (const char *folder)
{
  g_auto (GStrv) copies = list_matching (folder, belongs_to_pack, NULL);

  for (int i = 0; copies != NULL && copies[i] != NULL; i++)
    g_unlink (copies[i]);
  g_rmdir (folder);
}

char *
mc_user_pack_install (const char *source, GError **error)
{
  g_auto (GStrv) levels = mc_pack_folder_list (source, error);
  g_auto (GStrv) files = levels != NULL ? list_matching (source, belongs_to_pack, error) : NULL;
  g_autofree char *name = g_path_get_basename (source);
  g_autofree char *shown = g_filename_display_name (name);

  if (files == NULL)
    return NULL;
  if (levels[0] == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("The folder “%s” holds no level files."), shown);
      return NULL;
    }

  const char *visible_name = name + strspn (name, ".");
  g_autofree char *folder = free_folder_called (*visible_name != '\0' ? visible_name : "pack");
  for (int i = 0; files[i] != NULL; i++)
    if (!copy_into (files[i], folder, error))
      {
        remove_copies (folder);
        return NULL;
      }
  return g_steal_pointer (&folder);
}

/* People type the group and the key in any case, and some editors add a BOM. */
static char *
read_title (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, PACK_FILE, NULL);
  g_autofree char *text = mc_file_read (path, MC_LEVEL_MAX_BYTES, NULL, NULL);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  if (text == NULL
      || !g_key_file_load_from_data (keys, mc_lines_begin (text).next, (gsize) -1,
                                     G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
    return NULL;

  g_autofree char *group = g_key_file_get_start_group (keys);
  g_auto (GStrv) names = group != NULL ? g_key_file_get_keys (keys, group, NULL, NULL) : NULL;
  for (int i = 0; names != NULL && names[i] != NULL; i++)
    if (g_ascii_strcasecmp (names[i], "title") == 0)
      return g_key_file_get_locale_string (keys, group, names[i], NULL, NULL);
  return NULL;
}

char *
mc_pack_folder_title (const char *folder)
{
  g_autofree char *title = read_title (folder);
  g_autofree char *default_pack = mc_user_pack_default ();

  if (title != NULL && *g_strstrip (title) != '\0')
    return g_strdup (g_dpgettext2 (GETTEXT_PACKAGE, "pack", title));
  return g_str_equal (folder, default_pack) ? g_strdup (_ ("My Levels"))
                                            : g_filename_display_basename (folder);
}

int
mc_level_file_id (const char *path)
{
  g_autofree char *bytes = mc_file_read (path, MC_LEVEL_MAX_BYTES, NULL, NULL);
  g_autofree char *text = g_utf8_make_valid (bytes != NULL ? bytes : "", -1);

  for (McLine line = mc_lines_begin (text); mc_lines_next (&line);)
    if (line.kind == MC_LINE_FIELD && mc_span_length (line.key) == 2
        && g_ascii_strncasecmp (line.key.start, "id", 2) == 0)
      {
        const gint64 id = g_ascii_strtoll (line.value.start, NULL, 10);

        /* The highest id has no next one, and is no reason to give up counting. */
        return id > 0 && id < G_MAXINT32 ? (int) id : 0;
      }
  return 0;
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
