/* Finds the level files that paths on the command line stand for. */
#pragma once

#include "mc-command.h"
#include "mc-pack-files.h"

typedef struct
{
  char *path;
  guint folder;       /* the same number for all files of one folder, however they were reached */
  guint operand;      /* which of the paths led to it */
  gboolean is_repeat; /* a link has led to the same file in another folder */
  const McPackMember *packed; /* (nullable): its contents, if it is in a zip */
} McFoundFile;

typedef struct
{
  char *path;
  McPackFiles *zip;  /* (nullable): what it holds, if it is one */
  gboolean is_whole; /* it was named, or lies in one that was, so all its files are found */
  gboolean is_pack_file_named;
} McFoundFolder;

typedef struct
{
  GArray *files;     /* McFoundFile, each file once for its folder */
  GPtrArray *errors; /* GError, for each folder or zip that could not be read */
  GArray *folders;   /* McFoundFolder, for each that holds any of the files, or a `pack.ini` */
} McFileSearch;

/* A folder gives its level files and then its subfolders, in the order that people count and
 * without the hidden ones. A zip gives its level files. Any other path but a `pack.ini` is taken
 * as a level file. Returns: (transfer full) */
McFileSearch *mc_file_search_new (char **paths);
void mc_file_search_free (McFileSearch *self);

/* Returns: (transfer full): what the `pack.ini` of @self says. @problems is nullable. */
McPackInfo *mc_found_folder_read_info (const McFoundFolder *self, GArray *problems);

/* Returns: (transfer full) (nullable): the path of its `pack.ini`, if it has one. */
char *mc_found_folder_find_pack_file (const McFoundFolder *self);

/* Reports each folder that could not be read, or that no file was found.
 * Returns: MC_EXIT_TROUBLE if there was anything to report. */
McExit mc_file_search_complain (const McFileSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McFileSearch, mc_file_search_free)
