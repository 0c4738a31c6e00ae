/* What the tests of the editor share. */
#pragma once

#include "mc-driver.h"
#include "mc-editor-private.h"
#include "mc-launch.h"
#include "mc-user-packs.h"

#define LEFT_BUTTON 1
#define RIGHT_BUTTON 3

#define LEVEL                                                                                      \
  "# Mine\nid: 1\nname: Pool\nmood: calm\ndifficulty: easy\nmax_mirrors: 2\n"                      \
  "███████\n"                                                                        \
  "█►....█\n"                                                                                \
  "█.....█\n"                                                                                  \
  "█....▷█\n"                                                                                \
  "███████\n"

#define PAINTED "█►....█\n█..█..█\n"

#define wait_for_text(text) mc_driver_wait_for (mc_driver_find_text (text) != NULL)

/* Returns: (transfer full): its path. */
static inline char *
write_home_file (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);

  mc_test_write (path, text);
  return path;
}

static inline char *
write_level (const char *text)
{
  return write_home_file ("level.txt", text);
}

static inline void
assert_file (const char *path, const char *wanted)
{
  g_autofree char *text = mc_test_read (path);

  g_assert_cmpstr (text, ==, wanted);
}

static inline const char *
text_of (McDocument *document)
{
  return mc_draft_get_text (mc_document_get_draft (document));
}

/* Returns: (transfer full): the document, with the hint "Unsaved". */
static inline McDocument *
open_and_edit (const char *path)
{
  McDocument *document = mc_document_open (NULL, path, NULL);

  mc_draft_set_field (mc_document_get_draft (document), "hint", "Unsaved", MC_NO_GESTURE);
  return document;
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

static inline McEditor *
editor (void)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));

  return MC_EDITOR (mc_window_get_page (MC_WINDOW (window)));
}

static inline McEditorState *
state (void)
{
  return editor ()->state;
}

static inline const char *
draft_text (void)
{
  return mc_draft_get_text (state ()->draft);
}

#define wait_for_draft(part) mc_driver_wait_for (strstr (draft_text (), part) != NULL)

static inline McWindow *
start_with_unsaved_work (const char *path)
{
  McWindow *window = start_editor (path);

  mc_driver_click_cell ((McPoint){ 3, 2 }, LEFT_BUTTON);
  wait_for_draft (PAINTED);
  return window;
}

static inline void
drop_file (const char *path)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (editor ()));
  g_auto (GValue) file = G_VALUE_INIT;
  gboolean accepted = FALSE;

  g_value_take_object (g_value_init (&file, G_TYPE_FILE), g_file_new_for_path (path));
  for (guint i = 0; !accepted && i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &file, 0.0, 0.0, &accepted);
    }
  g_assert_true (accepted);
}

/* Returns: (transfer full): the path of @name in the user's default pack. */
static inline char *
in_my_levels (const char *name)
{
  g_autofree char *pack = mc_user_pack_default ();

  return g_build_filename (pack, name, NULL);
}
