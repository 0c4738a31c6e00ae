#include "mc-level-reader.h"
#include "mc-libarchive.h"
#include "mc-pack-folder.h"
#include "mc-zip.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

#define BLOCK_BYTES 16384
#define MAX_BYTES ((gint64) MC_ZIP_MAX_MEBIBYTES * 1024 * 1024)
#define MAX_NAME_BYTES 240
#define EMPTY_ZIP_BYTES 22

typedef struct
{
  McLibarchive *lib;
  const char *path;
  struct archive *zip;
  GHashTable *folders; /* a path in the zip, "" for its top, to its McPackFiles */
  GHashTable *files;   /* a path in the zip to its McPackMember */
  int n_entries;
  gint64 n_bytes;
} Reader;

gboolean
mc_path_is_zip (const char *path)
{
  const char *ending = strrchr (path, '.');
  char start[4] = "";

  if (mc_is_level_file_name (basename (path)) || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  if (ending != NULL && g_ascii_strcasecmp (ending, ".zip") == 0)
    return TRUE;

  const int file = open (path, O_RDONLY | O_CLOEXEC);
  const gboolean is_read = file >= 0 && read (file, start, sizeof start) == sizeof start;
  if (file >= 0)
    close (file);
  return is_read && memcmp (start, "PK\3\4", sizeof start) == 0;
}

static gboolean
refuse (const Reader *reader, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (reader->path);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("Cannot read “%s”: %s"), name, cause);
  return FALSE;
}

static gboolean
refuse_damaged (const Reader *reader, GError **error)
{
  return refuse (reader,
                 _ ("The zip is damaged or incomplete. Download it again, or ask for a new copy."),
                 error);
}

static gboolean
count_bytes (Reader *reader, gint64 n_bytes, GError **error)
{
  reader->n_bytes += CLAMP (n_bytes, 0, MAX_BYTES + 1);
  return reader->n_bytes <= MAX_BYTES
         || refuse (reader, _ ("The zip is too large: it unpacks to over 256 MiB."), error);
}

/* Windows writes names in its DOS code page without saying which. The Western one is taken if it
 * gives letters, else the Central European. Returns: (transfer full): UTF-8. */
static char *
decode_name (const char *name)
{
  if (g_utf8_validate (name, -1, NULL))
    return g_utf8_normalize (name, -1, G_NORMALIZE_NFC);

  g_autofree char *western = g_convert (name, -1, "UTF-8", "CP437", NULL, NULL, NULL);
  char *decoded = western != NULL && g_regex_match_simple ("^[ -~À-ÿ]*$", western, 0, 0)
                      ? g_steal_pointer (&western)
                      : g_convert (name, -1, "UTF-8", "CP852", NULL, NULL, NULL);
  return decoded != NULL ? decoded : g_utf8_make_valid (name, -1);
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

/* Returns: (transfer full) (nullable): the entry's path in one spelling, if it may be of a pack. */
static char *
wanted_path (const Reader *reader, struct archive_entry *entry)
{
  g_autofree char *decoded = decode_name (reader->lib->entry_pathname (entry));
  g_auto (GStrv) parts = g_strsplit_set (decoded, "/\\", -1);
  g_autoptr (GString) path = g_string_new (NULL);

  if (reader->lib->entry_filetype (entry) != AE_IFREG || *decoded == '/' || *decoded == '\\')
    return NULL;
  for (GStrv part = parts; *part != NULL; part++)
    {
      if (**part == '\0' || g_str_equal (*part, "."))
        continue;
      if (**part == '.' || g_str_equal (*part, "__MACOSX"))
        return NULL;
      make_name_fit (*part);
      g_string_append_printf (path, "%s%s", path->len > 0 ? "/" : "", *part);
    }

  const char *name = basename (path->str);
  return mc_is_level_file_name (name) || g_str_equal (name, MC_PACK_FILE) ? g_strdup (path->str)
                                                                          : NULL;
}

static gboolean
check_entry (Reader *reader, struct archive_entry *entry, GError **error)
{
  if (++reader->n_entries > MC_ZIP_MAX_ENTRIES)
    return refuse (reader, _ ("The zip is too large: it has over 20,000 entries."), error);
  if (reader->lib->entry_is_encrypted (entry))
    return refuse (reader, _ ("The zip is encrypted. Ask for one without a password."), error);
  return count_bytes (reader, reader->lib->entry_size (entry), error);
}

/* A browser numbers a second download, as in "ponds (1).zip". Returns: (transfer full) */
static char *
name_from_zip (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GRegex) ending =
      g_regex_new ("(\\.mirrorcave| ?\\(\\d\\d?\\))*(\\.zip)?$", G_REGEX_CASELESS, 0, NULL);

  return g_regex_replace_literal (ending, name, -1, 0, "", 0, NULL);
}

static void
add_file (Reader *reader, const char *path, McPackMember *file)
{
  g_autofree char *folder = g_strndup (path, MAX (basename (path) - path - 1, 0));
  McPackFiles *pack = g_hash_table_lookup (reader->folders, folder);

  if (pack == NULL)
    {
      g_autofree char *name =
          *folder != '\0' ? g_path_get_basename (folder) : name_from_zip (reader->path);

      pack = mc_pack_files_new (name);
      g_hash_table_insert (reader->folders, g_steal_pointer (&folder), pack);
    }
  mc_pack_files_add (pack, file);
  g_hash_table_insert (reader->files, g_strdup (path), file);
}

