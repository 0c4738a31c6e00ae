/* A simulated player builds plans piece by piece, always trying first the move that looks best. A
 * start that leads nowhere costs a few plans, and is then given up for good. The solver says which
 * starts are right, so that the player need not exhaust the others to find out. */
#include "mc-thinking.h"

#include "mc-outcome.h"
#include "mc-outlook.h"
#include "mc-random.h"
#include "mc-solver-private.h"

/* Slow levels get fewer runs, counted in steps so that every machine agrees. */
#define MAX_RUNS 64
#define RUNS_FOR_A_SEED 4
#define STEPS_FOR_ALL_RUNS 10000000

#define WRONG_STARTS_FOR_A_PIECE 6
#define PLANS_FOR_A_WRONG_START 10
#define CHOICES_IN_A_PLAN 4
#define SETBACKS_IN_A_PLAN 3

/* Outlooks as the player sees them are in such parts of a cell. */
#define PARTS 64

typedef struct
{
  McPlacement piece;
  int outlook;
  int time, n_steps; /* when light comes to the piece, and how far it then goes in all */
  gboolean is_right; /* a best solution has it and all the pieces before it */
  GArray *next;      /* (nullable): the Moves after it, kept for later runs */
} Move;

typedef struct
{
  Move *move;
  int impression; /* its outlook as this player sees it */
} Choice;

typedef struct
{
  McGrid *grid; /* with the pieces so far */
  McStock left;
  int n_placed;
  int n_failed; /* plans */
  int seed;
  gboolean favors_later; /* of two moves that look alike */
  McBeam beam;
  McOutlook *outlook;
  const McVerdict *best;
  const guint8 *is_in_solution; /* for each cell */
  McWorkLimit *work;
} Player;

static void
place (Player *self, McPlacement piece)
{
  self->grid->cells[mc_grid_index (self->grid, piece.at)] = piece.cell;
  self->left.counts[mc_stock_kind_of (piece.cell)]--;
  self->n_placed++;
}

static void
take_back (Player *self, McPlacement piece)
{
  self->grid->cells[mc_grid_index (self->grid, piece.at)] = MC_CELL (MC_PIECE_FLOOR, 0);
  self->left.counts[mc_stock_kind_of (piece.cell)]++;
  self->n_placed--;
}

static int
look (Player *self)
{
  mc_beam_trace (&self->beam, self->grid);
  mc_work_limit_spend (self->work, self->beam.n_steps + 1);
  return mc_outlook_judge (self->outlook, self->grid, &self->beam, self->left);
}

static gboolean
follows_best_solution (const Player *self)
{
  const int length = self->best->min_mirrors;

  for (int solution = 0; solution < self->best->n_solutions; solution++)
    {
      const McPlacement *pieces = &self->best->mirrors[(gsize) solution * length];
      int n_shared = 0;

      for (int i = 0; i < length; i++)
        n_shared += mc_cell_equal (mc_grid_get (self->grid, pieces[i].at), pieces[i].cell);
      if (n_shared == self->n_placed)
        return TRUE;
    }
  return FALSE;
}

/* The player misjudges what a move gains by up to a half. The error is drawn
 * from figures that stay the same when the level is turned or mirrored. */
static int
misjudge (const Player *self, const Move *move, int gain)
{
  const int figures[] = { self->n_placed + 1, move->outlook, move->n_steps, move->time,
                          (int) mc_stock_kind_of (move->piece.cell) };
  const int most = MAX (PARTS * ABS (gain) / 2, PARTS / 4);
  McRandom random = { self->seed };

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    random.state = mc_random_next (&random) + figures[i];
  return PARTS * move->outlook + mc_random_between (&random, -most, most);
}

/* Adds the moves on @at, where light comes at @time. Nobody thinks of one that takes the light from
 * an earlier piece. */
