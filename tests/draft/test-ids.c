#include "mc-document-test.h"

#include "mc-header.h"

#include <glib/gstdio.h>

static void
test_mended_level_with_a_taken_id_is_refused (void)
{
  g_autofree char *old = write_pack_file ("old.txt", LEVEL);
  g_autofree char *path = write_pack_file ("broken.txt", "id: 1\n");
  g_autoptr (McDocument) mended = mc_document_open (NULL, path, NULL);
  g_autoptr (McDocument) playable = open_and_edit (old);
  g_autoptr (GError) error = NULL;

  mc_draft_set_text (mc_document_get_draft (mended), LEVEL, MC_NO_GESTURE, NULL);
  g_assert_false (mc_document_save (mended, &error));
  g_assert_cmpstr (error->message, ==, TAKEN);
  g_assert_true (mc_document_save (playable, NULL));
  g_assert_true (file_holds (old, "id: 1\n"));
}

static void
test_highest_possible_id_neither_stops_the_count_nor_repeats (void)
{
  g_autofree char *text = mc_header_set_number (LEVEL, MC_KEY_ID, G_MAXINT);
  g_autofree char *last = write_pack_file ("last.txt", text);
  g_autoptr (McDocument) document = mc_document_new (NULL, LEVEL, NULL, NULL);

  g_assert_cmpint (mc_document_get_id (document), ==, 1);
  mc_draft_set_text (mc_document_get_draft (document), text, MC_NO_GESTURE, NULL);
  g_assert_false (mc_document_save (document, NULL));
}

static void
test_counter_is_all_that_changes_in_the_pack_file (void)
{
  static const struct
  {
    const char *before;
    int id;
    const char *after;
  } cases[] = {
    { "", 1, "[Pack]\nNextId=2\n" },
    { "[Pack]", 1, "[Pack]\nNextId=2" },
    { "\uFEFF[pack]\r\n# Mine\r\nTitle = A\r\n", 1,
      "\uFEFF[pack]\r\n# Mine\r\nTitle = A\r\nNextId=2\r\n" },
    { "# NextId=3\n[PACK]\r\nTitle=\xe8\x85\r\n nextid = 9\r\nX=1", 9,
      "# NextId=3\n[PACK]\r\nTitle=\xe8\x85\r\n nextid = 10\r\nX=1" },
    { "[Pack]\nOrder=3;12;\n\n[Chapter 1]\nFirst=3\n", 13,
      "[Pack]\nOrder=3;12;\nNextId=14\n\n[Chapter 1]\nFirst=3\n" },
    { "[Chapter 1]\nFirst=4", 5, "[Pack]\nNextId=6\n\n[Chapter 1]\nFirst=4" },
    { "[Pack]\nNextId=soon\n", 1, "[Pack]\nNextId=2\n" },
    { "[Pack\nNextId=4\n", 4, "[Pack\nNextId=5\n" },
    { "[Pack]\nNextId: 4 # mine\n", 4, "[Pack]\nNextId: 5 # mine\n" },
    { "Title=No group\n", 1, "Title=No group\nNextId=2\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *ini = write_pack_file (MC_PACK_FILE, cases[i].before);
      g_autoptr (McDocument) document = mc_document_new (NULL, LEVEL, NULL, NULL);

      g_assert_true (mc_document_save (document, NULL));
      g_assert_cmpint (mc_document_get_id (document), ==, cases[i].id);
      assert_file (ini, cases[i].after);
      g_assert_no_errno (g_remove (mc_document_get_path (document)));
    }
}

static void
test_folder_that_is_no_pack_gets_no_counter (void)
{
  g_autofree char *path = write_level (LEVEL);
  g_autofree char *copy = g_build_filename (g_get_home_dir (), "copy.txt", NULL);
  g_autofree char *ini = g_build_filename (g_get_home_dir (), MC_PACK_FILE, NULL);
  g_autoptr (McDocument) document = mc_document_open (NULL, path, NULL);

  g_assert_true (mc_document_save_as (document, copy, NULL));
  assert_file (copy, LEVEL);
  g_assert_false (file_holds (ini, ""));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/ids/mended-level-with-a-taken-id-is-refused",
                   test_mended_level_with_a_taken_id_is_refused);
  g_test_add_func ("/ids/highest-possible-id-neither-stops-the-count-nor-repeats",
                   test_highest_possible_id_neither_stops_the_count_nor_repeats);
  g_test_add_func ("/ids/counter-is-all-that-changes-in-the-pack-file",
                   test_counter_is_all_that_changes_in_the_pack_file);
  g_test_add_func ("/ids/folder-that-is-no-pack-gets-no-counter",
                   test_folder_that_is_no_pack_gets_no_counter);
  return g_test_run ();
}
