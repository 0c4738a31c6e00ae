/* What sparks can be spent on, what each use costs, and when it is refused. */
#pragma once

#include "mc-journey.h"

#define MC_FLARE_RADIUS 8

typedef enum
{
  MC_SPARK_FLARE,  /* shows the cave round any cell in the beam's reach */
  MC_SPARK_BLAST,  /* turns what stops the beam into floor; the only use that undo takes back */
  MC_SPARK_MIRROR, /* lends one until the lamp travels */
} McSparkUse;
#define MC_N_SPARK_USES 3

/* Of a blast, by what stands at @at, or the least if that is dark or MC_NOWHERE. */
int mc_sparks_get_cost (McJourney *journey, McSparkUse use, McPoint at);

/* With MC_NOWHERE, whether @use is open at all. The error is a sentence for the player, and tells
 * nothing about a dark cell. */
gboolean mc_sparks_check (McJourney *journey, McSparkUse use, McPoint at, GError **error);

/* A borrowed mirror needs no @at. Returns: FALSE, with nothing spent, if it is refused. */
gboolean mc_sparks_spend (McJourney *journey, McSparkUse use, McPoint at, GError **error);
