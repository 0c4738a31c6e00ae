/* What the tests of packs share. */
#pragma once

#include "mc-paths.h"
#include "mc-test.h"

/* Returns: (transfer full): a level whose grid differs with each @width, from 0. */
static inline char *
level_text (int id, const char *name, int width)
{
  g_autoptr (GString) wall = g_string_new (NULL);
  g_autofree char *floor = g_strnfill (width, '.');

  for (int i = 0; i < width + 5; i++)
    g_string_append (wall, "█");
  return g_strdup_printf ("id: %d\nname: %s\ndifficulty: easy\nmax_mirrors: 1\n"
                          "%s\n"
                          "█%s..△█\n"
                          "█%s...█\n"
                          "█►%s..█\n"
                          "%s\n",
                          id, name, wall->str, floor, floor, floor, wall->str);
}

static inline void
write_in (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  mc_test_write (path, text);
}

static inline void
write_level (const char *folder, const char *file_name, int id, const char *name, int width)
{
  g_autofree char *text = level_text (id, name, width);

  write_in (folder, file_name, text);
}

/* Returns: (transfer none): the path of @name in the home folder. */
static inline const char *
at_home (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);

  return g_intern_string (path);
}

/* Likewise among the user's packs. */
static inline const char *
in_packs (const char *name)
{
  g_autofree char *path = mc_path (MC_FOLDER_USER_PACKS, name);

  return g_intern_string (path);
}
