#include "mc-driver.h"
#include "mc-error-page.h"
#include "mc-fade-overlay.h"
#include "mc-import.h"
#include "mc-launch.h"
#include "mc-level-card.h"
#include "mc-level-page.h"
#include "mc-paths.h"
#include "mc-picker.h"
#include "mc-play-view.h"
#include "mc-records.h"

#define GRID "█████\n█..△█\n█...█\n█►..█\n█████\n"

static char *
write_level (const char *folder, const char *file_name, const char *name)
{
  char *path = g_build_filename (folder, file_name, NULL);
  g_autofree char *text = g_strdup_printf (
      "id: 1\nname: %s\ndescription: %s\nhint: %s\nauthor: %s\ndifficulty: hard\nmax_mirrors: 1\n" GRID,
      name, name, name, name);

  mc_test_write (path, text);
  return path;
}

static const McLevelEntry *
playing (void)
{
  mc_driver_wait_for (mc_driver_find (MC_TYPE_LEVEL_PAGE) != NULL);
  return mc_game_get_entry (mc_level_page_get_game (mc_driver_find (MC_TYPE_LEVEL_PAGE)));
}

static void
test_campaign (void)
{
  mc_driver_start ();
  mc_driver_click_text ("2 · The Other Mirror");
  g_assert_nonnull (mc_driver_find_text ("is locked"));
  mc_driver_click_text ("Dismiss");
  mc_driver_click_text ("Play");
  for (int number = 1; number <= 20; number++)
    {
      g_assert_cmpint (playing ()->number, ==, number);
      mc_driver_play_solution ();
      mc_driver_wait_for (mc_driver_find_text ("It cannot be done with fewer") != NULL);
      g_assert_true ((mc_driver_find_text ("“The Depths” is now open") != NULL) == (number == 5));
      mc_driver_keys ("Return");
      if (number % 5 == 0 && number < 20) /* past the chapter's ending */
        mc_driver_keys ("Return");
    }
  mc_driver_stop ();

  mc_driver_start ();
  g_assert_nonnull (mc_driver_find_text ("20/20"));
  g_assert_cmpint (mc_records_count (mc_app_settings (), "classic/"), ==, 20);
  mc_driver_stop ();
}

static void
test_depths (void)
{
  static const char *const keys[] = { "depths/5", "depths/15", "depths/25", "depths/35" };
  McWindow *window = mc_driver_start ();

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      mc_launch_entry (window, mc_library_find_entry (mc_app_library (), keys[i]));
      mc_driver_play_solution ();
      mc_driver_wait_for (mc_record_find (mc_app_settings (), keys[i]) != NULL);
    }
  mc_driver_stop ();
}

static void
test_own_pack (void)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "gift", NULL);
  g_autofree char *broken = g_build_filename (folder, "broken.txt", NULL);
  g_autofree char *installed = mc_path (MC_FOLDER_USER_PACKS, "gift");
  g_auto (GValue) dropped = G_VALUE_INIT;

  g_free (write_level (folder, "a.txt", "Before"));
  mc_test_write (broken, GRID);

  McWindow *window = mc_driver_start ();
  g_value_take_boxed (g_value_init (&dropped, GDK_TYPE_FILE_LIST),
                      g_slist_prepend (NULL, g_file_new_for_path (folder)));
  mc_import_value (mc_driver_find (MC_TYPE_PACK_BROWSER), &dropped);
  mc_driver_click_text ("Install");
  mc_driver_wait_for (mc_driver_find_text ("is installed") != NULL);
  mc_driver_wait_for (mc_driver_find_text ("1 · Before") != NULL);
  g_free (write_level (installed, "a.txt", "After"));
  mc_driver_wait_for (mc_driver_find_text ("1 · After") != NULL);

  mc_driver_click_text ("broken.txt");
  g_assert_true (MC_IS_ERROR_PAGE (mc_window_get_page (window)));
  g_assert_nonnull (mc_driver_find_text ("“id” is missing"));
  mc_driver_click_text ("Back");
  g_assert_true (MC_IS_PICKER (mc_window_get_page (window)));

  mc_driver_click_text ("1 · After");
  g_assert_cmpstr (playing ()->key, ==, "user/gift/1");
  gtk_widget_activate_action (mc_driver_find (MC_TYPE_LEVEL_PAGE), "level.edit-file", NULL);
  mc_driver_wait_for (mc_driver_find_text ("a.txt") != NULL);
  mc_driver_stop ();
}