static void
add_moves_at (Player *self, McPoint at, int time, GArray *moves)
{
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    for (McSlant slant = MC_SLASH; slant <= MC_BACKSLASH && self->left.counts[kind] > 0; slant++)
      {
        Move move = { { at, mc_stock_piece (kind, slant) }, .time = time };

        place (self, move.piece);
        move.outlook = look (self);
        move.n_steps = self->beam.n_steps;
        move.is_right =
            self->is_in_solution[mc_grid_index (self->grid, at)] && follows_best_solution (self);
        if (move.is_right || mc_judge (self->grid, &self->beam).n_pieces == self->n_placed)
          g_array_append_val (moves, move);
        take_back (self, move.piece);
      }
}

static void
move_clear (Move *self)
{
  g_clear_pointer (&self->next, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Move, move_clear)

/* Returns: (transfer full): the Moves on lit floor. */
static GArray *
list_moves (Player *self)
{
  mc_beam_trace (&self->beam, self->grid);

  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));
  g_autofree guint8 *is_busy = g_malloc (self->beam.n_segments);
  g_autofree guint8 *is_listed = g_new0 (guint8, mc_grid_n_cells (self->grid));
  g_auto (McBeam) beam = MC_BEAM_INIT;

  g_array_set_clear_func (moves, (GDestroyNotify) move_clear);
  mc_beam_copy_segments (&beam, &self->beam);
  mc_outlook_mark_busy (self->grid, &beam, self->left, is_busy);
  for (McBeamCursor cursor = { &beam }; mc_beam_next (&cursor) && !self->work->stopped;)
    {
      const int index = mc_grid_index (self->grid, cursor.ray.at);

      if (self->grid->cells[index].piece != MC_PIECE_FLOOR || is_listed[index]
          || (is_busy[cursor.segment] && !self->is_in_solution[index]))
        continue;
      is_listed[index] = TRUE;
      add_moves_at (self, cursor.ray.at, beam.segments[cursor.segment].distance + cursor.step,
                    moves);
    }
  return moves;
}

static int
compare_choices (gconstpointer a, gconstpointer b)
{
  return ((const Choice *) a)->impression - ((const Choice *) b)->impression;
}

/* Returns: (transfer full): the Choices after @last, just made, the most promising first. */
static GArray *
list_choices (Player *self, Move *last)
{
  if (last->next == NULL)
    last->next = list_moves (self);

  const guint n_moves = last->next->len;
  GArray *choices = g_array_sized_new (FALSE, FALSE, sizeof (Choice), n_moves);
  for (guint i = 0; i < n_moves; i++)
    {
      Move *move = &g_array_index (last->next, Move, self->favors_later ? n_moves - 1 - i : i);
      const Choice choice = { move, misjudge (self, move, last->outlook - move->outlook) };

      g_array_append_val (choices, choice);
    }
  mc_work_limit_spend (self->work, n_moves);
  g_array_sort (choices, compare_choices);
  return choices;
}

/* Makes @move and goes on with the most promising ones, of which @setbacks may gain nothing. After
 * a failure it tries those that come close, until @patience plans have failed in all. Returns:
 * whether one wins. */
static gboolean
play_out (Player *self, Move *move, int setbacks, int patience)
{
  const int failed_before = self->n_failed;
  gboolean wins = FALSE;

  if (move->outlook == 0)
    return TRUE;
  place (self, move->piece);

  g_autoptr (GArray) choices = list_choices (self, move);
  const Choice *next = (const Choice *) choices->data;
  const int likeliest = choices->len > 0 ? next[0].move->outlook : 0;
  if (choices->len > 0 && (likeliest < move->outlook || setbacks > 0))
    wins = play_out (self, next[0].move, setbacks - (likeliest >= move->outlook), patience);
  for (guint i = 1; i < MIN (choices->len, CHOICES_IN_A_PLAN) && !wins && self->n_failed < patience;
       i++)
    if (next[i].move->outlook < move->outlook
        && next[i].move->outlook <= likeliest + MC_OUTLOOK_TURN)
      wins = play_out (self, next[i].move, setbacks, patience);
  self->n_failed += !wins && self->n_failed == failed_before;
  take_back (self, move->piece);
  return wins;
}

