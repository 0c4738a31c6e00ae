/* The aids to planning, as the `plan.` actions: `trace-back` and `pencil`, which are on or off, and
 * `erase-marks`.
 *
 * Signal "changed" (no arguments): it has other marks to show. */
#pragma once

#include "mc-play-words.h"

#define MC_TYPE_PLANNER (mc_planner_get_type ())
G_DECLARE_FINAL_TYPE (McPlanner, mc_planner, MC, PLANNER, GObject)

/* Borrows all three. */
McPlanner *mc_planner_new (const McPlayContext *context, McBoard *board, McPlayWords *words);

/* Returns: (transfer none) */
GActionGroup *mc_planner_get_actions (McPlanner *self);

/* Call when the attempt has changed, also in mid-sweep, or, if @is_new, is another. */
void mc_planner_follow_attempt (McPlanner *self, gboolean is_new);

/* Appends McMark. */
void mc_planner_add_marks (McPlanner *self, GArray *marks);

/* Returns: (transfer full) (nullable): for a screen reader, what is traced back through @at. */
char *mc_planner_describe_cell (McPlanner *self, McPoint at);

gboolean mc_planner_holds_pencil (McPlanner *self);
void mc_planner_put_pencil_away (McPlanner *self);

/* With the pencil, a click notes @piece and the other button erases; without, only that erases.
 * Returns: FALSE if the click is none of the pencil's business. */
gboolean mc_planner_click (McPlanner *self, McPoint at, McButton button, McCell piece);

/* Crosses @at out, or erases its cross. */
void mc_planner_cross (McPlanner *self, McPoint at);

/* Does to each cell on the straight way to @at what was last done to a cell by crossing. */
void mc_planner_cross_on_to (McPlanner *self, McPoint at);
