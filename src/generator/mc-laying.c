#include "mc-laying.h"

#include "mc-cave-builder.h"

#define PLACES_COMPARED 7
#define PLACES_AT_ENDS 4
#define SHORTEST_JUMP 4

/* In lit cells. */
#define WORTH_OF_MIXED_RAY 2
#define WORTH_OF_SECOND_FACE 4
#define COST_OF_ENDING_AT_ONCE 8
#define COST_OF_A_SHORT_LEG 4

McPoint
mc_laying_pick_lit_floor (const McPuzzle *self)
{
  McPoint picked = MC_NOWHERE;

  for (int i = 0, n_seen = 0; i < mc_grid_n_cells (self->cave); i++)
    if (self->beam.entered[i] != 0 && mc_puzzle_is_free (self, i)
        && mc_random_below (self->random, ++n_seen) == 0)
      picked = mc_grid_point (self->cave, i);
  return picked;
}

/* Returns: any free cell on the last leg of a branch, or MC_NOWHERE. */
static McPoint
pick_near_an_end (const McPuzzle *self)
{
  McPoint picked = MC_NOWHERE;
  int n_seen = 0;

  for (McBeamCursor cursor = { &self->beam }; mc_beam_next (&cursor);)
    if (self->beam.segments[cursor.segment].end == MC_BEAM_WALL
        && mc_puzzle_is_free (self, mc_grid_index (self->cave, cursor.ray.at))
        && mc_random_below (self->random, ++n_seen) == 0)
      picked = cursor.ray.at;
  return picked;
}

/* Returns: a dark cell well away from @at and out of line with it, or MC_NOWHERE. */
static McPoint
pick_twin (const McPuzzle *self, McPoint at)
{
  for (int pick = 0; pick < PLACES_COMPARED; pick++)
    {
      const McPoint twin = mc_cave_builder_pick_floor (self->cave, self->random);

      if (mc_point_is_somewhere (twin) && twin.x != at.x && twin.y != at.y
          && ABS (twin.x - at.x) + ABS (twin.y - at.y) >= SHORTEST_JUMP
          && self->beam.entered[mc_grid_index (self->cave, twin)] == 0)
        return twin;
    }
  return MC_NOWHERE;
}

gboolean
mc_laying_is_mixed (McLightColor color)
{
  return (color & (color - 1)) != 0;
}

static int
rate_lit_cell (const McBeam *beam, int index, const McSpectrumSpec *spec)
{
  int rating = 1;

  for (McDirection way = 0; way < MC_N_DIRECTIONS && spec->mixes; way++)
    rating +=
        mc_laying_is_mixed (mc_beam_color_entering (beam, index, way)) ? WORTH_OF_MIXED_RAY : 0;
  return rating;
}

static gboolean
has_dark_fixed_piece (const McPuzzle *self)
{
  for (int i = 0; i < mc_grid_n_cells (self->cave); i++)
    if (self->beam.entered[i] == 0 && !mc_cell_has_trait (self->cave->cells[i], MC_TRAIT_GROUND)
        && self->cave->cells[i].piece != MC_PIECE_LAMP)
      return TRUE;
  return FALSE;
}

/* Long legs, shared pieces and mixed light are good. Returns: 0 if a piece is dark. */
static int
rate_light (const McPuzzle *self, const McSpectrumSpec *spec)
{
  const McBeam *beam = &self->beam;
  int rating = mc_grid_n_cells (self->cave);

  if (spec->grows_at_ends && has_dark_fixed_piece (self))
    return 0;
  for (int i = 0; i < self->n_pieces; i++)
    {
      if (beam->entered[mc_grid_index (self->cave, self->pieces[i].at)] == 0)
        return 0;
      rating += mc_puzzle_is_met_twice (self, i) ? WORTH_OF_SECOND_FACE : 0;
    }
  for (int i = 0; i < mc_grid_n_cells (self->cave); i++)
    rating += beam->entered[i] != 0 ? rate_lit_cell (beam, i, spec) : 0;
  for (int i = 0; i < beam->n_segments; i++)
    rating -= (beam->segments[i].length == 0) * COST_OF_ENDING_AT_ONCE
              + (beam->segments[i].length == 1) * COST_OF_A_SHORT_LEG;
  return rating;
}

void
mc_laying_put (McPuzzle *self, McPlacement piece)
{
  if (mc_cell_has_trait (piece.cell, MC_TRAIT_PLAYERS))
    self->pieces[self->n_pieces++] = piece;
  else
    mc_grid_set (self->cave, piece.at, piece.cell);
  mc_puzzle_trace (self);
}

void
mc_laying_take_back (McPuzzle *self, McPlacement piece)
{
  self->n_pieces -= mc_cell_has_trait (piece.cell, MC_TRAIT_PLAYERS);
  mc_grid_set (self->cave, piece.at, MC_CELL (MC_PIECE_FLOOR, 0));
}

typedef struct
{
  McPlacement piece;
  McPoint twin; /* MC_NOWHERE unless it is a portal */
} Place;

static Place
pick_place (const McPuzzle *self, McCell cell, gboolean is_near_an_end)
{
  if (mc_pieces[cell.piece].variants == MC_VARIANT_SLANT)
    cell.variant = mc_random_below (self->random, 2);

  const McPoint at = is_near_an_end ? pick_near_an_end (self) : mc_laying_pick_lit_floor (self);
  if (cell.piece != MC_PIECE_PORTAL)
    return (Place){ { at, cell }, MC_NOWHERE };

  const McPoint twin = pick_twin (self, at);
  return (Place){ { mc_point_is_somewhere (twin) ? at : MC_NOWHERE, cell }, twin };
}

static void
put_in_place (McPuzzle *self, Place place)
{
  if (mc_point_is_somewhere (place.twin))
    mc_grid_set (self->cave, place.twin, place.piece.cell);
  mc_laying_put (self, place.piece);
}

static int
rate_place (McPuzzle *self, const McSpectrumSpec *spec, Place place)
{
  if (!mc_point_is_somewhere (place.piece.at))
    return 0;
  put_in_place (self, place);

  const int rating = rate_light (self, spec);
  mc_laying_take_back (self, place.piece);
  if (mc_point_is_somewhere (place.twin))
    mc_grid_set (self->cave, place.twin, MC_CELL (MC_PIECE_FLOOR, 0));
  return rating;
}

gboolean
mc_laying_add_on_light (McPuzzle *self, const McSpectrumSpec *spec, McCell cell)
{
  Place places[PLACES_COMPARED];
  const Place *best = NULL;

  for (int i = 0; i < PLACES_COMPARED; i++)
    places[i] = pick_place (self, cell, spec->grows_at_ends && i < PLACES_AT_ENDS);
  for (int i = 0, most = 0; i < PLACES_COMPARED; i++)
    {
      const int rating = rate_place (self, spec, places[i]);

      best = rating > most ? &places[i] : best;
      most = MAX (most, rating);
    }
  if (best != NULL)
    put_in_place (self, *best);
  return best != NULL;
}
