/* Seeded levels for the benchmarks. Every result is (transfer full). */
#pragma once

#include "mc-level.h"

#define MC_SMALL_SIDE 15
#define MC_LONG_BEAM 1000

/* An easy one: at the largest size, harder caves are narrow galleries. */
#define MC_FULL_CAVE_SEED 3

/* Cells drawn at random. What the percentages leave over is floor. */
typedef struct
{
  int side;
  int rock_percent, water_percent, mirror_percent;
  int n_crystals;
} McScatter;

McLevel *mc_input_scattered (McScatter scatter, int seed);

/* A cave, a third rock, whose beam winds to and fro over a tenth of its cells: MC_LONG_BEAM in the
 * largest. The cell on the lamp's right is floor. */
McLevel *mc_input_winding (int side, int seed);

/* From the game's generator, each difficulty in turn. @side is 0 for the usual size. */
McLevel *mc_input_generated (int side, int seed);

/* With every kind of piece and a spare mirror. Its best solution has exactly @n_pieces. */
McLevel *mc_input_spectrum (int side, int n_pieces, int seed);

/* Saves @level as @name in the home folder, and takes it. Returns: its path. */
char *mc_input_write (McLevel *level, const char *name);

/* Fills @folder with @n_levels generated levels, which repeat after 300. */
void mc_input_write_pack (const char *folder, int n_levels);
