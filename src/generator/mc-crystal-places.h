/* Where crystals make the way of a single beam longer. Each place is a guess, for the solver to
 * confirm. */
#pragma once

#include "mc-grid.h"
#include "mc-random.h"

/* Returns: (transfer full): the cells, in any order, that the beam can cross on its way with
 * @n_mirrors, but only by a detour. */
GArray *mc_crystal_places_on_detours (const McGrid *cave, int n_mirrors, McRandom *random);

typedef struct
{
  int near, far; /* cells */
} McCrystalPair;

/* Returns: (transfer full): a few McCrystalPair for which the best way takes @n_mirrors. It leaves
 * the near crystal until last, and does not take the cheapest way to the far one. */
GArray *mc_crystal_places_against_greed (const McGrid *cave, int n_mirrors, McRandom *random);
