/* The commands, and the reading of options that they share. */
#pragma once

#include <glib.h>

typedef enum
{
  MC_EXIT_FINE,
  MC_EXIT_LEVEL_FAILS,
  MC_EXIT_TROUBLE, /* wrong usage, a file that cannot be read or written, or no level found */
} McExit;

static inline McExit
mc_exit_worse (McExit a, McExit b)
{
  return MAX (a, b);
}

/* @arguments starts with the command's name and ends in NULL. */
McExit mc_command_validate (char **arguments);
McExit mc_command_solve (char **arguments);
McExit mc_command_trace (char **arguments);
McExit mc_command_export (char **arguments);
McExit mc_command_generate (char **arguments);
McExit mc_command_render (char **arguments);
McExit mc_command_world (char **arguments);

/* First thing in a program: sets up language and output for the command @name, or NULL for none. */
void mc_command_start (const char *name);

#define MC_DEFAULT_TIMEOUT 10.0

/* Every text is marked with N_(). */
typedef struct
{
  const char *operands; /* such as "FILE…" */
  const char *summary;
  const char *details;         /* (nullable): closes the help */
  const GOptionEntry *entries; /* (nullable) */
  guint min_operands, max_operands;
} McUsage;

/* Sets the options, or answers `--help` and exits.
 * Returns: (transfer full) (nullable): the operands, or NULL once a mistake has been reported. */
GStrv mc_command_parse (char **arguments, const McUsage *usage);

/* Reports a mistake in using the running command. Returns: MC_EXIT_TROUBLE */
McExit mc_command_misused (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Reports @error. Returns: MC_EXIT_TROUBLE */
McExit mc_command_failed (const GError *error);

/* Whether @seconds will do for `--timeout`. If not, that has been reported. */
gboolean mc_command_check_timeout (double seconds);

/* Reads exactly @count whole numbers with @separator between them, as in "-8,0,40,20". */
gboolean mc_parse_numbers (const char *text, const char *separator, guint count, gint64 *numbers);

/* Reads a whole number of 64 bits, signed or not. */
gboolean mc_parse_seed (const char *text, guint64 *seed);

/* GOption converts a string from the locale's character set, which fails in the C locale. */
#define MC_OPTION_ARG_TEXT G_OPTION_ARG_FILENAME

#define MC_OPTION_JSON(flag)                                                                       \
  {                                                                                                \
    "json", 0, 0, G_OPTION_ARG_NONE, flag, N_ ("Print JSON for other programs"), NULL              \
  }

#define MC_OPTION_TIMEOUT(seconds)                                                                 \
  {                                                                                                \
    "timeout", 0, 0, G_OPTION_ARG_DOUBLE, seconds,                                                 \
        N_ ("Time for each level (default 10, or 0 for no limit)"), N_ ("SECONDS")                 \
  }

/* For a command with one form of output, so that a script may pass `--json` to every command. */
#define MC_OPTION_IDLE_JSON                                                                        \
  {                                                                                                \
    "json", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &(gboolean){ FALSE }, NULL, NULL           \
  }
