#include "mc-editor-test.h"
#include "mc-recovery.h"

#include "mc-header.h"
#include "mc-paths.h"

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
  g_autoptr (McDocument) recovered = mc_document_recover (NULL, &error);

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
  GSubprocess *first = mc_driver_spawn ((const char *[]){ "edit", path, NULL });

  mc_driver_keys ("F9 End a");
  mc_driver_wait_for (a_draft_holds ("Poola"));

  GSubprocess *second = mc_driver_spawn ((const char *[]){ "edit", path, NULL });
  mc_driver_keys ("F9 End b ctrl+s c");
  mc_driver_wait_for (a_draft_holds ("Poolbc"));
  g_assert_false (mc_recovery_is_waiting ());
  mc_driver_kill (first, SIGKILL);
  mc_driver_kill (second, SIGKILL);

  g_autoptr (McDocument) newer = mc_document_recover (NULL, NULL);
  g_autoptr (McDocument) older = mc_document_recover (NULL, NULL);
  mc_assert_contains (text_of (older), "Poola\n");
  g_assert_false (mc_document_save (older, NULL));
  g_assert_true (file_holds (path, "Poolb\n"));
  g_assert_true (mc_document_save (newer, NULL));
  g_assert_true (file_holds (path, "Poolbc\n"));
}

/* Last, because GTK 4.8 leaks once this process has a window and another asks for its clipboard. */
static void
test_unsaved_work_survives_sigkill (void)
{
  g_autofree char *path = write_level (LEVEL);
  GSubprocess *game = mc_driver_spawn ((const char *[]){ "edit", path, NULL });

  mc_driver_keys ("v");
  mc_driver_wait_for (a_draft_holds ("Pool"));
  g_assert_false (mc_recovery_is_waiting ());
  mc_driver_kill (game, SIGKILL);
  g_assert_true (file_holds (path, LEVEL));

  mc_driver_start ();
  mc_driver_click_text ("Recover It");
  wait_for_text ("• Pool");
  mc_driver_keys ("ctrl+s");
  g_assert_true (file_holds (path, "█....▷█\n█.....█\n█►....█\n"));
  mc_driver_stop ();
  g_assert_false (mc_recovery_is_waiting ());
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/kills/kills-at-random-moments-damage-nothing",
                   test_kills_at_random_moments_damage_nothing);
  g_test_add_func ("/kills/two-instances-keep-a-draft-each-and-guard-their-file",
                   test_two_instances_keep_a_draft_each_and_guard_their_file);
  g_test_add_func ("/kills/unsaved-work-survives-sigkill", test_unsaved_work_survives_sigkill);
  return g_test_run ();
}
