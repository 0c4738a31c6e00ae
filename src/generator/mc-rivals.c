#include "mc-rivals.h"

#include "mc-outcome.h"

/* One that has lost is kept, since rock may yet take away the light that spoils it. */
typedef struct
{
  McGrid *played;
  McBeam beam;
  gboolean wins;
} Rival;

struct McRivals
{
  GArray *list; /* Rival */
  McBeam scratch;
};

static void
clear_rival (gpointer data)
{
  Rival *rival = data;

  mc_grid_free (rival->played);
  mc_beam_clear (&rival->beam);
}

McRivals *
mc_rivals_new (void)
{
  McRivals *self = g_new0 (McRivals, 1);

  self->list = g_array_new (FALSE, FALSE, sizeof (Rival));
  g_array_set_clear_func (self->list, clear_rival);
  return self;
}

void
mc_rivals_free (McRivals *self)
{
  g_array_unref (self->list);
  mc_beam_clear (&self->scratch);
  g_free (self);
}

static gboolean
trace (McBeam *beam, const McGrid *played)
{
  mc_beam_trace (beam, played);
  return mc_judge (played, beam).is_won;
}

void
mc_rivals_add (McRivals *self, McGrid *played)
{
  Rival rival = { played };

  rival.wins = trace (&rival.beam, played);
  g_array_append_val (self->list, rival);
}

int
mc_rivals_count (const McRivals *self)
{
  int count = 0;

  for (guint i = 0; i < self->list->len; i++)
    count += g_array_index (self->list, Rival, i).wins;
  return count;
}

/* Traces only if the obstacle changes the light. */
static gboolean
wins_with (Rival *rival, McPlacement obstacle, McBeam *scratch)
{
  const int index = mc_grid_index (rival->played, obstacle.at);
  const McLightColor light = mc_beam_color_at (&rival->beam, index);
  McCell *cell = &rival->played->cells[index];

  if (cell->piece != MC_PIECE_FLOOR)
    return FALSE;
  if (obstacle.cell.piece == MC_PIECE_CRYSTAL)
    return rival->wins && mc_goal_accepts (obstacle.cell, light);
  if (light == MC_NO_COLOR || obstacle.cell.piece == MC_PIECE_WATER)
    return rival->wins;
  if (obstacle.cell.piece == MC_PIECE_BAT)
    return FALSE;

  *cell = obstacle.cell;
  const gboolean wins = trace (scratch, rival->played);
  *cell = MC_CELL (MC_PIECE_FLOOR, 0);
  return wins;
}

static int
count_with (McRivals *self, McPlacement obstacle)
{
  int count = 0;

  for (guint i = 0; i < self->list->len; i++)
    count += wins_with (&g_array_index (self->list, Rival, i), obstacle, &self->scratch);
  return count;
}

static void
put_in_the_way (McRivals *self, McPlacement obstacle)
{
  for (guint i = self->list->len; i-- > 0;)
    {
      Rival *rival = &g_array_index (self->list, Rival, i);

      if (mc_grid_get (rival->played, obstacle.at).piece != MC_PIECE_FLOOR)
        g_array_remove_index_fast (self->list, i);
      else
        {
          mc_grid_set (rival->played, obstacle.at, obstacle.cell);
          rival->wins = trace (&rival->beam, rival->played);
        }
    }
}

gboolean
mc_rivals_obstruct (McRivals *self, McPuzzle *puzzle, const GArray *obstacles)
{
  const int n_wins = mc_rivals_count (self);
  const McPlacement *best = NULL;

  for (int i = 0, most = G_MININT; i < (int) obstacles->len; i++)
    {
      const McObstacle *obstacle = &g_array_index (obstacles, McObstacle, i);
      const int n_stopped = n_wins - count_with (self, obstacle->placement);
      const int rating =
          n_stopped * MC_WORTH_OF_A_RIVAL + obstacle->looks + mc_random_below (puzzle->random, 4);

      if (n_stopped > 0 && rating > most)
        {
          most = rating;
          best = &obstacle->placement;
        }
    }
  if (best == NULL)
    return FALSE;
  mc_grid_set (puzzle->cave, best->at, best->cell);
  put_in_the_way (self, *best);
  return TRUE;
}
