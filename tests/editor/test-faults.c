#include "mc-editor-test.h"

#include "draft/mc-header.h"
#include "mc-paths.h"

#include <glib/gstdio.h>

static gboolean
a_draft_holds (const char *part)
{
  g_autofree char *folder = mc_path (MC_FOLDER_DRAFTS, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      if (g_str_has_suffix (name, ".json") && file_holds (path, part))
        return TRUE;
    }
  return FALSE;
}

static void
test_unsaved_work_survives_sigkill (void)
{
  g_autofree char *path = write_level (LEVEL);
  GSubprocess *game = mc_driver_spawn ((const char *[]){ "edit", path, NULL });

  mc_driver_keys ("v");
  mc_driver_wait_for (a_draft_holds ("Pool"));
  g_assert_false (mc_editor_has_recovery ());
  mc_driver_kill (game, SIGKILL);
  g_assert_true (file_holds (path, LEVEL));

  mc_driver_start ();
  mc_driver_click_text ("Recover It");
  wait_for_text ("• Pool");
  mc_driver_keys ("ctrl+s");
  g_assert_true (file_holds (path, "█....▷█\n█.....█\n█►....█\n"));
  mc_driver_stop ();
  g_assert_false (mc_editor_has_recovery ());
}

static void
test_logout_keeps_the_last_stroke (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_with_unsaved_work (path);
  mc_driver_stop ();

  start_editor (NULL);
  mc_driver_click_text ("Recover It");
  mc_driver_wait_for (mc_driver_find_text ("• Pool") != NULL);
  mc_assert_contains (draft_text (), PAINTED);
  g_assert_null (mc_driver_find_text ("Recover It"));
  mc_driver_stop ();
}

static void
test_failed_save_says_why_and_keeps_the_page (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_with_unsaved_work (path);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_mkdir (path, 0700));
  mc_driver_keys ("ctrl+l");
  mc_driver_click_text ("Save");
  wait_for_text ("not a regular file");
  mc_driver_click_text ("OK");
  wait_for_text ("• Pool");
  mc_assert_contains (draft_text (), PAINTED);
  mc_driver_stop ();
}

static void
test_read_only_home_is_reported_and_saving_works_later (void)
{
  g_autofree char *path = write_level (LEVEL);

  mc_test_protect_home (TRUE);
  start_with_unsaved_work (path);
  mc_driver_keys ("ctrl+s");
  wait_for_text ("Permission denied");
  mc_driver_click_text ("OK");
  assert_file (path, LEVEL);
  mc_test_protect_home (FALSE);
  mc_driver_keys ("ctrl+s");
  mc_driver_wait_for (file_holds (path, PAINTED));
  mc_driver_stop ();
}

/* The random kills type letters into the name, so its length tells how much work is kept. */
static char *
name_of_length (int letters)
{
  g_autofree char *typed = g_strnfill (letters, 'a');

  return g_strconcat ("Pool", typed, NULL);
}

static int
count_letters (const char *text)
{
  g_autofree char *name = mc_header_get (text, MC_KEY_NAME);

  g_assert_nonnull (name);

  const int letters = (int) (strlen (name) - strlen ("Pool"));
  g_autofree char *typed = name_of_length (letters);
  g_autofree char *whole = mc_header_set (LEVEL, MC_KEY_NAME, typed);

  g_assert_cmpstr (text, ==, whole);
  return letters;
}

/* Fails if the level file or a recovery draft is damaged, and takes the draft away. */
static int
count_letters_kept (const char *path)
{
  g_autofree char *saved = mc_test_read (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (McDocument) recovered = mc_document_recover (&error);

  if (recovered == NULL)
    {
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
      return count_letters (saved);
    }
  mc_document_abandon (recovered);
  return MAX (count_letters (saved), count_letters (text_of (recovered)));
}

static void
test_kills_at_random_moments_damage_nothing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (int round = 0; round < (g_test_thorough () ? 200 : 4); round++)
    {
      const gboolean saves = round % 2 == 0;
      g_autofree char *path = write_level (LEVEL);
      GSubprocess *game = mc_driver_spawn ((const char *[]){ "edit", path, NULL });

      /* The first letter is safe in a draft before the rest are typed, and saved in some rounds. */
      mc_driver_keys ("F9 End a");
      mc_driver_wait_for (a_draft_holds ("Poola"));

      g_autoptr (GSubprocess) typist =
          g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "xdotool", "key", "--delay", "6",
                            "--repeat", "30", "a", saves ? "ctrl+s" : "a", NULL);
      g_usleep (g_rand_int_range (random, 0, 400000));

      g_autofree char *seen = mc_test_read (path);
      mc_driver_kill (game, SIGKILL);
      g_assert_true (g_subprocess_wait (typist, NULL, NULL));
      g_assert_cmpint (count_letters_kept (path), >=, MAX (count_letters (seen), 1));
    }
}

