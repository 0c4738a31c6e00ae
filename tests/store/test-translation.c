#include "mc-language.h"
#include "mc-level.h"
#include "mc-paths.h"
#include "mc-po-compiler.h"
#include "mc-test.h"
#include "mc-translation-trial.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define HEADER(language)                                                                           \
  "msgid \"\"\nmsgstr \"\"\n\"Language: " language "\\n\"\n"                                       \
  "\"Content-Type: text/plain; charset=UTF-8\\n\"\n\n"
#define EASY(word) "msgid \"Easy\"\nmsgstr \"" word "\"\n\n"
#define FORMAT "Daily Puzzle · %s"

/* Returns: (transfer full): the path. */
static char *
save (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);

  mc_test_write (path, text);
  return path;
}

static McTranslationTrial *
begin (const char *path)
{
  g_autoptr (GError) error = NULL;

  mc_language_init ();
  McTranslationTrial *trial = mc_translation_trial_new (path, &error);
  g_assert_no_error (error);
  return trial;
}

static const char *
word_for_easy (McTranslationTrial *trial)
{
  mc_language_set (mc_translation_trial_get_language (trial));
  return mc_difficulty_label (MC_EASY);
}

#define wait_for(condition)                                                                        \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static void
test_saves (void)
{
  g_autofree char *path = save ("de.po", HEADER ("de") EASY ("Leicht"));
  g_autoptr (McTranslationTrial) trial = begin (path);

  g_assert_cmpstr (word_for_easy (trial), ==, "Leicht");
  mc_assert_contains (mc_translation_trial_get_report (trial), "de.po: 1 translated message");

  /* This renames another file over it. */
  g_assert_true (g_file_set_contents (path, HEADER ("de") EASY ("Einfach"), -1, NULL));
  wait_for (g_str_equal (word_for_easy (trial), "Einfach"));

  g_assert_true (
      g_file_set_contents (path, HEADER ("de") "msgid \"Easy\"\nmsgstr \"Off", -1, NULL));
  wait_for (mc_translation_trial_has_failed (trial));
  mc_assert_contains (mc_translation_trial_get_report (trial), "de.po:7");
  g_assert_cmpstr (word_for_easy (trial), ==, "Einfach");

  FILE *in_place = fopen (path, "w");
  g_assert_cmpint (fputs (HEADER ("de") EASY ("Simpel"), in_place), >=, 0);
  g_assert_cmpint (fclose (in_place), ==, 0);
  wait_for (g_str_equal (word_for_easy (trial), "Simpel"));
  g_assert_false (mc_translation_trial_has_failed (trial));
}

static void
test_formats (void)
{
  g_autofree char *marked =
      save ("de.po", HEADER ("de") "#, c-format\nmsgid \"" FORMAT "\"\nmsgstr \"%s %s %n\"\n");
  g_autofree char *unmarked =
      save ("fr.po", HEADER ("fr") EASY ("Facile") "msgid \"" FORMAT "\"\nmsgstr \"%s %s %n\"\n");
  g_autoptr (GError) error = NULL;

  g_assert_null (mc_po_compile (marked, &error));
  mc_assert_contains (error->message, "de.po:8");

  g_autoptr (McTranslationTrial) trial = begin (unmarked);
  g_assert_cmpstr (word_for_easy (trial), ==, "Facile");
  g_assert_cmpstr (gettext (FORMAT), ==, FORMAT);
}

static void
test_many_mistakes (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  /* msgfmt gives up long before the end. */
  for (int i = 0; i < 20000; i++)
    g_string_append (text, "This is no .po file.\n");

  g_autofree char *path = save ("de.po", text->str);
  g_assert_null (mc_po_compile (path, &error));
  mc_assert_contains (error->message, "de.po:1");
}

static void
test_language (void)
{
  static const char *const cases[][3] = {
    { "work.po", HEADER ("pt_BR") EASY ("Fácil"), "pt_BR" },
    { "work.po", "\xef\xbb\xbf" HEADER ("pt-BR") EASY ("Fácil"), "pt_BR" },
    { "mirrorcave.sr@latin.po", HEADER ("") EASY ("Lako"), "sr@latin" },
    { "de.po", HEADER ("") EASY ("Leicht"), "de" },
    { "work.po", HEADER ("../x") EASY ("?"), "und" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = save (cases[i][0], cases[i][1]);
      g_autoptr (GError) error = NULL;
      g_autoptr (McCompiledPo) po = mc_po_compile (path, &error);

      g_assert_no_error (error);
      g_assert_cmpstr (po->language, ==, cases[i][2]);
    }
}

static void
install (const char *code, const char *text)
{
  g_autofree char *source = save ("work.po", text), *folder = mc_path (MC_FOLDER_USER_LOCALE, NULL);
  g_autofree char *path = mc_language_catalog_path (folder, code);
  g_autoptr (McCompiledPo) po = mc_po_compile (source, NULL);

  mc_test_write (path, "");
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (po->catalog, NULL),
                                      (gssize) g_bytes_get_size (po->catalog), NULL));
}

