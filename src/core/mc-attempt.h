/* One go at a grid: the player's changes, their history, the beam, the fog, the moves and the time.
 *
 * Signal "changed" (no arguments): the grid, the beam or the light is new.
 * Signal "happened" (const McAttemptEvent *event): what a move did, after "changed".
 * Signal "swept" (gboolean has_lit_more): like "changed", but in mid-sweep, where nothing counts.
 * Signal "marked" (no arguments): the pencil marks are new. */
#pragma once

#include "mc-history.h"
#include "mc-level.h"
#include "mc-light.h"
#include "mc-move.h"
#include "mc-outcome.h"

#include <glib-object.h>

#define MC_MOVE_ERROR (mc_move_error_quark ())
GQuark mc_move_error_quark (void);

typedef enum
{
  MC_MOVE_ERROR_UNSEEN,
  MC_MOVE_ERROR_NOT_FLOOR,
  MC_MOVE_ERROR_NO_MIRRORS_LEFT,
  MC_MOVE_ERROR_NO_MIRROR_THERE,
  MC_MOVE_ERROR_NO_SPARKS,
  MC_MOVE_ERROR_NOT_TOUCHED,
  MC_MOVE_ERROR_WON,
} McMoveError;

typedef enum
{
  MC_ATTEMPT_PLACED,
  MC_ATTEMPT_TURNED,
  MC_ATTEMPT_MOVED,
  MC_ATTEMPT_REMOVED,
  MC_ATTEMPT_REFUSED,
  MC_ATTEMPT_GOAL_LIT, /* a crystal or a target has become content, by undo and redo too */
  MC_ATTEMPT_WON,
  MC_ATTEMPT_STARTED_OVER,
} McAttemptEventKind;

typedef struct
{
  McAttemptEventKind kind;
  McPoint at;           /* or MC_NOWHERE */
  const GError *reason; /* of a refusal */
} McAttemptEvent;

typedef struct
{
  McStock stock;
  gboolean ignores_fog; /* pieces may go on unseen floor, and after a win */
  gboolean endless;     /* there is no win, the lamp turns and sparks blast */
  int sparks;           /* owned before any is spent in this attempt */
  gboolean is_revealed; /* the whole cave is remembered from the start */
  gboolean is_trial;    /* a win can be undone, and its pieces taken back */
  gboolean has_tongs;   /* a click turns a fixed mirror */
} McRules;

static inline McRules
mc_rules_of_level (const McLevel *level)
{
  return (McRules){ level->stock, .is_revealed = level->is_revealed };
}

#define MC_TYPE_ATTEMPT (mc_attempt_get_type ())
G_DECLARE_FINAL_TYPE (McAttempt, mc_attempt, MC, ATTEMPT, GObject)

/* Copies @ground. Returns: (transfer full) */
McAttempt *mc_attempt_new (const McGrid *ground, McRules rules);

/* Returns: FALSE, with nothing changed, if the rules refuse @move. */
gboolean mc_attempt_apply (McAttempt *self, McMove move, GError **error);

/* The same verdict without the move. @result (optional) gets what its cell would become. */
gboolean mc_attempt_foresee (McAttempt *self, McMove move, McCell *result, GError **error);

/* Traces into @beam what @move would do, as far as the player knows the cave. Its distances count
 * from where it parts from the present beam. Returns: FALSE if the rules refuse the move. */
gboolean mc_attempt_preview (McAttempt *self, McMove move, McPlacement *result, McBeam *beam);

/* For McSweep. The piece from @origin, or from the stock for MC_NOWHERE, shines as @piece from each
 * cell of @way, and waits on the last. Grid, beam, light, outcome and stock show it there. */
void mc_attempt_sweep (McAttempt *self, McPoint origin, McCell piece, const McPoint *way,
                       int length);
gboolean mc_attempt_is_sweeping (McAttempt *self);
gboolean mc_attempt_sweep_would_win (McAttempt *self);

