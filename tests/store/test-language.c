#include "mc-language-names.h"
#include "mc-language.h"
#include "mc-level-reader.h"
#include "mc-pack-folder.h"
#include "mc-test.h"

#define ROUNDS 100000

static void
start_in (const char *languages)
{
  g_setenv ("LANGUAGE", languages, TRUE);
  mc_language_init ();
}

static void
test_texts_agree (void)
{
  static const struct
  {
    const char *wanted, *spoken, *word, *own_text;
  } cases[] = {
    { "en_US:en:cs", "en", "Easy", "Echo" }, { "en_GB:cs", "en", "Easy", "Echo" },
    { "C:cs", "en", "Easy", "Echo" },        { "fr:en:cs", "en", "Easy", "Echo" },
    { "cs_CZ:en", "cs", "Lehká", "Ozvěna" }, { "de:cs", "cs", "Lehká", "Ozvěna" },
    { "de_DE:en", "en", "Easy", "Hall" },
  };
  g_autoptr (McLevel) level =
      mc_level_parse_or_explain ("id: 1\nname: Echo\nname[cs]: Ozvěna\nname[de]: Hall\n"
                                 "difficulty: easy\nmax_mirrors: 1\n"
                                 "█████\n"
                                 "█...█\n"
                                 "█►.▷█\n"
                                 "█...█\n"
                                 "█████\n",
                                 NULL);
  g_autofree char *pack_file = g_build_filename (g_get_home_dir (), MC_PACK_FILE, NULL);

  mc_test_write (pack_file, "[Pack]\nTitle=Echo\nTitle[cs]=Ozvěna\nTitle[de]=Hall\n");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      start_in (cases[i].wanted);

      g_autofree char *title = mc_pack_folder_title (g_get_home_dir ());
      g_assert_cmpstr (mc_language_get (), ==, cases[i].spoken);
      g_assert_cmpstr (mc_difficulty_label (MC_EASY), ==, cases[i].word);
      g_assert_cmpstr (mc_level_get_text (level, MC_TEXT_NAME), ==, cases[i].own_text);
      g_assert_cmpstr (title, ==, cases[i].own_text);
    }
}

static int rounds;

/* Returns: whether a Czech word came. */
static gpointer
translate_repeatedly (gpointer unused)
{
  gboolean saw_czech = FALSE;

  while (g_atomic_int_add (&rounds, 1) < ROUNDS)
    {
      const char *word = mc_difficulty_label (MC_EASY);

      g_assert_true (g_str_equal (word, "Easy") || g_str_equal (word, "Lehká"));
      g_assert_nonnull (g_getenv ("LANGUAGE"));
      saw_czech |= g_str_equal (word, "Lehká");
    }
  return GINT_TO_POINTER (saw_czech);
}

static GThread *
start_worker (void)
{
  start_in ("en");
  g_atomic_int_set (&rounds, 0);
  return g_thread_new ("translator", translate_repeatedly, NULL);
}

static gboolean
worker_is_busy (void)
{
  return g_atomic_int_get (&rounds) < ROUNDS;
}

static void
test_names (void)
{
  GThread *worker = start_worker ();
  g_autofree char *english = mc_language_name ("en"), *unknown = mc_language_name ("xx");

  for (int i = 0; i == 0 || worker_is_busy (); i++)
    {
      g_autofree char *czech = mc_language_name ("cs");

      g_assert_cmpstr (czech, ==, "Čeština");
    }
  g_assert_false (g_thread_join (worker));
  g_assert_cmpstr (english, ==, "English");
  g_assert_cmpstr (unknown, ==, "xx");
}

static void
test_switch (void)
{
  GThread *worker = start_worker ();

  for (int i = 0; i < 2 || worker_is_busy (); i++)
    {
      mc_language_set (i % 2 == 0 ? "cs" : "");
      g_assert_cmpstr (mc_difficulty_label (MC_EASY), ==, i % 2 == 0 ? "Lehká" : "Easy");
    }
  g_thread_join (worker);
}

static void
assert_named (const char *code, const char *expected)
{
  g_autofree char *name = mc_language_names_find (code);

  g_assert_cmpstr (name, ==, expected);
}

static guint
place_of (GPtrArray *names, const char *code)
{
  guint place = 0;

  while (place < names->len && !g_str_equal (((McLanguageName *) names->pdata[place])->code, code))
    place++;
  g_assert_cmpuint (place, <, names->len);
  return place;
}

static void
test_world_names (void)
{
  start_in ("en");
  assert_named ("nl", "Dutch");
  assert_named ("pt_BR", "Portuguese (Brazil)");
  assert_named ("sr@latin", "Serbian (latin)");
  assert_named ("cz", NULL);
  assert_named ("", NULL);
  mc_language_set ("cs");
  assert_named ("de", "Němčina");

  g_autoptr (GPtrArray) names = mc_language_names_list ();
  g_assert_cmpuint (place_of (names, "en"), <, place_of (names, "cs"));
  g_assert_cmpuint (place_of (names, "cs"), <, place_of (names, "da"));
  g_assert_cmpuint (place_of (names, "pt"), <, place_of (names, "pt_BR"));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/language/levels-and-packs-follow-the-wanted-languages", test_texts_agree);
  g_test_add_func ("/language/naming-a-language-disturbs-no-worker", test_names);
  g_test_add_func ("/language/a-switch-holds-while-a-worker-translates", test_switch);
  g_test_add_func ("/language/the-languages-of-the-world-have-sorted-names", test_world_names);
  return g_test_run ();
}
