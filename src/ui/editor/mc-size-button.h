/* Shows the level's size, and opens the controls that move any of its edges. */
#pragma once

#include "mc-draft.h"

#include <gtk/gtk.h>

#define MC_TYPE_SIZE_BUTTON (mc_size_button_get_type ())
G_DECLARE_FINAL_TYPE (McSizeButton, mc_size_button, MC, SIZE_BUTTON, GtkBox)

/* Once. Borrows @draft. The focus goes to @board when the controls close. */
void mc_size_button_attach (McSizeButton *self, McDraft *draft, GtkWidget *board);

void mc_size_button_pop_up (McSizeButton *self);
