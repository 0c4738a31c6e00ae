/* Random levels with every kind of piece, whose goals stand where some known pieces send light. */
#pragma once

#include "mc-grid.h"
#include "mc-random.h"

typedef struct
{
  int width, height; /* with the border of rock */
  int rock_percent;
  int n_fixed; /* water, portals, filters, and fixed mirrors, splitters and prisms */
  int n_pieces, n_spare_mirrors;
  int most_lamps, most_doors, most_targets, most_crystals, most_bats;
} McPlantedKind;

/* Sets @stock. Returns: (transfer full): a grid that it wins, perhaps with fewer pieces. */
McGrid *mc_planted_grid (const McPlantedKind *kind, McRandom *random, McStock *stock);
