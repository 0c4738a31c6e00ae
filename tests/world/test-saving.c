#include "mc-bot.h"
#include "mc-region.h"
#include "mc-save.h"
#include "mc-test.h"
#include "mc-worlds.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define PLAY_FOREVER "--play-forever"

static const char *this_program;

static char *
read_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
write_file (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (mc_save_text (path, text, -1, NULL));
}

static const char *
sample_folder (void)
{
  return g_test_get_filename (G_TEST_DIST, "world", "version-1", NULL);
}

static void
keep_message (McJourney *journey, const char *message, char **kept)
{
  g_free (*kept);
  *kept = g_strdup (message);
}

static char *
wait_for_trouble (McJourney *journey)
{
  char *message = NULL;
  const gulong handler = g_signal_connect (journey, "trouble", G_CALLBACK (keep_message), &message);

  while (message == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (journey, handler);
  return message;
}

/* Returns: (transfer full): the folder of a world whose first chunks have reached their region. */
static char *
make_travelled_world (void)
{
  char *folder = NULL;
  g_autoptr (McJourney) journey = mc_bot_start ("6", &folder);

  mc_bot_walk_to (journey, (McChunkId){ 4, 0 });
  g_assert_true (mc_journey_save (journey, NULL));
  mc_bot_hop (journey, MC_RIGHT);
  return folder;
}

static void
test_cleared_growth_stays (void)
{
  g_autofree char *folder = NULL;
  g_autoptr (McJourney) journey = mc_bot_start ("3", &folder);
  const McPoint door = mc_bot_knock_at_pocket (journey);
  const McChunkId there = mc_journey_get_logbook (journey)->lamp;
  McCell cell;

  mc_bot_click (journey, door);
  mc_bot_walk_to (journey, (McChunkId){ there.x, there.y - 3 });
  g_assert_true (mc_journey_save (journey, NULL));
  g_assert_false (mc_chunk_cache_is_loaded (mc_journey_get_cache (journey), there));
  g_assert_null (mc_deltas_find (mc_journey_get_logbook (journey)->recent, there));
  mc_bot_hop (journey, MC_UP);

  const McTally before = mc_journey_get_logbook (journey)->tally;
  g_clear_object (&journey);
  journey = mc_bot_open (folder);
  g_assert_true (mc_journey_travel (journey, there));
  g_assert_cmpint (mc_journey_look (journey, door, &cell), !=, MC_LIGHT_DARK);
  g_assert_cmpint (cell.piece, ==, MC_PIECE_FLOOR);
  g_assert_cmpint (mc_journey_get_logbook (journey)->tally.crystals, ==, before.crystals);
  g_assert_cmpint (mc_journey_get_logbook (journey)->tally.sparks, ==, before.sparks);
}

static void
test_stay_resumes (void)
{
  g_autofree char *folder = NULL;
  g_autoptr (McJourney) journey = mc_bot_start ("3", &folder);
  const McPoint door = mc_bot_knock_at_pocket (journey);

  mc_bot_click (journey, door);
  mc_bot_click (journey, door);

  g_autoptr (McAttempt) before = g_object_ref (mc_journey_get_attempt (journey));
  g_clear_object (&journey);
  journey = mc_bot_open (folder);

  McAttempt *after = mc_journey_get_attempt (journey);
  g_autofree char *expected = mc_grid_to_text (mc_attempt_get_grid (before));
  g_autofree char *found = mc_grid_to_text (mc_attempt_get_grid (after));
  const int n_cells = mc_grid_n_cells (mc_attempt_get_grid (after));
  g_assert_cmpstr (found, ==, expected);
  g_assert_cmpmem (mc_attempt_get_light (after), n_cells, mc_attempt_get_light (before), n_cells);
  g_assert_cmpint (mc_attempt_get_sparks_left (after), ==, mc_attempt_get_sparks_left (before));
}

static void
test_saves_by_itself (void)
{
  g_autofree char *folder = NULL;
  g_autoptr (McJourney) journey = mc_bot_start ("1", &folder);

  mc_bot_hop (journey, MC_LEFT);
  for (gint64 stored = 0; stored != -1;)
    {
      g_main_context_iteration (NULL, TRUE);

      g_autoptr (McLogbook) logbook = mc_logbook_read_or_recover (folder, NULL);
      stored = logbook->lamp.x;
    }
}

static void
test_untouched_is_free (void)
{
  g_autofree char *folder = NULL;
  g_autofree char *regions = NULL;
  g_autoptr (McJourney) journey = mc_bot_start ("1", &folder);
  McCell cell;

  for (int x = -500; x < 500; x += MC_CHUNK_SIDE)
    mc_journey_look (journey, (McPoint){ x, x }, &cell);
  g_assert_true (mc_journey_save (journey, NULL));
  regions = g_build_filename (folder, "regions", NULL);
  g_assert_false (g_file_test (regions, G_FILE_TEST_EXISTS));
  g_assert_cmpuint (mc_journey_get_logbook (journey)->recent->len, <=, 2);
}

static void
test_version_1 (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "3-1", NULL);
  const char *const names[] = { "world.json", "regions/0_0.json" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = read_file (sample_folder (), names[i]);
      write_file (folder, names[i], text);
    }

  g_autoptr (McJourney) journey = mc_bot_open (folder);
  const McLogbook *logbook = mc_journey_get_logbook (journey);
  const McDelta pocket = mc_journey_get_delta (journey, (McChunkId){ 1, 0 });
  g_assert_cmpstr (logbook->name, ==, "Test");
  mc_assert_point (logbook->lamp, 1, 4);
  g_assert_cmpint (logbook->tally.beacons, ==, 7);
  g_assert_cmpint (logbook->tally.crystals, ==, mc_cell_set_count (&pocket.collected));
  g_assert_cmpint (mc_cell_set_count (&pocket.cleared), ==, 1);
  g_assert_cmpint (mc_attempt_get_beam (mc_journey_get_attempt (journey))->n_mirrors, ==, 3);
}

