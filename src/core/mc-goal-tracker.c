#include "mc-goal-tracker.h"

#define NO_WIN G_MAXINT

void
mc_goal_tracker_init (McGoalTracker *self, gboolean can_win)
{
  *self = (McGoalTracker){ can_win, .winning_pieces = NO_WIN,
                           .content_goals = g_array_new (FALSE, FALSE, sizeof (int)) };
}

void
mc_goal_tracker_clear (McGoalTracker *self)
{
  g_array_unref (self->content_goals);
}

static int
count_winning_pieces (const McGoalTracker *self, const McLitGrid *lit)
{
  return self->can_win && lit->outcome.is_won ? lit->outcome.n_pieces : NO_WIN;
}

gboolean
mc_goal_tracker_is_beaten_by (const McGoalTracker *self, const McLitGrid *lit)
{
  return count_winning_pieces (self, lit) < self->winning_pieces;
}

static gboolean
holds_index (const GArray *indices, int index)
{
  for (guint i = 0; i < indices->len; i++)
    if (g_array_index (indices, int, i) == index)
      return TRUE;
  return FALSE;
}

GArray *
mc_goal_tracker_follow (McGoalTracker *self, const McLitGrid *lit, gboolean is_move)
{
  g_autoptr (GArray) before = self->content_goals;
  GArray *fresh = g_array_new (FALSE, FALSE, sizeof (McPoint));

  self->is_won = self->is_improving ? is_move && mc_goal_tracker_is_beaten_by (self, lit)
                                    : count_winning_pieces (self, lit) != NO_WIN;
  self->is_improving = self->is_improving && !self->is_won;
  self->winning_pieces = count_winning_pieces (self, lit);
  self->content_goals = g_array_new (FALSE, FALSE, sizeof (int));
  for (int i = 0; i < lit->beam.n_touched; i++)
    {
      const int index = lit->beam.touched[i];
      const McPoint at = mc_grid_point (lit->grid, index);

      if (!mc_goal_is_content (lit->grid, &lit->beam, index))
        continue;
      g_array_append_val (self->content_goals, index);
      if (!holds_index (before, index))
        g_array_append_val (fresh, at);
    }
  return fresh;
}
