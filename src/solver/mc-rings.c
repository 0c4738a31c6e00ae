#include "mc-rings.h"

#include "mc-memory-budget.h"

#define MAX_HORIZON MC_LEVEL_MAX_MIRRORS

int
mc_rings_highest_price (const guint8 *prices, guint n_sets)
{
  int highest = 0;

  for (guint set = 0; set < n_sets; set++)
    if (prices[set] != MC_COST_NEVER)
      highest = MAX (highest, prices[set]);
  return highest;
}

/* Lowers @prices to what a route from the end of the goal back to it costs with @turns turns. */
static void
note_closed_rings (const McLayerRule *rule, const guint64 *layer, const guint64 *below, int turns,
                   guint8 *prices)
{
  const int n_runs = rule->graph->n_runs, next = rule->graph->next[rule->goal];

  for (guint set = 0; set < 1U << rule->n_crystals; set++)
    if (prices[set] > turns + 1
        && (mc_layer_has (layer, n_runs, next, set)
            || mc_layer_has (below, n_runs, mc_run_reflect (next, MC_SLASH), set)
            || mc_layer_has (below, n_runs, mc_run_reflect (next, MC_BACKSLASH), set)))
      prices[set] = turns + 1;
}

/* Prices the sets of @rule's crystals together with the next crystal, which lies on the goal. */
static void
price_rings_through_goal (const McLayerRule *rule, int horizon, guint8 *prices, McWorkLimit *work)
{
  const guint n_sets = 1U << rule->n_crystals;
  const gsize size = mc_layer_size (rule->graph, rule->n_crystals);
  const int last_change = mc_rings_highest_price (rule->prices, n_sets);
  g_autofree guint64 *layers = g_new0 (guint64, 2 * size);

  for (int turns = 0; turns < horizon; turns++)
    {
      guint64 *layer = layers + turns % 2 * size, *below = layers + (turns + 1) % 2 * size;

      if (prices[n_sets - 1] <= turns + 1 || !mc_work_limit_spend (work, (gint64) size))
        return;
      const gboolean grew = mc_layer_fill (layer, below, rule, turns);
      note_closed_rings (rule, layer, below, turns, prices);
      if (!grew && turns >= last_change)
        return;
    }
  for (guint set = 0; set < n_sets; set++)
    prices[set] = MIN (prices[set], horizon + 1);
}

/* A ring costs the same in both directions, so only one of them is tried. */
static gboolean
may_start_ring (const McRunGraph *graph, int run)
{
  return graph->next[run] >= 0 && run != graph->start && run < mc_run_opposite (graph->next[run]);
}

void
mc_rings_find_goals (const McLayerRule *rule, int crystal, int goals[MC_RING_WAYS])
{
  goals[0] = goals[1] = MC_RUN_LOST;
  for (int run = 0, way = 0; run < rule->graph->n_runs && way < MC_RING_WAYS; run++)
    if ((rule->lit[run] >> crystal & 1U) != 0 && may_start_ring (rule->graph, run))
      goals[way++] = run;
}

guint8 *
mc_rings_price (const McLayerRule *rule, int horizon, McWorkLimit *work)
{
  guint8 *prices = g_new (guint8, 1U << rule->n_crystals);
  const gsize bytes = 2 * sizeof (guint64) * mc_layer_size (rule->graph, rule->n_crystals);
  McLayerRule ring = *rule;

  memset (prices, MC_COST_NEVER, 1U << rule->n_crystals);
  prices[0] = 0;
  ring.prices = prices;
  if (!mc_work_limit_take_memory (work, bytes))
    return prices;
  /* One ring lights the last crystal of a set, and other rings light those that it misses. */
  for (ring.n_crystals = 0; ring.n_crystals < rule->n_crystals; ring.n_crystals++)
    {
      int goals[MC_RING_WAYS];

      mc_rings_find_goals (rule, ring.n_crystals, goals);
      for (int way = 0; way < MC_RING_WAYS && goals[way] >= 0; way++)
        {
          ring.goal = goals[way];
          price_rings_through_goal (&ring, MIN (horizon, MAX_HORIZON),
                                    prices + (1U << ring.n_crystals), work);
        }
    }
  mc_memory_budget_give_back (bytes);
  return prices;
}
