/* The real window at 1920×1080, with animations, under real X events, and what its frames cost.
 *
 * A frame costs all the time since the frame before in which the main loop was not asleep: input,
 * layout, painting, and the X server's share, which is waited for. */
#pragma once

#include "mc-bench.h"
#include "mc-driver.h"
#include "mc-solver.h"

/* In place of mc_driver_start() and mc_driver_stop(). Returns: (transfer none) */
McWindow *mc_meter_start (void);
void mc_meter_stop (void);

/* Counts the frames of another @window too. */
void mc_meter_watch (GtkWindow *window);

/* Returns: (transfer full): samples of the frames that are drawn while xdotool runs @script. */
GArray *mc_meter_perform (const char *script);

/* The same, but starts with a call of @act, which counts towards the first frame. */
GArray *mc_meter_call (GSourceOnceFunc act, gpointer data, const char *script);

/* Both in the play view that shows. The first plays the solution of @verdict, and returns the
 * frames of the win. */
GArray *mc_meter_win (McVerdict *verdict);
void mc_meter_put_cursor_by_lamp (int to_the_right);
