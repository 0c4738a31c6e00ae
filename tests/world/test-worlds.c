#include "mc-bot.h"
#include "mc-paths.h"
#include "mc-save.h"
#include "mc-test.h"
#include "mc-world-list.h"

static int
count_entries (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int count = 0;

  while (g_dir_read_name (dir) != NULL)
    count++;
  return count;
}

static void
assert_only_world (const char *name, const char *seed)
{
  g_autoptr (GPtrArray) worlds = mc_world_list_list ();

  g_assert_cmpuint (worlds->len, ==, 1);

  const McWorldInfo *info = worlds->pdata[0];
  g_assert_null (info->trouble);
  g_assert_cmpstr (info->state->name, ==, name);
  g_assert_cmpstr (info->state->seed, ==, seed);
}

static void
test_names_stay_text (void)
{
  g_autofree char *longest = g_strnfill (MC_WORLD_MAX_TEXT, '[');
  const char *const names[] = { "../x", "/etc", "<b>%s\"\\'#", "\033[2J\n", "מערה", "", longest };
  g_autofree char *root = mc_path (MC_FOLDER_WORLDS, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *folder =
          mc_world_list_create (names[i], names[i], MC_GENERATOR_VERSION, NULL);
      g_autofree char *parent = g_path_get_dirname (folder);

      g_assert_cmpstr (parent, ==, root);
      assert_only_world (names[i], names[i]);
      g_assert_true (mc_world_list_delete (folder, NULL));
      g_assert_cmpint (count_entries (root), ==, 0);
    }
}

static void
test_same_seed_twice (void)
{
  g_autoptr (McJourney) first = mc_bot_start ("twin", NULL);

  mc_bot_hop (first, MC_UP);
  g_assert_true (mc_journey_save (first, NULL));

  g_autoptr (McJourney) second = mc_bot_start ("twin", NULL);
  g_autoptr (GPtrArray) worlds = mc_world_list_list ();
  g_assert_cmpuint (worlds->len, ==, 2);
  g_assert_cmpint (mc_journey_get_state (second)->totals.beacons, ==, 1);
}

static void
test_rename (void)
{
  g_autofree char *folder = NULL;
  g_autoptr (McJourney) journey = mc_bot_start ("1", &folder);

  mc_bot_hop (journey, MC_UP);
  g_clear_object (&journey);
  g_assert_true (mc_world_list_rename (folder, "../Deep", NULL));
  assert_only_world ("../Deep", "1");
  journey = mc_bot_open (folder);
  mc_assert_point (mc_journey_get_state (journey)->lamp, 0, -1);
}

static void
test_open_world_is_locked (void)
{
  g_autofree char *folder = NULL;
  g_autoptr (McJourney) journey = mc_bot_start ("1", &folder);
  g_autoptr (GError) error = NULL;

  g_assert_null (mc_journey_open (folder, &error));
  g_assert_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_BUSY);
  g_assert_false (mc_world_list_rename (folder, "Mine", NULL));
  g_assert_false (mc_world_list_delete (folder, NULL));
  assert_only_world ("Test", "1");

  g_clear_object (&journey);
  g_assert_true (mc_world_list_delete (folder, NULL));
}

static void
test_deleted_stays_deleted (void)
{
  g_autofree char *folder = mc_world_list_create ("Gone", "1", MC_GENERATOR_VERSION, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (mc_world_list_delete (folder, NULL));
  g_assert_null (mc_journey_open (folder, &error));
  g_assert_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_FAILED);
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
}

static void
test_no_room (void)
{
  g_autofree char *root = mc_path (MC_FOLDER_WORLDS, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (mc_save_text (root, "a file where the folder should be", -1, NULL));
  g_assert_null (mc_world_list_create ("Nowhere", "1", MC_GENERATOR_VERSION, &error));
  mc_assert_contains (error->message, root);
}

static void
test_strangers_are_not_listed (void)
{
  g_autofree char *note = mc_path (MC_FOLDER_WORLDS, "notes.txt");
  g_autofree char *photo = mc_path (MC_FOLDER_WORLDS, "photos/cave.txt");
  g_autofree char *folder = mc_world_list_create ("Real", "1", MC_GENERATOR_VERSION, NULL);

  g_assert_true (mc_save_text (note, "", -1, NULL));
  g_assert_true (mc_save_text (photo, "", -1, NULL));
  assert_only_world ("Real", "1");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/worlds/names-and-seeds-never-reach-the-file-system", test_names_stay_text);
  g_test_add_func ("/worlds/one-seed-can-start-two", test_same_seed_twice);
  g_test_add_func ("/worlds/renaming-keeps-the-progress", test_rename);
  g_test_add_func ("/worlds/an-open-one-is-locked", test_open_world_is_locked);
  g_test_add_func ("/worlds/a-deleted-one-does-not-come-back", test_deleted_stays_deleted);
  g_test_add_func ("/worlds/a-folder-that-cannot-be-made-is-named", test_no_room);
  g_test_add_func ("/worlds/other-files-are-not-listed", test_strangers_are_not_listed);
  return g_test_run ();
}
