#include "mc-ponds-test.h"

#include "mc-level-files.h"
#include "mc-pack-rater.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

static void
undo (McPackDraft *pack)
{
  g_autofree char *restored = mc_pack_undo (pack, NULL, NULL);

  g_assert_nonnull (restored);
}

static void
test_move_rewrites_only_its_own_keys (void)
{
  g_autoptr (McPackDraft) pack =
      make_ponds ("\xef\xbb\xbf; Mine\r\n[pack]\r\norder = 1, 2 # to do\r\nMood=calm\r\nID=abc\r\n"
                  "\r\n[Notes]\r\nOrder=none\r\n[Chapter]\r\nTitle=Dawn\r\nfirst: 1");
  g_autofree char *level = mc_test_read (in_ponds ("a.txt"));

  g_assert_true (mc_pack_move (pack, in_ponds ("a.txt"), in_ponds ("c.txt"), TRUE, NULL));
  assert_file (in_ponds (MC_PACK_FILE),
               "\xef\xbb\xbf; Mine\r\n[pack]\r\norder = 2;3;1;4; # to do\r\nMood=calm\r\nID=abc\r\n"
               "NextId=5\r\n\r\n[Notes]\r\nOrder=none\r\n[Chapter]\r\nTitle=Dawn\r\nfirst: 2");
  assert_file (in_ponds ("a.txt"), level);
}

static void
test_first_edit_gives_the_pack_a_lasting_uuid (void)
{
  g_autoptr (McPackDraft) pack = make_ponds ("[Chapter 1]\nTitle=Dawn\nFirst=1\n");

  g_assert_true (mc_pack_shift (pack, in_ponds ("c.txt"), TRUE, NULL));

  g_autofree char *id = g_strdup (mc_pack_draft_read (pack)->info->id);
  g_assert_true (g_uuid_string_is_valid (id));
  assert_ponds ("[Dawn] A B D C");
  undo (pack);
  assert_ponds ("[Dawn] A B C D");
  g_assert_cmpstr (mc_pack_draft_read (pack)->info->id, ==, id);
}

static void
test_level_steps_past_headings_and_neighbours (void)
{
  static const char *const steps[] = { "[Dawn] B A [Dusk] C D", "[Dawn] B [Dusk] A C D",
                                       "[Dawn] B [Dusk] C A D", "[Dawn] B [Dusk] C D A",
                                       "[Dawn] B [Dusk] C D A" };
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_assert_true (mc_pack_shift (pack, in_ponds ("a.txt"), TRUE, NULL));
      assert_ponds (steps[i]);
    }
  for (int i = 0; i < 4; i++)
    g_assert_true (mc_pack_shift (pack, in_ponds ("a.txt"), FALSE, NULL));
  assert_ponds (PONDS);
}

static void
test_chapter_survives_its_first_level (void)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);

  g_assert_true (mc_pack_move (pack, in_ponds ("c.txt"), in_ponds ("a.txt"), FALSE, NULL));
  assert_ponds ("[Dawn] C A B [Dusk] D");
  g_assert_true (mc_pack_delete (pack, in_ponds ("c.txt"), TRUE, NULL));
  assert_ponds ("[Dawn] A B [Dusk] D");
  g_assert_true (mc_pack_move (pack, in_ponds ("d.txt"), in_ponds ("a.txt"), FALSE, NULL));
  assert_ponds ("[Dusk] D [Dawn] A B");
}

static void
test_deleted_levels_go_to_the_trash_and_come_back_with_their_chapter (void)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);
  g_autofree char *trashed = g_build_filename (g_get_user_data_dir (), "Trash/files/d.txt", NULL);
  g_autofree char *level = mc_test_read (in_ponds ("d.txt"));

  g_assert_true (mc_pack_delete (pack, in_ponds ("d.txt"), TRUE, NULL));
  g_assert_true (mc_pack_delete (pack, in_ponds ("c.txt"), TRUE, NULL));
  assert_file (trashed, level);
  g_assert_false (file_holds (in_ponds (MC_PACK_FILE), "Dusk"));
  g_assert_cmpint (mc_level_files_next_id (in_ponds (NULL), NULL), ==, 5);

  write_pond ("c.txt", "E", 5);
  mc_pack_advance_counter (in_ponds (NULL), 5, 5);
  undo (pack);
  undo (pack);
  assert_ponds (PONDS " E");
  assert_file (in_ponds ("d.txt"), level);
  g_assert_null (mc_pack_draft_describe_last_edit (pack));
}

