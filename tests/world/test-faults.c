/* Whatever is wrong with a world's files, the player is told and the files are kept. */
#include "mc-bot.h"
#include "mc-test.h"
#include "mc-world-list.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#define REGION "regions/0_0.json"
#define GIGABYTE (1 << 30)

static char *
read_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return mc_test_read (path);
}

static void
write_file (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  mc_test_write (path, text);
}

/* Returns: (transfer full): the folder of a world whose first chunks have reached their region. */
static char *
make_travelled_world (void)
{
  char *folder = NULL;
  g_autoptr (McJourney) journey = mc_bot_start ("6", &folder);

  g_free (mc_test_take_troubles ());
  mc_bot_walk_to (journey, (McChunkId){ 4, 0 });
  g_assert_true (mc_journey_save (journey, NULL));
  mc_bot_hop (journey, MC_RIGHT);
  return folder;
}

static void
test_damaged_state (void)
{
  const char *const wrecks[] = { "", "{\"version\": 1, \"generator\": 1, \"na", "[]",
                                 "{\"version\": 1, \"generator\": 1, \"name\": 5}" };

  for (gsize i = 0; i < G_N_ELEMENTS (wrecks); i++)
    {
      g_autofree char *folder = make_travelled_world ();
      write_file (folder, "world.json", wrecks[i]);
      write_file (folder, "world.spare", wrecks[i]);

      g_autoptr (McJourney) journey = mc_bot_open (folder);
      g_autofree char *kept = read_file (folder, "world.json.damaged");
      mc_test_await_trouble ("set aside");
      g_assert_cmpstr (kept, ==, wrecks[i]);
      g_assert_cmpstr (mc_journey_get_state (journey)->seed, ==, "6");
      g_assert_cmpint (mc_journey_get_state (journey)->totals.farthest, >=, 3);
      g_assert_true (mc_journey_travel (journey, (McChunkId){ 3, 0 }));
    }
}

static void
test_spare_state (void)
{
  g_autofree char *folder = make_travelled_world ();
  g_autoptr (McWorldState) before = mc_world_state_read_or_recover (folder, NULL);

  write_file (folder, "world.json", "{\"version\": 1, \"gen");

  g_autoptr (McJourney) journey = mc_bot_open (folder);
  const McWorldState *after = mc_journey_get_state (journey);

  mc_test_await_trouble ("set aside");
  g_assert_cmpstr (after->name, ==, before->name);
  g_assert_cmpint (after->totals.sparks, ==, before->totals.sparks);
  g_assert_cmpint (after->totals.beacons, ==, before->totals.beacons);
  g_assert_true (mc_chunk_id_equal (after->lamp, before->lamp));
}

static void
test_damaged_region (void)
{
  const char *const wrecks[] = {
    "", "{\"version\": 1, \"chunks\": [{\"x\"", "{\"version\": 1, \"chunks\": 5}",
    "{\"version\": 1, \"chunks\": [{\"x\": 1, \"y\": 0, \"lit\": 1, \"seen\": \"f\"}]}"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (wrecks); i++)
    {
      g_autofree char *folder = make_travelled_world ();
      write_file (folder, REGION, wrecks[i]);

      g_autoptr (McJourney) journey = mc_bot_open (folder);
      mc_test_await_trouble ("0_0.json");

      g_autofree char *kept = read_file (folder, REGION ".damaged");
      g_assert_cmpstr (kept, ==, wrecks[i]);
      mc_bot_hop (journey, MC_RIGHT);
      g_assert_true (mc_journey_travel (journey, MC_HOME));
    }
}

static void
plant_giant (const char *path)
{
  mc_test_write (path, "{\"version\": 1}");
  g_assert_no_errno (truncate (path, GIGABYTE));
}

static void
plant_device (const char *path)
{
  g_assert_no_errno (symlink ("/dev/zero", path));
}

static void
plant_pipe (const char *path)
{
  g_assert_no_errno (mkfifo (path, 0600));
}

static void
plant_nest (const char *path)
{
  g_autofree char *brackets = g_strnfill (1000000, '[');
  g_autofree char *text = g_strconcat ("{\"version\": 1, \"chunks\": ", brackets, NULL);

  mc_test_write (path, text);
}

