/* A player who thinks only of the next goal, and whom a good puzzle therefore defeats. The stock is
 * the puzzle's solution, so a piece that is not one of those loses. */
#pragma once

#include "mc-puzzle.h"

/* Whether serving the goals one by one, in some order and each with the fewest pieces, may lead to
 * the solution. */
gboolean mc_greedy_player_wins_by_goals (McPuzzle *puzzle);

/* The same for a player who does so with the crystals, and then finishes without a mistake. */
gboolean mc_greedy_player_wins_by_crystals (McPuzzle *puzzle);

/* How near to the lamp of a single beam each cell is. */
typedef struct
{
  const McGrid *cave;
  int *mirrors, *cells; /* from mc_distances_of_ray() */
  int *steps;           /* on foot */
} McNearness;

McNearness mc_nearness_measure (const McGrid *cave);
void mc_nearness_clear (McNearness *self);

/* Whether @cell is nearer than @other by every measure: in mirrors, along the beam, on foot, in a
 * straight line, by rows and columns together, and by the larger of the two. */
gboolean mc_nearness_is_nearer (const McNearness *self, int cell, int other);

/* Whether the single beam of the solution leaves the nearer of its two crystals until last. */
gboolean mc_greedy_player_starts_wrong (McPuzzle *puzzle);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (McNearness, mc_nearness_clear)
