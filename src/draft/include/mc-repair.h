/* Mends the faults of a level file that have one right answer, and throws nothing away. */
#pragma once

#include <glib.h>

/* Writes the grid as mc_grid_text_read() reads it, including rows that look like comments. Makes
 * comments of stray lines, notes after rows and repeated keys and letters, and adds the required
 * keys that are missing, with @id for the id. Returns: (transfer full): the same text if there is
 * nothing to mend. */
char *mc_repair (const char *text, int id);

/* The name that it gives, in the present language. */
const char *mc_repair_default_name (void);
