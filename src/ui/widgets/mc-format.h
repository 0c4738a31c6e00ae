/* Times, counts and records as text. */
#pragma once

#include "mc-records.h"

/* Returns: (transfer full): "1:05" or "1:02:05". */
char *mc_format_time (gint64 milliseconds);

/* Returns: (transfer full): "3 moves". */
char *mc_format_moves (int moves);

/* Returns: (transfer full): "1 mirror", or "1 piece" if @stock has others. */
char *mc_format_pieces (int count, McStock stock);

/* Returns: (transfer full): "1:05 · 3 moves · 1 mirror". */
char *mc_format_record (const McRecord *record, McStock stock);
