#include "mc-galleries.h"

#define LINES_FOR_A_CUT 4

/* A good cut has many lanes to choose from, as long as enough of them carry light. */
#define ENOUGH_LIT_PERCENT 22
#define WORTH_OF_A_PERCENT 4
#define WORTH_OF_A_LANE 4
#define WORTH_OF_LUCK 20

typedef struct
{
  int before, after; /* the cells that it joins */
  gboolean is_open, is_lit;
} Lane;

static int
count_lanes (const McCutPlan *self, const McGrid *cave)
{
  return self->is_rows ? cave->width : cave->height;
}

static Lane
find_lane (const McCutPlan *self, const McPuzzle *puzzle, int line, int along)
{
  const McGrid *cave = puzzle->cave;
  const McDirection onwards = self->is_rows ? MC_DOWN : MC_RIGHT;
  const McPoint at = self->is_rows ? (McPoint){ along, line } : (McPoint){ line, along };
  Lane lane = { mc_grid_index (cave, at), mc_grid_index (cave, mc_point_step (at, onwards)) };

  lane.is_open = cave->cells[lane.before].piece != MC_PIECE_WALL
                 && cave->cells[lane.after].piece != MC_PIECE_WALL;
  lane.is_lit =
      lane.is_open
      && (mc_beam_color_entering (&puzzle->beam, lane.after, onwards)
          | mc_beam_color_entering (&puzzle->beam, lane.before, mc_direction_opposite (onwards)))
             != MC_NO_COLOR;
  return lane;
}

static int
choose_line (const McCutPlan *self, McPuzzle *puzzle, int first, int end, int enough_percent)
{
  int best = first;

  for (int line = first, most = -1; line < end; line++)
    {
      int n_open = 0, n_lit = 0;

      for (int along = 0; along < count_lanes (self, puzzle->cave); along++)
        {
          const Lane lane = find_lane (self, puzzle, line, along);

          n_open += lane.is_open;
          n_lit += lane.is_lit;
        }

      const int rating = WORTH_OF_A_PERCENT * MIN (100 * n_lit / (n_open + 1), enough_percent)
                         + WORTH_OF_A_LANE * n_open
                         + mc_random_below (puzzle->random, WORTH_OF_LUCK);
      best = rating > most ? line : best;
      most = MAX (most, rating);
    }
  return best;
}

static void
plan_lanes (const McCutPlan *self, McCut *cut, McPuzzle *puzzle, int closing_percent)
{
  const McCell *cells = puzzle->cave->cells;
  const int n_lanes = count_lanes (self, puzzle->cave);
  gboolean is_spare[MC_LEVEL_MAX_SIDE] = { 0 };

  for (int along = 0; along < n_lanes; along++)
    {
      const Lane lane = find_lane (self, puzzle, cut->line, along);
      const gboolean is_wet =
          cells[lane.before].piece == MC_PIECE_WATER && cells[lane.after].piece == MC_PIECE_WATER;

      cut->lanes[along] = !lane.is_open ? MC_PIECE_WALL : is_wet ? MC_PIECE_WATER : MC_PIECE_FLOOR;
      is_spare[along] = mc_random_below (puzzle->random, 100) < closing_percent && !lane.is_lit
                        && !(puzzle->decoys[lane.before] && puzzle->decoys[lane.after]);
    }
  for (int along = 1; along < n_lanes - 1; along++)
    if (is_spare[along] && cut->lanes[along - 1] == MC_PIECE_WALL)
      cut->lanes[along] = MC_PIECE_WALL;
  for (int along = n_lanes - 2; along > 0; along--)
    if (is_spare[along] && cut->lanes[along + 1] == MC_PIECE_WALL)
      cut->lanes[along] = MC_PIECE_WALL;
}

McCutPlan
mc_galleries_plan (McPuzzle *puzzle, gboolean is_rows, int side, int closing_percent)
{
  McCutPlan self = { is_rows, .first = G_MAXINT };

  for (int i = 0; i < mc_grid_n_cells (puzzle->cave); i++)
    if (puzzle->cave->cells[i].piece != MC_PIECE_WALL)
      {
        const McPoint at = mc_grid_point (puzzle->cave, i);

        self.first = MIN (self.first, is_rows ? at.y : at.x);
        self.last = MAX (self.last, is_rows ? at.y : at.x);
      }

  const int span = self.last - self.first, extra = MAX (side - (span + 3), 0);
  const int n_cuts = MIN (CLAMP (span / LINES_FOR_A_CUT, 1, MC_MAX_CUTS), extra);
  mc_puzzle_trace (puzzle);
  for (int i = 0; i < n_cuts; i++)
    {
      McCut *cut = &self.cuts[self.n_cuts++];

      cut->line = choose_line (&self, puzzle, self.first + span * i / n_cuts,
                               self.first + span * (i + 1) / n_cuts,
                               ENOUGH_LIT_PERCENT + closing_percent / 4);
      cut->length = extra * (i + 1) / n_cuts - extra * i / n_cuts;
      plan_lanes (&self, cut, puzzle, closing_percent);
    }
  return self;
}
