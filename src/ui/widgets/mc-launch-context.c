#include "mc-launch-context.h"

#include "mc-environment.h"

GAppLaunchContext *
mc_launch_context_new (GtkWidget *widget)
{
  GAppLaunchContext *context =
      G_APP_LAUNCH_CONTEXT (gdk_display_get_app_launch_context (gtk_widget_get_display (widget)));
  g_auto (GStrv) names = g_listenv ();

  for (GStrv name = names; *name != NULL; name++)
    {
      const char *original = g_environ_getenv (mc_environment_get_original (), *name);

      if (original != NULL)
        g_app_launch_context_setenv (context, *name, original);
      else
        g_app_launch_context_unsetenv (context, *name);
    }
  return context;
}
