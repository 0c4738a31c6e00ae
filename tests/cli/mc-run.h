/* Runs the real `mirrorcave` as a person would, in a folder that is new for each test. */
#pragma once

#include "mc-test.h"

/* Takes one mirror, 5,3,/ */
#define ONE_TURN                                                                                   \
  "███████\n"                                                                        \
  "█....△█\n"                                                                                \
  "█.....█\n"                                                                                  \
  "█►....█\n"                                                                                \
  "███████\n"

/* Takes two mirrors, in any of three columns. */
#define TWO_TURNS                                                                                  \
  "███████\n"                                                                        \
  "█►....█\n"                                                                                \
  "█.....█\n"                                                                                  \
  "█....▷█\n"                                                                                \
  "███████\n"

#define NO_TURN                                                                                    \
  "█████\n"                                                                              \
  "█...█\n"                                                                                    \
  "█►.▷█\n"                                                                                \
  "█...█\n"                                                                                    \
  "█████\n"

typedef struct
{
  char *out, *err;
} McRun;

/* Runs the shell's @command, and asserts that it exits with @status and prints only UTF-8.
 * Returns: (transfer full) */
McRun *mc_run (const char *command, int status);
void mc_run_free (McRun *self);

/* Asserts that the JSONPath @path finds just the values in @want: a compact JSON array with
 * single quotes in place of double ones. */
void mc_run_assert_json (McRun *self, const char *path, const char *want);

/* Each asserts the status and that @part is on standard output, or on standard error. */
void mc_assert_prints (const char *command, int status, const char *part);
void mc_assert_complains (const char *command, int status, const char *part);

/* Each makes the file's folder if need be. A level has `id` on line 1 and `max_mirrors` on line 4,
 * and @rest from line 5. */
void mc_write_file (const char *name, const char *text);
void mc_write_level (const char *name, int id, int max_mirrors, const char *rest);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McRun, mc_run_free)
