/* The player is walked through a best solution. Before each piece of it, every other move that
 * looks about as good is played out, and the plans that fail there are counted. */
#include "mc-thinking.h"

#include "mc-outcome.h"
#include "mc-outlook.h"
#include "mc-solver-private.h"

#define MOST_RIVALS 12
#define NEGLIGIBLE_CHANCE 0.01

typedef struct
{
  McPlacement piece;
  int outlook;
  int n_steps, time; /* of the light after it, and until light meets it; they only break ties */
  gboolean is_right; /* a best solution has it and all the pieces before it */
} Move;

typedef struct
{
  McGrid *grid; /* with the pieces so far */
  McStock left;
  int n_placed;
  McBeam beam;
  McOutlook *outlook;
  const McVerdict *best;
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

/* Nobody thinks of a move that takes the light from an earlier piece. */
static void
weigh (Player *self, Move move, gboolean marks_right, GArray *moves)
{
  place (self, move.piece);
  move.outlook = look (self);
  move.n_steps = self->beam.n_steps;
  move.is_right = marks_right && follows_best_solution (self);
  if (move.is_right || mc_judge (self->grid, &self->beam).n_pieces == self->n_placed)
    g_array_append_val (moves, move);
  take_back (self, move.piece);
}

/* Uses nothing that changes when the level is turned or mirrored. */
static int
compare_moves (gconstpointer a, gconstpointer b)
{
  const Move *first = a, *second = b;

  if (first->outlook != second->outlook)
    return first->outlook - second->outlook;
  return first->n_steps != second->n_steps ? second->n_steps - first->n_steps
                                           : first->time - second->time;
}

/* Returns: (transfer full): the Moves on lit floor, the most promising first. */
static GArray *
list_moves (Player *self, gboolean marks_right)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));
  g_autofree guint8 *is_listed = g_new0 (guint8, mc_grid_n_cells (self->grid));
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, self->grid);
  for (McBeamCursor cursor = { &beam }; mc_beam_next (&cursor) && !self->work->stopped;)
    {
      const McPoint at = cursor.ray.at;
      const int index = mc_grid_index (self->grid, at);
      const int time = beam.segments[cursor.segment].distance + cursor.step;

      if (self->grid->cells[index].piece != MC_PIECE_FLOOR || is_listed[index])
        continue;
      is_listed[index] = TRUE;
      for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
        for (McSlant slant = MC_SLASH; slant <= MC_BACKSLASH && self->left.counts[kind] > 0;
             slant++)
          weigh (self, (Move){ { at, mc_stock_piece (kind, slant) }, .time = time }, marks_right,
                 moves);
    }
  g_array_sort (moves, compare_moves);
  return moves;
}

/* The chance that the player tries @rival before @move, in a position with the outlook @now. The
 * more that @move gains, up to two turns, the more @rival may fall short of it. */
static double
chance_of_rival (const Move *rival, const Move *move, int now)
{
  const int doubt = CLAMP (now - move->outlook, 1, 2 * MC_OUTLOOK_TURN);

  return CLAMP (0.5 + (double) (move->outlook - rival->outlook) / doubt, 0, 1);
}

/* Makes @move, and then always the most promising one while that gains anything.
 * Returns: 0 if that wins. Otherwise the plans that it costs: one, and one for each fork. */
static int
play_out (Player *self, const Move *move)
{
  if (move->outlook == 0)
    return 0;
  place (self, move->piece);

  g_autoptr (GArray) moves = list_moves (self, FALSE);
  const Move *next = (const Move *) moves->data;
  int plans = moves->len > 0 && next->outlook < move->outlook ? play_out (self, next) : 1;

  if (plans > 0 && moves->len > 1 && next[1].outlook < move->outlook
      && chance_of_rival (&next[1], next, move->outlook) > 0)
    plans++;
  take_back (self, move->piece);
  return plans;
}

static const Move *
first_right_move (const GArray *moves)
{
  for (guint i = 0; i < moves->len; i++)
    if (g_array_index (moves, Move, i).is_right)
      return &g_array_index (moves, Move, i);
  return NULL;
}

/* Tries the rivals of the next right move, and then makes it. @searching is the chance that no
 * rival has won so far.
 * Returns: the plans that can be expected to fail. */
static double
take_step (Player *self, double *searching)
{
  const int now = look (self);
  g_autoptr (GArray) moves = list_moves (self, TRUE);
  const Move *right = first_right_move (moves);
  double failed = 0;

  if (right == NULL) /* the work has stopped */
    return 0;
  for (guint i = 0; i < MIN (moves->len, MOST_RIVALS) && *searching > NEGLIGIBLE_CHANCE; i++)
    {
      const Move *rival = &g_array_index (moves, Move, i);
      const double chance = chance_of_rival (rival, right, now);

      if (rival == right || chance == 0)
        continue;

      const int plans = play_out (self, rival);
      if (plans == 0)
        *searching *= 1 - chance;
      else if (!rival->is_right)
        failed += *searching * chance * plans;
    }
  place (self, right->piece);
  return failed;
}

int
mc_thinking_estimate (const McGrid *grid, McStock stock, double timeout, GCancellable *cancellable)
{
  McWorkLimit work = mc_work_limit_begin (timeout, cancellable);
  const McSolveOptions options = mc_solve_options_for_level (grid, stock);
  g_autoptr (McVerdict) best = mc_solve_within (grid, &options, &work);

  if (best->status != MC_SOLVABLE)
    return MC_THINKING_UNKNOWN;

  g_autoptr (McGrid) board = mc_grid_copy (grid);
  g_autoptr (McOutlook) outlook = mc_outlook_new (grid, stock);
  Player self = { board, stock, .outlook = outlook, .best = best, .work = &work };
  double plans = 1, searching = 1;

  for (int i = 0; i < best->min_mirrors && searching > NEGLIGIBLE_CHANCE; i++)
    plans += take_step (&self, &searching);
  mc_beam_clear (&self.beam);
  return mc_work_limit_check (&work) ? (int) (plans + 0.5) : MC_THINKING_UNKNOWN;
}
