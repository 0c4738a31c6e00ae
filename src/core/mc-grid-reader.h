/* Reads and checks the rows of a level file, for mc_level_parse(). */
#pragma once

#include "mc-legend-reader.h"
#include "mc-level.h"
#include "mc-lines.h"
#include "mc-problem.h"

/* @rows is an array of at least one McLine.
 * Returns: (transfer full) (nullable): NULL if there is any problem. */
McGrid *mc_rows_read (const GArray *rows, McLegendReader *legend, GArray *problems);
