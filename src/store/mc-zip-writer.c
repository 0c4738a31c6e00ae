#include "mc-file-writer.h"
#include "mc-libarchive.h"
#include "mc-zip.h"

#include <glib/gi18n.h>

static la_ssize_t
append (struct archive *zip, void *output, const void *bytes, size_t length)
{
  g_byte_array_append (output, bytes, length);
  return (la_ssize_t) length;
}

/* An entry has no time and no owner, which would differ from one export to the next. */
static gboolean
add_file (McLibarchive *lib, struct archive *zip, const char *folder, const McPackMember *file)
{
  g_autofree char *name = g_filename_display_name (file->name);
  g_autofree char *path = g_strconcat (folder, "/", g_strdelimit (name, "\\", '_'), NULL);
  struct archive_entry *entry = lib->entry_new ();

  lib->entry_set_pathname (entry, path);
  lib->entry_set_mode (entry, AE_IFREG | 0644);
  lib->entry_set_size (entry, (la_int64_t) file->length);

  const gboolean is_added =
      lib->write_header (zip, entry) >= ARCHIVE_WARN
      && lib->write_data (zip, file->bytes, file->length) == (la_ssize_t) file->length;
  lib->entry_free (entry);
  return is_added;
}

static gboolean
compress (McLibarchive *lib, const char *name, const GPtrArray *files, GByteArray *output)
{
  /* Whoever reads the zip would ignore a hidden folder. */
  g_autofree char *folder = g_filename_display_name (name + strspn (name, "."));
  struct archive *zip = lib->write_new ();
  gboolean is_fine = lib->write_set_format_zip (zip) == ARCHIVE_OK
                     && lib->write_set_bytes_per_block (zip, 0) == ARCHIVE_OK
                     && lib->write_open (zip, output, NULL, append, NULL) == ARCHIVE_OK;

  g_strdelimit (folder, "\\", '_');
  for (guint i = 0; is_fine && i < files->len; i++)
    is_fine = add_file (lib, zip, *folder != '\0' ? folder : "pack", files->pdata[i]);
  is_fine = is_fine && lib->write_close (zip) == ARCHIVE_OK;
  lib->write_free (zip);
  return is_fine;
}

/* Nothing is written that the game would then refuse to read. */
static gboolean
check_files (const GPtrArray *files, const char *path, GError **error)
{
  gsize n_bytes = 0;

  for (guint i = 0; i < files->len; i++)
    {
      const McPackMember *file = files->pdata[i];

      if (file->error != NULL)
        return mc_file_report_unwritten (path, file->error->code, file->error->message, error);
      if (mc_file_is_same (file->path, path))
        return mc_file_report_unwritten (path, G_IO_ERROR_EXISTS, _ ("It is a file of the pack."),
                                         error);
      n_bytes += file->length;
    }
  return (files->len <= MC_ZIP_MAX_ENTRIES && n_bytes <= (gsize) MC_ZIP_MAX_MEBIBYTES << 20)
         || mc_file_report_unwritten (path, G_IO_ERROR_MESSAGE_TOO_LARGE,
                                      _ ("A zip may hold at most 20,000 files and 256 MiB."),
                                      error);
}

gboolean
mc_zip_write (const char *folder, const char *path, GError **error)
{
  g_autoptr (McPackFiles) pack = mc_pack_files_read_folder (folder, error);
  g_autoptr (McLibarchive) lib = pack != NULL ? mc_libarchive_begin (error) : NULL;
  g_autoptr (GByteArray) output = g_byte_array_new ();

  if (lib == NULL)
    return FALSE;
  if (pack->levels->len == 0)
    return mc_file_report_unwritten (path, G_IO_ERROR_NOT_FOUND, _ ("The pack has no levels yet."),
                                     error);

  GPtrArray *files = pack->levels;
  if (pack->pack_file != NULL)
    g_ptr_array_insert (files, 0, g_steal_pointer (&pack->pack_file));
  return check_files (files, path, error)
         && (compress (lib, pack->name, files, output) || mc_file_report_errno (path, error))
         && mc_file_write (path, output->data, output->len, error);
}
