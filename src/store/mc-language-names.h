/* The world's languages by name, from iso-codes. Each call reads its files, so none belongs in the
 * launch. */
#pragma once

#include <glib.h>

typedef struct
{
  char *code; /* "de" or "pt_BR" */
  char *name; /* in the language that the game speaks: "German" or "Portuguese (Brazil)" */
} McLanguageName;

/* Returns: (transfer full): McLanguageName, sorted by name: every language with a code of two
 * letters, and the regional forms that are usually translated apart. */
GPtrArray *mc_language_names_list (void);

/* Returns: (transfer full) (nullable): the name for any @code such as "de", "ast", "es_MX" or
 * "sr@latin", or NULL if it is no language's, as "cz" is not. */
char *mc_language_names_find (const char *code);