/* These put the piece down, or back, as every other change does first. A sweep counts as a move if
 * it changes the pieces or, however it ends, if it has lit new ground. */
void mc_attempt_end_sweep (McAttempt *self);
void mc_attempt_cancel_sweep (McAttempt *self);

/* Goes on after a win, with the whole cave remembered. It is won again by a move that completes the
 * beam anew or leaves fewer pieces in it, but not by undo or redo. */
void mc_attempt_improve (McAttempt *self);
gboolean mc_attempt_is_improving (McAttempt *self);

/* Forgets pieces, fog, moves, time, history and pencil marks. */
void mc_attempt_start_over (McAttempt *self);

/* Whether the player has done nothing that starting over would forget, but spend time. */
gboolean mc_attempt_is_untouched (McAttempt *self);

/* Pencil marks are placements outside the rules and the history: one of the player's pieces, or
 * floor for a cross. The getter is (transfer none). */
GBytes *mc_attempt_get_pencil_marks (McAttempt *self);
void mc_attempt_set_pencil_marks (McAttempt *self, GBytes *marks);

/* FALSE once a win has ended the attempt, until it is improved on. */
gboolean mc_attempt_can_go_back (McAttempt *self);
gboolean mc_attempt_can_undo (McAttempt *self);
gboolean mc_attempt_can_redo (McAttempt *self);
void mc_attempt_undo (McAttempt *self); /* in mid-sweep, only cancels that */
void mc_attempt_redo (McAttempt *self);

/* All (transfer none). Grid, beam and light keep their addresses for the attempt's life. */
const McGrid *mc_attempt_get_ground (McAttempt *self);
const McGrid *mc_attempt_get_grid (McAttempt *self); /* the ground with the changes */
const McBeam *mc_attempt_get_beam (McAttempt *self);
const guint8 *mc_attempt_get_light (McAttempt *self); /* McLight */
/* The cells that differ from the ground: pieces, what was turned, or blasted floor. */
const McPlacement *mc_attempt_get_changes (McAttempt *self, int *n_changes);
const McHistory *mc_attempt_get_history (McAttempt *self); /* of such changes, as placements */

/* Whether light has been on @at. */
gboolean mc_attempt_knows (McAttempt *self, McPoint at);

McRules mc_attempt_get_rules (McAttempt *self);
McOutcome mc_attempt_get_outcome (McAttempt *self);
McStock mc_attempt_get_stock_left (McAttempt *self);
int mc_attempt_get_mirrors_left (McAttempt *self);
int mc_attempt_get_sparks_left (McAttempt *self);
int mc_attempt_get_moves (McAttempt *self);
gboolean mc_attempt_is_won (McAttempt *self);

/* The clock starts stopped, and cannot run while the attempt is won. */
void mc_attempt_run_clock (McAttempt *self, gboolean running);
gint64 mc_attempt_get_milliseconds (McAttempt *self);

typedef struct
{
  const McPlacement *changes;
  int n_changes;
  const guint8 *seen; /* (nullable): not zero for each cell that is remembered */
  int moves;
  gint64 milliseconds;
  gboolean is_improving;
} McResume;

/* Carries on from stored data, with an empty history. Returns: FALSE, with nothing changed, if the
 * rules could not have led to those changes. */
gboolean mc_attempt_resume (McAttempt *self, const McResume *stored);

/* Takes @history, whose current state must be the attempt's, and whose others it must allow. */
void mc_attempt_take_history (McAttempt *self, McHistory *history);

/* Whether the ground and the stock have room for all of @changes. */
gboolean mc_attempt_allows (McAttempt *self, const McPlacement *changes, int n_changes);

/* These change the attempt for good, outside the history, as when a beacon is lit. They may be
 * called from a handler of "changed". */
void mc_attempt_alter_ground (McAttempt *self, McPoint at, McCell cell);
void mc_attempt_alter_rules (McAttempt *self, McRules rules); /* that allow the present changes */
void mc_attempt_reveal (McAttempt *self, const guint8 *seen); /* not zero for each cell to show */
