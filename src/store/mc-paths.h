/* Where the program's own files and the user's files are. */
#pragma once

#include <glib.h>

typedef enum
{
  /* Beside the running binary in a build folder, else under the install prefix. */
  MC_FOLDER_PROGRAMS, /* mirrorcave-window and mirrorcave-render */
  MC_FOLDER_LEVELS,
  MC_FOLDER_LOCALE,
  MC_FOLDER_TEMPLATE, /* of translations */
  MC_FOLDER_SCHEMAS,
  MC_FOLDER_HELP, /* holds a folder for each language */
  /* The user's. They may not exist yet. */
  MC_FOLDER_SETTINGS,
  MC_FOLDER_USER_PACKS,
  MC_FOLDER_WORLDS,
  MC_FOLDER_ATTEMPTS,
  MC_FOLDER_DRAFTS,
  MC_FOLDER_USER_LOCALE,
} McFolder;

/* Returns: (transfer full): the path of @name in @folder, or of the folder itself for NULL. */
char *mc_path (McFolder folder, const char *name);

/* Moves the settings, attempts and worlds to @folder, or back for NULL, while no store is open. */
void mc_paths_keep_progress_in (const char *folder);
