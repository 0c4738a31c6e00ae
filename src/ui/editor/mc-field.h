/* Ties an entry or a spin button to one key of a draft. What is typed in one visit is one undo
 * step. */
#pragma once

#include "draft/mc-draft.h"

#include <gtk/gtk.h>

/* Lasts as long as @editable. */
void mc_field_attach (GtkEditable *editable, McDraft *draft, const char *key);
