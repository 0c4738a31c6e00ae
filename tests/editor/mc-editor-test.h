/* What the tests of the editor share. */
#pragma once

#include "../draft/mc-document-test.h"
#include "mc-driver.h"
#include "mc-editor.h"
#include "mc-launch.h"

#define LEFT_BUTTON 1
#define RIGHT_BUTTON 3

#define PAINTED "█►....█\n█..█..█\n"

#define wait_for_text(text) mc_driver_wait_for (mc_driver_find_text (text) != NULL)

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
  return mc_editor_get_state (editor ());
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
