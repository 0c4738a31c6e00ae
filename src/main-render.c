/* `mirrorcave render`, apart so that the other commands start without Cairo and Pango. */
#include "mc-command.h"

int
main (int argc, char **argv)
{
  mc_command_start ("render");
  return mc_command_render (argv);
}
