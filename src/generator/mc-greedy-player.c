#include "mc-greedy-player.h"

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

/* Returns: (transfer full): for each cell, whether it is a goal. */
static guint8 *
mark_goals (const McGrid *grid)
{
  guint8 *is_goal = g_new0 (guint8, mc_grid_n_cells (grid));

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    is_goal[i] = mc_cell_has_trait (grid->cells[i], MC_TRAIT_GOAL);
  return is_goal;
}

/* Returns: the fewest pieces more that serve the goals in @wanted, or -1 if that is not known.
 * Their way becomes a decoy. */
static int
count_cheapest (const Player *self, guint placed, guint wanted)
{
  McStock stock;
  g_autoptr (McGrid) grid = place (self->puzzle, placed, &stock);
  g_autofree guint8 *excused = mark_goals (grid);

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

/* @excused marks the goals that the player has not yet gone for. */
static gboolean
wins_from (const McPuzzle *puzzle, const McGrid *played, int n_mirrors, guint8 *excused,
           int n_served)
{
  g_autoptr (McVerdict) rest = mc_puzzle_solve (puzzle, played, MC_MIRRORS (n_mirrors), 1, NULL);
  gboolean is_won = n_served == played->n_crystals;

  if (rest->status != MC_SOLVABLE)
    return rest->status == MC_SOLVE_TIMEOUT;
  for (int i = 0; i < mc_grid_n_cells (played) && !is_won; i++)
    if (excused[i] && played->cells[i].piece == MC_PIECE_CRYSTAL)
      {
        excused[i] = FALSE;
        g_autoptr (McVerdict) ways =
            mc_puzzle_solve (puzzle, played, MC_MIRRORS (n_mirrors), MC_MAX_SOLUTIONS, excused);
        for (int way = 0; way < ways->n_solutions && !is_won; way++)
          {
            g_autoptr (McGrid) next = mc_verdict_apply (ways, way, played);

            is_won = wins_from (puzzle, next, n_mirrors - ways->min_mirrors, excused, n_served + 1);
          }
        excused[i] = TRUE;
      }
  return is_won;
}

gboolean
mc_greedy_player_wins_with_spares (const McPuzzle *puzzle, int n_spare)
{
  g_autofree guint8 *excused = mark_goals (puzzle->cave);

  return wins_from (puzzle, puzzle->cave, puzzle->n_pieces + n_spare, excused, 0);
}
