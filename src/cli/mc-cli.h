/* The command line: finds the command and runs it. What needs GTK or Cairo is handed to another
 * program, because loading those takes several times as long as solving a level. */
#pragma once

#include "mc-command.h"

/* @argv is main()'s. Does not return if another program takes over. */
McExit mc_cli_run (char **argv);
