/* Ties an entry, a spin button or a text view to one key of a draft. What is typed in one visit is
 * one undo step. */
#pragma once

#include "draft/mc-draft.h"

#include <gtk/gtk.h>

/* Lasts as long as @widget. */
void mc_field_attach (GtkWidget *widget, McDraft *draft, const char *key);
