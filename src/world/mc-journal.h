/* The places that the compass can be set to, in the order in which the journal lists them. */
#pragma once

#include "mc-chart.h"

typedef enum
{
  MC_JOURNAL_JOURNEY, /* one entry, for the next stop */
  MC_JOURNAL_PLACES,  /* home, and then the sighted vaults, unsolved halls and Source */
  MC_JOURNAL_REGIONS,
} McJournalSection;

typedef struct
{
  McJournalSection section;
  McPlace place; /* of no kind if the journey has no next stop */
  gint64 hops;   /* from the lamp */
  gboolean is_followed;

  McRoomStanding standing; /* for a place that is a room */
  McCaveTool tool;
  McLandmarkKind landmark; /* for a region */

  /* To the place's lit beacon or, in a region, the one nearest to its middle. */
  gboolean can_travel;
  McPoint beacon;
} McJournalEntry;

/* Returns: (transfer full): the McJournalEntry by section, and within each the nearest first. */
GArray *mc_journal_list (McJourney *journey);

/* Makes the compass lead to @entry. */
void mc_journal_follow (McJourney *journey, const McJournalEntry *entry);
