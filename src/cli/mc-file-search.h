/* Finds the level files that paths on the command line stand for. */
#pragma once

#include "mc-command.h"

typedef struct
{
  char *path;
  guint folder;       /* the same number for all files of one folder, however they were reached */
  guint operand;      /* which of the paths led to it */
  gboolean is_repeat; /* a link has led to the same file in another folder */
} McFoundFile;

typedef struct
{
  GArray *files;     /* McFoundFile, each file once for its folder */
  GPtrArray *errors; /* GError, for each folder that could not be read */
  guint n_folders;   /* that hold any of the files */
} McFileSearch;

/* A folder gives its level files and then its subfolders, in the order that people count and
 * without the hidden ones. Any other path is taken as a level file. Returns: (transfer full) */
McFileSearch *mc_file_search_new (char **paths);
void mc_file_search_free (McFileSearch *self);

/* Reports each folder that could not be read, or that no file was found.
 * Returns: MC_EXIT_TROUBLE if there was anything to report. */
McExit mc_file_search_complain (const McFileSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McFileSearch, mc_file_search_free)