static gboolean
shows_focused_card (McWindow *window, const char *key)
{
  GtkWidget *card = gtk_root_get_focus (GTK_ROOT (window));
  graphene_rect_t place;

  return MC_IS_LEVEL_CARD (card)
         && g_str_equal (mc_level_card_get_entry (MC_LEVEL_CARD (card))->key, key)
         && gtk_widget_compute_bounds (card, GTK_WIDGET (window), &place) && place.origin.y > 0
         && place.origin.y + place.size.height / 2
                < (float) gtk_widget_get_height (GTK_WIDGET (window));
}

static void
test_keeps_its_place (void)
{
  McWindow *window = mc_driver_start ();
  g_autofree char *folder = mc_path (MC_FOLDER_USER_PACKS, "newcomer");

  mc_launch_entry (window, mc_library_find_entry (mc_app_library (), "depths/35"));
  mc_driver_keys ("l Left space Escape");
  mc_driver_wait_for (shows_focused_card (window, "depths/35"));
  g_assert_nonnull (mc_driver_find_text ("In progress"));

  g_free (write_level (folder, "a.txt", "New"));
  mc_driver_wait_for (mc_driver_find_text ("0/1") != NULL);
  mc_driver_settle ();
  mc_driver_wait_for (shows_focused_card (window, "depths/35"));
  mc_driver_keys ("Return");
  g_assert_cmpstr (playing ()->key, ==, "depths/35");
  g_assert_true (
      mc_attempt_can_undo (mc_play_view_get_attempt (mc_driver_find (MC_TYPE_PLAY_VIEW))));
  mc_driver_stop ();
}

static void
test_filter (void)
{
  mc_driver_start ();
  gtk_drop_down_set_selected (mc_driver_find (GTK_TYPE_DROP_DOWN), 1 + MC_HARD);
  mc_driver_settle ();
  g_assert_cmpint (mc_level_card_get_entry (mc_driver_find (MC_TYPE_LEVEL_CARD))->number, ==, 16);
  mc_driver_stop ();
}

static void
test_odd_texts (void)
{
  g_autofree char *long_word = g_strnfill (1000, 'W');
  g_autofree char *name = g_strconcat ("<b>&%s%n_ \033[31m שלום ", long_word, NULL);
  g_autofree char *folder = mc_path (MC_FOLDER_USER_PACKS, "<i>\xff%s");
  g_autofree char *path = write_level (folder, "\xfe.txt", name);
  McWindow *window = mc_driver_start ();

  mc_driver_resize (360, 640);
  mc_launch_file (window, path);
  mc_driver_settle ();
  g_assert_nonnull (mc_driver_find_text (name));
  mc_driver_keys ("h");
  mc_driver_settle ();
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), ==, 360);
  mc_driver_keys ("Escape Escape");
  mc_driver_settle ();
  mc_driver_wait_for (mc_driver_find_text (name) != NULL);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), ==, 360);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window)), ==, 640);
  mc_driver_stop ();
}

static void
test_daily_and_paste (void)
{
  g_autofree char *key = mc_daily_key ();

  McWindow *window = mc_driver_start ();
  mc_launch_entry (window, mc_library_find_entry (mc_app_library (), "classic/3"));
  mc_driver_keys ("Escape");
  mc_driver_click_text ("Daily Puzzle");

  g_autofree char *grid = mc_grid_hash (playing ()->level->grid, MC_MIRRORS (0));
  mc_driver_keys ("ctrl+c");
  mc_driver_play_solution ();
  mc_driver_keys ("Escape");
  g_assert_nonnull (mc_record_find (mc_app_settings (), key));
  g_assert_nonnull (mc_driver_find_text ("Solved today"));
  mc_driver_click_text ("Continue");
  g_assert_cmpstr (playing ()->key, ==, "classic/3");

  mc_driver_keys ("Escape");
  mc_driver_keys ("ctrl+v");
  mc_assert_contains (playing ()->key, grid);
  mc_driver_stop ();
}

static void
test_new_puzzle (void)
{
  mc_driver_start ();
  mc_driver_click_text ("New Puzzle");
  mc_driver_click_text ("Hard");
  mc_driver_click_text ("Play");

  g_autofree char *key = g_strdup (playing ()->key);
  g_assert_cmpint (playing ()->level->difficulty, ==, MC_HARD);
  mc_driver_stop ();

  mc_driver_start ();
  mc_driver_click_text ("Continue");
  g_assert_cmpstr (playing ()->key, ==, key);
  mc_driver_stop ();
}

