#include "mc-pack-offer.h"

#include "mc-level-reader.h"
#include "mc-pack-folder.h"
#include "mc-pack-writer.h"
#include "mc-paths.h"
#include "mc-user-packs.h"
#include "mc-zip.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

gboolean
mc_path_is_pack (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_DIR) || mc_path_is_zip (path)
         || g_str_equal (basename (path), MC_PACK_FILE);
}

/* Unpacking a zip often puts the pack's folder into another. Returns: (transfer full) (nullable):
 * the one subfolder of @folder with level files. */
static char *
find_inner_folder (const char *folder)
{
  g_auto (GStrv) subfolders = mc_pack_folders_in (folder);
  const char *found = NULL;

  for (GStrv subfolder = subfolders; *subfolder != NULL; subfolder++)
    {
      g_auto (GStrv) levels = mc_pack_folder_list (*subfolder, NULL);

      if (levels == NULL || *levels == NULL)
        continue;
      if (found != NULL)
        return NULL;
      found = *subfolder;
    }
  return g_strdup (found);
}

/* Whether @file is a README.txt or the like, which would show as a broken level. */
static gboolean
is_note (const McPackMember *file)
{
  g_autofree char *name = g_filename_display_name (file->name);
  g_autofree char *slug = mc_slug (name, "");

  return file->bytes != NULL && mc_level_text_id (file->bytes) == 0
         && g_regex_match_simple (
             "^(read-?me|licen[cs]e|copying|credits|change(s|log)|(pre)?cti-?(me|mne|si))\\b", slug,
             0, 0);
}

/* @files is nullable. Returns: @files */
static McPackFiles *
without_notes (McPackFiles *files)
{
  for (guint i = files != NULL ? files->levels->len : 0; i-- > 0;)
    if (is_note (files->levels->pdata[i]))
      g_ptr_array_remove_index (files->levels, i);
  return files;
}

static McPackFiles *
read_files (const char *path, GError **error)
{
  const gboolean is_zip = mc_path_is_zip (path);
  g_autoptr (McPackFiles) files =
      without_notes (is_zip ? mc_zip_read (path, error) : mc_pack_files_read_folder (path, error));

  if (files == NULL || files->levels->len > 0)
    return g_steal_pointer (&files);
  if (is_zip)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("The zip holds no level files. Their names end in “.txt”."));
      return NULL;
    }

  g_autofree char *inner = find_inner_folder (path);
  g_autofree char *shown = g_filename_display_name (files->name);
  if (inner != NULL)
    return without_notes (mc_pack_files_read_folder (inner, error));
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The folder “%s” holds no level files."),
               shown);
  return NULL;
}

/* Returns: (transfer none): what its folder is to be called. */
static const char *
folder_name (const McPackFiles *files)
{
  const char *visible = files->name + strspn (files->name, "./");

  if (mc_is_default_pack_name (visible))
    return mc_received_levels_name ();
  return *visible != '\0' ? visible : "pack";
}

static void
list_entries (McPackOffer *self)
{
  g_autoptr (GHashTable) name_by_id = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->files->levels->len; i++)
    {
      const McPackMember *file = self->files->levels->pdata[i];
      g_autoptr (GError) error = file->error != NULL ? g_error_copy (file->error) : NULL;
      g_autoptr (McLevel) level =
          error == NULL
              ? mc_level_parse_bytes_or_explain (file->bytes, (gssize) file->length, &error)
              : NULL;
      const char *rival =
          level != NULL ? g_hash_table_lookup (name_by_id, GINT_TO_POINTER (level->id)) : NULL;

      if (level == NULL)
        g_ptr_array_add (self->broken, mc_level_entry_new_broken (file->path, error->message));
      else if (rival != NULL)
        g_ptr_array_add (self->broken, mc_level_entry_new_repeated (file->path, level->id, rival));
      else
        {
          g_hash_table_insert (name_by_id, GINT_TO_POINTER (level->id), file->name);
          g_ptr_array_add (self->levels, mc_level_entry_new (level, NULL));
        }
    }
  mc_level_entries_sort (self->levels, self->info);
  for (guint i = 0; i < self->levels->len; i++)
    {
      McLevelEntry *entry = self->levels->pdata[i];

      entry->number = mc_pack_info_number (self->info, entry->level->id, (int) i);
    }
}

/* A Mac stores an accent apart from its letter. */
static gboolean
is_same_name (const char *name, const char *other)
{
  g_autofree char *first = g_filename_display_name (name),
                  *second = g_filename_display_name (other);
  g_autofree char *composed = g_utf8_normalize (first, -1, G_NORMALIZE_NFC);
  g_autofree char *other_composed = g_utf8_normalize (second, -1, G_NORMALIZE_NFC);

  return g_str_equal (composed, other_composed);
}

