#include "mc-wins.h"

#include "mc-beam.h"

typedef struct
{
  int branch, n_pieces;
  McPlacement pieces[]; /* in reading order */
} Win;

void
mc_wins_init (McWins *self, int capacity)
{
  *self = (McWins){ g_ptr_array_new_with_free_func (g_free), capacity, G_MAXINT };
  g_mutex_init (&self->lock);
}

void
mc_wins_clear (McWins *self)
{
  g_ptr_array_unref (self->list);
  g_mutex_clear (&self->lock);
}

static int
compare_places (const void *first, const void *second)
{
  const McPlacement *a = first, *b = second;

  return a->at.y != b->at.y ? a->at.y - b->at.y : a->at.x - b->at.x;
}

static Win *
win_new (const McLayout *layout, int branch)
{
  Win *self = g_malloc (sizeof (Win) + layout->n_pieces * sizeof (McPlacement));

  *self = (Win){ branch, layout->n_pieces };
  for (int i = 0; i < layout->n_pieces; i++)
    {
      const McSiteState state = layout->sites[layout->pieces[i]];

      self->pieces[i] =
          (McPlacement){ layout->graph->sites[layout->pieces[i]].at,
                         mc_stock_piece (g_bit_nth_lsf (state.kinds, -1), state.slant) };
    }
  qsort (self->pieces, self->n_pieces, sizeof (McPlacement), compare_places);
  return self;
}

static gboolean
has_same_pieces (gconstpointer first, gconstpointer second)
{
  const Win *a = first, *b = second;

  return a->n_pieces == b->n_pieces
         && memcmp (a->pieces, b->pieces, a->n_pieces * sizeof (McPlacement)) == 0;
}

static int
branch_at (const McWins *self, guint index)
{
  return ((const Win *) self->list->pdata[index])->branch;
}

void
mc_wins_add (McWins *self, const McLayout *layout, int branch)
{
  g_autofree Win *win = win_new (layout, branch);
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->lock);
  guint place = self->list->len, twin = 0;

  while (place > 0 && branch_at (self, place - 1) > branch)
    place--;
  if (g_ptr_array_find_with_equal_func (self->list, win, has_same_pieces, &twin))
    {
      if (twin < place)
        return;
      g_ptr_array_remove_index (self->list, twin);
    }
  g_ptr_array_insert (self->list, (int) place, g_steal_pointer (&win));
  if ((int) self->list->len < self->capacity)
    return;
  g_ptr_array_set_size (self->list, self->capacity);
  g_atomic_int_set (&self->last_branch, branch_at (self, self->list->len - 1));
}

McPlacement *
mc_wins_list_pieces (const McWins *self, const McGrid *grid, int *n_pieces)
{
  /* With a terminator, so that a win with no pieces is not NULL. */
  GArray *pieces = g_array_new (TRUE, FALSE, sizeof (McPlacement));
  g_autoptr (McGrid) solved = mc_grid_copy (grid);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  for (guint i = 0; i < self->list->len; i++)
    {
      const Win *win = self->list->pdata[i];

      mc_grid_assign (solved, grid);
      for (int piece = 0; piece < win->n_pieces; piece++)
        mc_grid_set (solved, win->pieces[piece].at, win->pieces[piece].cell);
      mc_beam_trace (&beam, solved);
      for (const int *index = beam.touched; index < beam.touched + beam.n_touched; index++)
        if (grid->cells[*index].piece == MC_PIECE_FLOOR)
          {
            const McPlacement piece = { mc_grid_point (grid, *index), solved->cells[*index] };

            g_array_append_val (pieces, piece);
          }
    }
  *n_pieces = (int) pieces->len;
  return (McPlacement *) g_array_free (pieces, FALSE);
}