static void
test_undo_keeps_what_another_program_wrote (void)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);

  g_assert_true (mc_pack_shift (pack, in_ponds ("a.txt"), TRUE, NULL));
  mc_test_write (in_ponds (MC_PACK_FILE), "[Pack]\nTitle=Theirs\n");
  g_assert_null (mc_pack_undo (pack, NULL, NULL));
  assert_file (in_ponds (MC_PACK_FILE), "[Pack]\nTitle=Theirs\n");
}

static void
test_new_levels_get_their_place_a_fresh_id_and_the_author (void)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);

  g_assert_true (mc_pack_delete (pack, in_ponds ("d.txt"), TRUE, NULL));

  g_autofree char *inserted = mc_pack_insert (pack, in_ponds ("b.txt"), NULL);
  g_autofree char *copy = mc_pack_duplicate (pack, in_ponds ("a.txt"), NULL);
  g_autoptr (McDocument) blank = mc_document_new (NULL, NULL, in_ponds (NULL), NULL);
  assert_ponds ("[Dawn] A A (copy) B New Level! [Dusk] C");
  g_assert_true (file_holds (inserted, "id: 5\n") && file_holds (inserted, "author: Ann\n"));
  g_assert_true (file_holds (copy, "# Mine\nid: 6\n"));
  mc_assert_contains (text_of (blank), "id: 7\n");
  mc_assert_contains (text_of (blank), "author: Ann\n");
  g_assert_cmpint (mc_pack_draft_read (pack)->items[4].number, ==, 4);
}

static void
test_level_moves_to_the_end_of_another_pack (void)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);
  g_autofree char *rival = write_pack_file ("a.txt", LEVEL);
  g_autofree char *folder = mc_user_pack_default ();
  g_autofree char *moved = mc_pack_transfer (pack, in_ponds ("a.txt"), folder, NULL);
  g_autofree char *other = outline_of (folder);

  assert_ponds ("[Dawn] B [Dusk] C D");
  g_assert_cmpstr (other, ==, "Pool A");
  g_assert_true (file_holds (moved, "id: 2\n"));
  assert_file (rival, LEVEL);
}

static void
test_files_without_an_id_of_their_own_come_last_and_can_be_deleted (void)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);

  write_pond ("z.txt", "Twin", 1);
  mc_test_write (in_ponds ("notes.txt"), "\xff");
  assert_ponds (PONDS " notes.txt! Twin!");
  g_assert_false (mc_pack_shift (pack, in_ponds ("z.txt"), FALSE, NULL));
  g_assert_true (mc_pack_delete (pack, in_ponds ("notes.txt"), TRUE, NULL));
  undo (pack);
  assert_file (in_ponds ("notes.txt"), "\xff");
}

static void
test_damaged_pack_file_is_never_written (void)
{
  const char *damaged = "[Pack]\nOrder=1;two;\n";
  g_autoptr (McPackDraft) pack = make_ponds (damaged);
  g_autoptr (GError) error = NULL;

  g_assert_false (mc_pack_shift (pack, in_ponds ("a.txt"), TRUE, &error));
  mc_assert_contains (error->message, "Line 2");
  g_assert_false (mc_pack_delete (pack, in_ponds ("a.txt"), TRUE, NULL));
  g_assert_null (mc_pack_insert (pack, NULL, NULL));
  g_assert_false (mc_pack_identify (pack, NULL));
  assert_file (in_ponds (MC_PACK_FILE), damaged);
  g_assert_cmpint (mc_pack_draft_read (pack)->n_playable, ==, 4);
}