static void
plant_loop (const char *path)
{
  g_assert_no_errno (symlink (path, path));
}

/* Returns: (transfer full): the folder of a world in which @plant has replaced the file @name. */
static char *
make_world_with (const char *name, void (*plant) (const char *path))
{
  char *folder = make_travelled_world ();
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_no_errno (g_unlink (path));
  plant (path);
  return folder;
}

static void
test_absurd_files (void)
{
  void (*const plants[]) (const char *) = { plant_giant, plant_device, plant_pipe, plant_nest };
  const char *const names[] = { "world.json", REGION };
  struct rusage usage;

  for (gsize i = 0; i < G_N_ELEMENTS (plants); i++)
    for (gsize name = 0; name < G_N_ELEMENTS (names); name++)
      {
        g_autofree char *folder = make_world_with (names[name], plants[i]);
        g_autofree char *kept = g_strconcat (folder, "/", names[name], ".damaged", NULL);
        g_autoptr (McJourney) journey = mc_bot_open (folder);

        mc_test_await_trouble ("set aside");
        g_assert_true (g_file_test (kept, G_FILE_TEST_EXISTS));
        mc_bot_hop (journey, MC_RIGHT);
        g_assert_true (mc_journey_save (journey, NULL));
      }
  g_assert_no_errno (getrusage (RUSAGE_SELF, &usage));
  g_assert_cmpint (usage.ru_maxrss, <, GIGABYTE / 1024 / 2);
}

static void
test_link_loop (void)
{
  g_autofree char *closed = make_world_with ("world.json", plant_loop);
  g_autofree char *folder = make_world_with (REGION, plant_loop);
  g_autoptr (McJourney) journey = mc_bot_open (folder);
  g_autoptr (GError) error = NULL;

  g_assert_null (mc_journey_open (closed, &error));
  mc_assert_contains (error->message, "world.json");

  mc_test_await_trouble ("0_0.json");
  mc_bot_walk_to (journey, (McChunkId){ 9, 0 });
  g_clear_object (&journey);
  journey = mc_bot_open (folder);
  g_assert_true (mc_journey_get_delta (journey, (McChunkId){ 6, 0 }).lit);
}

static void
test_newer_is_left_alone (void)
{
  const char *const futures[] = { "{\"version\": 3}", "{\"version\": 2, \"generator\": 3}" };
  g_autofree char *folder = mc_world_list_create ("Future", "1", MC_GENERATOR_VERSION, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (futures); i++)
    {
      g_autoptr (GError) error = NULL;

      write_file (folder, "world.json", futures[i]);
      g_assert_null (mc_journey_open (folder, &error));
      g_assert_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_NEWER);
      g_assert_false (mc_world_list_rename (folder, "Past", NULL));

      g_autofree char *text = read_file (folder, "world.json");
      g_assert_cmpstr (text, ==, futures[i]);
    }
}

static void
test_newer_region (void)
{
  g_autofree char *folder = make_travelled_world ();
  g_autoptr (McJourney) journey = NULL;

  write_file (folder, REGION, "{\"version\": 3}");
  journey = mc_bot_open (folder);
  mc_bot_walk_to (journey, (McChunkId){ 9, 0 });
  g_assert_true (mc_journey_save (journey, NULL));
  mc_bot_hop (journey, MC_RIGHT); /* only a later save drops what has been filed */
  g_clear_object (&journey);

  g_autofree char *text = read_file (folder, REGION);
  g_assert_cmpstr (text, ==, "{\"version\": 3}");
  journey = mc_bot_open (folder);
  g_assert_true (mc_journey_get_delta (journey, (McChunkId){ 6, 0 }).lit);
}

