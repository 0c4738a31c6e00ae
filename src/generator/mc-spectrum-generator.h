/* Makes the levels of a recipe for the Spectrum. */
#pragma once

#include "mc-generator.h"
#include "mc-random.h"

/* The cave is at most @width × @height. Returns: (transfer full) (nullable): a level with its grid,
 * stock and texts, or NULL if none was found. */
McLevel *mc_spectrum_generate (const McRecipe *recipe, int width, int height, McRandom *random);
