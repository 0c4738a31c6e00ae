/* The Endless Cave as a game, with no window: one open world, saved as it goes. It is played
 * through the attempt at the lamp's present beacon or, while the player is inside, in its room.
 *
 * An McPoint here is a cell of the active window's grid, and may lie outside that grid.
 *
 * "changed" ()    An attempt or the compass has changed, and all rewards are paid.
 * "travelled" ()  There is a new attempt, and the window has a new origin.
 * "switched" ()   The player has entered the room or left it.
 * "achieved" (const McWorldEvent *event)  Sent after "changed" or "travelled". */
#pragma once

#include "mc-beacon-visit.h"

#define MC_TYPE_JOURNEY (mc_journey_get_type ())
G_DECLARE_FINAL_TYPE (McJourney, mc_journey, MC, JOURNEY, GObject)

/* The world stays locked until the journey is dropped. Returns: (transfer full) (nullable) */
McJourney *mc_journey_open (const char *folder, GError **error);

/* Saves now, and waits for it. */
gboolean mc_journey_save (McJourney *self, GError **error);

/* All (transfer none). The attempt in the open cave, its grid and the visit last until the lamp
 * moves. */
McAttempt *mc_journey_get_attempt (McJourney *self);
const McGrid *mc_journey_get_grid (McJourney *self);
const McBeaconVisit *mc_journey_get_visit (McJourney *self);
const McWorldState *mc_journey_get_state (McJourney *self);
McChunkCache *mc_journey_get_cache (McJourney *self);
McWorldStore *mc_journey_get_store (McJourney *self);

/* Moves the lamp to the beacon of chunk @id. Returns: FALSE if it is unlit or has the lamp. */
gboolean mc_journey_travel (McJourney *self, McChunkId id);

/* With no kind, it follows the journey again, as it also does once the lamp is there. */
void mc_journey_set_compass (McJourney *self, McPlace place);

/* Returns: (transfer none) (nullable): the room of the lamp's chunk. */
const McRoom *mc_journey_get_room (McJourney *self);

/* Returns: (transfer none) (nullable): NULL unless the player is inside. */
McAttempt *mc_journey_get_room_attempt (McJourney *self);

/* Whether travel to chunk @id would now have to wait for the worker that makes its room. */
gboolean mc_journey_is_making_room (McJourney *self, McChunkId id);

/* Returns: a bit for each McCaveTool that the player lacks for the room of chunk @id. */
guint mc_journey_find_missing_tools (McJourney *self, McChunkId id);

/* Whether there is a room here that is neither sealed nor solved at par. */
gboolean mc_journey_can_enter (McJourney *self);

/* Both do nothing if they cannot be done. Leaving keeps the work. */
void mc_journey_enter_room (McJourney *self);
void mc_journey_leave_room (McJourney *self);

/* For mc-sparks.h, which has the rules. */
void mc_journey_light_flare (McJourney *self, McPoint at, int radius, int cost);
void mc_journey_borrow_mirror (McJourney *self, int cost);
