/* What the solver can tell a player whose lamp turns four ways: pars and hints. Safe in threads. */
#pragma once

#include "mc-active-window.h"
#include "solver/mc-hint.h"

#define MC_NO_PAR (-1)

/* Something to aim for in the active window. */
typedef struct
{
  McPoint at; /* an unlit beacon, or the `hall_finish` of the great hall where the lamp stands */
  gboolean is_hall;
  McDirection finish; /* for a hall */
} McGoal;

typedef struct
{
  McHint step;
  gboolean turns_lamp; /* the step is MC_HINT_TURN at the lamp, until it points in `direction` */
  McDirection direction;
} McAdvice;

/* Returns: (transfer full): @grid without the player's mirrors, and with the lamp pointing up. */
McGrid *mc_guide_strip (const McGrid *grid);

/* The least mirrors that light @beacon on a stripped grid, or MC_NO_PAR if @pouch is too few. */
int mc_guide_par (const McGrid *stripped, McPoint beacon, int pouch);

/* The next step towards @goal on @grid as the player has it. A player who has begun keeps the
 * lamp's direction if it can work; otherwise the way is the one that takes the least mirrors. */
McAdvice mc_guide_advise (const McGrid *grid, McGoal goal, int pouch);
