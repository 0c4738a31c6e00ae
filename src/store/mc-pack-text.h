/* Edits the text of a `pack.ini`, and keeps every byte that an edit is not about. A chapter is
 * known by its index in the file. */
#pragma once

#include <glib.h>

#define MC_PACK_ITSELF (-1)

/* Sets @key in @chapter, or in MC_PACK_ITSELF. A @value that is NULL or empty removes it. */
void mc_pack_text_set (GString *text, int chapter, const char *key, const char *value);
void mc_pack_text_set_number (GString *text, int chapter, const char *key, int value);

/* Returns: the index of the new, empty chapter. */
int mc_pack_text_add_chapter (GString *text);

/* Its comments stay. */
void mc_pack_text_remove_chapter (GString *text, int chapter);
