/* Mends the faults of a level file that have one right answer, and throws nothing away. */
#pragma once

#include <glib.h>

/* Turns walls of `#` into rock and `/` and `\` into fixed mirrors, ends short rows in rock, makes
 * comments of stray lines and repeated keys, and adds the required keys that are missing, with @id
 * for the id. Returns: (transfer full): the same text if there is nothing to mend. */
char *mc_repair (const char *text, int id);

/* The name that it gives, in the present language. */
const char *mc_repair_default_name (void);
