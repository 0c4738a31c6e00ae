/* The ways to deal with a flaw, of which every win takes at least one.
 *
 * For a need they form a tree of the rays by which light could come, which is followed backwards
 * as far as a new piece, a shut door or another route. */
#pragma once

#include "mc-flaw-list.h"

typedef enum
{
  MC_REPAIR_NONE,     /* a ray on the way to others */
  MC_REPAIR_TURN,     /* a new piece turns this ray into its parent */
  MC_REPAIR_DOOR,     /* the ray enters a shut door */
  MC_REPAIR_JOIN,     /* the ray is part of another route */
  MC_REPAIR_PIECE,    /* a new piece on the ray's site, and no route */
  MC_REPAIR_NO_PIECE, /* the later repairs may leave that piece out */
} McRepairKind;

typedef struct
{
  int ray;
  int parent;   /* the index of the ray that it feeds, or -1 */
  guint8 kind;  /* McRepairKind */
  guint8 color; /* a primary */
  guint8 kinds;
  guint8 slant : 1, is_detour : 1; /* the latter if the flood has not reached the ray */
} McRepair;

/* A stack, with the repairs for each depth of the search. */
typedef struct
{
  McRepair *items;
  int len, capacity;
} McRepairStack;

void mc_repair_stack_init (McRepairStack *self, const McRayGraph *graph);
void mc_repair_stack_clear (McRepairStack *self);

/* Adds those for the chosen flaw. Returns: FALSE if there is no room. */
gboolean mc_repair_stack_list (McRepairStack *self, const McFlawList *flaws);

/* Makes repair @index for @need. Returns: FALSE if it contradicts @layout. */
gboolean mc_repair_stack_apply (const McRepairStack *self, int index, int need, McLayout *layout);

/* Lets no new piece cut the certain light of the needs before the chosen flaw's. That can rule out
 * wins, but keeps needs from taking the light from each other by turns.
 * Returns: whether @layout has changed. */
gboolean mc_repair_stack_protect_light (const McFlawList *flaws, McLayout *layout);