static void
test_damaged_logbook (void)
{
  const char *const wrecks[] = { "", "{\"version\": 1, \"generator\": 1, \"na", "[]",
                                 "{\"version\": 1, \"generator\": 1, \"name\": 5}" };

  for (gsize i = 0; i < G_N_ELEMENTS (wrecks); i++)
    {
      g_autofree char *folder = make_travelled_world ();
      write_file (folder, "world.json", wrecks[i]);

      g_autoptr (McJourney) journey = mc_bot_open (folder);
      g_autofree char *message = wait_for_trouble (journey);
      g_autofree char *kept = read_file (folder, "world.json.damaged");
      mc_assert_contains (message, "set aside");
      g_assert_cmpstr (kept, ==, wrecks[i]);
      g_assert_cmpstr (mc_journey_get_logbook (journey)->seed, ==, "6");
      g_assert_cmpint (mc_journey_get_logbook (journey)->tally.farthest, >=, 3);
      g_assert_true (mc_journey_travel (journey, (McChunkId){ 3, 0 }));
    }
}

static void
test_damaged_region (void)
{
  const char *wreck =
      "{\"version\": 1, \"chunks\": [{\"x\": 1, \"y\": 0, \"lit\": 1, \"seen\": \"f\"}]}";
  g_autofree char *folder = make_travelled_world ();

  write_file (folder, "regions/0_0.json", wreck);

  g_autoptr (McJourney) journey = mc_bot_open (folder);
  g_autofree char *message = wait_for_trouble (journey);
  g_autofree char *kept = read_file (folder, "regions/0_0.json.damaged");
  mc_assert_contains (message, "0_0.json");
  g_assert_cmpstr (kept, ==, wreck);
  mc_bot_hop (journey, MC_RIGHT);
  g_assert_true (mc_journey_travel (journey, MC_HOME));
}

/* Swaps a few characters for others that often keep the text valid JSON. */
static void
write_mangled (const char *folder, const char *name, GRand *rand)
{
  static const char characters[] = "0123456789-ef\"[{,/";
  g_autofree char *text = read_file (sample_folder (), name);
  const int length = (int) strlen (text);

  for (int n = g_rand_int_range (rand, 0, 3); n > 0; n--)
    {
      const int at = g_rand_int_range (rand, 0, length);
      text[at] = characters[g_rand_int_range (rand, 0, sizeof characters - 1)];
    }
  write_file (folder, name, text);
}

static void
test_mangled_files (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (int round = 0; round < (g_test_thorough () ? 5000 : 40); round++)
    {
      g_autofree char *folder = mc_worlds_create ("Mangled", "3", NULL);
      g_autoptr (GError) error = NULL;

      write_mangled (folder, "world.json", rand);
      write_mangled (folder, "regions/0_0.json", rand);

      McJourney *journey = mc_journey_open (folder, &error);
      if (journey != NULL)
        {
          mc_journey_travel (journey, MC_HOME);
          mc_bot_reach (journey, mc_bot_beacon (journey, MC_UP));
          g_object_unref (journey);
        }
      else
        g_assert_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_NEWER);
      g_assert_true (mc_worlds_delete (folder, NULL));
    }
}

static void
test_newer_is_left_alone (void)
{
  const char *const futures[] = { "{\"version\": 2}", "{\"version\": 1, \"generator\": 2}" };
  g_autofree char *folder = mc_worlds_create ("Future", "1", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (futures); i++)
    {
      g_autoptr (GError) error = NULL;

      write_file (folder, "world.json", futures[i]);
      g_assert_null (mc_journey_open (folder, &error));
      g_assert_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_NEWER);
      g_assert_false (mc_worlds_rename (folder, "Past", NULL));

      g_autofree char *text = read_file (folder, "world.json");
      g_assert_cmpstr (text, ==, futures[i]);
    }
}

