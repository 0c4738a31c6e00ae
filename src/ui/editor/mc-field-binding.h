/* Binds an entry, a spin button or a text view to one key of a draft. All that is typed while it
 * keeps the focus is one undo step. */
#pragma once

#include "mc-draft.h"

#include <gtk/gtk.h>

/* Lasts as long as @widget. */
void mc_field_binding_attach (GtkWidget *widget, McDraft *draft, const char *key);

/* Shows the static string @usual while the file has no @key, and adds no line to say that. */
void mc_field_binding_attach_optional (GtkWidget *widget, McDraft *draft, const char *key,
                                       const char *usual);

/* The file holds the static string @fallback while @entry is empty, so that a designer need not
 * delete it before typing. */
void mc_field_binding_attach_with_fallback (GtkEntry *entry, McDraft *draft, const char *key,
                                            const char *fallback);
