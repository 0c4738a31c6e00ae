#include "mc-pack-files.h"

#include "mc-file.h"
#include "mc-level-reader.h"
#include "mc-pack-folder.h"

McPackMember *
mc_pack_member_new (const char *name, const char *path, char *bytes, gsize length)
{
  McPackMember *self = g_new0 (McPackMember, 1);

  self->name = g_strdup (name);
  self->path = g_strdup (path);
  self->bytes = bytes;
  self->length = length;
  return self;
}

void
mc_pack_member_free (McPackMember *self)
{
  g_clear_error (&self->error);
  g_free (self->bytes);
  g_free (self->path);
  g_free (self->name);
  g_free (self);
}

McLevel *
mc_pack_member_parse (const McPackMember *self, GArray *problems)
{
  g_autoptr (GArray) found = problems != NULL ? g_array_ref (problems) : mc_problems_new ();

  return mc_level_parse (self->bytes, (gssize) self->length, found);
}

gboolean
mc_pack_member_is_whole (const McPackMember *self)
{
  return self->bytes != NULL && self->length <= MC_LEVEL_MAX_BYTES;
}

McPackFiles *
mc_pack_files_new (const char *name)
{
  McPackFiles *self = g_new0 (McPackFiles, 1);

  self->name = g_strdup (name);
  self->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) mc_pack_member_free);
  return self;
}

void
mc_pack_files_free (McPackFiles *self)
{
  g_clear_pointer (&self->pack_file, mc_pack_member_free);
  g_ptr_array_unref (self->levels);
  g_free (self->name);
  g_free (self);
}

void
mc_pack_files_add (McPackFiles *self, McPackMember *file)
{
  if (g_str_equal (file->name, MC_PACK_FILE))
    self->pack_file = file;
  else
    g_ptr_array_add (self->levels, file);
}

McPackFiles *
mc_pack_files_read_folder (const char *folder, GError **error)
{
  g_auto (GStrv) paths = mc_pack_folder_list_all (folder, error);
  g_autofree char *whole = g_canonicalize_filename (folder, NULL);
  McPackFiles *self = paths != NULL ? mc_pack_files_new (basename (whole)) : NULL;

  for (int i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      McPackMember *file = mc_pack_member_new (basename (paths[i]), paths[i], NULL, 0);

      file->bytes = mc_file_read (paths[i], MC_LEVEL_MAX_BYTES, &file->length, &file->error);
      mc_pack_files_add (self, file);
    }
  return self;
}

McPackInfo *
mc_pack_files_parse_info (const McPackFiles *self, GArray *problems)
{
  const McPackMember *file = self->pack_file;

  return file != NULL && file->bytes != NULL
             ? mc_pack_info_parse (file->bytes, (gssize) file->length, problems)
             : mc_pack_info_parse ("", 0, problems);
}
