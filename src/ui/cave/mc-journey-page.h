/* The page on which a world is played: its figures above the play view, the map or the journal. It
 * also shows the ending. */
#pragma once

#include "mc-journey.h"
#include "mc-page.h"

#define MC_TYPE_JOURNEY_PAGE (mc_journey_page_get_type ())
G_DECLARE_FINAL_TYPE (McJourneyPage, mc_journey_page, MC, JOURNEY_PAGE, McPage)

/* Takes a reference. */
McPageFactory mc_journey_page_factory (McJourney *journey);

/* Returns: (transfer none) */
McJourney *mc_journey_page_get_journey (McJourneyPage *self);

/* Shows how @cave is played, in a dialog over @parent. */
void mc_journey_page_explain (GtkWidget *parent, McCave cave);