static void
test_details_and_chapters_read_back_as_typed (void)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI "Title[cs]=Soumrak\nTitle[pt_BR]=Ocaso\n");
  g_autoptr (McPackInfo) typed =
      mc_pack_info_parse ("Title=#1 = C:\\\\new; [x]\nTitle[pt_br]=Lagos\n", -1, NULL);
  const McTitle title = typed->title;

  g_hash_table_insert (title.translations, g_strdup ("cs"), g_strdup (""));
  g_assert_true (mc_pack_set_details (pack, &title, "", TRUE, NULL));
  g_assert_true (mc_pack_set_chapter (pack, in_ponds ("c.txt"), &title, NULL));
  g_assert_true (mc_pack_set_chapter (pack, in_ponds ("b.txt"), &title, NULL));
  g_assert_true (mc_pack_set_chapter (pack, in_ponds ("a.txt"), NULL, NULL));

  const McPackInfo *info = mc_pack_draft_read (pack)->info;
  assert_ponds ("A [#1 = C:\\new; [x]] B [#1 = C:\\new; [x]] C D");
  g_assert_cmpstr (info->title.plain, ==, title.plain);
  g_assert_null (info->author);
  g_assert_true (info->unlocks_in_order);
  mc_assert_contains (info->text, "First=3\nTitle[pt_BR]=Lagos\n\n[Chapter 3]\n");
}

static void
test_file_follows_a_new_name_and_overwrites_nothing (void)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);

  write_pond ("05-e.txt", "E", 5);

  g_autofree char *taken = mc_level_files_rename (in_ponds ("a.txt"), "B", NULL, NULL);
  g_autofree char *numbered = mc_level_files_rename (in_ponds ("05-e.txt"), "../Žleb", NULL, NULL);
  g_assert_cmpstr (taken, ==, in_ponds ("b-2.txt"));
  g_assert_cmpstr (numbered, ==, in_ponds ("05-zleb.txt"));
  assert_ponds ("[Dawn] B B [Dusk] C D ../Žleb");
}

static void
test_renamed_document_keeps_its_unsaved_work_unsaved (void)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);
  g_autoptr (McDocument) document = open_and_edit (in_ponds ("a.txt"));

  g_free (mc_pack_rename (pack, in_ponds ("a.txt"), "Lake", document, NULL));
  g_assert_true (mc_document_is_modified (document));
  g_assert_false (file_holds (in_ponds ("lake.txt"), "Unsaved"));

  mc_draft_set_field (mc_document_get_draft (document), MC_KEY_NAME, "Sea", MC_NO_GESTURE);
  g_assert_true (mc_document_save (document, NULL));
  g_assert_cmpstr (mc_document_get_path (document), ==, in_ponds ("sea.txt"));
  g_assert_true (file_holds (in_ponds ("sea.txt"), "Unsaved"));
  assert_ponds ("[Dawn] Sea B [Dusk] C D");

  g_free (mc_pack_undo (pack, document, NULL));
  g_assert_cmpstr (mc_document_get_path (document), ==, in_ponds ("a.txt"));
  g_assert_false (mc_document_is_modified (document));
  g_assert_true (file_holds (in_ponds ("a.txt"), "Unsaved"));
  assert_ponds (PONDS);
}

static void
test_ratings_follow_the_puzzle_and_not_the_file (void)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);
  g_autoptr (McPackRater) rater = mc_pack_rater_new ();
  g_autofree char *stingy = mc_header_set_number (LEVEL, MC_KEY_MIRRORS, 1);

  mc_test_write (in_ponds ("a.txt"), stingy);

  const McPackItem *items = mc_pack_draft_read (pack)->items;
  mc_pack_rater_request (rater, mc_pack_draft_read (pack), 2);
  while (mc_pack_rater_find (rater, items[0].entry) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (mc_pack_rater_find (rater, items[0].entry)->status, ==, MC_UNSOLVABLE);
  write_pond ("e.txt", "E", 5);

  const McRating *known = mc_pack_rater_find (rater, mc_pack_draft_read (pack)->items[4].entry);
  g_assert_cmpint (known->n_solutions, ==, 3);
  g_assert_cmpint (known->thinking, >, 0);
  g_assert_cmpint (known->effort, >, 0);
}

