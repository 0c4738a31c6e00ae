#include "mc-language.h"

#include "mc-catalog.h"
#include "mc-environment.h"
#include "mc-language-names.h"
#include "mc-paths.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#define SOURCE_LANGUAGE "en"

/* Translators: the name of your language in that language, as Preferences lists it. */
#define OWN_NAME NC_ ("language", "English")
#define OWN_NAME_KEY "language\004English"

static GStrv system_languages;
static const char *preferred_folder;
static const char *spoken_language = SOURCE_LANGUAGE;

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
  g_strfreev (system_languages);
  system_languages = g_strdupv ((GStrv) g_get_language_names ());
  (void) setlocale (LC_ALL, "");
  leave_the_c_locale ();
  /* The system's messages come in this character set, with “?” for a letter that it lacks. */
  if (!g_get_charset (NULL))
    (void) setlocale (LC_CTYPE, "C.UTF-8");

  /* GLib decides once whether to translate at all. Asked before textdomain(), it says yes. */
  const char *volatile primed G_GNUC_UNUSED = g_dgettext (GETTEXT_PACKAGE, "x");
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  mc_language_set ("");
}

void
mc_language_prefer_folder (const char *folder)
{
  preferred_folder = g_intern_string (folder);
}

char *
mc_language_catalog_path (const char *folder, const char *code)
{
  return g_build_filename (folder, code, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
}

static GPtrArray *
list_folders (void)
{
  GPtrArray *folders = g_ptr_array_new_with_free_func (g_free);

  if (preferred_folder != NULL)
    g_ptr_array_add (folders, g_strdup (preferred_folder));
  g_ptr_array_add (folders, mc_path (MC_FOLDER_USER_LOCALE, NULL));
  g_ptr_array_add (folders, mc_path (MC_FOLDER_LOCALE, NULL));
  return folders;
}

/* Nobody may have checked what lies in the user's folder. */
static gboolean
is_safe (const char *folder, const char *path)
{
  static const char *reported;
  g_autofree char *users = mc_path (MC_FOLDER_USER_LOCALE, NULL);

  if (!g_str_equal (folder, users) || mc_catalog_has_right_formats (path))
    return TRUE;

  g_autofree char *name = g_filename_display_name (path);
  if (reported != g_intern_string (path))
    /* Translators: %s is a catalog's file, and %% a percent sign. */
    (void) fprintf (
        stderr,
        _ ("“%s” is not used, since a text has wrong %% directives. Compile it with “msgfmt --check”.\n"),
        name);
  reported = g_intern_string (path);
  return FALSE;
}

static gboolean
has_catalog (const char *folder, const char *code)
{
  g_autofree char *path = mc_language_catalog_path (folder, code);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR) && is_safe (folder, path);
}

/* Returns: (transfer full) (nullable): the first locale folder with a catalog for @code. */
static char *
find_folder (const char *code)
{
  g_autoptr (GPtrArray) folders = list_folders ();

  for (guint i = 0; i < folders->len; i++)
    if (has_catalog (folders->pdata[i], code))
      return g_strdup (folders->pdata[i]);
  return NULL;
}

/* Returns: (transfer full): those of @wanted that are forms of the language @code, each with a
 * colon after it: "cs_CZ:cs:". */
static GString *
list_forms (GStrv wanted, const char *code)
{
  GString *forms = g_string_new (NULL);

  for (; *wanted != NULL; wanted++)
    {
      g_auto (GStrv) variants = g_get_locale_variants (*wanted);

      if (g_strv_contains ((const char *const *) variants, code))
        g_string_append_printf (forms, "%s:", *wanted);
    }
  return forms;
}

/* LANGUAGE gets two parts: "cs:POSIX:de:cs". gettext stops at POSIX, so that GTK and libc speak no
 * language that the game does not. GLib reads on, so that a level or a pack that brings its own
 * translation still shows it. English needs no catalog, and so ends the list. */
void
mc_language_set (const char *code)
{
  g_auto (GStrv) wanted =
      *code != '\0' ? g_get_locale_variants (code) : g_strdupv (system_languages);
  g_autoptr (GString) second_part = g_string_new ("POSIX");
  g_autofree char *folder = NULL;
  const char *found = NULL;

  for (GStrv next = wanted; *next != NULL; next++)
    {
      g_string_append_printf (second_part, ":%s", *next);
      if (g_strv_contains ((const char *[]){ SOURCE_LANGUAGE, "C", "POSIX", NULL }, *next))
        break;
      if (found == NULL && (folder = find_folder (*next)) != NULL)
        found = *next;
    }

  g_autoptr (GString) value = found != NULL ? list_forms (wanted, found) : g_string_new (NULL);
  spoken_language = found != NULL ? g_intern_string (found) : SOURCE_LANGUAGE;
  bindtextdomain (GETTEXT_PACKAGE, folder); /* NULL changes nothing */
  mc_environment_set ("LANGUAGE", g_string_append (value, second_part->str)->str);
  textdomain (GETTEXT_PACKAGE); /* empties glibc's cache of translations */
}

const char *
mc_language_get (void)
{
  return spoken_language;
}

GStrv
mc_language_list (void)
{
  g_autoptr (GPtrArray) folders = list_folders ();
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GList) codes = NULL;

  for (guint i = 0; i < folders->len; i++)
    {
      g_autoptr (GDir) entries = g_dir_open (folders->pdata[i], 0, NULL);

      for (const char *code = NULL; entries != NULL && (code = g_dir_read_name (entries)) != NULL;)
        if (has_catalog (folders->pdata[i], code) && !g_str_equal (code, SOURCE_LANGUAGE)
            && g_utf8_validate (code, -1, NULL)
            && g_list_find (codes, g_intern_string (code)) == NULL)
          codes = g_list_insert_sorted (codes, (gpointer) g_intern_string (code),
                                        (GCompareFunc) strcmp);
    }
  g_strv_builder_add (builder, SOURCE_LANGUAGE);
  for (const GList *code = codes; code != NULL; code = code->next)
    g_strv_builder_add (builder, code->data);
  return g_strv_builder_end (builder);
}

char *
mc_language_name (const char *code)
{
  if (g_str_equal (code, SOURCE_LANGUAGE))
    return g_strdup (OWN_NAME);

  g_autofree char *folder = find_folder (code);
  g_autofree char *path = folder != NULL ? mc_language_catalog_path (folder, code) : NULL;
  g_autofree char *name = path != NULL ? mc_catalog_translate (path, OWN_NAME_KEY) : NULL;
  if (name != NULL && !g_str_equal (name, OWN_NAME))
    return g_steal_pointer (&name);

  char *known_as = mc_language_names_find (code);
  return known_as != NULL ? known_as : g_strdup (code);
}