static void
test_fast_switching (void)
{
  McWindow *window = mc_driver_start ();

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  for (int round = 0; round < 12; round++)
    {
      const gint64 until = g_get_monotonic_time () + (gint64) round * 20000;

      if (round % 4 == 0)
        mc_launch_puzzle (window, MC_EASY, TRUE, FALSE);
      else
        mc_launch_entry (
            window,
            mc_library_find_entry (mc_app_library (), round % 2 == 0 ? "classic/1" : "classic/2"));
      g_assert_nonnull (mc_driver_find (MC_TYPE_FADE_OVERLAY));
      mc_driver_wait_for (g_get_monotonic_time () >= until);
    }
  mc_driver_settle ();
  g_assert_cmpstr (playing ()->key, ==, "classic/2");
  g_assert_null (mc_driver_find (MC_TYPE_FADE_OVERLAY));
  mc_driver_stop ();
}

static void
test_language (void)
{
  mc_driver_start ();
  mc_driver_click_text ("Play");
  mc_driver_keys ("l Right space ctrl+comma");
  mc_driver_settle ();
  gtk_drop_down_set_selected (mc_driver_find (GTK_TYPE_DROP_DOWN), 2);
  mc_driver_wait_for (mc_driver_find_text ("Jazyk") != NULL);
  g_assert_nonnull (mc_driver_find_text ("Čeština"));
  mc_driver_keys ("Escape");
  mc_driver_settle ();
  g_assert_nonnull (mc_driver_find_text ("1 · První kroky"));
  g_assert_true (
      mc_attempt_can_undo (mc_play_view_get_attempt (mc_driver_find (MC_TYPE_PLAY_VIEW))));
  mc_driver_stop ();

  mc_driver_start ();
  g_assert_nonnull (mc_driver_find_text ("1 · První kroky"));
  mc_settings_set (mc_app_settings (), "language", g_variant_new_string ("en"));
  mc_driver_wait_for (mc_driver_find_text ("1 · First Steps") != NULL);
  mc_driver_stop ();
}

static void
test_reset (void)
{
  mc_driver_start ();
  mc_driver_click_text ("Play");
  mc_driver_play_solution ();
  mc_driver_click_text ("Next");
  mc_driver_keys ("l Down space ctrl+comma");
  mc_driver_click_text ("Reset Progress…");
  mc_driver_keys ("Escape");
  g_assert_nonnull (mc_record_find (mc_app_settings (), "classic/1"));
  mc_driver_click_text ("Reset Progress…");
  mc_driver_click_text ("Reset");
  mc_driver_stop ();

  mc_driver_start ();
  g_assert_null (mc_record_find (mc_app_settings (), "classic/1"));
  g_assert_null (mc_attempt_store_get (mc_app_attempts (),
                                       mc_library_find_entry (mc_app_library (), "classic/2")));
  mc_driver_stop ();
}

static void
test_forced_contrast (void)
{
  g_setenv ("GTK_THEME", "HighContrast", TRUE);
  g_assert_true (gtk_widget_has_css_class (GTK_WIDGET (mc_driver_start ()), "high-contrast"));
  mc_driver_stop ();
  g_unsetenv ("GTK_THEME");
  g_assert_false (gtk_widget_has_css_class (GTK_WIDGET (mc_driver_start ()), "high-contrast"));
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/picker/all-20-levels-are-played-and-stay-completed", test_campaign);
  g_test_add_func ("/picker/a-level-of-each-group-of-the-depths-is-won", test_depths);
  g_test_add_func ("/picker/a-dropped-pack-shows-follows-changes-and-explains-a-broken-file",
                   test_own_pack);
  g_test_add_func ("/picker/returns-to-the-level-left-and-stays-there", test_keeps_its_place);
  g_test_add_func ("/picker/filters-by-difficulty", test_filter);
  g_test_add_func ("/picker/odd-texts-stay-text-and-fit-a-narrow-window", test_odd_texts);
  g_test_add_func ("/picker/the-daily-puzzle-is-recorded-and-a-copy-plays", test_daily_and_paste);
  g_test_add_func ("/picker/a-fresh-puzzle-can-be-continued", test_new_puzzle);
  g_test_add_func ("/picker/fast-switching-ends-on-the-last-choice", test_fast_switching);
  g_test_add_func ("/preferences/a-theme-forced-to-high-contrast-is-followed",
                   test_forced_contrast);
  g_test_add_func ("/preferences/reset-needs-a-confirmation", test_reset);
  g_test_add_func ("/preferences/the-language-changes-at-once-and-keeps-the-attempt",
                   test_language);
  return g_test_run ();
}
