#include "mc-greedy-player.h"

#include "mc-distances.h"
#include "mc-level.h"
#include "mc-outcome.h"

#define MAX_GOALS (MC_LEVEL_MAX_TARGETS + MC_LEVEL_MAX_CRYSTALS)
#define N_SETS (1 << MC_PUZZLE_MAX_PIECES)

/* A set of the solution's pieces has a bit for each, and so has a set of goals. */
typedef struct
{
  McPuzzle *puzzle;
  int goals[MAX_GOALS], n_goals; /* the cells of those that the player goes for */
  guint content[N_SETS];         /* the goals that each set of pieces serves */
  guint8 is_reached[N_SETS];
} Player;

static int
count_bits (guint bits)
{
  return __builtin_popcount (bits);
}

/* Returns: (transfer full): the cave with the pieces in @placed, which are taken from @stock. */
static McGrid *
place (const McPuzzle *puzzle, guint placed, McStock *stock)
{
  McGrid *grid = mc_grid_copy (puzzle->cave);

  *stock = mc_puzzle_get_stock (puzzle);
  for (int i = 0; i < puzzle->n_pieces; i++)
    if ((placed >> i & 1) != 0)
      {
        mc_grid_set (grid, puzzle->pieces[i].at, puzzle->pieces[i].cell);
        stock->counts[mc_stock_kind_of (puzzle->pieces[i].cell)]--;
      }
  return grid;
}

static guint
find_content (Player *self, guint placed)
{
  McStock stock;
  g_autoptr (McGrid) grid = place (self->puzzle, placed, &stock);
  guint content = 0;

  *self->puzzle->n_steps += mc_grid_n_cells (grid);
  mc_beam_trace (&self->puzzle->beam, grid);
  for (int i = 0; i < self->n_goals; i++)
    content |= (guint) mc_goal_is_content (grid, &self->puzzle->beam, self->goals[i]) << i;
  return content;
}

/* Returns: the fewest pieces more that serve the goals in @wanted, or -1 if that is not known.
 * Their way becomes a decoy. */
static int
count_cheapest (const Player *self, guint placed, guint wanted)
{
  McStock stock;
  g_autoptr (McGrid) grid = place (self->puzzle, placed, &stock);
  g_autofree guint8 *excused = g_new (guint8, mc_grid_n_cells (grid));

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    excused[i] = mc_cell_has_trait (grid->cells[i], MC_TRAIT_GOAL);
  for (int i = 0; i < self->n_goals; i++)
    excused[self->goals[i]] = (wanted >> i & 1) == 0;

  g_autoptr (McVerdict) verdict = mc_puzzle_solve (self->puzzle, grid, stock, 1, excused);
  if (verdict->status != MC_SOLVABLE)
    return -1;

  g_autoptr (McGrid) served = mc_verdict_apply (verdict, 0, grid);
  mc_beam_trace (&self->puzzle->beam, served);
  mc_puzzle_mark_decoy (self->puzzle);
  return verdict->min_mirrors;
}

/* Marks the larger sets that serve the goals in @wanted as cheaply as any pieces do.
 * Returns: FALSE if the solver cannot tell. */
static gboolean
serve (Player *self, guint placed, guint wanted)
{
  const int cheapest = count_cheapest (self, placed, wanted);

  for (guint set = placed; set < 1U << self->puzzle->n_pieces; set = (set + 1) | placed)
    self->is_reached[set] |=
        (self->content[set] & wanted) == wanted && count_bits (set ^ placed) <= cheapest;
  return cheapest >= 0;
}

static gboolean
wins (McPuzzle *puzzle, gboolean only_crystals)
{
  Player self = { puzzle, .is_reached = { TRUE } };
  const guint n_sets = 1U << puzzle->n_pieces;

  for (int i = 0; i < mc_grid_n_cells (puzzle->cave); i++)
    if (only_crystals ? puzzle->cave->cells[i].piece == MC_PIECE_CRYSTAL
                      : mc_cell_has_trait (puzzle->cave->cells[i], MC_TRAIT_GOAL))
      self.goals[self.n_goals++] = i;
  for (guint set = 0; set < n_sets; set++)
    self.content[set] = find_content (&self, set);

  for (guint placed = 0; placed < n_sets; placed++)
    {
      const guint content = self.content[placed];

      /* The cheapest way to the last goal of all is the solution. */
      if (self.is_reached[placed] && count_bits (content) >= self.n_goals - !only_crystals)
        return TRUE;
      for (int goal = 0; goal < self.n_goals && self.is_reached[placed]; goal++)
        if ((content >> goal & 1) == 0 && !serve (&self, placed, content | 1U << goal))
          return TRUE;
    }
  return FALSE;
}

gboolean
mc_greedy_player_wins_by_goals (McPuzzle *puzzle)
{
  return wins (puzzle, FALSE);
}

gboolean
mc_greedy_player_wins_by_crystals (McPuzzle *puzzle)
{
  return wins (puzzle, TRUE);
}

McNearness
mc_nearness_measure (const McGrid *cave)
{
  const McPoint lamp = cave->lamps[0];
  const McDirection way = mc_grid_get (cave, lamp).variant;
  g_autofree guint8 *is_lamp = g_new0 (guint8, mc_grid_n_cells (cave));

  is_lamp[mc_grid_index (cave, lamp)] = TRUE;
  return (McNearness){ cave, mc_distances_of_ray (cave, MC_COUNT_MIRRORS, lamp, way),
                       mc_distances_of_ray (cave, MC_COUNT_CELLS, lamp, way),
                       mc_distances_on_foot (cave, is_lamp) };
}

void
mc_nearness_clear (McNearness *self)
{
  g_free (self->mirrors);
  g_free (self->cells);
  g_free (self->steps);
}

static McPoint
offset_from_lamp (const McGrid *cave, int cell)
{
  const McPoint at = mc_grid_point (cave, cell);

  return (McPoint){ ABS (at.x - cave->lamps[0].x), ABS (at.y - cave->lamps[0].y) };
}

/* What is nearer both by the sum and by the larger offset is nearer in a straight line too. */
gboolean
mc_nearness_is_nearer (const McNearness *self, int cell, int other)
{
  const McPoint near = offset_from_lamp (self->cave, cell);
  const McPoint far = offset_from_lamp (self->cave, other);

  return near.x + near.y < far.x + far.y && MAX (near.x, near.y) < MAX (far.x, far.y)
         && self->steps[cell] < self->steps[other]
         && mc_distances_from_any_side (self->mirrors, cell)
                < mc_distances_from_any_side (self->mirrors, other)
         && mc_distances_from_any_side (self->cells, cell)
                < mc_distances_from_any_side (self->cells, other);
}

gboolean
mc_greedy_player_starts_wrong (McPuzzle *puzzle)
{
  g_auto (McNearness) nearness = mc_nearness_measure (puzzle->cave);
  int first = -1;

  mc_puzzle_trace (puzzle);
  for (McBeamCursor cursor = { &puzzle->beam }; mc_beam_next (&cursor);)
    {
      const int cell = mc_grid_index (puzzle->cave, cursor.ray.at);

      if (puzzle->cave->cells[cell].piece != MC_PIECE_CRYSTAL || cell == first)
        continue;
      if (first >= 0)
        return mc_nearness_is_nearer (&nearness, cell, first);
      first = cell;
    }
  return FALSE;
}
