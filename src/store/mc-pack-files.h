/* A pack in memory, from a folder or a zip: its level files and its `pack.ini`. Safe in threads. */
#pragma once

#include "mc-level.h"
#include "mc-pack-info.h"

typedef struct
{
  char *name;  /* never hidden, and without a slash */
  char *path;  /* for messages. In a zip it is like "pack.zip/Ponds/a.txt" */
  char *bytes; /* with a NUL after them. Of a file that is too large, not all; NULL with `error` */
  gsize length;
  GError *error; /* (nullable): why it could not be read, which happens only in a folder */
} McPackMember;

typedef struct
{
  char *name;              /* of the pack's folder, or else of the zip */
  GPtrArray *levels;       /* of McPackMember, in the order of mc_compare_file_names() */
  McPackMember *pack_file; /* (nullable) */
} McPackFiles;

/* All (transfer full). */

/* Takes @bytes. */
McPackMember *mc_pack_member_new (const char *name, const char *path, char *bytes, gsize length);
void mc_pack_member_free (McPackMember *self);

/* As mc_level_load(), for a file that could be read. @problems is nullable. */
McLevel *mc_pack_member_parse (const McPackMember *self, GArray *problems);

/* Whether `bytes` are the whole file. */
gboolean mc_pack_member_is_whole (const McPackMember *self);

McPackFiles *mc_pack_files_new (const char *name);
void mc_pack_files_free (McPackFiles *self);

/* Takes @file, which is a level or `pack.ini`. */
void mc_pack_files_add (McPackFiles *self, McPackMember *file);

/* Returns: (nullable): NULL if the folder cannot be listed. */
McPackFiles *mc_pack_files_read_folder (const char *folder, GError **error);

/* What its `pack.ini` says. @problems is nullable. */
McPackInfo *mc_pack_files_parse_info (const McPackFiles *self, GArray *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McPackMember, mc_pack_member_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (McPackFiles, mc_pack_files_free)
