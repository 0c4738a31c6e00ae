#include "mc-puzzle-rating.h"

#define LONG_LEG 7
#define SCORE_FOR_A_CHOICE 12

/* Long straight stretches make a better puzzle than mirrors close together. */
static int
rate_spread (const McBeam *beam)
{
  int rating = 1;

  for (int i = 1, leg = 0; i < beam->n_steps; i++)
    {
      leg = beam->steps[i].direction == beam->steps[i - 1].direction ? leg + 1 : 0;
      if (leg > 0)
        rating += MAX (LONG_LEG - leg, 0);
    }
  return rating;
}

static gboolean
is_floor (const McGrid *cave, McPoint at)
{
  return mc_grid_get (cave, at).piece == MC_PIECE_FLOOR;
}

/* The turns at the player's mirrors where the light could have gone straight on. */
static int
count_choices (const McGrid *cave, const McBeam *beam)
{
  int count = 0;

  for (const McBeamStep *step = beam->steps; step + 1 < beam->steps + beam->n_steps; step++)
    count +=
        step[0].direction != step[1].direction && is_floor (cave, step->at)
        && mc_grid_get (cave, mc_point_step (step->at, step->direction)).piece != MC_PIECE_WALL;
  return count;
}

int
mc_puzzle_rate (const McGrid *cave, const McBeam *beam)
{
  return rate_spread (beam) + SCORE_FOR_A_CHOICE * count_choices (cave, beam);
}

/* Tries both slants on the last floor cell that the light reaches, and so on from there. */
static gboolean
wins_by_last_turns (McGrid *played, McBeam *beam, int first_step, int mirrors_left)
{
  mc_beam_trace (beam, played);

  int last = beam->n_steps - 1;
  while (last >= first_step && !is_floor (played, beam->steps[last].at))
    last--;
  if (beam->complete || mirrors_left == 0 || last < first_step)
    return beam->complete;

  const McPoint at = beam->steps[last].at;
  gboolean wins = FALSE;
  for (McSlant slant = MC_SLASH; slant <= MC_BACKSLASH && !wins; slant++)
    {
      mc_grid_set (played, at, MC_CELL (MC_PIECE_MIRROR, slant));
      wins = wins_by_last_turns (played, beam, last + 1, mirrors_left - 1);
    }
  mc_grid_set (played, at, MC_CELL (MC_PIECE_FLOOR, 0));
  return wins;
}

gboolean
mc_puzzle_is_obvious (const McGrid *cave, const McBeam *beam, int max_mirrors)
{
  g_autoptr (McGrid) played = mc_grid_copy (cave);
  g_auto (McBeam) tried = MC_BEAM_INIT;

  return 2 * count_choices (cave, beam) < beam->n_mirrors
         || wins_by_last_turns (played, &tried, 0, max_mirrors);
}