/* The bytes are counted again, since a header may understate them. */
static gboolean
unpack_entry (Reader *reader, struct archive_entry *entry, GError **error)
{
  g_autofree char *path = wanted_path (reader, entry);
  g_autoptr (GString) bytes = g_string_new (NULL);
  char block[BLOCK_BYTES];
  gssize got = 0;

  if (path == NULL)
    return TRUE;
  while (bytes->len <= MC_LEVEL_MAX_BYTES
         && (got = reader->lib->read_data (reader->zip, block, sizeof block)) > 0)
    g_string_append_len (bytes, block, got);
  if (got < 0)
    return refuse_damaged (reader, error);

  const McPackMember *namesake = g_hash_table_lookup (reader->files, path);
  g_autofree char *shown = g_build_filename (reader->path, path, NULL);
  if (namesake == NULL)
    add_file (reader, path,
              mc_pack_member_new (basename (path), shown, g_memdup2 (bytes->str, bytes->len + 1),
                                  bytes->len));
  else if (namesake->length != bytes->len || memcmp (namesake->bytes, bytes->str, bytes->len) != 0)
    {
      g_autofree char *cause =
          g_strdup_printf (_ ("The zip holds two different files called “%s”."), path);

      return refuse (reader, cause, error);
    }
  return count_bytes (reader, (gint64) bytes->len, error);
}

static gboolean
visit_entries (Reader *reader, gboolean (*visit) (Reader *, struct archive_entry *, GError **),
               GError **error)
{
  struct archive_entry *entry = NULL;
  gboolean goes_on = TRUE;

  reader->n_bytes = 0;
  reader->zip = reader->lib->read_new ();
  reader->lib->read_support_format_zip_seekable (reader->zip);

  int status = reader->lib->read_open_filename (reader->zip, reader->path, BLOCK_BYTES);
  while (goes_on && status >= ARCHIVE_WARN
         && (status = reader->lib->read_next_header (reader->zip, &entry)) != ARCHIVE_EOF)
    goes_on = status >= ARCHIVE_WARN && reader->lib->entry_pathname (entry) != NULL
                  ? visit (reader, entry, error)
                  : refuse_damaged (reader, error);
  reader->lib->read_free (reader->zip);
  return goes_on && (status == ARCHIVE_EOF || refuse_damaged (reader, error));
}

/* A README.txt beside the pack's folder must not win, nor a folder of drafts inside it. */
static int
rate_folder (const char *folder, const McPackFiles *pack)
{
  const int depth_limit = G_MAXUINT16;
  gboolean has_level = FALSE;
  int depth = *folder != '\0';

  for (const char *at = folder; *at != '\0'; at++)
    depth += *at == '/';
  for (guint i = 0; !has_level && i < pack->levels->len; i++)
    {
      g_autoptr (McLevel) level = mc_pack_member_parse (pack->levels->pdata[i], NULL);

      has_level = level != NULL;
    }
  return pack->levels->len == 0
             ? 0
             : (2 * has_level + (pack->pack_file != NULL) + 1) * depth_limit - depth;
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return mc_compare_file_names ((*(McPackMember *const *) a)->name,
                                (*(McPackMember *const *) b)->name);
}

static McPackFiles *
take_pack (Reader *reader, GError **error)
{
  g_autofree char *best = NULL;
  gpointer folder = NULL, pack = NULL;
  int best_rating = 0, n_best = 0;
  GHashTableIter iter;

  g_hash_table_iter_init (&iter, reader->folders);
  while (g_hash_table_iter_next (&iter, &folder, &pack))
    {
      const int rating = rate_folder (folder, pack);

      n_best = rating > best_rating ? 1 : n_best + (rating == best_rating);
      if (rating > best_rating)
        {
          g_free (best);
          best = g_strdup (folder);
          best_rating = rating;
        }
    }
  if (best == NULL || n_best > 1)
    {
      refuse (reader,
              best == NULL
                  ? _ ("The zip holds no level files. Their names end in “.txt”.")
                  : _ ("The zip holds several packs. Unpack it, and open one folder at a time."),
              error);
      return NULL;
    }
  g_hash_table_steal_extended (reader->folders, best, &folder, &pack);
  g_free (folder);
  g_ptr_array_sort (((McPackFiles *) pack)->levels, compare_files);
  return pack;
}

McPackFiles *
mc_zip_read (const char *path, GError **error)
{
  g_autoptr (McLibarchive) lib = mc_libarchive_begin (error);
  g_autoptr (GHashTable) folders =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) mc_pack_files_free);
  g_autoptr (GHashTable) files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = { lib, path, NULL, folders, files };
  struct stat status;

  if (lib == NULL || (access (path, R_OK) != 0 && !refuse (&reader, g_strerror (errno), error)))
    return NULL;
  /* libarchive would call it damaged. */
  if (stat (path, &status) == 0 && status.st_size == EMPTY_ZIP_BYTES)
    return take_pack (&reader, error);
  return visit_entries (&reader, check_entry, error) && visit_entries (&reader, unpack_entry, error)
             ? take_pack (&reader, error)
             : NULL;
}
