/* Drives the real window with real X events, sent by xdotool. The application runs in the test's
 * own process, so that the test can look at it, or in another, so that the test can kill it. Each
 * call returns when the window has handled the input. */
#pragma once

#include "mc-app-stores.h"
#include "mc-application.h"
#include "mc-board.h"
#include "mc-test.h"
#include "mc-window.h"

/* In place of mc_test_init(). */
void mc_driver_init (int *argc, char ***argv);

/* Starts on the picker, focused and with animations off. Returns: (transfer none) */
McWindow *mc_driver_start (void);

/* Ends the application as a logout would. The test may start it again on the same home folder. */
void mc_driver_stop (void);

/* Runs the main loop until @condition holds, and fails the test if it never does. */
#define mc_driver_wait_for(condition)                                                              \
  for (const gint64 since = g_get_monotonic_time (); !(condition);)                                \
  mc_driver_spin (since, G_STRLOC ": " #condition)
void mc_driver_spin (gint64 since, const char *what);

/* Waits until no fade or board animation runs and the window is laid out. */
void mc_driver_settle (void);

void mc_driver_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The window handles nothing meanwhile, as on a busy machine, and finds the input waiting. */
void mc_driver_xdotool_unheard (const char *words);

/* @keys in xdotool's spelling: "Right Right space ctrl+z". The topmost dialog gets them. */
void mc_driver_keys (const char *keys);
void mc_driver_type (const char *text);

/* Holds @key down until the X server has repeated it several times, in whatever window it opens. */
void mc_driver_hold_key (const char *key);

/* @layout in setxkbmap's spelling. Give keys as X key codes then, or xdotool adds missing ones. */
void mc_driver_set_layout (const char *layout);

/* @button is 1 for the left and 3 for the right one. */
void mc_driver_click (GtkWidget *widget);
/* Presses in the middle of @from and moves to @to, @depth of the way down that. */
void mc_driver_hold_and_move (GtkWidget *from, GtkWidget *to, float depth);
void mc_driver_hover_cell (McPoint at);
void mc_driver_click_cell (McPoint at, int button);
void mc_driver_drag_cell (McPoint from, McPoint to, int button);

/* Clicks whatever mc_driver_find_text() finds, once it shows. */
void mc_driver_click_text (const char *text);

/* These look at what is mapped in the topmost dialog, else in the window. (transfer none)
 * (nullable) */
gpointer mc_driver_find (GType type);

/* A widget whose label or tooltip is @text or, failing that, contains it. */
GtkWidget *mc_driver_find_text (const char *text);

/* Solves the level in the play view that shows, and plays the solution with clicks and digits. */
void mc_driver_play_solution (void);

/* Returns: (transfer full): the board's pixels, once it is at rest. */
GBytes *mc_driver_take_picture (void);

void mc_driver_resize (int width, int height);

/* Runs the built `mirrorcave` with @arguments (ended by NULL) on the test's home folder, and waits
 * until its window has the focus. Keys and xdotool then go to it. Returns: (transfer full) */
GSubprocess *mc_driver_spawn (const char *const *arguments);

/* Sends @signal, waits for the end, and takes @game. */
void mc_driver_kill (GSubprocess *game, int signal);