/* A link leads to a folder that the user works in, and that is not ours to replace. */
static gboolean
is_same_pack (const McPackOffer *self, const char *folder)
{
  if (g_str_equal (basename (folder), MC_DEFAULT_PACK)
      || g_file_test (folder, G_FILE_TEST_IS_SYMLINK))
    return FALSE;

  g_autoptr (McPackInfo) present = mc_pack_info_load (folder, NULL);
  g_autoptr (McReceipt) receipt = mc_receipt_read (folder, NULL);
  /* The editor gives an Id to a pack that came without. */
  const char *id = (receipt != NULL ? receipt->info : present)->id;

  if (self->info->id != NULL
      && (g_strcmp0 (self->info->id, id) == 0 || g_strcmp0 (self->info->id, present->id) == 0))
    return TRUE;
  return id == NULL
         && (is_same_name (self->files->name, basename (folder))
             || (receipt != NULL && is_same_name (self->files->name, receipt->name)));
}

/* Of two folders, the one that was installed goes before the designer's own, and then the one that
 * is more like the offer. */
static gboolean
fits_better (const McPackUpdate *update, const McPackUpdate *other)
{
  if (update->has_receipt != other->has_receipt)
    return update->has_receipt;
  if (update->shares_a_level != other->shares_a_level)
    return update->shares_a_level;
  return update->written->len < other->written->len;
}

static gboolean
find_installed (McPackOffer *self, GError **error)
{
  g_autofree char *packs = mc_path (MC_FOLDER_USER_PACKS, NULL);
  g_auto (GStrv) folders = mc_pack_folders_in (packs);

  for (GStrv folder = folders; *folder != NULL; folder++)
    {
      if (!is_same_pack (self, *folder))
        continue;

      g_autoptr (McPackUpdate) update =
          mc_pack_update_plan (*folder, self->files, self->fingerprints, error);
      if (update == NULL)
        return FALSE;
      if (self->update == NULL || fits_better (update, self->update))
        {
          g_clear_pointer (&self->update, mc_pack_update_free);
          self->update = g_steal_pointer (&update);
        }
    }
  return TRUE;
}

McPackOffer *
mc_pack_offer_read (const char *path, GError **error)
{
  McPackFiles *files = read_files (path, error);

  if (files == NULL)
    return NULL;

  g_autoptr (McPackOffer) self = g_new0 (McPackOffer, 1);
  self->files = files;
  self->info = mc_pack_files_parse_info (files, NULL);

  g_autofree char *title = mc_pack_info_title (self->info, folder_name (files));
  self->title = g_strdup (mc_is_default_pack_name (title) ? mc_received_levels_name () : title);
  self->fingerprints = mc_fingerprints_new (files);
  self->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) mc_level_entry_unref);
  self->broken = g_ptr_array_new_with_free_func ((GDestroyNotify) mc_level_entry_unref);
  list_entries (self);
  if (files->pack_file != NULL && files->pack_file->error != NULL)
    {
      g_propagate_error (error, g_error_copy (files->pack_file->error));
      return NULL;
    }
  return find_installed (self, error) ? g_steal_pointer (&self) : NULL;
}

void
mc_pack_offer_free (McPackOffer *self)
{
  g_clear_pointer (&self->update, mc_pack_update_free);
  g_ptr_array_unref (self->fingerprints);
  g_ptr_array_unref (self->broken);
  g_ptr_array_unref (self->levels);
  mc_pack_info_unref (self->info);
  mc_pack_files_free (self->files);
  g_free (self->title);
  g_free (self);
}

gboolean
mc_pack_offer_is_doubtful (const McPackOffer *self)
{
  const McPackUpdate *update = self->update;

  return (self->info->id == NULL && !update->shares_a_level)
         || (!update->has_receipt
             && update->titles[MC_LEVEL_KEPT]->len + update->titles[MC_LEVEL_CONTESTED]->len > 0);
}

char *
mc_pack_offer_install (const McPackOffer *self, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_autoptr (McPackMember) receipt = mc_receipt_write (self->files, self->fingerprints);

  for (guint i = 0; i < self->fingerprints->len; i++)
    g_ptr_array_add (files, (gpointer) ((McFingerprint *) self->fingerprints->pdata[i])->file);
  if (self->files->pack_file != NULL && mc_pack_member_is_whole (self->files->pack_file))
    g_ptr_array_add (files, self->files->pack_file);
  g_ptr_array_add (files, receipt);
  return mc_pack_writer_create (folder_name (self->files), files, error);
}

const char *
mc_pack_backup_name (void)
{
  /* Translators: a folder's name. */
  return _ ("Before the Update");
}

/* It is planned again, since the user may have saved a level while the question was open. */
char *
mc_pack_offer_update (const McPackOffer *self, GError **error)
{
  g_autoptr (McPackUpdate) update =
      mc_pack_update_plan (self->update->folder, self->files, self->fingerprints, error);

  if (update == NULL)
    return NULL;

  return mc_pack_writer_change (
             update->folder, update->written, update->dropped,
             mc_pack_update_needs_backup (update) ? mc_pack_backup_name () : NULL, error)
             ? g_strdup (update->folder)
             : NULL;
}
