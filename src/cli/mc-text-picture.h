/* A grid and its beam, drawn in text. */
#pragma once

#include "mc-beam.h"
#include "mc-level.h"

/* Prints the grid's symbols with the beam as lines over the floor, and numbers along two edges. */
void mc_say_picture (const McLevel *level, const McGrid *grid, const McBeam *beam);
