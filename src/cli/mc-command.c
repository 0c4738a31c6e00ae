#include "mc-command.h"

#include "mc-language.h"
#include "mc-output.h"

#include <glib/gi18n.h>

void
mc_command_start (const char *name)
{
  g_autofree char *typed = g_strjoin (" ", "mirrorcave", name, NULL);

  mc_language_init ();
  mc_output_init ();
  g_set_prgname (typed);
}

McExit
mc_command_misused (const char *format, ...)
{
  g_autofree char *help = g_strconcat (g_get_prgname (), " --help", NULL);
  g_autofree char *mistake = NULL;
  va_list values;

  va_start (values, format);
  mistake = g_strdup_vprintf (format, values);
  va_end (values);
  mc_complain ("%s", mistake);
  /* Translators: %s is a command to type, such as “mirrorcave solve --help”. */
  mc_complain (_ ("Run “%s” to see how it is used."), help);
  return MC_EXIT_TROUBLE;
}

McExit
mc_command_failed (const GError *error)
{
  mc_complain ("%s", error->message);
  return MC_EXIT_TROUBLE;
}

static GOptionContext *
option_context_new (const McUsage *usage)
{
  GOptionContext *context = g_option_context_new (usage->operands);

  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, usage->summary);
  g_option_context_set_description (context, usage->details);
  /* Otherwise an operand such as -1,2,/ would be taken for an option. */
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (usage->entries != NULL)
    g_option_context_add_main_entries (context, usage->entries, GETTEXT_PACKAGE);
  return context;
}

static gboolean
looks_like_option (const char *word)
{
  return word[0] == '-' && word[1] != '\0' && !g_ascii_isdigit (word[1]);
}

/* @words are those that GOption left, which include “--” if a dash follows it. */
static GStrv
collect_operands (char **words)
{
  g_autoptr (GStrvBuilder) operands = g_strv_builder_new ();

  for (; *words != NULL && !g_str_equal (*words, "--"); words++)
    {
      if (looks_like_option (*words))
        {
          mc_command_misused (_ ("There is no option “%s”."), *words);
          return NULL;
        }
      g_strv_builder_add (operands, *words);
    }
  if (*words != NULL)
    g_strv_builder_addv (operands, (const char **) words + 1);
  return g_strv_builder_end (operands);
}

static gboolean
check_operand_count (GStrv operands, const McUsage *usage)
{
  guint count = g_strv_length (operands);

  if (count < usage->min_operands)
    mc_command_misused (_ ("No level file was named."));
  else if (count > usage->max_operands)
    mc_command_misused (_ ("“%s” is one argument too many."), operands[usage->max_operands]);
  return count >= usage->min_operands && count <= usage->max_operands;
}

GStrv
mc_command_parse (char **arguments, const McUsage *usage)
{
  g_autoptr (GOptionContext) context = option_context_new (usage);
  g_auto (GStrv) words = g_strdupv (arguments);
  g_auto (GStrv) operands = NULL;
  g_autoptr (GError) error = NULL;

  if (!g_option_context_parse_strv (context, &words, &error))
    {
      mc_command_misused ("%s", error->message);
      return NULL;
    }
  operands = collect_operands (words + 1);
  if (operands == NULL || !check_operand_count (operands, usage))
    return NULL;
  return g_steal_pointer (&operands);
}

gboolean
mc_command_check_timeout (double seconds)
{
  if (seconds >= 0 && seconds <= G_MAXINT)
    return TRUE;
  mc_command_misused (_ ("The time-out must be a number of seconds, such as 2.5, or 0 for none."));
  return FALSE;
}

gboolean
mc_parse_numbers (const char *text, const char *separator, guint count, gint64 *numbers)
{
  g_auto (GStrv) parts = g_strsplit (text, separator, -1);

  if (g_strv_length (parts) != count)
    return FALSE;
  for (guint i = 0; i < count; i++)
    if (!g_ascii_string_to_signed (g_strstrip (parts[i]), 10, G_MININT64, G_MAXINT64, &numbers[i],
                                   NULL))
      return FALSE;
  return TRUE;
}

gboolean
mc_parse_seed (const char *text, guint64 *seed)
{
  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL)
         || g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, (gint64 *) seed, NULL);
}
