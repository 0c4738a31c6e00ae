/* Makes the rock and water of a generated puzzle. */
#pragma once

#include "mc-grid.h"
#include "mc-random.h"

/* Returns: (transfer full): one connected cave, walled all round, with about @rock_percent of the
 * inside filled. Rock grows from the border, and from scattered boulders if @has_boulders. */
McGrid *mc_cave_builder_grow (int width, int height, int rock_percent, gboolean has_boulders,
                              McRandom *random);

/* Floods about @percent of the inside, in pools. */
void mc_cave_builder_add_pools (McGrid *cave, int percent, McRandom *random);

/* Turns floor into rock where it is shut in by rock on all four sides. */
void mc_cave_builder_fill_pockets (McGrid *cave);

int mc_cave_builder_count (const McGrid *cave, McPiece piece);

/* Returns: any floor cell, or MC_NOWHERE if floor is very scarce. */
McPoint mc_cave_builder_pick_floor (const McGrid *cave, McRandom *random);

/* Counts the neighbours of @at that hold @piece: 2 for each side and 1 for each corner. */
int mc_cave_builder_snugness (const McGrid *cave, McPoint at, McPiece piece);