static void
test_every_kind_of_edit_is_undone_to_the_byte (void)
{
  const char *ini = "[Pack]\r\nId=abc\r\nNextId=7\r\n[Chapter 1]\r\nTitle=Dusk\r\nFirst=4\r\n";
  g_autoptr (McPackDraft) pack = make_ponds (ini);
  g_autofree char *other = mc_user_pack_default ();
  g_autofree char *a = mc_test_read (in_ponds ("a.txt")), *d = mc_test_read (in_ponds ("d.txt"));

  g_assert_true (mc_pack_delete (pack, in_ponds ("b.txt"), TRUE, NULL));
  g_free (mc_pack_insert (pack, in_ponds ("a.txt"), NULL));
  g_free (mc_pack_rename (pack, in_ponds ("new-level.txt"), "E", NULL, NULL));
  g_free (mc_pack_duplicate (pack, in_ponds ("c.txt"), NULL));
  g_free (mc_pack_transfer (pack, in_ponds ("d.txt"), other, NULL));
  g_free (mc_pack_rename (pack, in_ponds ("a.txt"), "Z", NULL, NULL));
  assert_ponds ("Z E! C C (copy)");
  for (int i = 0; i < 6; i++)
    undo (pack);

  g_autofree char *left = outline_of (other);
  g_autoptr (GString) counted = g_string_new (ini);
  g_string_replace (counted, "NextId=7", "NextId=9", 1);
  assert_ponds ("A B C [Dusk] D");
  assert_file (in_ponds (MC_PACK_FILE), counted->str);
  assert_file (in_ponds ("a.txt"), a);
  assert_file (in_ponds ("d.txt"), d);
  g_assert_cmpstr (left, ==, "");
}

static void
test_undoing_never_destroys_work_on_a_new_level (void)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);
  g_autofree char *other = mc_user_pack_default ();
  g_autofree char *copy = mc_pack_duplicate (pack, in_ponds ("a.txt"), NULL);
  g_autofree char *moved = mc_pack_transfer (pack, in_ponds ("b.txt"), other, NULL);
  g_autofree char *trashed = g_build_filename (g_get_user_data_dir (), "Trash/files/e.txt", NULL);

  g_free (mc_level_files_rename (copy, "E", NULL, NULL));
  g_free (mc_level_files_rename (moved, "F", NULL, NULL));
  undo (pack);
  undo (pack);

  g_autofree char *left = outline_of (other);
  assert_ponds (PONDS);
  g_assert_true (file_holds (trashed, "name: E"));
  g_assert_cmpstr (left, ==, "F");
}

static void
test_titles_keep_their_quotes_and_number_signs (void)
{
  static const char *const typed[] = { "\"Ponds\"", "Pond  #2", "a   # b  #c", "\"a\"  # \"b\"",
                                       "\"",        "a\\s#",    "%s <b>/;🐸" };
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);
  g_autoptr (GHashTable) none = g_hash_table_new (NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (typed); i++)
    {
      const McTitle title = { (char *) typed[i], none };

      g_assert_true (mc_pack_set_details (pack, &title, typed[i], FALSE, NULL));
      g_assert_true (mc_pack_set_chapter (pack, in_ponds ("a.txt"), &title, NULL));
      g_free (mc_pack_rename (pack, in_ponds ("b.txt"), typed[i], NULL, NULL));

      const McPackListing *listing = mc_pack_draft_read (pack);
      g_assert_cmpstr (listing->info->title.plain, ==, typed[i]);
      g_assert_cmpstr (listing->info->author, ==, typed[i]);
      g_assert_cmpstr (mc_pack_listing_chapter_title (listing, 0)->plain, ==, typed[i]);
      g_assert_cmpstr (listing->items[1].name, ==, typed[i]);
      undo (pack);
    }
}

static void
test_duplicate_does_not_go_by_the_name_of_its_original_in_any_language (void)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);

  mc_test_write (in_ponds ("a.txt"), "name[cs]: Tůň\nhint[cs]: Dolů\n" LEVEL);

  g_autofree char *copy = mc_pack_duplicate (pack, in_ponds ("a.txt"), NULL);
  g_assert_false (file_holds (copy, "Tůň"));
  g_assert_true (file_holds (copy, "hint[cs]: Dolů"));
}

static void
test_renaming_does_not_hand_an_id_to_its_rival (void)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);

  write_pond ("twin.txt", "Twin", 1);
  g_free (mc_pack_rename (pack, in_ponds ("a.txt"), "Z", NULL, NULL));
  assert_ponds ("[Dawn] Z B [Dusk] C D Twin!");
}

