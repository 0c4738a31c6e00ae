/* A plain rectangle of cells: what beam, light, solver and painter work on. */
#pragma once

#include "mc-stock.h"

/* Nine digits in each of the nine chunks of the Endless Cave's window. */
#define MC_MAX_PORTAL_PAIRS (9 * MC_PORTAL_DIGITS)
#define MC_MAX_LISTED 16

typedef struct
{
  int width, height;

  /* Found by mc_grid_survey(). The lists are in reading order, and start with MC_NOWHERE if they
   * are empty. The counts may be larger than the lists. */
  int n_lamps, n_targets, n_crystals;
  McPoint lamps[MC_MAX_LISTED], targets[MC_MAX_LISTED];
  McPoint portals[MC_MAX_PORTAL_PAIRS][2];

  McCell cells[]; /* row by row */
} McGrid;

/* Returns: (transfer full): a grid of solid rock. */
McGrid *mc_grid_new (int width, int height);
McGrid *mc_grid_copy (const McGrid *self);
void mc_grid_free (McGrid *self);

/* Overwrites @self with @source, which has the same size. */
void mc_grid_assign (McGrid *self, const McGrid *source);

static inline int
mc_grid_n_cells (const McGrid *self)
{
  return self->width * self->height;
}

static inline gboolean
mc_grid_contains (const McGrid *self, McPoint at)
{
  return (guint) at.x < (guint) self->width && (guint) at.y < (guint) self->height;
}

static inline int
mc_grid_index (const McGrid *self, McPoint at)
{
  return at.y * self->width + at.x;
}

static inline McPoint
mc_grid_point (const McGrid *self, int index)
{
  return (McPoint){ index % self->width, index / self->width };
}

/* Everything outside the grid reads as rock. */
static inline McCell
mc_grid_get (const McGrid *self, McPoint at)
{
  return mc_grid_contains (self, at) ? self->cells[mc_grid_index (self, at)]
                                     : MC_CELL (MC_PIECE_WALL, 0);
}

/* Changes the piece at @at and keeps the cell's look. To fill a whole grid, write to `cells` and
 * call mc_grid_survey() once. */
void mc_grid_set (McGrid *self, McPoint at, McCell cell);
void mc_grid_survey (McGrid *self);

/* Where a beam that enters the portal at @at comes out: @at itself if the portal has no twin. */
McPoint mc_grid_twin (const McGrid *self, McPoint at);

/* Appends row @y in the symbols of a level file, with no line ending. A piece that would need a
 * letter is its words in brackets. */
void mc_grid_append_row (const McGrid *self, int y, GString *text);

/* Returns: (transfer full): every row, each ended by a newline. */
char *mc_grid_to_text (const McGrid *self);

/* Whether the light stays one path, whatever is placed of @stock. */
gboolean mc_grid_has_single_beam (const McGrid *self, McStock stock);

/* Whether any piece has a colour, on the board or in @stock. */
gboolean mc_grid_has_colors (const McGrid *self, McStock stock);

/* Whether there is any colour, any of the Spectrum's pieces, or a second lamp or target. */
gboolean mc_grid_uses_spectrum (const McGrid *self, McStock stock);

/* Returns: (transfer full): hex digits that identify the pieces, and @stock apart from its mirrors.
 * Stored data depends on them. */
char *mc_grid_hash (const McGrid *self, McStock stock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McGrid, mc_grid_free)
