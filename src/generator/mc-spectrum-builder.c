#include "mc-spectrum-builder.h"

#include "mc-cave-builder.h"
#include "mc-laying.h"
#include "mc-outcome.h"

#define DOORS_COMPARED 7
#define PICKS_FOR_A_LAMP 40
#define SHORTEST_FIRST_LEG 3
#define MAX_TARGETS 4
#define MAX_FIXED_PIECES 12

static const McCell floor_cell = { MC_PIECE_FLOOR };

static McLightColor
nth_primary (int n)
{
  return MC_RED << n % 3;
}

McLightColor
mc_spectrum_goal_color (const McSpectrumSpec *spec, McLightColor light)
{
  const gboolean has_colors =
      spec->mixes || spec->n_prisms + spec->n_fixed_prisms + spec->n_filters > 0;

  return has_colors ? light : MC_NO_COLOR;
}

static int
count_floor_ahead (const McGrid *cave, McPoint at, McDirection direction)
{
  int count = 0;

  while (mc_grid_get (cave, at = mc_point_step (at, direction)).piece == MC_PIECE_FLOOR)
    count++;
  return count;
}

/* A lamp stands with its back to the rock, and shines at no other. */
static gboolean
add_lamp (McPuzzle *self, McLightColor color)
{
  const int shortest = MIN (SHORTEST_FIRST_LEG, MIN (self->cave->width, self->cave->height) - 3);

  for (int pick = 0; pick < PICKS_FOR_A_LAMP; pick++)
    {
      const McPoint at = mc_cave_builder_pick_floor (self->cave, self->random);
      const McDirection way = mc_random_below (self->random, MC_N_DIRECTIONS);
      const McPoint behind = mc_point_step (at, mc_direction_opposite (way));

      if (mc_point_is_somewhere (at) && mc_grid_get (self->cave, behind).piece == MC_PIECE_WALL
          && count_floor_ahead (self->cave, at, way) >= shortest
          && self->beam.entered[mc_grid_index (self->cave, at)] == 0)
        {
          mc_grid_set (self->cave, at, (McCell){ MC_PIECE_LAMP, way, .color = color });
          mc_puzzle_trace (self);
          return TRUE;
        }
    }
  return FALSE;
}

static int
repeat (McCell *cells, int n_cells, McPiece piece, int count, int *primary)
{
  for (int i = 0; i < count; i++)
    cells[n_cells++] = (McCell){ piece, .color = primary != NULL ? nth_primary ((*primary)++) : 0 };
  return n_cells;
}

/* The pieces go down in any order, and the filters last, each on a branch of its own. */
static gboolean
add_pieces (McPuzzle *self, const McSpectrumSpec *spec, int primary)
{
  McCell cells[MC_PUZZLE_MAX_PIECES + MAX_FIXED_PIECES];
  int n_cells = repeat (cells, 0, MC_PIECE_SPLITTER, spec->n_splitters, NULL);

  n_cells = repeat (cells, n_cells, MC_PIECE_PRISM, spec->n_prisms, &primary);
  n_cells = repeat (cells, n_cells, MC_PIECE_MIRROR, spec->n_pieces - n_cells, NULL);
  n_cells = repeat (cells, n_cells, MC_PIECE_FIXED_SPLITTER, spec->n_fixed_splitters, NULL);
  n_cells = repeat (cells, n_cells, MC_PIECE_FIXED_PRISM, spec->n_fixed_prisms, &primary);
  n_cells = repeat (cells, n_cells, MC_PIECE_FIXED_MIRROR, spec->n_fixed_mirrors, NULL);
  for (int pair = 0; pair < spec->n_portal_pairs; pair++)
    cells[n_cells++] = MC_CELL (MC_PIECE_PORTAL, pair);
  for (; n_cells > 0; n_cells--)
    {
      const int pick = mc_random_below (self->random, n_cells);

      if (!mc_laying_add_on_light (self, spec, cells[pick]))
        return FALSE;
      cells[pick] = cells[n_cells - 1];
    }
  for (int i = 0; i < spec->n_filters; i++)
    {
      const McLightColor color =
          nth_primary (primary + i) ^ (mc_random_below (self->random, 2) == 0 ? MC_WHITE : 0);

      if (!mc_laying_add_on_light (self, spec, (McCell){ MC_PIECE_FILTER, .color = color }))
        return FALSE;
    }
  return TRUE;
}

/* Returns: any place where light runs into rock from a free cell, or one that is MC_NOWHERE. */
static McRay
pick_end (const McPuzzle *self)
{
  McRay end = { MC_NOWHERE };

  for (int i = 0, n_seen = 0; i < self->beam.n_segments; i++)
    {
      const McSegment *segment = &self->beam.segments[i];
      const int index = mc_grid_index (self->cave, segment->to);

      if (segment->end == MC_BEAM_WALL && mc_puzzle_is_free (self, index)
          && mc_random_below (self->random, ++n_seen) == 0)
        end = (McRay){ segment->to, segment->direction,
                       mc_beam_color_entering (&self->beam, index, segment->direction) };
    }
  return end;
}

