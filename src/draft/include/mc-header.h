/* The `key: value` lines inside the text of a level file. Texts are as for mc_lines_begin(). Keys
 * are compared as the reader compares them, and of two lines with one key the first counts. */
#pragma once

#include <glib.h>

#define MC_KEY_ID "id"
#define MC_KEY_NAME "name"
#define MC_KEY_DIFFICULTY "difficulty"
#define MC_KEY_MIRRORS "max_mirrors"
#define MC_KEY_FOG "fog"

/* Returns: (transfer full) (nullable): NULL if there is no such line. */
char *mc_header_get (const char *text, const char *key);

/* Returns: @fallback unless the value is a whole number from 0 to @max. */
int mc_header_get_number (const char *text, const char *key, int max, int fallback);

/* Returns: (transfer full): @value as a file can hold it, on one line and trimmed. */
char *mc_header_clean_value (const char *value);

/* Changes the value and nothing else on its line. A new key goes after its other translations,
 * and an empty value removes its line. Returns: (transfer full) */
char *mc_header_set (const char *text, const char *key, const char *value);
char *mc_header_set_number (const char *text, const char *key, int value);

/* Returns: (transfer full): each language that a key is translated into, as first spelled. */
GStrv mc_header_list_languages (const char *text);

/* Whether two codes, such as "pt_BR" and "pt-br", would make the same key. */
gboolean mc_header_is_same_language (const char *a, const char *b);
