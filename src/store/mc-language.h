/* The language of every message, chosen at start and changed while the program runs. */
#pragma once

#include <glib.h>

/* First thing in main(): sets the locale and binds the catalog, in the system's language. */
void mc_language_init (void);

/* @code is "cs", "en" and so on, or "" for the system's language. It works where no such locale is
 * generated, and while workers translate. Widgets that already exist keep their text. */
void mc_language_set (const char *code);

/* Returns: the language that the game speaks: the first wanted one that it has, else "en". */
const char *mc_language_get (void);

/* Returns: (transfer full): "en" and the code of every catalog that was built. */
GStrv mc_language_list (void);

/* Returns: (transfer full): what the language calls itself. */
char *mc_language_name (const char *code);