static void
test_users_catalogs (void)
{
  mc_language_init ();
  mc_language_set ("en");
  install ("de", HEADER ("de") EASY (
                     "Leicht") "msgctxt \"language\"\nmsgid \"English\"\nmsgstr \"Deutsch\"\n");
  install ("fr", HEADER ("fr") EASY ("Facile"));

  g_auto (GStrv) codes = mc_language_list ();
  g_autofree char *german = mc_language_name ("de"), *french = mc_language_name ("fr");
  g_assert_cmpstrv (codes, ((const char *[]){ "en", "cs", "de", "fr", NULL }));
  g_assert_cmpstr (german, ==, "Deutsch");
  g_assert_cmpstr (french, ==, "French");
  mc_language_set ("de");
  g_assert_cmpstr (mc_difficulty_label (MC_EASY), ==, "Leicht");
  mc_language_set ("cs");
  g_assert_cmpstr (mc_difficulty_label (MC_EASY), ==, "Lehká");
}

/* As msgfmt compiles it without --check. Returns: whether the game then speaks it. */
static gboolean
is_spoken (const char *code, const char *entry)
{
  g_autofree char *text = g_strconcat (HEADER ("de") EASY ("Leicht"), entry, NULL);
  g_autofree char *source = save ("work.po", text), *folder = mc_path (MC_FOLDER_USER_LOCALE, NULL);
  g_autofree char *path = mc_language_catalog_path (folder, code);
  const char *command[] = { "msgfmt", source, "--output-file", path, NULL };
  int status = -1;

  mc_test_write (path, "");
  g_spawn_sync (NULL, (GStrv) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status,
                NULL);
  g_assert_cmpint (status, ==, 0);
  mc_language_set (code);
  return g_str_equal (mc_difficulty_label (MC_EASY), "Leicht");
}

#define TEXT(english, german) "msgid \"" english "\"\nmsgstr \"" german "\"\n"
#define PLURAL(one, many)                                                                          \
  "msgid \"%d win\"\nmsgid_plural \"%d wins\"\nmsgstr[0] \"" one "\"\nmsgstr[1] \"" many "\"\n"

/* gettext reads each path once, so every case has a code of its own. */
static void
test_unchecked_catalogs (void)
{
  mc_language_init ();
  g_assert_true (is_spoken ("aa", TEXT ("%s has %d", "%2$d hat %1$s, 100 %%")));
  g_assert_true (is_spoken ("ab", PLURAL ("Ein Sieg", "%d Siege")));
  g_assert_true (is_spoken ("ae", "msgctxt \"level\"\n" TEXT ("Half", "50 % sicher")));
  g_assert_false (is_spoken ("af", TEXT ("Chapter %d", "Kapitel %s")));
  g_assert_false (is_spoken ("ak", TEXT ("%s has %d", "%d hat %s")));
  g_assert_false (is_spoken ("am", TEXT ("%s has %d", "%2$d")));
  g_assert_false (is_spoken ("an", TEXT ("Done", "Fertig %s")));
  g_assert_false (is_spoken ("as", PLURAL ("Ein Sieg", "%s Siege")));

  g_assert_false (is_spoken ("cs", TEXT ("Chapter %d", "Kapitola %s")));
  g_assert_cmpstr (mc_difficulty_label (MC_EASY), ==, "Lehká");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/translation/follows-each-save-and-keeps-the-last-good-one", test_saves);
  g_test_add_func ("/translation/a-wrong-format-never-reaches-the-game", test_formats);
  g_test_add_func ("/translation/another-kind-of-file-is-a-mistake", test_many_mistakes);
  g_test_add_func ("/translation/the-header-or-the-name-tells-the-language", test_language);
  g_test_add_func ("/translation/a-catalog-of-the-user-is-listed-and-spoken", test_users_catalogs);
  g_test_add_func ("/translation/a-catalog-with-a-wrong-format-is-passed-over",
                   test_unchecked_catalogs);
  return g_test_run ();
}
