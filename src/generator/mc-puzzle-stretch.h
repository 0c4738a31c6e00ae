/* Gives a puzzle the size that was asked for. A few pieces cannot light much of a large open cave,
 * so a large one is a small one pulled apart: chambers, joined by galleries. */
#pragma once

#include "mc-generator.h"
#include "mc-puzzle.h"

/* Whether a puzzle is still what @data asks for. */
typedef gboolean (*McPuzzleCheck) (McPuzzle *puzzle, gconstpointer data);

/* Drops the rows and columns of solid rock round the cave, and stretches it to the size of @recipe,
 * if that has one. Returns: FALSE if no try leaves it well lit, with its one best solution, and
 * passing @check. */
gboolean mc_puzzle_stretch (McPuzzle *puzzle, const McRecipe *recipe, McPuzzleCheck check,
                            gconstpointer data);
