/* The variables that the game sets for its own libraries, and keeps from the programs it starts. */
#pragma once

#include <glib.h>

/* A variable's first call must come before any thread starts. Later ones are safe at any time. */
void mc_environment_set (const char *name, const char *value);

/* Returns: (transfer none): the environment as it was before any mc_environment_set(). */
GStrv mc_environment_get_original (void);
