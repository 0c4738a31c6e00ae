#include "mc-planted.h"

#include "mc-outcome.h"

#define TRIES 30

typedef struct
{
  McGrid *grid;
  McBeam beam;
  McRandom *random;
} Planter;

static const McCell floor_cell = { MC_PIECE_FLOOR };

static McCell
random_cell (McPiece piece, McRandom *random)
{
  const McPieceInfo *info = &mc_pieces[piece];
  const int n_variants = info->variants == MC_VARIANT_DIRECTION ? MC_N_DIRECTIONS
                         : info->variants == MC_VARIANT_SLANT   ? 2
                                                                : 1;
  McCell cell = MC_CELL (piece, mc_random_below (random, n_variants));

  while (info->colors != 0 && (cell.color == MC_NO_COLOR || (info->colors >> cell.color & 1) == 0))
    cell.color = mc_random_below (random, MC_WHITE + 1);
  return cell;
}

static void
put (Planter *self, McPoint at, McCell cell)
{
  if (!mc_point_is_somewhere (at))
    return;
  mc_grid_set (self->grid, at, cell);
  mc_beam_trace (&self->beam, self->grid);
}

/* Returns: a floor cell that is lit or dark, at random, or MC_NOWHERE. */
static McPoint
pick_floor (const Planter *self, gboolean is_lit)
{
  McPoint picked = MC_NOWHERE;

  for (int i = 0, n_seen = 0; i < mc_grid_n_cells (self->grid); i++)
    if (self->grid->cells[i].piece == MC_PIECE_FLOOR && (self->beam.entered[i] != 0) == is_lit
        && mc_random_below (self->random, ++n_seen) == 0)
      picked = mc_grid_point (self->grid, i);
  return picked;
}

static void
scatter (Planter *self, McCell cell)
{
  put (self, pick_floor (self, FALSE), cell);
}

static void
lay_ground (Planter *self, const McPlantedKind *kind)
{
  static const McPiece fixed[] = { MC_PIECE_WATER,          MC_PIECE_WATER,        MC_PIECE_PORTAL,
                                   MC_PIECE_FIXED_MIRROR,   MC_PIECE_FIXED_MIRROR, MC_PIECE_FILTER,
                                   MC_PIECE_FIXED_SPLITTER, MC_PIECE_FIXED_PRISM };

  for (int y = 1; y < kind->height - 1; y++)
    for (int x = 1; x < kind->width - 1; x++)
      if (mc_random_below (self->random, 100) >= kind->rock_percent)
        self->grid->cells[y * kind->width + x] = floor_cell;
  mc_beam_trace (&self->beam, self->grid);
  for (int i = 0, n_pairs = 0; i < kind->n_fixed; i++)
    {
      McCell cell =
          random_cell (fixed[mc_random_below (self->random, G_N_ELEMENTS (fixed))], self->random);

      if (cell.piece == MC_PIECE_PORTAL)
        {
          cell.variant = n_pairs++;
          scatter (self, cell);
        }
      scatter (self, cell);
    }
  for (int n = mc_random_between (self->random, 1, kind->most_lamps); n > 0; n--)
    scatter (self, random_cell (MC_PIECE_LAMP, self->random));
}

/* Keeps the pieces that spread the light further. Half of them are mirrors. */
static McStock
place_pieces (Planter *self, int n_pieces)
{
  McStock stock = { 0 };

  for (int try = 0; try < TRIES * n_pieces && mc_stock_total (stock) < n_pieces; try++)
    {
      const int roll = mc_random_below (self->random, 2 * MC_N_STOCK_KINDS);
      const McStockKind kind = roll < MC_N_STOCK_KINDS ? roll : roll == MC_N_STOCK_KINDS;
      const McPoint at = pick_floor (self, TRUE);
      const int n_steps = self->beam.n_steps;

      put (self, at, mc_stock_piece (kind, try % 2));
      if (self->beam.n_steps > n_steps
          && mc_judge (self->grid, &self->beam).n_pieces > mc_stock_total (stock))
        stock.counts[kind]++;
      else
        put (self, at, floor_cell);
    }
  return stock;
}

static void
add_door (Planter *self, int number)
{
  const McPoint to_press = pick_floor (self, TRUE);
  const int n_steps = self->beam.n_steps;

  put (self, to_press, MC_CELL (MC_PIECE_SWITCH, number));

  const McPoint to_pass = pick_floor (self, TRUE);
  put (self, to_pass, MC_CELL (MC_PIECE_DOOR, number));
  if (self->beam.n_steps >= n_steps && mc_point_is_somewhere (to_pass))
    return;
  put (self, to_pass, floor_cell);
  put (self, to_press, floor_cell);
}

/* Gives the goal at @at the colour of its light, or now and then none. */
static void
add_goal (Planter *self, McPoint at, McCell goal)
{
  if (mc_grid_get (self->grid, at).piece != MC_PIECE_FLOOR)
    return;
  put (self, at, goal);
  if (mc_random_below (self->random, 4) > 0)
    goal.color = mc_goal_get_light (self->grid, &self->beam, mc_grid_index (self->grid, at));
  put (self, at, goal);
}

static void
add_goals (Planter *self, const McPlantedKind *kind)
{
  for (int try = 0; try < TRIES && self->grid->n_targets < kind->most_targets; try++)
    {
      const McSegment segment =
          self->beam.segments[mc_random_below (self->random, self->beam.n_segments)];

      if (segment.end == MC_BEAM_WALL && segment.length > 0)
        add_goal (self, segment.to, MC_CELL (MC_PIECE_TARGET, segment.direction));
    }
  for (int n = mc_random_between (self->random, 0, kind->most_crystals); n > 0; n--)
    add_goal (self, pick_floor (self, TRUE), MC_CELL (MC_PIECE_CRYSTAL, 0));
  for (int n = mc_random_between (self->random, 0, kind->most_bats); n > 0; n--)
    scatter (self, MC_CELL (MC_PIECE_BAT, 0));
}

McGrid *
mc_planted_grid (const McPlantedKind *kind, McRandom *random, McStock *stock)
{
  Planter self = { NULL, MC_BEAM_INIT, random };

  do
    {
      mc_grid_free (self.grid);
      self.grid = mc_grid_new (kind->width, kind->height);
      lay_ground (&self, kind);
      *stock = place_pieces (&self, kind->n_pieces);
      for (int n = mc_random_between (random, 0, kind->most_doors); n > 0; n--)
        add_door (&self, n - 1);
      if (self.beam.n_segments > 0)
        add_goals (&self, kind);
    }
  while (!mc_judge (self.grid, &self.beam).is_won);
  for (int i = 0; i < mc_grid_n_cells (self.grid); i++)
    if (mc_cell_has_trait (self.grid->cells[i], MC_TRAIT_PLAYERS))
      self.grid->cells[i] = floor_cell;
  stock->mirrors += kind->n_spare_mirrors;
  mc_beam_clear (&self.beam);
  return self.grid;
}
