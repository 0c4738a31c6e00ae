/* mirrorcave-window: the game itself. `mirrorcave` starts it, and so stays free of GTK. */
#include "mc-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  g_set_prgname (MC_APP_ID);
  g_set_application_name ("Mirrorcave");

  g_autoptr (McApplication) application = mc_application_new (&error);
  if (application == NULL)
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }
  return g_application_run (G_APPLICATION (application), argc, argv);
}
