#include "mc-effort.h"

#include "mc-light.h"
#include "mc-outcome.h"
#include "mc-plan.h"
#include "mc-reach.h"
#include "mc-tier.h"

/* Slow levels get fewer runs, counted in steps so that every machine agrees. One run may be
 * enough, since chance averages out over a long game. */
#define MAX_RUNS 31
#define STEPS_FOR_ALL_RUNS 60000000

#define MAX_MOVES 9999
#define PLANS_COMPARED 24

typedef struct
{
  McGrid *grid;          /* the real one, with the mirrors placed */
  McGrid *known;         /* the same, with floor wherever it has been dark so far */
  McGrid *plan;          /* (nullable) */
  gboolean is_exploring; /* no plan wins, so this one leads to a dark cell */
  McBeam beam;
  guint8 *light;
  McSolveOptions options;
  McRandom random;
  McWorkLimit *work;
} Player;

static void
player_clear (Player *self)
{
  mc_grid_free (self->grid);
  mc_grid_free (self->known);
  mc_grid_free (self->plan);
  mc_beam_clear (&self->beam);
  g_free (self->light);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Player, player_clear)

/* The player starts out knowing the border and the pieces that show in the dark. */
static McGrid *
known_at_start (const McGrid *grid)
{
  McGrid *known = mc_grid_copy (grid);

  for (int y = 1; y < grid->height - 1; y++)
    for (int x = 1; x < grid->width - 1; x++)
      {
        McCell *cell = &known->cells[y * grid->width + x];
        if (!mc_cell_has_trait (*cell, MC_TRAIT_SHOWS_IN_THE_DARK) && cell->piece != MC_PIECE_LAMP)
          *cell = MC_CELL (MC_PIECE_FLOOR, 0);
      }
  mc_grid_survey (known);
  return known;
}

/* Returns: whether the light shows anything that the player had taken for floor. */
static gboolean
reveal_lit_cells (Player *self)
{
  gboolean has_revealed = FALSE;

  mc_beam_trace (&self->beam, self->grid);
  mc_light_cast (self->light, self->grid, &self->beam);
  for (int i = 0; i < mc_grid_n_cells (self->grid); i++)
    if (self->light[i] != MC_LIGHT_DARK
        && !mc_cell_equal (self->known->cells[i], self->grid->cells[i]))
      {
        const McPoint at = mc_grid_point (self->grid, i);

        mc_grid_set (self->known, at, self->grid->cells[i]);
        if (self->plan != NULL)
          mc_grid_set (self->plan, at, self->grid->cells[i]);
        has_revealed = TRUE;
      }
  return has_revealed;
}

static gboolean
plan_still_wins (const Player *self)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;

  if (self->plan == NULL || self->is_exploring)
    return FALSE;
  mc_beam_trace (&beam, self->plan);
  return mc_judge (self->plan, &beam).is_won;
}

/* A dark cell, or a portal with its twin still in the dark. */
static gboolean
is_unexplored (const Player *self, int index)
{
  const McCell cell = self->known->cells[index];

  if (cell.piece == MC_PIECE_PORTAL)
    return !mc_point_is_somewhere (self->known->portals[cell.variant][1]);
  return cell.piece == MC_PIECE_FLOOR && self->light[index] == MC_LIGHT_DARK;
}

static McPoint
pick_place_to_explore (Player *self)
{
  const int n_cells = mc_grid_n_cells (self->known);
  g_autoptr (McGrid) bare = mc_plan_strip (self->known);
  g_autofree guint8 *reached = g_new (guint8, n_cells);
  McPoint place = MC_NOWHERE;

  mc_reach_mark_cells (bare, self->options.stock, reached);
  for (int i = 0, n_seen = 0; i < n_cells; i++)
    if (reached[i] && is_unexplored (self, i) && mc_random_below (&self->random, ++n_seen) == 0)
      place = mc_grid_point (bare, i);
  return place;
}

static McGrid *
plan_to_explore (Player *self)
{
  g_autoptr (McGrid) with_goal = mc_grid_copy (self->known);
  McSolveOptions options = self->options;
  McGrid *plan = NULL;

  options.target = pick_place_to_explore (self);
  options.needs_crystals = FALSE;
  for (int way = 0; way < MC_N_DIRECTIONS && plan == NULL && mc_point_is_somewhere (options.target);
       way++)
    {
      mc_grid_set (with_goal, options.target, MC_CELL (MC_PIECE_TARGET, way));
      plan = mc_plan_find (with_goal, &options, &self->random, self->work);
    }
  return plan;
}

