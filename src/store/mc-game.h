/* A level being played for the record: it resumes the stored attempt, stores each move, and turns a
 * win into a record.
 *
 * Signal "recorded" (no arguments): the win is in the records; sent again when the solver has found
 * the least mirrors. */
#pragma once

#include "mc-attempt-store.h"
#include "mc-records.h"

#define MC_TYPE_GAME (mc_game_get_type ())
G_DECLARE_FINAL_TYPE (McGame, mc_game, MC, GAME, GObject)

/* @entry must not be broken. Returns: (transfer full) */
McGame *mc_game_new (McLevelEntry *entry, McSettings *settings, McAttemptStore *attempts);

/* Both (transfer none). */
McLevelEntry *mc_game_get_entry (McGame *self);
McAttempt *mc_game_get_attempt (McGame *self);

/* Returns: (transfer none) (nullable): the figures of this attempt, once its win is recorded. */
const McRecord *mc_game_get_result (McGame *self);

/* Returns: (transfer none) (nullable): this grid's record before this attempt, with no hash. */
const McRecord *mc_game_get_old_record (McGame *self);

/* Whether the level was solved before this attempt, if only in an earlier form. */
gboolean mc_game_was_completed (McGame *self);

/* Goes on after a win; see mc_attempt_improve(). The next win is recorded like the first. */
void mc_game_improve (McGame *self);

/* Stores what is not stored yet: the time since the last move, or a win. */
void mc_game_save (McGame *self);

/* Stores nothing from now on, as after the progress has been reset. */
void mc_game_abandon (McGame *self);
