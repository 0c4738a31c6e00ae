/* A lower bound on the mirrors that bring light to a goal and light one group of the crystals. */
#pragma once

#include "mc-crystal-layers.h"
#include "mc-work-limit.h"

#define MC_TABLE_MAX_LAYERS 128

/* Maps a set of all crystals to a set of one group's crystals, a byte at a time. */
typedef struct
{
  McCrystals low[256], high[256];
} McProjection;

/* Starts with only its rule and projection set, and owns its layers. */
typedef struct
{
  McLayerRule rule;
  const McProjection *projection;
  guint64 *layers[MC_TABLE_MAX_LAYERS];
  int n_layers;
  gboolean is_settled; /* more mirrors would change nothing */
} McBoundTable;

/* Works out the layers for up to @mirrors, as far as @words_left and @work allow. */
void mc_bound_table_extend (McBoundTable *self, int mirrors, gsize *words_left, McWorkLimit *work);
void mc_bound_table_clear (McBoundTable *self);

static inline McCrystals
mc_projection_apply (const McProjection *self, McCrystals crystals)
{
  return self->low[crystals % 256] | self->high[crystals / 256];
}

/* Returns: FALSE if @mirrors are known to be too few from the start of @run. */
static inline gboolean
mc_bound_table_admits (const McBoundTable *self, int run, McCrystals dark, int mirrors)
{
  if (mirrors >= self->n_layers && !self->is_settled)
    return TRUE;
  return mc_layer_has (self->layers[MIN (mirrors, self->n_layers - 1)], self->rule.graph->n_runs,
                       run, mc_projection_apply (self->projection, dark));
}
