/* What the game takes from the desktop, and what it hands to other programs. */
#include "mc-desktop-style.h"
#include "mc-driver.h"
#include "mc-language.h"
#include "mc-paths.h"

static void
test_unspoken_language (void)
{
  McWindow *window = mc_driver_start ();

  /* As GTK leaves it in a Hebrew locale. */
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  mc_settings_set (mc_app_settings (), "language", g_variant_new_string ("he"));
  mc_driver_wait_for (gtk_widget_get_direction (GTK_WIDGET (window)) == GTK_TEXT_DIR_LTR);
  g_assert_cmpstr (g_dgettext ("gtk40", "_Cancel"), ==, "_Cancel");
  mc_driver_stop ();

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  g_assert_cmpint (gtk_widget_get_direction (GTK_WIDGET (mc_driver_start ())), ==,
                   GTK_TEXT_DIR_LTR);
  mc_driver_stop ();
}

static void
test_users_catalog (void)
{
  g_autofree char *folder = mc_path (MC_FOLDER_USER_LOCALE, NULL);
  g_autofree char *catalog = mc_language_catalog_path (folder, "de");
  g_autofree char *source = g_build_filename (folder, "de.po", NULL);
  const char *msgfmt[] = { "msgfmt", source, "-o", catalog, NULL };

  mc_test_write (catalog, "");
  mc_test_write (source, "msgctxt \"language\"\nmsgid \"English\"\nmsgstr \"Deutsch\"\n"
                         "msgid \"Preferences\"\nmsgstr \"Einstellungen\"\n");
  g_assert_true (g_spawn_sync (NULL, (char **) msgfmt, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, NULL, NULL));
  mc_driver_start ();
  mc_driver_keys ("ctrl+comma");
  mc_driver_settle ();
  gtk_drop_down_set_selected (mc_driver_find (GTK_TYPE_DROP_DOWN), 3);
  mc_driver_wait_for (mc_driver_find_text ("Einstellungen") != NULL);
  g_assert_nonnull (mc_driver_find_text ("Deutsch"));
  mc_driver_stop ();
}

static void
test_switch_under_a_menu (void)
{
  mc_driver_start ();
  mc_driver_keys ("F10");
  mc_driver_wait_for (mc_driver_find (GTK_TYPE_POPOVER_MENU) != NULL);
  mc_settings_set (mc_app_settings (), "language", g_variant_new_string ("cs"));
  mc_driver_wait_for (mc_driver_find_text ("Hlavolam dne") != NULL);
  mc_driver_keys ("ctrl+comma");
  mc_driver_wait_for (mc_driver_find_text ("Jazyk") != NULL);
  mc_driver_stop ();
}

static void
test_contrast_and_motion (void)
{
  if (gtk_check_version (4, 22, 0) != NULL)
    {
      g_test_skip ("This GTK has no such settings");
      return;
    }

  GtkWidget *window = GTK_WIDGET (mc_driver_start ());
  GtkSettings *settings = gtk_widget_get_settings (window);

  mc_driver_click_text ("Play");
  McBoard *board = mc_driver_find (MC_TYPE_BOARD);
  for (int wanted = TRUE; wanted >= FALSE; wanted--)
    {
      g_object_set (settings, "gtk-enable-animations", TRUE, "gtk-interface-contrast", 1 + wanted,
                    "gtk-interface-reduced-motion", wanted, NULL);
      g_assert_cmpint (gtk_widget_has_css_class (window, "high-contrast"), ==, wanted);
      g_assert_cmpint (mc_board_get_palette (board) == &mc_palette_contrast, ==, wanted);
      g_assert_cmpint (mc_widget_animates (window), ==, !wanted);
    }
  mc_driver_stop ();
}

static void
test_no_viewer (void)
{
  mc_driver_start ();
  mc_driver_keys ("F1");
  mc_driver_settle ();
  g_assert_nonnull (mc_driver_find_text ("The manual needs"));
  mc_driver_stop ();
}

/* Returns: (transfer full): the file in which the viewer leaves its argument and environment. */
static char *
install_viewer (void)
{
  g_autofree char *script = g_build_filename (g_get_home_dir (), "viewer", NULL);
  g_autofree char *entry_path =
      g_build_filename (g_get_user_data_dir (), "applications", "viewer.desktop", NULL);
  g_autofree char *entry =
      g_strdup_printf ("[Desktop Entry]\nType=Application\nName=Viewer\nExec=sh %s %%u\n", script);
  g_autofree char *defaults = g_build_filename (g_get_user_config_dir (), "mimeapps.list", NULL);

  mc_test_write (script, "{ echo \"$1\"; env; } >\"$0.part\" && mv \"$0.part\" \"$0.log\"\n");
  mc_test_write (entry_path, entry);
  mc_test_write (defaults, "[Default Applications]\nx-scheme-handler/ghelp=viewer.desktop\n"
                           "x-scheme-handler/file=viewer.desktop\n");
  return g_strconcat (script, ".log", NULL);
}

static void
test_viewer_environment (void)
{
  static const char *const own[] = { "GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE" };
  g_autofree char *log = install_viewer ();

  for (gsize i = 0; i < G_N_ELEMENTS (own); i++)
    g_unsetenv (own[i]);
  g_setenv ("LANGUAGE", "de:en_US:cs", TRUE);

  GSubprocess *game = mc_driver_spawn ((const char *[]){ NULL });
  mc_driver_xdotool ("key F1");
  mc_driver_wait_for (g_file_test (log, G_FILE_TEST_EXISTS));
  mc_driver_kill (game, SIGTERM);

  g_autofree char *text = mc_test_read (log);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  mc_assert_contains (lines[0], "/C/mirrorcave");
  g_assert_cmpstr (g_environ_getenv (lines, "LANGUAGE"), ==, "de:en_US:cs");
  for (gsize i = 0; i < G_N_ELEMENTS (own); i++)
    g_assert_null (g_environ_getenv (lines, own[i]));
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/desktop/the-viewer-gets-the-environment-of-the-user", test_viewer_environment);
  g_test_add_func ("/desktop/an-unspoken-language-neither-mirrors-nor-translates",
                   test_unspoken_language);
  g_test_add_func ("/desktop/preferences-offers-a-catalog-of-the-user", test_users_catalog);
  g_test_add_func ("/desktop/keys-work-after-the-language-changes-under-a-menu",
                   test_switch_under_a_menu);
  g_test_add_func ("/desktop/contrast-and-reduced-motion-are-followed-live",
                   test_contrast_and_motion);
  g_test_add_func ("/desktop/without-a-viewer-help-says-so-in-plain-sight", test_no_viewer);
  return g_test_run ();
}
