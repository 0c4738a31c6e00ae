#include "mc-trials.h"
#include "mc-test.h"

static void
drop (McGrid *grid, McPiece piece, int variant, McRandom *random)
{
  int index = mc_random_below (random, mc_grid_n_cells (grid));

  while (grid->cells[index].piece != MC_PIECE_FLOOR)
    index = (index + 1) % mc_grid_n_cells (grid);
  grid->cells[index] = MC_CELL (piece, variant);
}

static void
scatter (McGrid *grid, McPiece piece, int count, int n_variants, McRandom *random)
{
  for (int i = 0; i < count; i++)
    drop (grid, piece, mc_random_below (random, n_variants), random);
}

/* Returns: where the @beam of @grid crosses floor, at random, or MC_NOWHERE. */
static McPoint
pick_on_beam (const McGrid *grid, const McBeam *beam, McRandom *random)
{
  McPoint picked = MC_NOWHERE;

  for (int i = 0, n_seen = 0; i < beam->n_steps; i++)
    if (mc_grid_get (grid, mc_test_step (beam, i).at).piece == MC_PIECE_FLOOR
        && mc_random_below (random, ++n_seen) == 0)
      picked = mc_test_step (beam, i).at;
  return picked;
}

/* Keeps the mirrors that make the beam longer. */
static void
lengthen_beam (McGrid *grid, McBeam *beam, int n_mirrors, McRandom *random)
{
  mc_beam_trace (beam, grid);
  for (int try = 0; try < 8 * n_mirrors && mc_judge (grid, beam).n_pieces < n_mirrors; try++)
    {
      const int length = beam->n_steps;
      const McPoint at = pick_on_beam (grid, beam, random);
      if (!mc_point_is_somewhere (at))
        return;

      mc_grid_set (grid, at, MC_CELL (MC_PIECE_MIRROR, try % 2));
      mc_beam_trace (beam, grid);
      if (beam->n_steps <= length)
        mc_grid_set (grid, at, MC_CELL (MC_PIECE_FLOOR, 0));
      mc_beam_trace (beam, grid);
    }
}

/* Puts the target at the end of a long beam, and crystals along it. */
static void
plant (McGrid *grid, const McTrialKind *kind, McRandom *random)
{
  g_autoptr (McGrid) played = mc_grid_copy (grid);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  lengthen_beam (played, &beam, kind->n_planted, random);
  if (mc_grid_get (grid, mc_beam_last (&beam)->to).piece == MC_PIECE_FLOOR)
    mc_grid_set (grid, mc_beam_last (&beam)->to,
                 MC_CELL (MC_PIECE_TARGET, mc_beam_last (&beam)->direction));
  for (int i = 0; i < kind->most_crystals; i++)
    {
      const McPoint at = pick_on_beam (played, &beam, random);
      if (mc_grid_get (grid, at).piece == MC_PIECE_FLOOR)
        mc_grid_set (grid, at, MC_CELL (MC_PIECE_CRYSTAL, 0));
    }
}

McGrid *
mc_trial_grid (const McTrialKind *kind, McRandom *random)
{
  const int width = mc_random_between (random, kind->smallest_side, kind->largest_side);
  const int height = mc_random_between (random, kind->smallest_side, kind->largest_side);
  const int few = width * height / 8 + 1;
  McGrid *grid = mc_grid_new (width, height);

  for (int i = 0; i < width * height; i++)
    grid->cells[i] = MC_CELL (MC_PIECE_FLOOR, 0);
  scatter (grid, MC_PIECE_LAMP, 1, MC_N_DIRECTIONS, random);
  scatter (grid, MC_PIECE_TARGET, (kind->n_planted == 0) + kind->n_extra_targets, MC_N_DIRECTIONS,
           random);
  if (kind->n_planted == 0)
    scatter (grid, MC_PIECE_CRYSTAL,
             mc_random_between (random, kind->most_crystals / 2, kind->most_crystals), 1, random);
  scatter (grid, MC_PIECE_WALL, mc_random_below (random, few), 1, random);
  scatter (grid, MC_PIECE_FIXED_MIRROR, mc_random_below (random, 2 * few), 2, random);
  if (!kind->is_classic)
    {
      scatter (grid, MC_PIECE_WATER, mc_random_below (random, few), 1, random);
      for (int end = mc_random_below (random, 5); end > 0; end--)
        drop (grid, MC_PIECE_PORTAL, (end - 1) / 2, random);
    }
  mc_grid_survey (grid);
  if (kind->n_planted > 0)
    plant (grid, kind, random);
  return grid;
}

gboolean
mc_trial_wins (const McGrid *grid, const McSolveOptions *options, McBeam *beam)
{
  mc_beam_trace (beam, grid);
  return mc_beam_last (beam)->end == MC_BEAM_TARGET
         && mc_point_equal (mc_beam_last (beam)->to, grid->targets[0])
         && (mc_judge (grid, beam).n_crystals == grid->n_crystals || !options->needs_crystals);
}

typedef struct
{
  McGrid *grid;
  int max_mirrors;
  McTrialFunc func;
  gpointer data;
} Enumeration;

static gboolean
is_first_visit (const McBeam *beam, int step)
{
  for (int i = 0; i < step; i++)
    if (mc_point_equal (mc_test_step (beam, i).at, mc_test_step (beam, step).at))
      return FALSE;
  return TRUE;
}

/* Mirrors go down in the order that the beam first meets them, so each set comes up once. */
static void
place_from (const Enumeration *self, int first_step, int n_mirrors)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, self->grid);
  self->func (self->grid, &beam, n_mirrors, self->data);
  for (int i = first_step; i < beam.n_steps && n_mirrors < self->max_mirrors; i++)
    {
      const McPoint at = mc_test_step (&beam, i).at;

      if (mc_grid_get (self->grid, at).piece != MC_PIECE_FLOOR || !is_first_visit (&beam, i))
        continue;
      for (McSlant slant = MC_SLASH; slant <= MC_BACKSLASH; slant++)
        {
          mc_grid_set (self->grid, at, MC_CELL (MC_PIECE_MIRROR, slant));
          place_from (self, i + 1, n_mirrors + 1);
        }
      mc_grid_set (self->grid, at, MC_CELL (MC_PIECE_FLOOR, 0));
    }
}

void
mc_trial_enumerate (const McGrid *grid, int max_mirrors, McTrialFunc func, gpointer data)
{
  g_autoptr (McGrid) scratch = mc_grid_copy (grid);
  const Enumeration self = { scratch, max_mirrors, func, data };

  place_from (&self, 0, 0);
}

int
mc_trial_rounds (int quick)
{
  return g_test_thorough () ? 50 * quick : quick;
}