/* Plays out every move after @last that looks better than the next right one, and then makes that.
 * Returns: that move, or NULL if the run is over. */
static Move *
find_next_piece (Player *self, Move *last)
{
  g_autoptr (GArray) choices = list_choices (self, last);

  for (guint i = 0; i < choices->len; i++)
    {
      Move *move = g_array_index (choices, Choice, i).move;

      if (move->is_right)
        {
          place (self, move->piece);
          return move;
        }
      if (i < WRONG_STARTS_FOR_A_PIECE
          && play_out (self, move, SETBACKS_IN_A_PLAN, self->n_failed + PLANS_FOR_A_WRONG_START))
        break;
    }
  return NULL;
}

/* @start stands for the position before any move, and keeps what players of one kind have seen.
 * Returns: the plans that @self tries on @bare. */
static int
count_plans (const McGrid *bare, Move *start, Player self)
{
  g_autoptr (McGrid) grid = mc_grid_copy (bare);

  self.grid = grid;
  start->outlook = look (&self);
  for (Move *last = start; last != NULL && last->outlook > 0;)
    last = find_next_piece (&self, last);
  mc_beam_clear (&self.beam);
  return self.n_failed + 1;
}

/* Also marks their cells in @is_in_solution. Returns: enough for any one of the best solutions. */
static McStock
survey_solutions (const McGrid *grid, const McVerdict *best, guint8 *is_in_solution)
{
  const McPlacement *piece = best->mirrors;
  McStock enough = { 0 };

  for (int solution = 0; solution < best->n_solutions; solution++)
    {
      McStock used = { 0 };

      for (int i = 0; i < best->min_mirrors; i++, piece++)
        {
          const McStockKind kind = mc_stock_kind_of (piece->cell);

          used.counts[kind]++;
          enough.counts[kind] = MAX (enough.counts[kind], used.counts[kind]);
          is_in_solution[mc_grid_index (grid, piece->at)] = TRUE;
        }
    }
  return enough;
}

int
mc_thinking_estimate (const McGrid *grid, McStock stock, double timeout, GCancellable *cancellable)
{
  McWorkLimit work = mc_work_limit_begin (timeout, cancellable);
  const McSolveOptions options = mc_solve_options_for_level (grid, stock);
  g_autoptr (McVerdict) best = mc_solve_within (grid, &options, &work);

  if (best->status != MC_SOLVABLE)
    return MC_THINKING_UNKNOWN;

  g_autofree guint8 *is_in_solution = g_new0 (guint8, mc_grid_n_cells (grid));
  const McStock par = survey_solutions (grid, best, is_in_solution);
  g_autoptr (McOutlook) careful = mc_outlook_new (grid, stock, TRUE);
  g_autoptr (McOutlook) hasty = mc_outlook_new (grid, stock, FALSE);
  g_auto (Move) careful_start = { 0 };
  g_auto (Move) hasty_start = { 0 };
  const gint64 last_step = work.done + STEPS_FOR_ALL_RUNS;
  int n_plans = 0, n_runs = 0;

  /* Each seed is played by a careful player who wants the star and by a hasty one who takes any
   * win. Both break ties one way and then the other, so that left and right count alike. */
  do
    {
      const gboolean is_careful = n_runs % 2 == 0;

      n_plans += count_plans (grid, is_careful ? &careful_start : &hasty_start,
                              (Player){ .left = is_careful ? par : stock,
                                        .outlook = is_careful ? careful : hasty,
                                        .favors_later = n_runs / 2 % 2,
                                        .seed = n_runs / RUNS_FOR_A_SEED,
                                        .best = best,
                                        .is_in_solution = is_in_solution,
                                        .work = &work });
      n_runs++;
    }
  while (n_runs % RUNS_FOR_A_SEED != 0
         || (n_runs < MAX_RUNS && work.done < last_step && !work.stopped));
  return mc_work_limit_check (&work) ? (n_plans + n_runs / 2) / n_runs : MC_THINKING_UNKNOWN;
}
