/* What keeps a layout from winning.
 *
 * A flaw is a need that no light meets, or light that spoils a goal or wakes a bat. Each flaw has
 * its remedies: the sites of which at least one must get a new piece. */
#pragma once

#include "mc-cover.h"
#include "mc-flood.h"

#define MC_MAX_FLAWS 32 /* any more wait until there is room */
#define MC_SPOILER (-1)

typedef struct
{
  int need; /* or MC_SPOILER */
  McLightColor colors;
  int n_remedies;
  gboolean is_in_reach; /* a layer has one of its remedies */
} McFlaw;

typedef struct
{
  const McLayout *layout;
  McFlood flood; /* `flaws` of a site has a bit for each flaw that it is a remedy for */
  McFlaw flaws[MC_MAX_FLAWS];
  int n_flaws, chosen;
  int most_flaws; /* to list; the caller sets it */
  int *remedies;  /* of all flaws, each once */
  int n_remedies;
  guint shut_doors;          /* a bit for each number that the light as it is does not open */
  gboolean dropped_remedies; /* for lack of pieces */

  McCover cover;

  /*< private >*/
  guint64 *visits, n_walks; /* for each ray, the last walk that passed it and in which colours */
  McRayLight *pending;
  int n_pending;
} McFlawList;

void mc_flaw_list_init (McFlawList *self, const McLayout *layout);
void mc_flaw_list_clear (McFlawList *self);

/* Lists the flaws of `flood`, which has just been started. Returns: FALSE if one has no remedy. */
gboolean mc_flaw_list_list (McFlawList *self);

static inline gboolean
mc_flaw_list_is_remedy (const McFlawList *self, int site)
{
  return (self->flood.sites[site].flaws >> self->chosen & 1) != 0;
}
