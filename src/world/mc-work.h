/* What the player has on the board, in the open cave or in a room, in the form that is stored. */
#pragma once

#include "mc-attempt.h"

#include <json-glib/json-glib.h>

/* Owns both sets of placements. Starts zeroed, which is an empty board. */
typedef struct
{
  GBytes *pieces;       /* (nullable): a fixed mirror that has been turned is floor here */
  GBytes *pencil_marks; /* (nullable) */
  int moves, seconds;
} McWork;

void mc_work_clear (McWork *self);
McWork mc_work_copy (const McWork *self);

/* Replaces @self by what @attempt has now. */
void mc_work_capture (McWork *self, McAttempt *attempt);

/* Lays @self on the fresh @attempt, which otherwise starts as @start says. Pieces that the ground
 * or the stock has no room for are left out. */
void mc_work_restore (const McWork *self, McAttempt *attempt, McResume start);

/* Returns: (transfer full): @ground with @self on it. */
McGrid *mc_work_apply (const McWork *self, const McGrid *ground);

/* As the members "pieces", "pencil", "moves" and "seconds" of @object, all optional. */
void mc_work_write (const McWork *self, JsonObject *object);
gboolean mc_work_read (McWork *self, JsonObject *object);

/* Sets @placements (transfer full), to none if the member is missing. FALSE if it is absurdly long.
 */
gboolean mc_json_get_placements (JsonObject *object, const char *name, GBytes **placements);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (McWork, mc_work_clear)