static void
test_newer_region (void)
{
  g_autofree char *folder = make_travelled_world ();
  g_autoptr (McJourney) journey = NULL;

  write_file (folder, "regions/0_0.json", "{\"version\": 2}");
  journey = mc_bot_open (folder);
  mc_bot_walk_to (journey, (McChunkId){ 9, 0 });
  g_clear_object (&journey);

  g_autofree char *text = read_file (folder, "regions/0_0.json");
  g_assert_cmpstr (text, ==, "{\"version\": 2}");
  journey = mc_bot_open (folder);
  g_assert_true (mc_journey_get_delta (journey, (McChunkId){ 6, 0 }).lit);
}

static void
limit_file_size (rlim_t bytes)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = MIN (bytes, limit.rlim_max);
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
test_full_disk (void)
{
  g_autofree char *folder = make_travelled_world ();
  g_autofree char *before = read_file (folder, "world.json");
  g_autoptr (McJourney) journey = mc_bot_open (folder);

  limit_file_size (16);
  mc_bot_walk_to (journey, (McChunkId){ 9, 0 });
  g_autofree char *message = wait_for_trouble (journey);
  const gboolean saved = mc_journey_save (journey, NULL);
  limit_file_size (RLIM_INFINITY);

  g_autofree char *after = read_file (folder, "world.json");
  g_assert_false (saved);
  mc_assert_contains (message, "Cannot save");
  g_assert_cmpstr (after, ==, before);

  g_clear_object (&journey);
  journey = mc_bot_open (folder);
  g_assert_true (mc_journey_get_delta (journey, (McChunkId){ 6, 0 }).lit);
}

/* Heads right for ever, saving after each step, so that most of its time goes into writing. */
static int
play_forever (const char *folder)
{
  g_autoptr (McJourney) journey = mc_bot_open (folder);

  for (;;)
    {
      mc_bot_hop (journey, MC_RIGHT);
      g_assert_true (mc_journey_save (journey, NULL));
      g_print ("%" G_GINT64_FORMAT "\n", mc_journey_get_logbook (journey)->lamp.x);
    }
  return 1;
}

/* Returns: how far the player is known to have saved. */
static gint64
play_and_kill (const char *folder, gulong delay)
{
  g_autoptr (GSubprocess) player = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                                                     this_program, PLAY_FOREVER, folder, NULL);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (player));
  g_autofree char *line = g_data_input_stream_read_line (output, NULL, NULL, NULL);

  g_assert_nonnull (line);
  g_usleep (delay);
  g_subprocess_force_exit (player);
  g_assert_true (g_subprocess_wait (player, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (player), ==, SIGKILL);
  return g_ascii_strtoll (line, NULL, 10);
}

static void
assert_consistent (const char *folder, gint64 saved)
{
  g_autoptr (McJourney) journey = mc_bot_open (folder);
  const McLogbook *logbook = mc_journey_get_logbook (journey);
  int n_lit = 0;

  g_assert_cmpstr (logbook->name, ==, "Killed");
  g_assert_cmpint (logbook->lamp.x, >=, saved);
  for (gint64 x = -1; x < logbook->lamp.x + 20; x++)
    for (int y = -1; y <= 1; y++)
      {
        const gboolean lit = mc_journey_get_delta (journey, (McChunkId){ x, y }).lit;

        g_assert_true (lit || y != 0 || x < 0 || x > logbook->lamp.x);
        n_lit += lit;
      }
  g_assert_cmpint (n_lit, ==, logbook->tally.beacons);
}

static void
test_kills (void)
{
  g_autofree char *folder = mc_worlds_create ("Killed", "8", NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int round = 0; round < (g_test_thorough () ? 200 : 12); round++)
    assert_consistent (folder, play_and_kill (folder, g_rand_int_range (rand, 0, 30000)));
}

int
main (int argc, char **argv)
{
  if (argc == 3 && strcmp (argv[1], PLAY_FOREVER) == 0)
    return play_forever (argv[2]);

  this_program = argv[0];
  mc_test_init (&argc, &argv);
  g_test_add_func ("/saving/growth-stays-cleared-after-unloading-and-a-restart",
                   test_cleared_growth_stays);
  g_test_add_func ("/saving/lamp-mirrors-and-fog-come-back", test_stay_resumes);
  g_test_add_func ("/saving/happens-without-being-asked", test_saves_by_itself);
  g_test_add_func ("/saving/an-untouched-chunk-costs-nothing", test_untouched_is_free);
  g_test_add_func ("/saving/a-world-of-version-1-opens", test_version_1);
  g_test_add_func ("/saving/a-damaged-logbook-is-rebuilt-from-the-regions", test_damaged_logbook);
  g_test_add_func ("/saving/a-damaged-region-is-set-aside", test_damaged_region);
  g_test_add_func ("/saving/a-mangled-world-opens-playable-or-is-newer", test_mangled_files);
  g_test_add_func ("/saving/a-newer-world-is-left-alone", test_newer_is_left_alone);
  g_test_add_func ("/saving/the-logbook-keeps-what-a-newer-region-cannot", test_newer_region);
  g_test_add_func ("/saving/a-full-disk-is-reported-and-loses-nothing", test_full_disk);
  g_test_add_func ("/saving/a-killed-game-opens-consistent", test_kills);
  return g_test_run ();
}
