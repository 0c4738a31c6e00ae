/* The fields for the title of a pack or a chapter, and its translations. */
#pragma once

#include "mc-pack-info.h"

#include <gtk/gtk.h>

#define MC_TYPE_TITLE_FIELDS (mc_title_fields_get_type ())
G_DECLARE_FINAL_TYPE (McTitleFields, mc_title_fields, MC, TITLE_FIELDS, GtkBox)

/* Starts with @title (nullable). An empty field stands for @fallback.
 * Returns: (transfer floating) */
McTitleFields *mc_title_fields_new (const McTitle *title, const char *fallback);

/* Returns: (transfer none): what has been typed, until the next call. */
const McTitle *mc_title_fields_read (McTitleFields *self);

/* Whether there is neither a title nor a field for its translation. */
gboolean mc_title_fields_are_empty (McTitleFields *self);

/* Adds a captioned field for one line to @box, and returns the field. @text is nullable. */
GtkEditable *mc_box_append_field (GtkBox *box, const char *caption, const char *text);

/* Returns: (transfer full): what @field holds, on one line and trimmed. */
char *mc_field_read (GtkEditable *field);
