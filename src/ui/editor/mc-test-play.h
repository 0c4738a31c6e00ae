/* Plays a level as its player will, in the editor's place. It stores nothing.
 *
 * Its button, F5 and Escape activate "editor.end-test". */
#pragma once

#include "mc-level.h"

#include <gtk/gtk.h>

#define MC_TYPE_TEST_PLAY (mc_test_play_get_type ())
G_DECLARE_FINAL_TYPE (McTestPlay, mc_test_play, MC, TEST_PLAY, GtkBox)

/* Shows the same window buttons as @header. Returns: (transfer floating) */
GtkWidget *mc_test_play_new (McLevel *level, GtkHeaderBar *header);
