#include "mc-bounds.h"

#include "mc-rings.h"

#define MAX_WORDS ((gsize) 32 * 1024 * 1024) /* 256 MiB */
#define MAX_GROUPS 4

typedef struct
{
  McProjection projection;
  McCrystals *lit;
  guint8 *prices;
  McBoundTable to_target;
  McBoundTable
      *rings[MC_LEVEL_MAX_CRYSTALS]; /* (nullable): MC_RING_WAYS tables, made when needed */
} Group;

struct McBounds
{
  const McRunGraph *graph;
  GArray *order;
  int group_size, n_groups;
  Group groups[MAX_GROUPS];
  gsize words_left;
};

/* Crystals in line with each other are often lit together, so they make a weak group. */
static int
distance_to_nearest (const McRunGraph *graph, int crystal, guint others)
{
  int nearest = G_MAXINT16;

  for (int other = 0; other < graph->n_crystals; other++)
    if ((others >> other & 1U) != 0)
      {
        const int dx = ABS (graph->crystals[crystal].x - graph->crystals[other].x);
        const int dy = ABS (graph->crystals[crystal].y - graph->crystals[other].y);
        nearest = MIN (nearest, (dx + dy) * (dx == 0 || dy == 0 ? 1 : 8));
      }
  return nearest;
}

static int
farthest_crystal (const McRunGraph *graph, guint candidates, guint members)
{
  int farthest = 0, longest = -1;

  for (int crystal = 0; crystal < graph->n_crystals; crystal++)
    if ((candidates >> crystal & 1U) != 0
        && distance_to_nearest (graph, crystal, members) > longest)
      {
        farthest = crystal;
        longest = distance_to_nearest (graph, crystal, members);
      }
  return farthest;
}

/* Picks well-spread crystals, first those that are @left_out so far. Returns: the members. */
static guint
choose_members (const McBounds *self, Group *group, guint left_out)
{
  const guint all = mc_run_graph_all_crystals (self->graph);
  guint members = 0;

  for (int bit = 0; bit < self->group_size; bit++)
    {
      const guint candidates = ((left_out & ~members) != 0 ? left_out : all) & ~members;
      const int crystal = farthest_crystal (self->graph, candidates, members);
      McCrystals *bytes = crystal < 8 ? group->projection.low : group->projection.high;

      members |= 1U << crystal;
      for (guint byte = 0; byte < 256; byte++)
        bytes[byte] |= (byte >> crystal % 8 & 1U) << bit;
    }
  return members;
}

static void
prepare_group (const McBounds *self, Group *group, int horizon, McWorkLimit *work)
{
  const McRunGraph *graph = self->graph;

  group->lit = g_new (McCrystals, graph->n_runs);
  for (int run = 0; run < graph->n_runs; run++)
    group->lit[run] = mc_projection_apply (&group->projection, graph->lit[run]);

  McLayerRule rule = { graph, self->order, self->group_size, group->lit, graph->winner };
  rule.prices = group->prices = mc_rings_price (&rule, horizon, work);
  group->to_target = (McBoundTable){ rule, &group->projection };
}

static int
count_groups (const McRunGraph *graph, int group_size)
{
  return (graph->n_crystals + group_size - 1) / group_size;
}

McBounds *
mc_bounds_new (const McRunGraph *graph, int group_size, int horizon, McWorkLimit *work)
{
  g_return_val_if_fail (count_groups (graph, group_size) <= MAX_GROUPS, NULL);

  McBounds *self = g_new0 (McBounds, 1);
  guint left_out = mc_run_graph_all_crystals (graph);

  self->graph = graph;
  self->order = mc_crystal_layers_order_runs (graph);
  self->group_size = MIN (group_size, graph->n_crystals);
  self->n_groups = count_groups (graph, group_size);
  self->words_left = MAX_WORDS;
  for (int i = 0; i < self->n_groups; i++)
    {
      left_out &= ~choose_members (self, &self->groups[i], left_out);
      prepare_group (self, &self->groups[i], horizon, work);
    }
  return self;
}

static void
clear_group (Group *group)
{
  for (int crystal = 0; crystal < MC_LEVEL_MAX_CRYSTALS; crystal++)
    {
      for (int way = 0; way < MC_RING_WAYS && group->rings[crystal] != NULL; way++)
        mc_bound_table_clear (&group->rings[crystal][way]);
      g_free (group->rings[crystal]);
    }
  mc_bound_table_clear (&group->to_target);
  g_free (group->prices);
  g_free (group->lit);
}

void
mc_bounds_free (McBounds *self)
{
  for (int i = 0; i < self->n_groups; i++)
    clear_group (&self->groups[i]);
  g_array_unref (self->order);
  g_free (self);
}

void
mc_bounds_extend (McBounds *self, int mirrors, McWorkLimit *work)
{
  for (int i = 0; i < self->n_groups; i++)
    mc_bound_table_extend (&self->groups[i].to_target, mirrors, &self->words_left, work);
}

gboolean
mc_bounds_admit (const McBounds *self, int run, McCrystals dark, int mirrors)
{
  for (int i = 0; i < self->n_groups; i++)
    if (!mc_bound_table_admits (&self->groups[i].to_target, run, dark, mirrors))
      return FALSE;
  return TRUE;
}

static int
price_in_group (const Group *group, McCrystals dark)
{
  return group->prices[mc_projection_apply (&group->projection, dark)];
}

static int
costliest_group (const McBounds *self, McCrystals dark)
{
  int costliest = 0;

  for (int i = 1; i < self->n_groups; i++)
    if (price_in_group (&self->groups[i], dark) > price_in_group (&self->groups[costliest], dark))
      costliest = i;
  return costliest;
}

int
mc_bounds_price_rings (const McBounds *self, McCrystals dark)
{
  return price_in_group (&self->groups[costliest_group (self, dark)], dark);
}

/* The tables cover the crystals before @crystal in the group. */
static McBoundTable *
new_ring_tables (const Group *group, int crystal)
{
  McBoundTable *tables = g_new (McBoundTable, MC_RING_WAYS);
  McLayerRule rule = group->to_target.rule;
  int goals[MC_RING_WAYS];

  mc_rings_find_goals (&rule, crystal, goals);
  rule.n_crystals = crystal;
  for (int way = 0; way < MC_RING_WAYS; way++)
    {
      rule.goal = goals[way];
      tables[way] = (McBoundTable){ rule, &group->projection };
    }
  return tables;
}

const McBoundTable *
mc_bounds_get_ring (McBounds *self, McCrystals dark, int way, int mirrors, McWorkLimit *work)
{
  Group *group = &self->groups[costliest_group (self, dark)];
  const int last = g_bit_nth_msf (mc_projection_apply (&group->projection, dark), -1);

  if (group->rings[last] == NULL)
    group->rings[last] = new_ring_tables (group, last);

  McBoundTable *table = &group->rings[last][way];
  if (table->rule.goal < 0)
    return NULL;
  mc_bound_table_extend (table, mirrors, &self->words_left, work);
  return table;
}

gint64
mc_bounds_estimate (const McRunGraph *graph, int group_size, int mirrors)
{
  const gsize n_words =
      mc_layer_size (graph, group_size) * count_groups (graph, group_size) * (mirrors + 2);

  /* A third of the memory is left for rings. Pricing them takes twice as long as the tables. */
  return n_words <= MAX_WORDS / 3 * 2 ? 3 * (gint64) n_words : MC_WORK_UNLIMITED;
}
