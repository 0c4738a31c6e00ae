/* The letters of a level file, and the words that give each its piece: `R = red target up`. */
#pragma once

#include "mc-grid.h"

#include <gio/gio.h>

#define MC_LEGEND_SIZE 128

/* By ASCII letter. Starts as zeros, since no letter stands for rock. */
typedef struct
{
  McCell cells[MC_LEGEND_SIZE];
} McLegend;

static inline gboolean
mc_legend_has (const McLegend *self, gunichar letter)
{
  return letter < MC_LEGEND_SIZE && self->cells[letter].piece != MC_PIECE_WALL;
}

/* Returns: the letter of @cell, after giving it a free one if it has none; 0 if none is free. */
char mc_legend_assign (McLegend *self, McCell cell);

/* Whether @cell has no symbol of its own. */
gboolean mc_cell_needs_letter (McCell cell);

/* Returns: (transfer full): such as "red target up". Hashes depend on this spelling. */
char *mc_cell_to_words (McCell cell);

/* Takes the words in any order and case. On failure, @culprit (optional) gets the offset of the
 * word that @error is about. */
gboolean mc_cell_from_words (const char *words, McCell *cell, int *culprit, GError **error);
