/* What the Spectrum's search has decided so far, with a way to take it back.
 *
 * A piece gets its place and slant at once, but its kind only as far as the light requires: one
 * that turns red light may still be a mirror, a splitter or a red prism. A need gets its route
 * backwards from the goal, piece by piece. */
#pragma once

#include "mc-ray-graph.h"

/* A set of McStockKind. */
typedef guint McKinds;
#define MC_N_KIND_SETS (1 << MC_N_STOCK_KINDS)

/* Two McLightColor in a byte: the light that some choice of kinds gives, and above it the light
 * that every choice gives. */
#define MC_POSSIBLE(light) ((light) &MC_WHITE)
#define MC_CERTAIN(light) ((light) >> 4)
#define MC_SURELY(color) ((color) *0x11U)

typedef union
{
  struct
  {
    guint8 straight, turned; /* the light that goes on, possible and certain */
    guint8 kinds;            /* of the piece here, or of one that may come */
    guint8 is_taken : 1, slant : 1;
  };
  guint32 word;
} McSiteState;

typedef enum
{
  MC_ROUTE_UNWANTED, /* to a switch whose doors no route passes */
  MC_ROUTE_WANTED,
  MC_ROUTE_BEGUN,  /* it is decided from `head` to the goal */
  MC_ROUTE_JOINED, /* it branches from the route whose number is in `head` */
} McRouteStage;

typedef union
{
  struct
  {
    guint head : 24, color : 4, stage : 4;
  };
  guint32 word;
} McColorRoute;

/* For each primary, 1 + the number of the route that takes it along a ray, or 0. */
typedef union
{
  guint8 routes[MC_N_PRIMARIES];
  guint32 word;
} McRayUse;

typedef struct
{
  guint32 *word;
  guint32 was;
} McChange;

typedef struct
{
  int n_changes, n_pieces;
} McLayoutMark;

typedef struct
{
  const McRayGraph *graph;
  McSiteState *sites;
  McRayUse *uses;
  McColorRoute *routes; /* one for each need */
  int *pieces;          /* their sites */
  int n_pieces;
  McKinds stocked, spare; /* the kinds in stock, and those that one more piece could have */

  guint8 straight[MC_N_KIND_SETS], turned[MC_N_KIND_SETS]; /* by kinds, as in McSiteState */
  guint8 passing[MC_WHITE + 1], turning[MC_WHITE + 1];     /* the kinds that do so to a primary */

  /*< private >*/
  int supply[MC_N_KIND_SETS];
  McChange *changes;
  int n_changes;
} McLayout;

void mc_layout_init (McLayout *self, const McRayGraph *graph);
void mc_layout_clear (McLayout *self);

/* Puts a piece on a free floor site. */
void mc_layout_place (McLayout *self, int site, McSlant slant);

/* Allows only @kinds on @site. Returns: FALSE if that leaves a piece without a kind. */
gboolean mc_layout_restrict (McLayout *self, int site, McKinds kinds);

/* Sets `spare`, and takes from each piece the kinds that other pieces use up.
 * Returns: FALSE if the stock cannot supply the pieces. */
gboolean mc_layout_share_stock (McLayout *self);

/* Changes the `word` of a site, a ray's use or a route, so that it can be taken back. */
static inline void
mc_layout_change (McLayout *self, guint32 *word, guint32 value)
{
  if (*word == value)
    return;
  self->changes[self->n_changes++] = (McChange){ word, *word };
  *word = value;
}

static inline McLayoutMark
mc_layout_mark (const McLayout *self)
{
  return (McLayoutMark){ self->n_changes, self->n_pieces };
}

static inline void
mc_layout_undo (McLayout *self, McLayoutMark mark)
{
  for (int i = self->n_changes - 1; i >= mark.n_changes; i--)
    *self->changes[i].word = self->changes[i].was;
  self->n_changes = mark.n_changes;
  self->n_pieces = mark.n_pieces;
}

/* The light that a new piece on a free site could turn. */
static inline McLightColor
mc_layout_could_turn (const McLayout *self, McSiteState site)
{
  return MC_POSSIBLE (self->turned[site.kinds & self->spare]);
}

/* Returns: the number of the route that takes @primary along @ray, or -1. */
static inline int
mc_layout_route_at (const McLayout *self, int ray, McLightColor primary)
{
  return self->uses[ray].routes[primary >> 1] - 1;
}
