/* Turns what a player types into a world's numeric seed. */
#pragma once

#include <glib.h>

/* A whole number that fits in 64 bits, with or without a sign, is used as it is. Any other text is
 * hashed. White space at either end and the way accents are composed change nothing. */
guint64 mc_seed_from_text (const char *text);

/* Returns: (transfer full): a random seed, short enough to read out to a friend. */
char *mc_seed_random_text (void);
