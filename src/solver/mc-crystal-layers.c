#include "mc-crystal-layers.h"

static void
append_backwards (GArray *order, const McRunGraph *graph, int last, guint8 *listed)
{
  int run = last;

  do
    {
      g_array_append_val (order, run);
      listed[run] = TRUE;
      run = graph->previous[run];
    }
  while (run >= 0 && run != last);
}

GArray *
mc_crystal_layers_order_runs (const McRunGraph *graph)
{
  GArray *order = g_array_sized_new (FALSE, FALSE, sizeof (int), graph->n_runs);
  g_autofree guint8 *listed = g_new0 (guint8, graph->n_runs);

  for (int run = 0; run < graph->n_runs; run++)
    {
      const int next = graph->next[run];
      if (graph->turns[run] != MC_UNREACHABLE && (next < 0 || graph->turns[next] == MC_UNREACHABLE))
        append_backwards (order, graph, run, listed);
    }
  for (int run = 0; run < graph->n_runs; run++)
    if (graph->turns[run] != MC_UNREACHABLE && !listed[run])
      for (int lap = 0; lap < 2; lap++)
        append_backwards (order, graph, run, listed);
  return order;
}

static guint
count_words (int n_crystals)
{
  return 1U << MAX (n_crystals - MC_CRYSTALS_IN_A_WORD, 0);
}

gsize
mc_layer_size (const McRunGraph *graph, int n_crystals)
{
  return (gsize) graph->n_runs * count_words (n_crystals);
}

/* The sets in word @word that may stay dark for @turns. */
static guint64
affordable_sets (const McLayerRule *rule, guint word, int turns)
{
  const guint n_sets = MIN (64, 1U << rule->n_crystals);
  const int most = MIN (turns, MC_COST_NEVER - 1);
  guint64 sets = 0;

  for (guint set = 0; set < n_sets; set++)
    sets |= (guint64) (rule->prices[word * 64 + set] <= most) << set;
  return sets;
}

/* Adds to @sets those that differ from one of them only in crystals that are @lit. */
static inline guint64
with_lit (guint64 sets, guint lit)
{
  static const guint64 without[MC_CRYSTALS_IN_A_WORD] = { 0x5555555555555555, 0x3333333333333333,
                                                          0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
                                                          0x0000ffff0000ffff, 0x00000000ffffffff };

  for (; lit != 0; lit &= lit - 1)
    {
      const int crystal = __builtin_ctz (lit);
      sets |= (sets & without[crystal]) << (1U << crystal);
    }
  return sets;
}

static void
fill_word (guint64 *layer, const guint64 *below, const McLayerRule *rule, guint word, int turns)
{
  const gsize n_runs = rule->graph->n_runs;
  const guint tracked = (1U << rule->n_crystals) - 1;
  const int *order = &g_array_index (rule->order, int, 0), *nexts = rule->graph->next;
  const int goal = rule->goal;
  guint64 *row = layer + word * n_runs;

  for (guint i = 0, n_listed = rule->order->len; i < n_listed; i++)
    {
      const int run = order[i], next = nexts[run];
      const guint lit = rule->lit[run] & tracked;
      const guint word_after = word & ~(lit / 64);
      const gsize after = word_after * n_runs;
      guint64 sets = 0;

      if (G_UNLIKELY (run == goal))
        sets = affordable_sets (rule, word_after, turns);
      else if (G_LIKELY (next >= 0))
        sets = layer[after + next] | below[after + mc_run_reflect (next, MC_SLASH)]
               | below[after + mc_run_reflect (next, MC_BACKSLASH)];
      row[run] = with_lit (sets, lit % 64);
    }
}

gboolean
mc_layer_fill (guint64 *layer, const guint64 *below, const McLayerRule *rule, int turns)
{
  for (guint word = 0; word < count_words (rule->n_crystals); word++)
    fill_word (layer, below, rule, word, turns);
  return memcmp (layer, below, mc_layer_size (rule->graph, rule->n_crystals) * sizeof *layer) != 0;
}