static void
test_two_instances_keep_a_draft_each_and_guard_their_file (void)
{
  g_autofree char *path = write_level (LEVEL);
  GSubprocess *other = mc_driver_spawn ((const char *[]){ "edit", path, NULL });

  mc_driver_keys ("F9 End a");
  mc_driver_wait_for (a_draft_holds ("Poola"));

  start_with_unsaved_work (path);
  g_assert_null (mc_driver_find_text ("Recover It"));
  mc_driver_keys ("ctrl+s");
  mc_driver_wait_for (file_holds (path, PAINTED));
  mc_driver_kill (other, SIGKILL);

  mc_driver_keys ("ctrl+n");
  mc_driver_click_text ("Recover It");
  wait_for_text ("• Poola");
  wait_for_text ("changed by another program");
  g_assert_true (file_holds (path, PAINTED));
  mc_driver_stop ();
}

static void
test_damaged_draft_is_reported_and_no_longer_offered (void)
{
  g_autofree char *draft = mc_path (MC_FOLDER_DRAFTS, "1.json");

  mc_test_write (draft, "{\"version\":1,\"te");
  start_editor (NULL);
  mc_driver_click_text ("Recover It");
  wait_for_text ("set aside");
  mc_driver_click_text ("OK");
  g_assert_null (mc_driver_find_text ("Recover It"));
  mc_driver_stop ();
}

static void
assert_shown_and_saved_as_text (const char *value)
{
  static const char *const keys[] = { "name",   "description", "hint",
                                      "author", "name[de]",    "difficulty" };
  g_autofree char *text = g_strdup (LEVEL);

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autofree char *before = text;
      text = mc_header_set (before, keys[i], value);
    }

  g_autofree char *path = write_home_file ("<i>%n\xe8.txt", text);
  g_autofree char *title = g_strconcat ("• ", value, NULL);
  McWindow *window = start_editor (path);
  const int width = gtk_widget_get_width (GTK_WIDGET (window));

  wait_for_text ("<i>%n\uFFFD.txt");
  wait_for_text ("must be easy");
  mc_driver_click_text ("Translations");
  mc_driver_keys ("Escape h");
  wait_for_text (title);
  mc_driver_keys ("h ctrl+s F5");
  wait_for_text ("Back to the Editor");
  wait_for_text (value);
  mc_driver_settle ();
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), ==, width);
  assert_file (path, text);
  mc_driver_stop ();
}

static void
test_odd_texts_and_file_names_stay_text (void)
{
  g_autofree char *long_word = g_strnfill (1000, 'W');

  assert_shown_and_saved_as_text ("<b>%s%n</b> &amp; _x \x1b[31m שלום עולם");
  assert_shown_and_saved_as_text (long_word);
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/faults/unsaved-work-survives-sigkill", test_unsaved_work_survives_sigkill);
  g_test_add_func ("/faults/logout-keeps-the-last-stroke", test_logout_keeps_the_last_stroke);
  g_test_add_func ("/faults/failed-save-says-why-and-keeps-the-page",
                   test_failed_save_says_why_and_keeps_the_page);
  g_test_add_func ("/faults/read-only-home-is-reported-and-saving-works-later",
                   test_read_only_home_is_reported_and_saving_works_later);
  g_test_add_func ("/faults/kills-at-random-moments-damage-nothing",
                   test_kills_at_random_moments_damage_nothing);
  g_test_add_func ("/faults/two-instances-keep-a-draft-each-and-guard-their-file",
                   test_two_instances_keep_a_draft_each_and_guard_their_file);
  g_test_add_func ("/faults/damaged-draft-is-reported-and-no-longer-offered",
                   test_damaged_draft_is_reported_and_no_longer_offered);
  g_test_add_func ("/faults/odd-texts-and-file-names-stay-text",
                   test_odd_texts_and_file_names_stay_text);
  return g_test_run ();
}
