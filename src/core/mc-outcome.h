/* Judges a traced beam: which goals are content, and whether that wins. */
#pragma once

#include "mc-beam.h"

typedef struct
{
  gboolean is_won;
  int n_targets, n_crystals; /* that are content */
  int n_pieces;              /* of the player's that light touches */
  int n_awake_bats;
  McPoint missed_target; /* the last that light crosses the wrong way, or MC_NOWHERE */
} McOutcome;

McOutcome mc_judge (const McGrid *grid, const McBeam *beam);

/* The light that counts for the goal in cell @index. */
McLightColor mc_goal_get_light (const McGrid *grid, const McBeam *beam, int index);

static inline gboolean
mc_goal_accepts (McCell goal, McLightColor light)
{
  return light != MC_NO_COLOR && (goal.color == MC_NO_COLOR || goal.color == light);
}

/* FALSE for a cell that is no goal. */
gboolean mc_goal_is_content (const McGrid *grid, const McBeam *beam, int index);
