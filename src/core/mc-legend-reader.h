/* Reads and checks the `LETTER = WORDS` lines of a level file, for mc_level_parse(). */
#pragma once

#include "mc-legend.h"
#include "mc-lines.h"
#include "mc-problem.h"

/* Starts as zeros. */
typedef struct
{
  McLegend legend;
  McFilePlace places[MC_LEGEND_SIZE]; /* of each letter's line, even if that is faulty */
  gboolean is_used[MC_LEGEND_SIZE];
} McLegendReader;

void mc_legend_reader_add_line (McLegendReader *self, const McLine *line, GArray *problems);

/* Notes that the grid has @symbol. Returns: whether some line gives it a piece, or tries to. */
gboolean mc_legend_reader_use (McLegendReader *self, gunichar symbol);

void mc_legend_reader_check_unused (const McLegendReader *self, GArray *problems);
