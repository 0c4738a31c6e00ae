/* What every test program shares. */
#pragma once

#include "mc-outcome.h"

/* g_test_init() with a private home folder for each test. */
void mc_test_init (int *argc, char ***argv);

/* GLib leaks the names of those folders on purpose, with stacks that no suppression can match. So
 * LeakSanitizer is off between tests, and these switch it on for each test's own function. */
#ifdef __SANITIZE_ADDRESS__
void mc_test_add_watched (const char *path, gconstpointer data, GTestDataFunc test);
#define g_test_add_data_func mc_test_add_watched
#define g_test_add_func(path, test) mc_test_add_watched (path, NULL, (GTestDataFunc) (test))
#endif

/* For a program that opens GTK's file chooser or reads an empty clipboard. GTK 4.8 leaks in both,
 * also with stacks that no suppression can match. */
void mc_test_excuse_leaks (void);

/* Reads rows of level symbols, one to a line, without the checks of a level file. `/` and `\` are
 * the player's mirrors and `♣` is growth. Legend lines may come first.
 * Returns: (transfer full) */
McGrid *mc_test_grid (const char *rows);

/* The cell that a single beam enters at its @step, from 0. */
McRay mc_test_step (const McBeam *beam, int step);

/* Writes @text to @path, and makes its folder first. */
void mc_test_write (const char *path, const char *text);

/* Returns: (transfer full) */
char *mc_test_read (const char *path);

/* Makes the home folder read-only, or writable again, in a way that holds for root too. */
void mc_test_protect_home (gboolean read_only);

/* Lets writes fail after @bytes in each file, as on a full disk. -1 frees the disk again. */
void mc_test_fill_disk (int bytes);

/* Returns: (transfer full): all that the user would have been told since the last call. */
char *mc_test_take_troubles (void);

/* Runs the main loop until the user would be told something, which must contain @part. */
void mc_test_await_trouble (const char *part);

#define mc_assert_point(point, want_x, want_y)                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint ((point).x, ==, want_x);                                                       \
    g_assert_cmpint ((point).y, ==, want_y);                                                       \
  }                                                                                                \
  G_STMT_END

#define mc_assert_contains(text, part)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr (text, part) == NULL)                                                               \
      g_error ("%s: “%s” is not in “%s”", G_STRLOC, part, text);                                   \
  }                                                                                                \
  G_STMT_END
