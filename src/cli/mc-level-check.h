/* One level file, read and perhaps solved, with its problems. */
#pragma once

#include "mc-command.h"
#include "mc-level.h"
#include "mc-pack-files.h"
#include "mc-problem.h"
#include "mc-solver.h"

#include <json-glib/json-glib.h>

typedef struct
{
  char *path;
  const McPackMember *packed; /* (nullable): the contents, if it is in a zip */
  GError *error;              /* (nullable): why the file could not be read */
  McLevel *level;             /* (nullable): NULL unless the file is valid */
  McVerdict *verdict;         /* (nullable): NULL until it is solved */
  GArray *problems;           /* McProblem */
} McLevelCheck;

/* Both read the file, are safe in threads, and (transfer full). @file outlives the check. */
McLevelCheck *mc_level_check_new (const char *path);
McLevelCheck *mc_level_check_new_packed (const McPackMember *file);
void mc_level_check_free (McLevelCheck *self);

/* Solves a valid level, counting up to @max_solutions. A level that cannot be won, needs no mirror
 * or outlasts @timeout gets a problem that says so. Safe in threads. */
void mc_level_check_solve (McLevelCheck *self, int max_solutions, double timeout);

/* Adds an error if the solver has counted several best solutions. */
void mc_level_check_demand_unique (McLevelCheck *self);

/* Makes the level invalid, because the file @earlier in its folder has the same id. */
void mc_level_check_reject_id (McLevelCheck *self, const char *earlier);

gboolean mc_level_check_is_solvable (const McLevelCheck *self);

/* Prints a line if the level is solvable and has no error (with its path if @names_file), and a
 * line for each problem. */
void mc_level_check_say (const McLevelCheck *self, gboolean names_file);

/* Adds "file", "status", "min_mirrors", "needed_mirrors" and "problems" to the open object. */
void mc_level_check_add_to_json (const McLevelCheck *self, JsonBuilder *json);

/* For a check without a level: gives the reasons on standard error and, with @as_json, an invalid
 * level's problems on standard output too. Returns: the exit status that fits. */
McExit mc_level_check_refuse (const McLevelCheck *self, gboolean as_json);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McLevelCheck, mc_level_check_free)
