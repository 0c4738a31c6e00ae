/* Pars and hints for the Endless Cave, where the player can also turn the lamp. Safe in threads. */
#pragma once

#include "mc-active-window.h"
#include "mc-hint.h"

#define MC_NO_PAR (-1)

typedef enum
{
  MC_GOAL_BEACON, /* one that is unlit */
  MC_GOAL_POCKET, /* `at` is its growth or, once that is cleared, a crystal */
  MC_GOAL_HALL,   /* the one where the lamp stands; `at` is its `hall_finish` */
} McGoalKind;

/* Something to aim for in the active window. */
typedef struct
{
  McGoalKind kind;
  McPoint at;
  McDirection finish; /* how the beam must enter `at`, unless that is a beacon */
} McGoal;

typedef enum
{
  MC_ADVICE_MIRROR, /* as the step says */
  MC_ADVICE_LAMP,   /* click it until it points in `direction` */
  MC_ADVICE_SPARK,  /* click the growth */
} McAdviceKind;

typedef struct
{
  McAdviceKind kind;
  McHint step; /* a click on lamp or growth is MC_HINT_TURN */
  McDirection direction;
} McAdvice;

/* Returns: (transfer full): @grid without the player's mirrors, and with the lamp pointing up. */
McGrid *mc_cave_solver_strip (const McGrid *grid);

/* The least mirrors that light @beacon on a stripped grid, or MC_NO_PAR if @pouch is too few. */
int mc_cave_solver_par (const McGrid *stripped, McPoint beacon, int pouch);

/* The way into the pocket that holds the crystal at @at. */
McGoal mc_cave_solver_pocket_goal (const McGrid *grid, McPoint at);

/* The next step towards @goal on @grid as the player has it. The steps light a beacon at par. */
McAdvice mc_cave_solver_advise (const McGrid *grid, McGoal goal, int pouch);
