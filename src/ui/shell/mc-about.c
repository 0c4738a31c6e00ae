#include "mc-about.h"

#include "mc-dialogs.h"
#include "mc-language.h"
#include "mc-launch-context.h"
#include "mc-paths.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define LOGO_SIZE 128

/* Returns: (transfer full) (nullable): the manual's folder in the game's language, or in English.
 */
static char *
find_manual (void)
{
  const char *const languages[] = { mc_language_get (), "C" };

  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_autofree char *languages_folder = mc_path (MC_FOLDER_HELP, languages[i]);
      g_autofree char *index =
          g_build_filename (languages_folder, "mirrorcave", "index.page", NULL);

      if (g_file_test (index, G_FILE_TEST_EXISTS))
        return g_path_get_dirname (index);
    }
  return NULL;
}

static gboolean
open_manual (McWindow *window, const char *folder)
{
  /* With `help:`, Yelp would look only under XDG_DATA_DIRS, and in the system's language. */
  g_autofree char *escaped = g_uri_escape_string (folder, "/", FALSE);
  g_autofree char *for_yelp = g_strconcat ("ghelp:", escaped, NULL);
  g_autofree char *for_browser = g_strconcat ("file://", escaped, "/index.html", NULL);
  g_autoptr (GAppLaunchContext) context = mc_launch_context_new (GTK_WIDGET (window));

  /* Yelp starts, but finds nothing, if the path needs escaping. */
  return (g_str_equal (escaped, folder)
          && g_app_info_launch_default_for_uri (for_yelp, context, NULL))
         || g_app_info_launch_default_for_uri (for_browser, context, NULL);
}

void
mc_help_show (McWindow *window)
{
  g_autofree char *folder = find_manual ();

  if (folder == NULL || !open_manual (window, folder))
    mc_window_warn (
        window,
        _ ("The manual needs the help viewer Yelp or a web browser, and neither is installed."));
}

/* GtkAboutDialog is wider than a narrow window, and has no credits or licence to show here. */
void
mc_about_show (McWindow *window)
{
  GtkWidget *logo =
      g_object_new (GTK_TYPE_IMAGE, "resource", MC_RESOURCE ("logo.svg"), "pixel-size", LOGO_SIZE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  const McQuestion about = { "Mirrorcave " MC_VERSION,
                             _ ("Guide a beam of light through a dark cave"),
                             logo,
                             { { _ ("_Close") } } };

  mc_dialog_ask (GTK_WIDGET (window), &about, NULL, NULL);
}
