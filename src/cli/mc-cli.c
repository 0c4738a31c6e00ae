#include "mc-cli.h"

#include "mc-environment.h"
#include "mc-output.h"
#include "mc-paths.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define MAX_TYPOS 2

static McExit
hand_over (const char *program, char **arguments)
{
  g_autofree char *path = mc_path (MC_FOLDER_PROGRAMS, program);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) argv = NULL;

  g_strv_builder_add (builder, path);
  g_strv_builder_addv (builder, (const char **) arguments);
  argv = g_strv_builder_end (builder);
  execve (path, argv, mc_environment_get_original ());
  /* Translators: the first %s is a program, the second the system's reason. */
  mc_complain (_ ("“%s” could not be started: %s"), path, g_strerror (errno));
  return MC_EXIT_TROUBLE;
}

static McExit
run_edit (char **arguments)
{
  const McUsage usage = {
    .operands = N_ ("[FILE]"),
    .summary = N_ ("Open the level editor, on FILE if one is given."),
    .max_operands = 1,
  };
  g_auto (GStrv) files = mc_command_parse (arguments, &usage);

  return files == NULL ? MC_EXIT_TROUBLE : hand_over ("mirrorcave-window", arguments);
}

static McExit
run_render (char **arguments)
{
  return hand_over ("mirrorcave-render", arguments + 1);
}

typedef struct
{
  const char *name;
  McExit (*run) (char **arguments);
  const char *purpose;
} Command;

static const Command commands[] = {
  { "edit", run_edit, N_ ("Open the level editor") },
  { "validate", mc_command_validate, N_ ("Check level files and folders") },
  { "solve", mc_command_solve, N_ ("Find the fewest mirrors that win a level") },
  { "trace", mc_command_trace, N_ ("Follow the beam through mirrors of your choice") },
  { "export", mc_command_export, N_ ("Print a level as JSON") },
  { "generate", mc_command_generate, N_ ("Print a fresh level file") },
  { "render", run_render, N_ ("Draw levels for print") },
  { "world", mc_command_world, N_ ("Print a part of an Endless Cave") },
};

static const Command *
find_command (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_strcmp0 (name, commands[i].name) == 0)
      return &commands[i];
  return NULL;
}

/* Whether at most @typos letters put in, left out or changed make @a into @b. */
static gboolean
is_near (const char *a, const char *b, int typos)
{
  for (; *a != '\0' && g_ascii_tolower (*a) == *b; a++)
    b++;
  if (*a == '\0' || *b == '\0')
    return strlen (a) + strlen (b) <= (gsize) typos;
  return typos > 0
         && (is_near (a + 1, b, typos - 1) || is_near (a, b + 1, typos - 1)
             || is_near (a + 1, b + 1, typos - 1));
}

static McExit
report_unknown_command (const char *word)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (is_near (word, commands[i].name, MAX_TYPOS))
      return mc_command_misused (_ ("“%s” is neither a command nor a file. Did you mean “%s”?"),
                                 word, commands[i].name);
  return mc_command_misused (_ ("“%s” is neither a command nor a file."), word);
}

/* A missing file counts too: someone who clicked on it will see the error only in the window. */
static gboolean
is_meant_as_file (const char *word)
{
  return strpbrk (word, "./") != NULL || g_file_test (word, G_FILE_TEST_EXISTS);
}

static char *
describe_commands (void)
{
  GString *text = g_string_new (_ ("Commands:"));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "\n  %-10s %s", commands[i].name, _ (commands[i].purpose));
  g_string_append_printf (text, "\n\n%s\n", _ ("Run “mirrorcave COMMAND --help” for its options."));
  return g_string_free (text, FALSE);
}

static McExit
run_without_command (char **argv)
{
  gboolean version = FALSE;
  g_autofree char *translation = NULL;
  g_autofree char *command_list = describe_commands ();
  const McUsage usage = {
    .operands = N_ ("[FILE | COMMAND]"),
    .summary = N_ ("Light up a dark cave with a lamp and a few mirrors.\n"
                   "Without a command the game opens, on the level in FILE if one is given.\n"
                   "FILE may also be a pack to install, as a zip or a folder."),
    .details = command_list,
    .entries =
        (const GOptionEntry[]){
            { "translation", 0, 0, G_OPTION_ARG_FILENAME, &translation,
              N_ ("Play in the language of a .po file, and follow its changes"), N_ ("FILE") },
            { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Print the version"), NULL },
            G_OPTION_ENTRY_NULL,
        },
    .max_operands = 1,
  };
  g_auto (GStrv) files = mc_command_parse (argv, &usage);

  if (files == NULL)
    return MC_EXIT_TROUBLE;
  if (!version && translation != NULL)
    return hand_over ("mirrorcave-window", (char *[]){ (char *) "--translation", translation,
                                                       (char *) "--", files[0], NULL });
  if (!version)
    return hand_over ("mirrorcave-window", argv + 1);
  mc_say ("mirrorcave %s", MC_VERSION);
  return MC_EXIT_FINE;
}

McExit
mc_cli_run (char **argv)
{
  const Command *command = find_command (argv[1]);

  mc_command_start (command == NULL ? NULL : command->name);
  if (command != NULL)
    return command->run (argv + 1);
  if (argv[1] != NULL && argv[1][0] != '-' && !is_meant_as_file (argv[1]))
    return report_unknown_command (argv[1]);
  return run_without_command (argv);
}
