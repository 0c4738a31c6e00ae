/* The different wins that a search has found, in the order in which one thread would find them.
 * Safe in threads. */
#pragma once

#include "mc-layout.h"

typedef struct
{
  GPtrArray *list;
  int capacity;

  /*< private >*/
  int last_branch; /* atomic: of the last win, once the list is full */
  GMutex lock;
} McWins;

void mc_wins_init (McWins *self, int capacity);
void mc_wins_clear (McWins *self);

/* Adds @layout, whose kinds are all decided. One thread adds all the wins of a @branch. */
void mc_wins_add (McWins *self, const McLayout *layout, int branch);

/* Whether the list is full, and no win from @branch on could enter it. */
static inline gboolean
mc_wins_are_settled (McWins *self, int branch)
{
  return branch >= g_atomic_int_get (&self->last_branch);
}

/* Sets @n_pieces to their number. Returns: (transfer full): the lit pieces of each win in turn,
 * in the order that light reaches them on @grid. */
McPlacement *mc_wins_list_pieces (const McWins *self, const McGrid *grid, int *n_pieces);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (McWins, mc_wins_clear)
