/* Runs a harness on each file named and on seeded mutations of it, so that no harness rots. */
#include "mc-fuzz.h"
#include "mc-test.h"

#define MUTATIONS 60

static void
replay (gconstpointer paths)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  g_assert_nonnull (*(const char *const *) paths);
  for (const char *const *path = paths; *path != NULL; path++)
    {
      g_autofree char *sample = mc_test_read (*path);
      const int length = (int) strlen (sample);

      for (int round = 0; round < MUTATIONS; round++)
        {
          g_autofree char *mutant = g_strdup (sample);

          for (int edits = round % 4; edits > 0; edits--)
            mutant[g_rand_int_range (random, 0, length)] =
                sample[g_rand_int_range (random, 0, length)];
          LLVMFuzzerTestOneInput ((const uint8_t *) mutant,
                                  round % 7 == 6 ? g_rand_int_range (random, 0, length) : length);
        }
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_data_func ("/fuzz/mutated-samples-break-nothing", argv + 1, replay);
  return g_test_run ();
}
