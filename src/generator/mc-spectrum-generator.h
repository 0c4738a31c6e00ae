/* Makes the levels of a recipe for the Spectrum. */
#pragma once

#include "mc-generator.h"
#include "mc-random.h"

/* @recipe has a size. Returns: (transfer full) (nullable): a level with its grid, stock and texts,
 * or NULL if none was found. */
McLevel *mc_spectrum_generate (const McRecipe *recipe, McRandom *random);
