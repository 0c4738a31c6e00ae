#include "mc-puzzle-rating.h"

#include "mc-wall-follower.h"

#define LONG_LEG 7
#define SCORE_FOR_A_CHOICE 20
#define LONG_WAY_ON 3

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

static gboolean
is_open_ahead (const McGrid *cave, McPoint at, McDirection direction, int n_cells)
{
  while (n_cells > 0
         && mc_grid_get (cave, at = mc_point_step (at, direction)).piece != MC_PIECE_WALL)
    n_cells--;
  return n_cells == 0;
}

/* The turns at the player's mirrors where the light could have gone straight on for @n_cells. */
static int
count_choices (const McGrid *cave, const McBeam *beam, int n_cells)
{
  int count = 0;

  for (const McSegment *leg = beam->segments; leg + 1 < beam->segments + beam->n_segments; leg++)
    count += leg[0].direction != leg[1].direction && is_floor (cave, leg->to)
             && is_open_ahead (cave, leg->to, leg->direction, n_cells);
  return count;
}

int
mc_puzzle_rate (const McGrid *cave, const McBeam *beam)
{
  return rate_spread (beam)
         + SCORE_FOR_A_CHOICE
               * (2 * count_choices (cave, beam, 1) + count_choices (cave, beam, LONG_WAY_ON));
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
  return 2 * count_choices (cave, beam, 1) <= count_mirrors (cave, beam)
         || mc_wall_follower_wins (cave, max_mirrors);
}
