/* For each run and number of turns, which sets of dark crystals can still be lit.
 *
 * A layer covers one number of turns. It holds a bit for each run and each set of crystals, so
 * one operation on a word computes 64 sets. */
#pragma once

#include "mc-run-graph.h"

#define MC_CRYSTALS_IN_A_WORD 6
#define MC_COST_NEVER G_MAXUINT8

/* What all the layers of one table have in common. It owns nothing. */
typedef struct
{
  const McRunGraph *graph;
  const GArray *order; /* from mc_crystal_layers_order_runs() */
  int n_crystals;
  const McCrystals *lit; /* for each run; crystals from `n_crystals` up are ignored */
  int goal;              /* the run at whose end a route stops */
  const guint8 *prices;  /* for each set of crystals: the turns charged for leaving it dark */
} McLayerRule;

/* Returns: (transfer full): the runs that can lead to the target, each after the one it leads to.
 * A closed track is listed twice. */
GArray *mc_crystal_layers_order_runs (const McRunGraph *graph);

/* Returns: the number of 64-bit words. */
gsize mc_layer_size (const McRunGraph *graph, int n_crystals);

/* Fills @layer, which is zeroed or holds a layer of fewer turns, from the layer @below it.
 * Returns: whether the two differ. */
gboolean mc_layer_fill (guint64 *layer, const guint64 *below, const McLayerRule *rule, int turns);

static inline gboolean
mc_layer_has (const guint64 *layer, int n_runs, int run, guint dark)
{
  return (layer[(gsize) (dark / 64) * n_runs + run] >> (dark % 64) & 1U) != 0;
}
