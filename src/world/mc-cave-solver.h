/* Pars and hints for the Endless Cave, where the player can also turn the lamp. They count on
 * mirrors alone, so no beacon needs a tool. Safe in threads. */
#pragma once

#include "mc-active-window.h"
#include "mc-hint.h"

#define MC_NO_PAR (-1)

typedef enum
{
  MC_GOAL_BEACON,  /* one that is unlit, or still to be lit at par */
  MC_GOAL_CRYSTAL, /* `at` is its seal or, without one, the crystal */
  MC_GOAL_HALL,    /* the open hall where the lamp stands; `at` is its `hall_finish` */
} McGoalKind;

/* Something to aim for in the active window. */
typedef struct
{
  McGoalKind kind;
  McPoint at;
  McDirection finish; /* how the beam must enter `at` */
} McGoal;

typedef enum
{
  MC_ADVICE_MIRROR, /* as the step says */
  MC_ADVICE_LAMP,   /* click it until it points in `direction` */
  MC_ADVICE_ICE,    /* click the fixed mirror */
  MC_ADVICE_TOOL,   /* take the splitter or the prism back */
  MC_ADVICE_BLAST,  /* break the seal */
} McAdviceKind;

typedef struct
{
  McAdviceKind kind;
  McHint step; /* a click on lamp, ice or seal is MC_HINT_TURN */
  McDirection direction;
} McAdvice;

/* Returns: (transfer full): @grid without the player's pieces, with its ice as in @ground, and with
 * the lamp pointing up. */
McGrid *mc_cave_solver_strip (const McGrid *grid, const McGrid *ground);

typedef struct
{
  int mirrors; /* the least, or MC_NO_PAR if the pouch is too few */
  McDirection lamp;
} McOpening;

/* How best to reach @goal on a stripped grid. */
McOpening mc_cave_solver_open (const McGrid *stripped, McGoal goal, int pouch);

/* The beacon at @at, lit or not. */
McGoal mc_cave_solver_beacon_goal (const McGrid *grid, McPoint at);

/* The way to the crystal at @at on a stripped grid: through its seal, or else the easiest. */
McGoal mc_cave_solver_crystal_goal (const McGrid *stripped, McPoint at, int pouch);

/* Returns: the first fixed mirror of @grid that leans otherwise in @wanted, or MC_NOWHERE. */
McPoint mc_cave_solver_find_wrong_ice (const McGrid *grid, const McGrid *wanted);

/* The next step towards @goal on @grid as the player has it. The steps light a beacon at par. */
McAdvice mc_cave_solver_advise (const McGrid *grid, const McGrid *ground, McGoal goal, int pouch);
