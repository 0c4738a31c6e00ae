#include "mc-puzzle-rating.h"
#include "mc-outcome.h"

#define LONG_LEG 7
#define SCORE_FOR_A_CHOICE 12

/* Long legs make a better puzzle than a huddle of mirrors in one corner. */
static int
rate_spread (const McBeam *beam)
{
  int rating = 1, leg = 0, direction = -1;

  for (McBeamCursor cursor = { beam }; mc_beam_next (&cursor);)
    {
      leg = (int) cursor.ray.direction == direction ? leg + 1 : 0;
      direction = (int) cursor.ray.direction;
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

  for (const McSegment *leg = beam->segments; leg + 1 < beam->segments + beam->n_segments; leg++)
    count += leg[0].direction != leg[1].direction && is_floor (cave, leg->to)
             && mc_grid_get (cave, mc_point_step (leg->to, leg->direction)).piece != MC_PIECE_WALL;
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
  McPoint at = MC_NOWHERE;
  int last = -1, step = 0;

  mc_beam_trace (beam, played);
  for (McBeamCursor cursor = { beam }; mc_beam_next (&cursor); step++)
    if (is_floor (played, cursor.ray.at))
      {
        at = cursor.ray.at;
        last = step;
      }

  const gboolean is_won = mc_judge (played, beam).is_won;
  if (is_won || mirrors_left == 0 || last < first_step)
    return is_won;

  gboolean wins = FALSE;
  for (McSlant slant = MC_SLASH; slant <= MC_BACKSLASH && !wins; slant++)
    {
      mc_grid_set (played, at, MC_CELL (MC_PIECE_MIRROR, slant));
      wins = wins_by_last_turns (played, beam, last + 1, mirrors_left - 1);
    }
  mc_grid_set (played, at, MC_CELL (MC_PIECE_FLOOR, 0));
  return wins;
}

static int
count_mirrors (const McGrid *cave, const McBeam *beam)
{
  int count = 0;

  for (int i = 0; i < beam->n_touched; i++)
    count += cave->cells[beam->touched[i]].piece == MC_PIECE_FLOOR;
  return count;
}

gboolean
mc_puzzle_is_obvious (const McGrid *cave, const McBeam *beam, int max_mirrors)
{
  g_autoptr (McGrid) played = mc_grid_copy (cave);
  g_auto (McBeam) tried = MC_BEAM_INIT;

  return 2 * count_choices (cave, beam) < count_mirrors (cave, beam)
         || wins_by_last_turns (played, &tried, 0, max_mirrors);
}
