#include "mc-spare-mirrors.h"

#include "mc-crystal-order.h"
#include "mc-greedy-player.h"
#include "mc-mirror-rivals.h"
#include "mc-optics.h"

#define MOST_STEPS 3000000
#define STEPS_FOR_A_CELL 2
#define MOST_ROCKS 10

typedef enum
{
  NO_CLUMSIER_WIN,
  CLUMSIER_WIN,
  GREEDY_WIN,
  TOO_MANY_WAYS,
} Finding;

/* Tries every way of the beam. The solver would list only the best. */
typedef struct
{
  const McPuzzle *puzzle;
  McBeam *beam; /* of the last win that was judged */
  McGrid *played;
  guint8 *passes; /* how often the beam has entered each cell */
  int max_mirrors;
  gboolean defeats_greed;
  gint64 max_steps;
  gboolean has_clumsier_win, has_greedy_win;
} WinSearch;

static void
note_win (WinSearch *self, int n_mirrors)
{
  /* A win that only adds to the best one is found by nobody who has missed that. */
  for (int i = 0; i < self->puzzle->n_pieces; i++)
    self->has_clumsier_win |=
        mc_grid_get (self->played, self->puzzle->pieces[i].at).piece == MC_PIECE_FLOOR;
  if (!self->defeats_greed || n_mirrors == self->puzzle->n_pieces)
    return;

  mc_beam_trace (self->beam, self->played);
  self->has_greedy_win = mc_crystal_order_is_greedy (self->puzzle, self->beam);
}

static gboolean
is_settled (const WinSearch *self)
{
  return *self->puzzle->n_steps >= self->max_steps
         || (self->defeats_greed ? self->has_greedy_win : self->has_clumsier_win);
}

static void
follow (WinSearch *self, McPoint from, McDirection direction, int n_mirrors, int n_crystals)
{
  const McPoint at = mc_point_step (from, direction);
  const int index = mc_grid_index (self->played, at);
  const McCell cell = self->played->cells[index];
  const McOutgoing out = mc_optics (cell, direction, MC_WHITE);

  if (out.is_blocked || out.joins_lamp || is_settled (self))
    return;
  if (out.is_swallowed)
    {
      if (n_crystals == self->played->n_crystals)
        note_win (self, n_mirrors);
      return;
    }

  const gboolean is_new = self->passes[index]++ == 0;
  *self->puzzle->n_steps += STEPS_FOR_A_CELL;
  if (is_new && cell.piece == MC_PIECE_FLOOR && n_mirrors < self->max_mirrors)
    for (McSlant slant = MC_SLASH; slant <= MC_BACKSLASH; slant++)
      {
        self->played->cells[index] = MC_CELL (MC_PIECE_MIRROR, slant);
        follow (self, at, mc_direction_reflect (direction, slant), n_mirrors + 1, n_crystals);
        self->played->cells[index] = cell;
      }
  follow (self, out.jumps ? mc_grid_twin (self->played, at) : at,
          out.turned != MC_NO_COLOR ? out.turn : direction, n_mirrors,
          n_crystals + (is_new && cell.piece == MC_PIECE_CRYSTAL));
  self->passes[index]--;
}

/* After GREEDY_WIN, @beam is that win's. */
static Finding
search_wins (const McPuzzle *puzzle, int n_spare, gboolean defeats_greed, McBeam *beam)
{
  g_autoptr (McGrid) played = mc_grid_copy (puzzle->cave);
  g_autofree guint8 *passes = g_new0 (guint8, mc_grid_n_cells (played));
  const McPoint lamp = played->lamps[0];
  WinSearch search = { puzzle,
                       beam,
                       played,
                       passes,
                       puzzle->n_pieces + n_spare,
                       defeats_greed,
                       *puzzle->n_steps + MOST_STEPS };

  follow (&search, lamp, mc_grid_get (played, lamp).variant, 0, 0);
  if (*puzzle->n_steps >= search.max_steps)
    return TOO_MANY_WAYS;
  if (search.has_greedy_win)
    return GREEDY_WIN;
  return search.has_clumsier_win ? CLUMSIER_WIN : NO_CLUMSIER_WIN;
}

gboolean
mc_spare_mirrors_are_fair (McPuzzle *puzzle, int n_spare, gboolean defeats_greed)
{
  return n_spare > 0 && search_wins (puzzle, n_spare, defeats_greed, &puzzle->beam) == CLUMSIER_WIN
         && !(defeats_greed && mc_greedy_player_wins_with_spares (puzzle, n_spare));
}

int
mc_spare_mirrors_make_room (McPuzzle *puzzle)
{
  g_auto (McBeam) greedy = MC_BEAM_INIT;

  mc_puzzle_trace (puzzle);
  for (int n_spare = 1, n_rocks = 0; n_spare <= MC_MOST_SPARE_MIRRORS;)
    {
      const Finding finding = search_wins (puzzle, n_spare, TRUE, &greedy);

      if (finding == NO_CLUMSIER_WIN)
        n_spare++;
      else if (finding != GREEDY_WIN || ++n_rocks > MOST_ROCKS
               || !mc_mirror_rivals_block_with_rock (puzzle, &greedy))
        return finding == CLUMSIER_WIN && !mc_greedy_player_wins_with_spares (puzzle, n_spare)
                   ? n_spare
                   : 0;
    }
  return 0;
}
