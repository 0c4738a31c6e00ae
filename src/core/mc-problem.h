/* What is wrong with a level file, and where. */
#pragma once

#include "mc-geometry.h"

typedef enum
{
  MC_SEVERITY_WARNING,
  MC_SEVERITY_ERROR
} McSeverity;

typedef struct
{
  int line, column; /* from 1, in characters; 0 where there is none */
  McPoint cell;     /* or MC_NOWHERE */
} McFilePlace;

#define MC_WHOLE_FILE ((McFilePlace){ 0, 0, MC_NOWHERE })

typedef struct
{
  McSeverity severity;
  McFilePlace place;
  char *message; /* translated plain text that may quote the file */
} McProblem;

/* Returns: (transfer full): an empty array of McProblem, which owns their messages. */
GArray *mc_problems_new (void);
void mc_problems_add (GArray *problems, McSeverity severity, McFilePlace place, const char *format,
                      ...) G_GNUC_PRINTF (4, 5);

/* Returns: (nullable): the first problem that is an error. */
const McProblem *mc_problems_first_error (const GArray *problems);

/* Puts the problems in the file's order, with those of the whole file last. */
void mc_problems_sort (GArray *problems);

/* Returns: (transfer full): the message after its line and column, as one translated text. */
char *mc_problem_describe (const McProblem *self);
