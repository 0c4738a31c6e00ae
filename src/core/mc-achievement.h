/* What an attempt has achieved: its content goals and its win. It follows only finished changes,
 * so a sweep achieves nothing before its piece is put down. */
#pragma once

#include "mc-lit-grid.h"

typedef struct
{
  gboolean can_win;
  gboolean is_won;
  gboolean is_improving; /* on a win, which then takes a move to win again */
  int winning_pieces;
  GArray *content_goals; /* the indices of their cells */
} McAchievement;

void mc_achievement_init (McAchievement *self, gboolean can_win);
void mc_achievement_clear (McAchievement *self);

/* Whether @lit wins, and the state last followed does not, or does so with more pieces. */
gboolean mc_achievement_is_beaten_by (const McAchievement *self, const McLitGrid *lit);

/* Returns: (transfer full): an McPoint for each goal that has become content. */
GArray *mc_achievement_follow (McAchievement *self, const McLitGrid *lit, gboolean is_move);