static McHint
next_step (Player *self)
{
  if (self->plan == NULL)
    self->plan = mc_plan_find (self->known, &self->options, &self->random, self->work);
  if (self->plan == NULL)
    {
      self->plan = plan_to_explore (self);
      self->is_exploring = TRUE;
    }
  if (self->plan == NULL)
    return (McHint){ MC_HINT_NONE };
  return mc_plan_next_step (self->plan, self->grid, self->options.stock.mirrors);
}

static void
drop_plan (Player *self)
{
  g_clear_pointer (&self->plan, mc_grid_free);
  self->is_exploring = FALSE;
}

/* Returns: the moves that it costs. Taking a mirror back is the first half of dragging it. */
static int
take_step (Player *self, McHint step)
{
  const gboolean places = step.kind == MC_HINT_PLACE || step.kind == MC_HINT_TURN;
  const McCell cell = places ? step.cell : MC_CELL (MC_PIECE_FLOOR, 0);

  mc_grid_set (self->grid, step.at, cell);
  mc_grid_set (self->known, step.at, cell);
  if (reveal_lit_cells (self) && !plan_still_wins (self))
    drop_plan (self);
  return step.kind != MC_HINT_TAKE_BACK;
}

/* Returns: the moves, or MAX_MOVES if the player gives up. */
static int
play (const McGrid *grid, const McSolveOptions *options, int seed, McWorkLimit *work)
{
  g_auto (Player) self = { .grid = mc_grid_copy (grid),
                           .known = known_at_start (grid),
                           .light = g_new0 (guint8, mc_grid_n_cells (grid)),
                           .options = *options,
                           .random = { seed },
                           .work = work };
  int moves = 0;

  reveal_lit_cells (&self);
  for (int round = 0; round < MAX_MOVES && !mc_judge (self.grid, &self.beam).is_won; round++)
    {
      const McHint step = next_step (&self);

      if (self.plan == NULL)
        break;
      if (step.kind == MC_HINT_NONE)
        drop_plan (&self);
      else
        moves += take_step (&self, step);
    }
  return mc_judge (self.grid, &self.beam).is_won ? moves : MAX_MOVES;
}

static int
compare_moves (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

int
mc_effort_estimate (const McGrid *grid, McStock stock, double timeout, GCancellable *cancellable)
{
  McWorkLimit work = mc_work_limit_begin (timeout, cancellable);
  McSolveOptions options = mc_solve_options_for_level (grid, stock);
  int moves[MAX_RUNS], n_runs = 0;

  /* The simulated player knows mirrors only. */
  if (mc_grid_uses_spectrum (grid, stock))
    return MC_EFFORT_UNKNOWN;

  options.max_solutions = PLANS_COMPARED;
  g_autoptr (McGrid) solved = mc_plan_find (grid, &options, NULL, &work);
  if (solved == NULL)
    return MC_EFFORT_UNKNOWN;

  for (; n_runs < MAX_RUNS && (n_runs == 0 || work.done < STEPS_FOR_ALL_RUNS); n_runs++)
    moves[n_runs] = play (grid, &options, n_runs, &work);
  qsort (moves, n_runs, sizeof *moves, compare_moves);
  return work.stopped || moves[n_runs / 2] == MAX_MOVES ? MC_EFFORT_UNKNOWN : moves[n_runs / 2];
}

int
mc_effort_of_level (const McLevel *level, double timeout, GCancellable *cancellable)
{
  return level->is_revealed ? MC_EFFORT_UNKNOWN
                            : mc_effort_estimate (level->grid, level->stock, timeout, cancellable);
}

McDifficulty
mc_suggest_difficulty (int min_mirrors, int reflections, int effort, int thinking)
{
  /* Neighbouring tiers share one count of mirrors. There the upper one begins at any of these
   * figures. With fewer mirrors it takes three times the thinking. */
  static const struct
  {
    int reflections, effort, thinking;
  } upper[] = { [MC_EASY] = { 4, 15, 5 }, [MC_MEDIUM] = { 7, 40, 15 } };

  for (McDifficulty tier = MC_EASY; tier < MC_HARD; tier++)
    if ((min_mirrors < mc_tier (tier).most && thinking < 3 * upper[tier].thinking)
        || (min_mirrors == mc_tier (tier).most && reflections < upper[tier].reflections
            && effort < upper[tier].effort && thinking < upper[tier].thinking))
      return tier;
  /* However long it is, a way that is found at the first try is not hard. */
  return thinking == 1 ? MC_MEDIUM : MC_HARD;
}

int
mc_suggest_budget (int min_mirrors, McDifficulty difficulty)
{
  /* Spare mirrors come in twos: between rock alone, one more never helps. */
  const int generous = min_mirrors + 2;

  return generous <= mc_tier (difficulty).most ? generous : MIN (min_mirrors, MC_LEVEL_MAX_MIRRORS);
}
