#include "mc-pack-info.h"
#include "mc-pack-text.h"
#include "mc-test.h"

static void
assert_still_waters (const char *bytes, gssize length)
{
  g_autoptr (GArray) problems = mc_problems_new ();
  g_autoptr (McPackInfo) info = mc_pack_info_parse (bytes, length, problems);
  const McChapterInfo *chapter = &g_array_index (info->chapters, McChapterInfo, 0);
  static const int order[] = { 3, 1, 7 };

  g_assert_cmpuint (problems->len, ==, 0);
  g_assert_cmpstr (info->title.plain, ==, "Still Waters: #1");
  g_assert_cmpstr (info->id, ==, "6f1c-ab");
  g_assert_cmpmem (info->order->data, info->order->len * sizeof (int), order, sizeof order);
  g_assert_true (info->unlocks_in_order);
  g_assert_cmpint (chapter->first_id, ==, 3);
  g_assert_cmpstr (g_hash_table_lookup (chapter->title.translations, "pt_br"), ==, "Açudes");
}

static void
test_spellings (void)
{
  static const char *const texts[] = {
    ("[Pack]\nTitle=Still Waters: #1\nId=6f1c-ab\nOrder=3;1;7;\nUnlockInOrder=true\n\n"
     "[Chapter 1]\nTitle=Ponds\nTitle[pt_BR]=Açudes\nFirst=3\n"),
    ("\uFEFF; mine\r\n [ pack ] \r\n title = Still\\sWaters: #1 \r\nID = {6F1C-AB}\r\n"
     "order = 3, 1,\u00a07 # easy first\r\nunlockinorder = Yes\r\n"
     "[chapter]\r\ntitle=Ponds\r\ntitle [pt-br] = Açudes\r\nfirst = 03"),
    ("Title: Still Waters: #1\rId: \"6f1c-ab\"\rOrder: [3 1 7]\rUnlockInOrder: 1\r"
     "[Chapter 9]\rTitle: Ponds\rTitle[pt_BR]: Açudes\rFirst: 3;\r"),
  };
  gsize length = 0;
  g_autofree char *wide = g_convert (texts[0], -1, "UTF-16", "UTF-8", NULL, &length, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_still_waters (texts[i], -1);
  assert_still_waters (wide, (gssize) length);
}

static void
test_problems (void)
{
  static const struct
  {
    const char *text, *part;
    int line, column;
  } cases[] = {
    { "[Pack]\nOrder=1;x;2", "“x” is not a whole number", 2, 9 },
    { "[Pack]\nOrder=1;2;1", "twice", 2, 11 },
    { "[Pack]\nOrder=1;9", "the id 9", 2, 7 },
    { "[Pack]\n\nUnlockInOrder=maybe", "neither “true”", 3, 15 },
    { "[Pack]\nTitel=Ponds", "“Titel”", 2, 1 },
    { "[Pack]\nTitle=A\ntitle=B", "twice", 3, 1 },
    { "[Pack]\nPonds", "comment", 2, 1 },
    { "[Pack]\nNextId=2", "above 2", 2, 8 },
    { "[Pack]\nTitle=Rybn\xedky", "UTF-8", 2, 11 },
    { "[Pack]\n[Chaptre 1]\nFirst=1", "“Chaptre 1”", 2, 2 },
    { "[Chapter 1]\nTitle=A", "needs “First”", 1, 2 },
    { "[Chapter 1]\nTitle=A\nFirst=5", "the id 5", 3, 7 },
    { "[Chapter 1]\nTitle=A\nFirst=1\n[Chapter 2]\nTitle=B\nFirst=1", "already", 6, 7 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) problems = mc_problems_new ();
      g_autoptr (McPackInfo) info = mc_pack_info_parse (cases[i].text, -1, problems);

      mc_pack_info_check_ids (info, (int[]){ 1, 2 }, 2, problems);
      g_assert_cmpuint (problems->len, ==, 1);

      const McProblem *problem = &g_array_index (problems, McProblem, 0);
      mc_assert_contains (problem->message, cases[i].part);
      g_assert_cmpint (problem->place.line, ==, cases[i].line);
      g_assert_cmpint (problem->place.column, ==, cases[i].column);
    }
}

static void
test_order (void)
{
  g_autoptr (McPackInfo) info = mc_pack_info_parse ("Order=7;9;3", -1, NULL);
  g_autoptr (McPackInfo) plain = mc_pack_info_parse ("Title=Old", -1, NULL);
  static const int ids[] = { 7, 3, 1, 2, G_MAXINT32 };

  for (gsize i = 1; i < G_N_ELEMENTS (ids); i++)
    g_assert_cmpint (mc_pack_info_compare (info, ids[i - 1], ids[i]), <, 0);
  g_assert_cmpint (mc_pack_info_number (info, 7, 0), ==, 1);
  g_assert_cmpint (mc_pack_info_number (plain, 7, 0), ==, 7);
}

static void
test_chapters (void)
{
  g_autoptr (McPackInfo) info = mc_pack_info_parse ("Order=7;9;3\n"
                                                    "[Chapter 1]\nTitle=Late\nFirst=2\n"
                                                    "[Chapter 2]\nTitle=Early\nFirst=9\n"
                                                    "[Chapter 3]\nTitle=Empty\nFirst=50\n",
                                                    -1, NULL);
  g_autoptr (GArray) chapters = mc_pack_info_list_chapters (info, (int[]){ 7, 3, 1, 2, 4 }, 5);
  const McChapter *early = &g_array_index (chapters, McChapter, 0), *late = early + 1;

  g_assert_cmpuint (chapters->len, ==, 2);
  g_assert_cmpstr (mc_title_get (early->title), ==, "Early");
  g_assert_true (early->first == 1 && early->count == 2);
  g_assert_true (late->first == 3 && late->count == 2);
}

static void
test_texts (void)
{
  static const char *const typed[] = { "\"Ponds\"", "Ponds  #2", "#1; [a]=b", "C:\\new\\sets" };

  for (gsize i = 0; i < G_N_ELEMENTS (typed); i++)
    {
      g_autoptr (GString) text = g_string_new ("[Pack]\nTitle=Ponds\n");

      mc_pack_text_set (text, MC_PACK_ITSELF, "Title", typed[i]);
      mc_pack_text_set (text, MC_PACK_ITSELF, "Author", typed[i]);

      g_autoptr (McPackInfo) info = mc_pack_info_parse (text->str, -1, NULL);
      g_assert_cmpstr (info->title.plain, ==, typed[i]);
      g_assert_cmpstr (info->author, ==, typed[i]);
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/pack-info/reads-the-same-however-it-is-typed-or-saved", test_spellings);
  g_test_add_func ("/pack-info/names-each-problem-and-its-place", test_problems);
  g_test_add_func ("/pack-info/unlisted-levels-follow-by-id", test_order);
  g_test_add_func ("/pack-info/a-chapter-outlives-its-first-level", test_chapters);
  g_test_add_func ("/pack-info/a-text-comes-back-as-it-was-typed", test_texts);
  return g_test_run ();
}
