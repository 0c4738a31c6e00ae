#include "mc-bound-table.h"

#include "mc-memory-budget.h"
#include "mc-rings.h"

static void
add_layer (McBoundTable *self, gsize size)
{
  const int turns = self->n_layers++;
  g_autofree guint64 *empty = turns == 0 ? g_new0 (guint64, size) : NULL;

  self->layers[turns] = g_new0 (guint64, size);
  self->is_settled =
      !mc_layer_fill (self->layers[turns], turns == 0 ? empty : self->layers[turns - 1],
                      &self->rule, turns)
      && turns >= mc_rings_highest_price (self->rule.prices, 1U << self->rule.n_crystals);
}

void
mc_bound_table_extend (McBoundTable *self, int mirrors, gsize *words_left, McWorkLimit *work)
{
  const gsize size = mc_layer_size (self->rule.graph, self->rule.n_crystals);

  while (self->n_layers <= MIN (mirrors, MC_TABLE_MAX_LAYERS - 1) && !self->is_settled
         && size <= *words_left && mc_work_limit_spend (work, (gint64) size)
         && mc_work_limit_take_memory (work, size * sizeof (guint64)))
    {
      add_layer (self, size);
      *words_left -= size;
    }
}

void
mc_bound_table_clear (McBoundTable *self)
{
  if (self->n_layers > 0)
    mc_memory_budget_give_back (self->n_layers * sizeof (guint64)
                                * mc_layer_size (self->rule.graph, self->rule.n_crystals));
  while (self->n_layers > 0)
    g_free (self->layers[--self->n_layers]);
}
