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

/* A catalog is looked for in the user's locale folder and then in the game's. @folder, unless it is
 * NULL, comes before both, from the next mc_language_set(). */
void mc_language_prefer_folder (const char *folder);

/* Returns: (transfer full): where the catalog for @code lies in a locale @folder. */
char *mc_language_catalog_path (const char *folder, const char *code);

/* Returns: (transfer full): "en", and then the code of every catalog, in order. */
GStrv mc_language_list (void);

/* Returns: (transfer full): what the language calls itself or, if its catalog does not say, what
 * the game's present language calls it. */
char *mc_language_name (const char *code);
