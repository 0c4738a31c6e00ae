/* Runs an attempt's clock while the player can play: its widget shows in the active window, and
 * nothing has paused it. An endless attempt has no clock.
 *
 * Signal "tick" (no arguments): another second has passed. */
#pragma once

#include "mc-attempt.h"

#include <gtk/gtk.h>

#define MC_TYPE_PLAY_CLOCK (mc_play_clock_get_type ())
G_DECLARE_FINAL_TYPE (McPlayClock, mc_play_clock, MC, PLAY_CLOCK, GObject)

/* Borrows @widget. */
McPlayClock *mc_play_clock_new (GtkWidget *widget);

/* Call whenever @attempt has changed or is another. Takes a reference. */
void mc_play_clock_follow (McPlayClock *self, McAttempt *attempt, gboolean is_paused);
