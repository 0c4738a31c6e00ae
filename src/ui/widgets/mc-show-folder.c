#include "mc-show-folder.h"

#include "mc-launch-context.h"
#include "mc-page.h"

#include <glib/gi18n.h>

void
mc_show_folder (GtkWidget *widget, const char *folder)
{
  g_autoptr (GAppLaunchContext) context = mc_launch_context_new (widget);
  g_autofree char *uri = g_filename_to_uri (folder, NULL, NULL);

  if (uri != NULL && g_app_info_launch_default_for_uri (uri, context, NULL))
    return;

  g_autofree char *name = g_filename_display_name (folder);
  g_autofree char *trouble =
      g_strdup_printf (_ ("No file manager could be opened. The folder is “%s”."), name);
  mc_page_warn (widget, trouble);
}
