#include "mc-driver.h"
#include "mc-launch.h"
#include "mc-records.h"

#define N_CHAPTERS 6
#define CHAPTER_LEVELS 10

static void
test_third_levels (void)
{
  McWindow *window = mc_driver_start ();

  for (int chapter = 0; chapter < N_CHAPTERS; chapter++)
    {
      g_autofree char *key = g_strdup_printf ("spectrum/%d", chapter * CHAPTER_LEVELS + 3);
      McLevelEntry *entry = mc_library_find_entry (mc_app_library (), key);

      g_assert_nonnull (entry);
      mc_launch_entry (window, entry);
      mc_driver_play_solution ();
      mc_driver_wait_for (mc_driver_find_text ("It cannot be done with fewer") != NULL);
      g_assert_true (mc_record_is_perfect (mc_record_find (mc_app_settings (), key)));
    }
  mc_driver_stop ();
}

static const char *
name_of (const char *key)
{
  return mc_level_get_text (mc_library_find_entry (mc_app_library (), key)->level, MC_TEXT_NAME);
}

static void
test_next (void)
{
  mc_driver_start ();
  mc_settings_set (mc_app_settings (), "open-all-levels", g_variant_new_boolean (TRUE));
  mc_driver_click_text ("The Spectrum");
  mc_driver_click_text (name_of ("spectrum/2"));
  mc_driver_play_solution ();
  mc_driver_click_text ("Next");
  mc_driver_wait_for (mc_driver_find_text ("3 · ") != NULL);
  g_assert_nonnull (mc_driver_find_text (name_of ("spectrum/3")));
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/chapters/a-level-of-each-in-the-spectrum-is-won-with-a-star",
                   test_third_levels);
  g_test_add_func ("/chapters/a-level-opened-from-the-picker-leads-on-to-the-next", test_next);
  return g_test_run ();
}
