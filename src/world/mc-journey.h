/* The Endless Cave as a game, with no window: one open world, played through the attempt at the
 * lamp's present beacon and saved as it goes.
 *
 * An McPoint here is a cell of the active window's grid, and may lie outside that grid.
 *
 * "changed" ()                     The attempt has changed, and its rewards are paid.
 * "travelled" ()                   There is a new attempt, and the window has a new origin.
 * "achieved" (const McWorldEvent *event)  Sent after either of those. */
#pragma once

#include "mc-beacon-visit.h"

#define MC_TYPE_JOURNEY (mc_journey_get_type ())
G_DECLARE_FINAL_TYPE (McJourney, mc_journey, MC, JOURNEY, GObject)

/* The world stays locked until the journey is dropped. Returns: (transfer full) (nullable) */
McJourney *mc_journey_open (const char *folder, GError **error);

/* Saves now, and waits for it. */
gboolean mc_journey_save (McJourney *self, GError **error);

/* All (transfer none). The attempt, its grid and the visit last until the lamp moves. */
McAttempt *mc_journey_get_attempt (McJourney *self);
const McGrid *mc_journey_get_grid (McJourney *self);
const McBeaconVisit *mc_journey_get_visit (McJourney *self);
const McWorldState *mc_journey_get_state (McJourney *self);
McChunkCache *mc_journey_get_cache (McJourney *self);

/* What the player has done in a chunk, without making it. */
McDelta mc_journey_get_delta (McJourney *self, McChunkId id);

guint64 mc_journey_get_seed (McJourney *self);
McSite mc_journey_site (McJourney *self, McPoint at);
McClimate mc_journey_get_biome (McJourney *self);

/* Sets @cell to what lies at @at now. Returns: its light. */
McLight mc_journey_look (McJourney *self, McPoint at, McCell *cell);

/* Where the beacon of the chunk that holds @at stands. */
McPoint mc_journey_beacon_near (McJourney *self, McPoint at);

/* @at may be MC_NOWHERE. */
gboolean mc_journey_is_lit_beacon (McJourney *self, McPoint at);

/* Moves the lamp to the beacon of chunk @id. Returns: FALSE if it is unlit or has the lamp. */
gboolean mc_journey_travel (McJourney *self, McChunkId id);