static void
test_full_disk (void)
{
  g_autofree char *folder = make_travelled_world ();
  g_autofree char *before = read_file (folder, "world.json");
  g_autoptr (McJourney) journey = mc_bot_open (folder);

  mc_test_fill_disk (16);
  mc_bot_walk_to (journey, (McChunkId){ 9, 0 });
  mc_test_await_trouble ("Cannot save");
  const gboolean saved = mc_journey_save (journey, NULL);
  mc_test_fill_disk (-1);

  g_autofree char *after = read_file (folder, "world.json");
  g_assert_false (saved);
  g_assert_cmpstr (after, ==, before);

  g_clear_object (&journey);
  journey = mc_bot_open (folder);
  g_assert_true (mc_journey_get_delta (journey, (McChunkId){ 6, 0 }).lit);
}

static void
test_last_write (void)
{
  g_autofree char *folder = make_travelled_world ();
  McJourney *journey = mc_bot_open (folder);

  mc_bot_hop (journey, MC_RIGHT);
  mc_test_fill_disk (16);
  g_object_unref (journey);
  mc_test_fill_disk (-1);
  mc_test_await_trouble ("Cannot save");
}

static void
test_generator_is_kept (void)
{
  g_autofree char *folder = mc_world_list_create ("World", "6", MC_GENERATOR_VERSION, NULL);
  g_autofree char *path = g_build_filename (folder, "world.json", NULL);
  g_autoptr (McWorldState) state = mc_world_state_read_or_recover (folder, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (state->cave.generator, ==, MC_GENERATOR_VERSION);
  state->cave.generator = 77;
  g_assert_true (mc_world_state_write (state, folder, NULL));

  g_autofree char *text = mc_test_read (path);
  g_autofree char *name = mc_world_state_folder_name (state, 1);
  mc_assert_contains (text, "\"generator\":77");
  g_assert_cmpstr (name, ==, "6-1-g77");

  /* With only the spare left, it must not be rebuilt as a world of this generator. */
  g_assert_no_errno (g_remove (path));
  g_assert_null (mc_world_state_read_or_recover (folder, &error));
  g_assert_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_NEWER);
}

static void
test_read_only (void)
{
  g_autofree char *folder = make_travelled_world ();
  g_autoptr (McJourney) journey = mc_bot_open (folder);
  g_autofree char *other = mc_world_list_create ("Other", "1", MC_GENERATOR_VERSION, NULL);
  g_autoptr (GError) on_saving = NULL, on_opening = NULL, on_making = NULL;

  mc_test_protect_home (TRUE);
  mc_bot_hop (journey, MC_RIGHT);
  g_assert_false (mc_journey_save (journey, &on_saving));
  g_assert_null (mc_journey_open (other, &on_opening));
  g_assert_null (mc_world_list_create ("New", "2", MC_GENERATOR_VERSION, &on_making));
  g_assert_false (mc_world_list_delete (other, NULL));
  mc_test_protect_home (FALSE);
  mc_assert_contains (on_saving->message, "Permission denied");
  mc_assert_contains (on_opening->message, "Permission denied");
  mc_assert_contains (on_making->message, "Permission denied");

  g_clear_object (&journey);
  journey = mc_bot_open (folder);
  mc_assert_point (mc_journey_get_state (journey)->lamp, 6, 0);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/faults/giants-devices-pipes-and-deep-json-are-set-aside", test_absurd_files);
  g_test_add_func ("/faults/a-damaged-state-file-is-rebuilt-from-the-regions", test_damaged_state);
  g_test_add_func ("/faults/a-damaged-region-is-set-aside", test_damaged_region);
  g_test_add_func ("/faults/a-damaged-state-file-comes-back-from-its-spare", test_spare_state);
  g_test_add_func ("/faults/a-loop-of-links-is-named", test_link_loop);
  g_test_add_func ("/faults/a-newer-world-is-left-alone", test_newer_is_left_alone);
  g_test_add_func ("/faults/the-state-file-keeps-what-a-newer-region-cannot", test_newer_region);
  g_test_add_func ("/faults/a-full-disk-is-reported-and-loses-nothing", test_full_disk);
  g_test_add_func ("/faults/a-read-only-folder-is-reported-and-loses-nothing", test_read_only);
  g_test_add_func ("/faults/a-failed-last-write-is-reported", test_last_write);
  g_test_add_func ("/faults/a-world-keeps-its-generator", test_generator_is_kept);
  return g_test_run ();
}
