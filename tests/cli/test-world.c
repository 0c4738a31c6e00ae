/* The command that prints the Endless Cave. */
#include "mc-run.h"

static void
test_areas_agree (void)
{
  g_autoptr (McRun) tall = mc_run ("mirrorcave world --seed 3 --area -7,-290,12,300", 0);
  g_autoptr (McRun) part = mc_run ("mirrorcave world --seed 3 --area -7,-40,12,50", 0);

  g_assert_cmpint (g_utf8_strlen (tall->out, -1), ==, 13L * 300);
  g_assert_cmpint (g_utf8_strlen (part->out, -1), ==, 13L * 50);
  g_assert_true (g_str_has_suffix (tall->out, part->out));
}

static void
test_biomes (void)
{
  g_autoptr (McRun) run = mc_run ("LC_ALL=C mirrorcave world --seed 'žlutá jeskyně' --biomes"
                                  " --area 9223372036854775805,-9223372036854775808,3,2",
                                  0);

  g_assert_true (g_regex_match_simple ("^([std]{3}\n){2}$", run->out, 0, 0));
}

static void
test_bad_areas (void)
{
  mc_assert_complains ("mirrorcave world --area 0,0,5,5", 2, "--seed");
  mc_assert_complains ("mirrorcave world --seed 1", 2, "--area");
  mc_assert_complains ("mirrorcave world --seed 1 --area 0,0,5", 2, "X,Y,W,H");
  mc_assert_complains ("mirrorcave world --seed 1 --area 0,0,0,5", 2, "1 to 10000");
  mc_assert_complains ("mirrorcave world --seed 1 --area 0,0,5,4294967301", 2, "1 to 10000");
  mc_assert_complains ("mirrorcave world --seed 1 --area 9223372036854775807,0,2,1", 2, "--area");
}

static void
test_generators (void)
{
  g_autoptr (McRun) usual = mc_run ("mirrorcave world --seed 1 --area 0,0,16,16", 0);

  mc_assert_prints ("mirrorcave world --seed 1 --area 0,0,16,16 --generator 2", 0, usual->out);
  mc_assert_prints ("mirrorcave world --seed 1 --area 0,8,16,1 --generator 1", 0,
                    "...█..▽.███.....\n");
  g_assert_null (strstr (usual->out, "...█..▽.███.....\n"));
  mc_assert_complains ("mirrorcave world --seed 1 --area 0,0,5,5 --generator 0", 2, "1 to 2");
  mc_assert_complains ("mirrorcave world --seed 1 --area 0,0,5,5 --generator 3", 2, "1 to 2");
  mc_assert_complains ("mirrorcave world --seed 1 --area 0,0,5,5 --generator new", 2, "1 to 2");
}

static void
test_letters (void)
{
  g_autoptr (McRun) run = mc_run ("mirrorcave world --seed 1 --area 320,320,160,96", 0);
  g_autoptr (McRun) first =
      mc_run ("mirrorcave world --seed 1 --area 320,320,160,96 --generator 1", 0);

  g_assert_cmpint (g_utf8_strlen (run->out, -1), ==, 161L * 96);
  for (const char *letter = "XVOSPFBWD"; *letter != '\0'; letter++)
    {
      g_assert_nonnull (strchr (run->out, *letter));
      g_assert_null (strchr (first->out, *letter));
    }
}

static void
test_room (void)
{
  const char *const chunks[] = { "0,1", "1,0", "40,1" };

  for (gsize i = 0; i < G_N_ELEMENTS (chunks); i++)
    {
      g_autofree char *command = g_strdup_printf ("mirrorcave world --seed 1 --room %s >room.txt"
                                                  " && mirrorcave validate room.txt >&2"
                                                  " && mirrorcave solve --json room.txt",
                                                  chunks[i]);
      g_autoptr (McRun) run = mc_run (command, 0);

      mc_run_assert_json (run, "$.solutions", "[1]");
    }
}

static void
test_no_room (void)
{
  mc_assert_complains ("mirrorcave world --seed 1 --room 0,0", 1, "0,0 has no room");
  mc_assert_complains ("mirrorcave world --seed 1 --room 0,1 --generator 1", 1, "has no room");
}

static void
test_bad_rooms (void)
{
  mc_assert_complains ("mirrorcave world --room 0,1", 2, "--seed");
  mc_assert_complains ("mirrorcave world --seed 1 --room 1", 2, "X,Y");
  mc_assert_complains ("mirrorcave world --seed 1 --room -9223372036854775808,1", 2, "X,Y");
  mc_assert_complains ("mirrorcave world --seed 1 --room 0,1 --area 0,0,5,5", 2, "without --area");
  mc_assert_complains ("mirrorcave world --seed 1 --room 0,1 --biomes", 2, "without --area");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/world/overlapping-areas-agree", test_areas_agree);
  g_test_add_func ("/world/biomes-reach-the-ends-of-the-range", test_biomes);
  g_test_add_func ("/world/bad-area-is-explained", test_bad_areas);
  g_test_add_func ("/world/generator-2-is-the-default", test_generators);
  g_test_add_func ("/world/each-new-piece-is-one-letter", test_letters);
  g_test_add_func ("/world/a-room-is-a-level-with-one-best-solution", test_room);
  g_test_add_func ("/world/a-chunk-without-a-room-fails", test_no_room);
  g_test_add_func ("/world/bad-room-is-explained", test_bad_rooms);
  return g_test_run ();
}
