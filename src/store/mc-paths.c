#include "mc-paths.h"

#define USER_FOLDER "mirrorcave"

typedef struct
{
  char *root; /* the build folder or the install prefix */
  gboolean installed;
} Home;

static const struct
{
  const char *in_build, *in_prefix;
} own_folders[] = {
  [MC_FOLDER_PROGRAMS] = { "src", MC_PROGRAMS_DIR },
  [MC_FOLDER_LEVELS] = { "data/levels", MC_LEVELS_DIR },
  [MC_FOLDER_LOCALE] = { "po", MC_LOCALE_DIR },
  [MC_FOLDER_TEMPLATE] = { "data", MC_TEMPLATE_DIR },
  [MC_FOLDER_SCHEMAS] = { "data", MC_SCHEMAS_DIR },
  [MC_FOLDER_HELP] = { "help", MC_HELP_DIR },
};

static const char *progress_folder;

/* The prefix is taken from where the binary stands, so an installed tree may be moved. */
static char *
find_prefix (const char *binary_folder)
{
  static const char *const suffixes[] = { "/" MC_PROGRAMS_DIR, "/" MC_BIN_DIR };

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (g_str_has_suffix (binary_folder, suffixes[i]))
      return g_strndup (binary_folder, strlen (binary_folder) - strlen (suffixes[i]) + 1);
  return NULL;
}

/* Returns: (transfer full) (nullable): the build folder one or two levels above @folder. */
static char *
find_build (const char *folder)
{
  static const char *const ways_up[] = { "..", "../.." };

  for (gsize i = 0; i < G_N_ELEMENTS (ways_up); i++)
    {
      g_autofree char *sign =
          g_build_filename (folder, ways_up[i], "data", "gschemas.compiled", NULL);

      if (g_file_test (sign, G_FILE_TEST_EXISTS))
        return g_canonicalize_filename (ways_up[i], folder);
    }
  return NULL;
}

static gpointer
find_home (gpointer unused)
{
  static Home home;
  g_autofree char *binary = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (binary != NULL ? binary : "/");

  home.root = find_prefix (folder);
  home.installed = home.root != NULL;
  if (home.root == NULL)
    home.root = find_build (folder);
  if (home.root == NULL)
    home = (Home){ g_strdup (MC_PREFIX), TRUE };
  return &home;
}

static char *
own_path (McFolder folder, const char *name)
{
  static GOnce once = G_ONCE_INIT;
  const Home *home = g_once (&once, find_home, NULL);
  g_autofree char *path = g_canonicalize_filename (
      home->installed ? own_folders[folder].in_prefix : own_folders[folder].in_build, home->root);

  return g_build_filename (path, name, NULL);
}

void
mc_paths_keep_progress_in (const char *folder)
{
  progress_folder = g_intern_string (folder);
}

static char *
progress_path (const char *usual_root, const char *subfolder, const char *name)
{
  return progress_folder != NULL
             ? g_build_filename (progress_folder, subfolder, name, NULL)
             : g_build_filename (usual_root, USER_FOLDER, subfolder, name, NULL);
}

char *
mc_path (McFolder folder, const char *name)
{
  switch (folder)
    {
    case MC_FOLDER_SETTINGS:
      return progress_path (g_get_user_config_dir (), "", name);
    case MC_FOLDER_USER_PACKS:
      return g_build_filename (g_get_user_data_dir (), USER_FOLDER, "packs", name, NULL);
    case MC_FOLDER_WORLDS:
      return progress_path (g_get_user_data_dir (), "worlds", name);
    case MC_FOLDER_ATTEMPTS:
      return progress_path (g_get_user_state_dir (), "attempts", name);
    case MC_FOLDER_DRAFTS:
      return g_build_filename (g_get_user_state_dir (), USER_FOLDER, "drafts", name, NULL);
    case MC_FOLDER_USER_LOCALE:
      return g_build_filename (g_get_user_data_dir (), "locale", name, NULL);
    default:
      return own_path (folder, name);
    }
}