static void
test_level_that_does_not_fit_on_the_disk_leaves_the_pack_and_its_history (void)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);
  struct rlimit old;

  g_assert_true (mc_pack_shift (pack, in_ponds ("a.txt"), TRUE, NULL));
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &old));
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  /* Enough for `pack.ini`. */
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 256, old.rlim_max });

  g_autofree char *inserted = mc_pack_insert (pack, NULL, NULL);
  setrlimit (RLIMIT_FSIZE, &old);
  g_assert_null (inserted);
  g_assert_true (file_holds (in_ponds (MC_PACK_FILE), "NextId=6\nOrder=2;1;3;4;\n"));
  undo (pack);
  assert_ponds (PONDS);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/pack-edits/move-rewrites-only-its-own-keys",
                   test_move_rewrites_only_its_own_keys);
  g_test_add_func ("/pack-edits/first-edit-gives-the-pack-a-lasting-uuid",
                   test_first_edit_gives_the_pack_a_lasting_uuid);
  g_test_add_func ("/pack-edits/level-steps-past-headings-and-neighbours",
                   test_level_steps_past_headings_and_neighbours);
  g_test_add_func ("/pack-edits/chapter-survives-its-first-level",
                   test_chapter_survives_its_first_level);
  g_test_add_func ("/pack-edits/deleted-levels-go-to-the-trash-and-come-back-with-their-chapter",
                   test_deleted_levels_go_to_the_trash_and_come_back_with_their_chapter);
  g_test_add_func ("/pack-edits/undo-keeps-what-another-program-wrote",
                   test_undo_keeps_what_another_program_wrote);
  g_test_add_func ("/pack-edits/new-levels-get-their-place-a-fresh-id-and-the-author",
                   test_new_levels_get_their_place_a_fresh_id_and_the_author);
  g_test_add_func ("/pack-edits/level-moves-to-the-end-of-another-pack",
                   test_level_moves_to_the_end_of_another_pack);
  g_test_add_func ("/pack-edits/files-without-an-id-of-their-own-come-last-and-can-be-deleted",
                   test_files_without_an_id_of_their_own_come_last_and_can_be_deleted);
  g_test_add_func ("/pack-edits/damaged-pack-file-is-never-written",
                   test_damaged_pack_file_is_never_written);
  g_test_add_func ("/pack-edits/details-and-chapters-read-back-as-typed",
                   test_details_and_chapters_read_back_as_typed);
  g_test_add_func ("/pack-edits/file-follows-a-new-name-and-overwrites-nothing",
                   test_file_follows_a_new_name_and_overwrites_nothing);
  g_test_add_func ("/pack-edits/renamed-document-keeps-its-unsaved-work-unsaved",
                   test_renamed_document_keeps_its_unsaved_work_unsaved);
  g_test_add_func ("/pack-edits/ratings-follow-the-puzzle-and-not-the-file",
                   test_ratings_follow_the_puzzle_and_not_the_file);
  g_test_add_func ("/pack-edits/every-kind-of-edit-is-undone-to-the-byte",
                   test_every_kind_of_edit_is_undone_to_the_byte);
  g_test_add_func ("/pack-edits/undoing-never-destroys-work-on-a-new-level",
                   test_undoing_never_destroys_work_on_a_new_level);
  g_test_add_func ("/pack-edits/titles-keep-their-quotes-and-number-signs",
                   test_titles_keep_their_quotes_and_number_signs);
  g_test_add_func ("/pack-edits/duplicate-does-not-go-by-the-name-of-its-original-in-any-language",
                   test_duplicate_does_not_go_by_the_name_of_its_original_in_any_language);
  g_test_add_func ("/pack-edits/renaming-does-not-hand-an-id-to-its-rival",
                   test_renaming_does_not_hand_an_id_to_its_rival);
  g_test_add_func (
      "/pack-edits/level-that-does-not-fit-on-the-disk-leaves-the-pack-and-its-history",
      test_level_that_does_not_fit_on_the_disk_leaves_the_pack_and_its_history);
  return g_test_run ();
}
