/* Plans where to pull a cave apart, and the galleries that join the parts. */
#pragma once

#include "mc-level.h"
#include "mc-puzzle.h"

#define MC_MAX_CUTS 5

/* Lies between a row or column and the next. A lane is the way across it at one place. */
typedef struct
{
  int line;
  int length;                       /* of its galleries */
  McPiece lanes[MC_LEVEL_MAX_SIDE]; /* what each is made of */
} McCut;

/* The rows or the columns. */
typedef struct
{
  gboolean is_rows;
  int first, last; /* the lines that are not solid rock */
  int n_cuts;
  McCut cuts[MC_MAX_CUTS];
} McCutPlan;

/* Chooses cuts that bring the cave to @side rows or columns. Each lane at the side of a gallery
 * that neither the solution nor a decoy takes is left out with a chance of @closing_percent. */
McCutPlan mc_galleries_plan (McPuzzle *puzzle, gboolean is_rows, int side, int closing_percent);
