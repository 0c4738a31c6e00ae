/* What the tests of the editor's window share. */
#pragma once

#include "editor/mc-editor-private.h"
#include "mc-driver.h"
#include "mc-launch.h"
#include "mc-save.h"

#define LEFT_BUTTON 1
#define RIGHT_BUTTON 3

#define LEVEL                                                                                      \
  "# Mine\nid: 1\nname: Pool\nmood: calm\ndifficulty: easy\nmax_mirrors: 2\n"                      \
  "███████\n"                                                                        \
  "█►....█\n"                                                                                \
  "█.....█\n"                                                                                  \
  "█....▷█\n"                                                                                \
  "███████\n"

#define wait_for_text(text) mc_driver_wait_for (mc_driver_find_text (text) != NULL)

/* Returns: (transfer full): its path. */
static inline char *
write_level (const char *text)
{
  char *path = g_build_filename (g_get_home_dir (), "level.txt", NULL);

  g_assert_true (mc_save_text (path, text, -1, NULL));
  return path;
}

static inline gboolean
file_holds (const char *path, const char *part)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, part) != NULL;
}

/* On the file @path, or on an empty cave for NULL. */
static inline McWindow *
start_editor (const char *path)
{
  McWindow *window = mc_driver_start ();

  mc_launch_editor (window, path);
  mc_driver_settle ();
  return window;
}

static inline McWorkbench *
bench (void)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));

  return MC_EDITOR (mc_window_get_page (MC_WINDOW (window)))->bench;
}

static inline const char *
draft_text (void)
{
  return mc_draft_get_text (bench ()->draft);
}

#define wait_for_draft(part) mc_driver_wait_for (strstr (draft_text (), part) != NULL)
