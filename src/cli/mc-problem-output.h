/* Prints the problems of a file, which are a GArray of McProblem. */
#pragma once

#include "mc-problem.h"

#include <json-glib/json-glib.h>

/* Returns: (transfer full): @problem after its place in @path, in the form that compilers use, so
 * that editors can jump there. */
char *mc_problem_locate (const McProblem *problem, const char *path);

/* A line for each. */
void mc_problems_say (const GArray *problems, const char *path);

/* Adds "problems" to the open object. */
void mc_problems_add_to_json (const GArray *problems, JsonBuilder *json);
