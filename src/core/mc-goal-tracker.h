/* Which goals of an attempt are content, and whether it is won. It follows only finished changes,
 * so a sweep counts for nothing before its piece is put down. */
#pragma once

#include "mc-lit-grid.h"

typedef struct
{
  gboolean can_win;
  gboolean is_won;
  gboolean is_improving; /* on a win, which then takes a move to win again */
  int winning_pieces;
  GArray *content_goals; /* the indices of their cells */
} McGoalTracker;

void mc_goal_tracker_init (McGoalTracker *self, gboolean can_win);
void mc_goal_tracker_clear (McGoalTracker *self);

/* Whether @lit wins, and the state last followed does not, or does so with more pieces. */
gboolean mc_goal_tracker_is_beaten_by (const McGoalTracker *self, const McLitGrid *lit);

/* Returns: (transfer full): an McPoint for each goal that has become content. */
GArray *mc_goal_tracker_follow (McGoalTracker *self, const McLitGrid *lit, gboolean is_move);
