/* Failures that the user must be told of, but that have no caller to return to: a write in the
 * background, or the last one of a page that has gone. They wait here until they are taken. */
#pragma once

#include <glib.h>

/* Safe in threads. Does nothing for NULL. */
void mc_trouble_report (const GError *error);

/* Returns: (transfer full) (nullable): the oldest message that waits. */
char *mc_trouble_take (void);

/* Has @listener (nullable) called from the main loop whenever messages have come. */
void mc_trouble_set_listener (void (*listener) (void));
