/* mirrorcave-window: the game itself. `mirrorcave` starts it, and so stays free of GTK. */
#include "mc-application.h"

int
main (int argc, char **argv)
{
  /* `mirrorcave` puts this option first. */
  const int n_taken = argc > 2 && g_str_equal (argv[1], "--translation") ? 2 : 0;
  g_autoptr (GError) error = NULL;

  g_set_prgname (MC_APP_ID);
  g_set_application_name ("Mirrorcave");

  g_autoptr (McApplication) application = n_taken > 0
                                              ? mc_application_new_for_translation (argv[2], &error)
                                              : mc_application_new (&error);
  if (application == NULL)
    {
      (void) fprintf (stderr, "%s\n", error->message);
      return 2;
    }
  argv[n_taken] = argv[0];
  return g_application_run (G_APPLICATION (application), argc - n_taken, argv + n_taken);
}
