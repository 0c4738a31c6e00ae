#include "mc-level-files.h"

#include "mc-draft.h"
#include "mc-file.h"
#include "mc-header.h"
#include "mc-level-reader.h"
#include "mc-paths.h"
#include "mc-repair.h"
#include "mc-save.h"
#include "mc-user-packs.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

gboolean
mc_level_files_is_user_pack (const char *folder)
{
  g_autofree char *packs = mc_path (MC_FOLDER_USER_PACKS, NULL);
  g_autofree char *parent = g_path_get_dirname (folder);

  return g_str_equal (packs, parent);
}

static gboolean
is_taken (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

gboolean
mc_level_files_is_pack (const char *folder)
{
  g_autofree char *pack_file = g_build_filename (folder, MC_PACK_FILE, NULL);

  return mc_level_files_is_user_pack (folder) || is_taken (pack_file);
}

static char *
stem_of (const char *text)
{
  g_autofree char *name = mc_header_get (text, MC_KEY_NAME);

  return mc_slug (name != NULL ? name : "", "level");
}

char *
mc_level_files_file_name (const char *text, const char *ending)
{
  g_autofree char *stem = stem_of (text);

  return g_strconcat (stem, ".", ending, NULL);
}

char *
mc_level_files_free_variant (const char *path)
{
  const char *ending = strrchr (path, '.');
  char *variant = g_strdup (path);

  for (int number = 2; is_taken (variant); number++)
    {
      g_free (variant);
      variant = g_strdup_printf ("%.*s-%d%s", (int) (ending - path), path, number, ending);
    }
  return variant;
}

char *
mc_level_files_free_path (const char *folder, const char *text)
{
  g_autofree char *name = mc_level_files_file_name (text, "txt");
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return mc_level_files_free_variant (path);
}

gboolean
mc_level_files_is_named_after (const char *path, const char *text)
{
  g_autofree char *stem = stem_of (text);
  g_autofree char *pattern = g_strconcat ("/(\\d+[-_ ])?", stem, "(-\\d+)?\\.txt$", NULL);

  return g_regex_match_simple (pattern, path, G_REGEX_RAW, 0);
}

/* Returns: (transfer full): such as "03-", by which people sort their files. */
static char *
number_in_front (const char *path, const char *text)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *stem = stem_of (text);
  const gsize n_digits = strspn (name, "0123456789");
  const gboolean has_one = n_digits > 0 && strspn (name + n_digits, "-_ ") > 0;

  return g_strndup (name, has_one && !g_str_has_prefix (name, stem) ? n_digits + 1 : 0);
}

/* To @wanted, or to a free variant of that. */
static char *
move_file (const char *path, const char *wanted, GError **error)
{
  if (g_str_equal (wanted, path))
    return g_strdup (path);

  g_autofree char *moved = mc_level_files_free_variant (wanted);
  g_autoptr (GFile) from = g_file_new_for_path (path), to = g_file_new_for_path (moved);
  return g_file_move (from, to, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error)
             ? g_steal_pointer (&moved)
             : NULL;
}

char *
mc_level_files_follow_name (const char *path, const char *old_text, const char *text,
                            GError **error)
{
  g_autofree char *old_stem = stem_of (old_text), *stem = stem_of (text);

  if (g_str_equal (old_stem, stem) && mc_level_files_is_named_after (path, text))
    return g_strdup (path);

  /* The names of the files decide which of two levels with one id is played. */
  g_autofree char *rival = mc_pack_find_rival (path, mc_level_files_id_of (text));
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *prefix = number_in_front (path, old_text);
  g_autofree char *wanted = g_strdup_printf ("%s/%s%s.txt", folder, prefix, stem);
  return move_file (path, rival != NULL ? path : wanted, error);
}

char *
mc_level_files_rename (const char *path, const char *name, const char *new_path, GError **error)
{
  g_autoptr (McDraft) old = mc_draft_load (path, error);
  g_autofree char *text =
      old != NULL ? mc_header_set (mc_draft_get_text (old), MC_KEY_NAME, name) : NULL;

  if (text == NULL || !mc_save_text (path, text, -1, error))
    return NULL;
  return new_path != NULL ? move_file (path, new_path, error)
                          : mc_level_files_follow_name (path, mc_draft_get_text (old), text, error);
}

GBytes *
mc_level_files_read (const char *path, GError **error)
{
  gsize length = 0;
  char *text = mc_file_read (path, MC_LEVEL_MAX_BYTES, &length, error);

  return text != NULL ? g_bytes_new_take (text, length) : NULL;
}

gboolean
mc_level_files_remove (const char *path, gboolean uses_trash, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_access (folder, W_OK) != 0 || (!uses_trash && g_unlink (path) != 0))
    {
      const int number = errno;
      g_autofree char *name = g_filename_display_basename (path);

      g_set_error (error, G_IO_ERROR, g_io_error_from_errno (number),
                   /* Translators: the name of a file, then the cause. */
                   _ ("Cannot remove “%s”: %s"), name, g_strerror (number));
      return FALSE;
    }
  if (!uses_trash || g_file_trash (file, NULL, NULL))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       _ ("No trash is available for this folder."));
  return FALSE;
}

char *
mc_level_files_add_author (const char *folder, const char *text)
{
  g_autoptr (McPackInfo) info = mc_pack_info_load (folder, NULL);
  g_autofree char *own = mc_header_get (text, mc_text_key (MC_TEXT_AUTHOR));

  return own == NULL && info->author != NULL
             ? mc_header_set (text, mc_text_key (MC_TEXT_AUTHOR), info->author)
             : g_strdup (text);
}

char *
mc_level_files_start_text (const char *folder, const char *text, int id)
{
  g_autofree char *start =
      text != NULL ? mc_header_set_number (text, MC_KEY_ID, id) : mc_repair ("", id);

  return mc_level_files_add_author (folder, start);
}

gboolean
mc_level_files_is_blank (const char *text)
{
  g_autofree char *blank = mc_repair ("", mc_level_files_id_of (text));
  g_autofree char *anonymous = mc_header_set (text, mc_text_key (MC_TEXT_AUTHOR), "");

  return g_str_equal (anonymous, blank);
}

int
mc_level_files_id_of (const char *text)
{
  return mc_header_get_number (text, MC_KEY_ID, G_MAXINT, 0);
}

int
mc_level_files_next_id (const char *folder, McSettings *settings)
{
  return settings != NULL && mc_level_files_is_user_pack (folder)
             ? mc_user_pack_next_id (folder, settings)
             : mc_pack_folder_next_id (folder);
}

char *
mc_level_files_describe_rival (const char *rival, int id)
{
  g_autofree char *name = g_filename_display_basename (rival);

  return g_strdup_printf (_ ("The id %d is already used by “%s”."), id, name);
}

gboolean
mc_level_files_check_id (const char *path, int id, GError **error)
{
  g_autoptr (McLevel) old = mc_level_load_or_explain (path, NULL);
  /* If the file has that id already, the pack stays as it is, even if it repeats the id. */
  g_autofree char *rival = old != NULL && old->id == id ? NULL : mc_pack_find_rival (path, id);
  g_autofree char *message = rival != NULL ? mc_level_files_describe_rival (rival, id) : NULL;

  if (rival != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, message);
  return rival == NULL;
}
