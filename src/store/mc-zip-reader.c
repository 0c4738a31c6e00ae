#include "mc-level-reader.h"
#include "mc-libarchive.h"
#include "mc-pack-folder.h"
#include "mc-zip-directory.h"
#include "mc-zip-names.h"
#include "mc-zip.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define BLOCK_BYTES 16384
#define MAX_BYTES ((gint64) MC_ZIP_MAX_MEBIBYTES * 1024 * 1024)

typedef struct
{
  McLibarchive *lib;
  const char *path;
  GHashTable *folders; /* a path in the zip, "" for its top, to its McPackFiles */
  GHashTable *files;   /* a path in the zip to its McPackMember */
  const char *bytes;
  gsize length;
  struct archive *zip;
  gboolean is_central_european;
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
check_entry (Reader *reader, struct archive_entry *entry, GError **error)
{
  if (++reader->n_entries > MC_ZIP_MAX_ENTRIES)
    return refuse (reader, _ ("The zip is too large: it has over 20,000 entries."), error);
  if (reader->lib->entry_is_encrypted (entry))
    return refuse (reader, _ ("The zip is encrypted. Ask for one without a password."), error);
  reader->is_central_european |=
      mc_zip_name_is_central_european (reader->lib->entry_pathname (entry));
  reader->n_bytes += CLAMP (reader->lib->entry_size (entry), 0, MAX_BYTES + 1);
  return reader->n_bytes <= MAX_BYTES
         || refuse (reader, _ ("The zip is too large: it unpacks to over 256 MiB."), error);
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

/* Reads no more of a file than shows that it is too large for a level. */
static gboolean
read_entry (Reader *reader, struct archive_entry *entry, GString *bytes, GError **error)
{
  char block[BLOCK_BYTES];
  gssize got = 0;

  while (bytes->len <= MC_LEVEL_MAX_BYTES
         && (got = reader->lib->read_data (reader->zip, block, sizeof block)) > 0)
    g_string_append_len (bytes, block, got);

  const char *cause = got < 0 ? reader->lib->error_string (reader->zip) : NULL;
  if (cause != NULL && g_str_has_prefix (cause, "Unsupported"))
    return refuse (reader,
                   _ ("The zip is compressed in an unusual way. Unpack it, and open its folder."),
                   error);
  return (got >= 0 && (gint64) bytes->len <= reader->lib->entry_size (entry))
         || refuse_damaged (reader, error);
}

static gboolean
unpack_entry (Reader *reader, struct archive_entry *entry, GError **error)
{
  const mode_t type = reader->lib->entry_filetype (entry);
  g_autofree char *path =
      mc_zip_name_to_path (reader->lib->entry_pathname (entry), reader->is_central_european);
  g_autoptr (GString) bytes = g_string_new (NULL);

  if (path == NULL || type == AE_IFLNK || type == AE_IFDIR)
    return TRUE;
  if (!read_entry (reader, entry, bytes, error))
    return FALSE;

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
  return TRUE;
}

static gboolean
visit_entries (Reader *reader, gboolean (*visit) (Reader *, struct archive_entry *, GError **),
               GError **error)
{
  struct archive_entry *entry = NULL;
  gboolean goes_on = TRUE;

  reader->zip = reader->lib->read_new ();
  reader->lib->read_support_format_zip_seekable (reader->zip);

  int status = reader->lib->read_open_memory (reader->zip, reader->bytes, reader->length);
  while (goes_on && status >= ARCHIVE_WARN
         && (status = reader->lib->read_next_header (reader->zip, &entry)) != ARCHIVE_EOF)
    goes_on = status >= ARCHIVE_WARN && reader->lib->entry_pathname (entry) != NULL
                  ? visit (reader, entry, error)
                  : refuse_damaged (reader, error);
  reader->lib->read_free (reader->zip);
  return goes_on && (status == ARCHIVE_EOF || refuse_damaged (reader, error));
}

static gboolean
has_level (const McPackFiles *pack)
{
  for (guint i = 0; i < pack->levels->len; i++)
    {
      g_autoptr (McLevel) level = mc_pack_member_parse (pack->levels->pdata[i], NULL);

      if (level != NULL)
        return TRUE;
    }
  return FALSE;
}

/* A README.txt beside the pack's folder must not win, nor a folder of drafts inside it. */
static int
rate_folder (const char *folder, const McPackFiles *pack)
{
  const int worth = 2 * has_level (pack) + (pack->pack_file != NULL) + 1;

  return pack->levels->len > 0 ? worth * G_MAXUINT16 - (int) strlen (folder) : 0;
}

/* Whether the levels in @folder would be overlooked by taking those in @chosen. */
static gboolean
is_second_pack (gpointer folder, gpointer pack, gpointer chosen)
{
  g_autofree char *inside = g_strconcat (chosen, "/", NULL);

  return *(char *) chosen != '\0' && !g_str_equal (folder, chosen)
         && !g_str_has_prefix (folder, inside) && has_level (pack);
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
  gpointer best = NULL, folder = NULL, pack = NULL;
  int best_rating = 0;
  GHashTableIter iter;

  g_hash_table_iter_init (&iter, reader->folders);
  while (g_hash_table_iter_next (&iter, &folder, &pack))
    {
      const int rating = rate_folder (folder, pack);

      if (rating > best_rating)
        {
          best = folder;
          best_rating = rating;
        }
    }
  if (best == NULL || g_hash_table_find (reader->folders, is_second_pack, best) != NULL)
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
  Reader reader = { lib, path, folders, files };

  if (lib == NULL || (access (path, R_OK) != 0 && !refuse (&reader, g_strerror (errno), error)))
    return NULL;

  g_autoptr (GMappedFile) mapped = g_mapped_file_new (path, FALSE, error);
  if (mapped == NULL)
    return NULL;
  reader.bytes = g_mapped_file_get_contents (mapped);
  reader.length = mc_zip_directory_check (reader.bytes, g_mapped_file_get_length (mapped));
  if (reader.length == 0)
    {
      refuse_damaged (&reader, error);
      return NULL;
    }
  /* libarchive would call an empty zip damaged. */
  if (reader.length == MC_ZIP_END_BYTES)
    return take_pack (&reader, error);
  return visit_entries (&reader, check_entry, error) && visit_entries (&reader, unpack_entry, error)
             ? take_pack (&reader, error)
             : NULL;
}
