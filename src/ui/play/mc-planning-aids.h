/* The aids to planning, as the `plan.` actions: `trace-back` and `pencil`, which are on or off, and
 * `erase-marks`.
 *
 * Signal "changed" (no arguments): it has other marks to show. */
#pragma once

#include "mc-play-words.h"

#define MC_TYPE_PLANNING_AIDS (mc_planning_aids_get_type ())
G_DECLARE_FINAL_TYPE (McPlanningAids, mc_planning_aids, MC, PLANNING_AIDS, GObject)

/* Borrows all three. */
McPlanningAids *mc_planning_aids_new (const McPlayContext *context, McBoard *board,
                                      McPlayWords *words);

/* Returns: (transfer none) */
GActionGroup *mc_planning_aids_get_actions (McPlanningAids *self);

/* Call when the attempt has changed, also in mid-sweep, or, if @is_new, is another. */
void mc_planning_aids_follow_attempt (McPlanningAids *self, gboolean is_new);

/* Appends McMark. */
void mc_planning_aids_add_marks (McPlanningAids *self, GArray *marks);

/* Returns: (transfer full) (nullable): for a screen reader, what is traced back through @at. */
char *mc_planning_aids_describe_cell (McPlanningAids *self, McPoint at);

gboolean mc_planning_aids_holds_pencil (McPlanningAids *self);
void mc_planning_aids_put_pencil_away (McPlanningAids *self);

/* With the pencil, a click notes @piece and the other button erases; without, only that erases.
 * Returns: FALSE if the click is none of the pencil's business. */
gboolean mc_planning_aids_click (McPlanningAids *self, McPoint at, McButton button, McCell piece);

/* Crosses @at out, or erases its cross. */
void mc_planning_aids_cross (McPlanningAids *self, McPoint at);

/* Does to each cell on the straight way to @at what was last done to a cell by crossing. */
void mc_planning_aids_cross_on_to (McPlanningAids *self, McPoint at);