int
mc_spectrum_add_targets (McPuzzle *puzzle, const McSpectrumSpec *spec, int most)
{
  for (int count = 0; count < most; count++)
    {
      const McRay end = pick_end (puzzle);

      if (!mc_point_is_somewhere (end.at))
        return count;
      mc_grid_set (puzzle->cave, end.at,
                   (McCell){ MC_PIECE_TARGET, end.direction,
                             .color = mc_spectrum_goal_color (spec, end.color) });
    }
  return most;
}

/* Each switch ends a branch, and so do the targets. */
static gboolean
add_ends (McPuzzle *self, const McSpectrumSpec *spec)
{
  for (int number = 0; number < spec->n_doors; number++)
    {
      const McRay end = pick_end (self);

      if (!mc_point_is_somewhere (end.at))
        return FALSE;
      mc_grid_set (self->cave, end.at, MC_CELL (MC_PIECE_SWITCH, number));
    }
  return mc_spectrum_add_targets (self, spec, MAX_TARGETS) > 0;
}

/* A crystal where two colours cross, for a puzzle whose targets mix none. */
static gboolean
add_mixed_goal (McPuzzle *self)
{
  McPlacement crystal = { MC_NOWHERE };

  for (int i = 0; i < self->cave->n_targets; i++)
    if (mc_laying_is_mixed (mc_grid_get (self->cave, self->cave->targets[i]).color))
      return TRUE;
  for (int i = 0, n_seen = 0; i < mc_grid_n_cells (self->cave); i++)
    if (mc_laying_is_mixed (mc_beam_color_at (&self->beam, i)) && mc_puzzle_is_free (self, i)
        && mc_random_below (self->random, ++n_seen) == 0)
      crystal = (McPlacement){ mc_grid_point (self->cave, i),
                               { MC_PIECE_CRYSTAL, .color = mc_beam_color_at (&self->beam, i) } };
  if (mc_point_is_somewhere (crystal.at))
    mc_laying_put (self, crystal);
  return mc_point_is_somewhere (crystal.at);
}

/* A door is hardest to get round where it has rock beside it. */
static gboolean
add_door (McPuzzle *self, int number)
{
  McPlacement best = { MC_NOWHERE };

  for (int i = 0, most = -1; i < DOORS_COMPARED; i++)
    {
      const McPlacement door = { mc_laying_pick_lit_floor (self), MC_CELL (MC_PIECE_DOOR, number) };
      const int snugness = mc_cave_builder_snugness (self->cave, door.at, MC_PIECE_WALL);

      if (!mc_point_is_somewhere (door.at) || snugness <= most)
        continue;
      mc_grid_set (self->cave, door.at, door.cell);
      if (mc_puzzle_trace (self))
        {
          best = door;
          most = snugness;
        }
      mc_laying_take_back (self, door);
      mc_puzzle_trace (self);
    }
  if (mc_point_is_somewhere (best.at))
    mc_laying_put (self, best);
  return mc_point_is_somewhere (best.at);
}

gboolean
mc_spectrum_starts_with_nothing_done (McPuzzle *self)
{
  mc_puzzle_try (self, NULL, 0);

  const McOutcome outcome = mc_judge (self->cave, &self->beam);
  for (int number = 0; number < MC_DOOR_NUMBERS; number++)
    if (mc_beam_opens_door (&self->beam, number))
      return FALSE;
  return outcome.n_targets + outcome.n_crystals == 0;
}

static gboolean
needs_every_piece (McPuzzle *self)
{
  gboolean is_idle = FALSE;

  for (int i = 0; i < self->n_pieces && !is_idle; i++)
    {
      const McCell cell = self->pieces[i].cell;

      self->pieces[i].cell = floor_cell;
      is_idle = mc_puzzle_trace (self);
      self->pieces[i].cell = cell;
    }
  for (int i = 0; i < mc_grid_n_cells (self->cave) && !is_idle; i++)
    {
      const McCell cell = self->cave->cells[i];

      if (mc_cell_has_trait (cell, MC_TRAIT_GROUND | MC_TRAIT_GOAL) || cell.piece == MC_PIECE_DOOR)
        continue;
      mc_grid_set (self->cave, mc_grid_point (self->cave, i), floor_cell);
      is_idle = mc_puzzle_trace (self);
      mc_grid_set (self->cave, mc_grid_point (self->cave, i), cell);
    }
  return !is_idle;
}

gboolean
mc_spectrum_is_sound (McPuzzle *puzzle)
{
  return mc_puzzle_trace (puzzle) && mc_spectrum_starts_with_nothing_done (puzzle)
         && needs_every_piece (puzzle);
}

gboolean
mc_spectrum_build (McPuzzle *puzzle, const McSpectrumSpec *spec)
{
  const int primary = spec->starts_with_red ? 0 : mc_random_below (puzzle->random, 3);

  mc_puzzle_trace (puzzle);
  for (int i = 0; i < spec->n_lamps; i++)
    if (!add_lamp (puzzle, spec->mixes ? nth_primary (primary + i) : MC_NO_COLOR))
      return FALSE;
  if (!add_pieces (puzzle, spec, primary) || !add_ends (puzzle, spec)
      || (spec->mixes && !add_mixed_goal (puzzle)))
    return FALSE;
  for (int number = 0; number < spec->n_doors; number++)
    if (!add_door (puzzle, number))
      return FALSE;
  return mc_spectrum_is_sound (puzzle);
}
