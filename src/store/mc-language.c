#include "mc-language.h"

#include "mc-paths.h"

#include <glib/gi18n.h>
#include <locale.h>

#define SOURCE_LANGUAGE "en"

/* Translators: the name of your language in that language, as Preferences lists it. */
#define OWN_NAME NC_ ("language", "English")

static char *system_languages;
static char *chosen_language;

/* glibc ignores LANGUAGE in the C locale, and since 2.39 in C.UTF-8 too, but not when the same data
 * is named as a path. */
static void
leave_the_c_locale (void)
{
  static const char *const candidates[] = { "/C.utf8", "en_US.UTF-8", "C.UTF-8" };
  const char *messages = setlocale (LC_MESSAGES, NULL);

  if (g_str_equal (messages, "C") || g_str_has_prefix (messages, "C."))
    for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++)
      if (setlocale (LC_MESSAGES, candidates[i]) != NULL)
        break;
}

void
mc_language_init (void)
{
  g_autofree char *catalogs = mc_path (MC_FOLDER_LOCALE, NULL);

  g_free (system_languages);
  system_languages = g_strjoinv (":", (char **) g_get_language_names ());
  (void) setlocale (LC_ALL, "");
  leave_the_c_locale ();

  /* GLib decides once whether to translate at all. Asked before textdomain(), it says yes. */
  const char *volatile primed G_GNUC_UNUSED = g_dgettext (GETTEXT_PACKAGE, "x");
  bindtextdomain (GETTEXT_PACKAGE, catalogs);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  mc_language_set ("");
}

static void
speak (const char *code)
{
  g_setenv ("LANGUAGE", *code != '\0' ? code : system_languages, TRUE);
  textdomain (GETTEXT_PACKAGE); /* empties glibc's cache of translations */
}

void
mc_language_set (const char *code)
{
  g_free (chosen_language);
  chosen_language = g_strdup (code);
  speak (code);
}

GStrv
mc_language_list (void)
{
  return g_strsplit (SOURCE_LANGUAGE MC_LINGUAS, " ", -1);
}

char *
mc_language_name (const char *code)
{
  speak (code);

  const char *name = g_dpgettext2 (GETTEXT_PACKAGE, "language", OWN_NAME);
  const gboolean is_named = g_str_equal (code, SOURCE_LANGUAGE) || !g_str_equal (name, OWN_NAME);
  char *copy = g_strdup (is_named ? name : code);

  speak (chosen_language);
  return copy;
}
