#include "mc-bounds.h"

#include "mc-rings.h"

#define MAX_WORDS ((gsize) 24 * 1024 * 1024) /* 192 MiB */
#define MAX_GROUPS 4
#define MAX_LAYERS 200

typedef struct
{
  guint8 *prices;
  guint64 *layers[MAX_LAYERS];
  int n_layers;
  gboolean is_settled; /* more turns would change nothing */
} Table;

typedef struct
{
  McCrystals low[256], high[256]; /* each byte of a set of crystals, in the group's own bits */
  McCrystals *lit;
  Table tables[MC_N_ROUTES];
} Group;

struct McBounds
{
  const McTracks *tracks;
  GArray *order;
  int winner; /* the run that ends in the target */
  int group_size, n_groups;
  Group groups[MAX_GROUPS];
  guint64 *empty_layer;
  gsize n_words;
};

static inline McCrystals
project (const Group *group, McCrystals crystals)
{
  return group->low[crystals % 256] | group->high[crystals / 256];
}

/* Crystals in line with each other are often lit together, so they make a weak group. */
static int
distance_to_nearest (const McTracks *tracks, int crystal, guint others)
{
  int nearest = G_MAXINT16;

  for (int other = 0; other < tracks->n_crystals; other++)
    if ((others >> other & 1U) != 0)
      {
        const int dx = ABS (tracks->crystals[crystal].x - tracks->crystals[other].x);
        const int dy = ABS (tracks->crystals[crystal].y - tracks->crystals[other].y);
        nearest = MIN (nearest, (dx + dy) * (dx == 0 || dy == 0 ? 1 : 8));
      }
  return nearest;
}

static int
farthest_crystal (const McTracks *tracks, guint candidates, guint members)
{
  int farthest = 0, longest = -1;

  for (int crystal = 0; crystal < tracks->n_crystals; crystal++)
    if ((candidates >> crystal & 1U) != 0
        && distance_to_nearest (tracks, crystal, members) > longest)
      {
        farthest = crystal;
        longest = distance_to_nearest (tracks, crystal, members);
      }
  return farthest;
}

/* Picks well-spread crystals, first those that are @left_out so far. Returns: the members. */
static guint
choose_members (const McBounds *self, Group *group, guint left_out)
{
  const guint all = mc_tracks_all_crystals (self->tracks);
  guint members = 0;

  for (int bit = 0; bit < self->group_size; bit++)
    {
      const guint candidates = ((left_out & ~members) != 0 ? left_out : all) & ~members;
      const int crystal = farthest_crystal (self->tracks, candidates, members);
      McCrystals *bytes = crystal < 8 ? group->low : group->high;

      members |= 1U << crystal;
      for (guint byte = 0; byte < 256; byte++)
        bytes[byte] |= (byte >> crystal % 8 & 1U) << bit;
    }
  return members;
}

static McLayerRule
rule_for (const McBounds *self, const Group *group, McRoute route)
{
  return (McLayerRule){ self->tracks, self->order,  self->group_size,
                        group->lit,   self->winner, group->tables[route].prices };
}

static void
price_group (const McBounds *self, Group *group, int horizon, McWork *work)
{
  group->lit = g_new (McCrystals, self->tracks->n_runs);
  for (int run = 0; run < self->tracks->n_runs; run++)
    group->lit[run] = project (group, self->tracks->lit[run]);

  const McLayerRule rule = rule_for (self, group, MC_ROUTE_ANY);
  guint8 *prices = mc_rings_price (&rule, horizon, work);
  group->tables[MC_ROUTE_ANY].prices = prices;
  group->tables[MC_ROUTE_WITH_RING].prices = g_memdup2 (prices, 1U << self->group_size);
}

/* A ring of a best solution serves some crystal, though perhaps one of another group. */
static void
charge_for_one_ring (McBounds *self)
{
  guint8 cheapest = MC_COST_NEVER;

  for (int i = 0; i < self->n_groups; i++)
    for (int bit = 0; bit < self->group_size; bit++)
      cheapest = MIN (cheapest, self->groups[i].tables[MC_ROUTE_ANY].prices[1U << bit]);
  for (int i = 0; i < self->n_groups; i++)
    self->groups[i].tables[MC_ROUTE_WITH_RING].prices[0] = cheapest;
}

static int
count_groups (const McTracks *tracks, int group_size)
{
  return (tracks->n_crystals + group_size - 1) / group_size;
}

McBounds *
mc_bounds_new (const McTracks *tracks, int group_size, int horizon, McWork *work)
{
  g_return_val_if_fail (count_groups (tracks, group_size) <= MAX_GROUPS, NULL);

  McBounds *self = g_new0 (McBounds, 1);
  guint left_out = mc_tracks_all_crystals (tracks);

  self->tracks = tracks;
  self->order = mc_layers_order_runs (tracks);
  while (self->winner < tracks->n_runs && tracks->next[self->winner] != MC_RUN_WINS)
    self->winner++;
  self->group_size = MIN (group_size, tracks->n_crystals);
  self->n_groups = count_groups (tracks, group_size);
  self->empty_layer = g_new0 (guint64, mc_layer_size (tracks, self->group_size));
  for (int i = 0; i < self->n_groups; i++)
    {
      left_out &= ~choose_members (self, &self->groups[i], left_out);
      price_group (self, &self->groups[i], horizon, work);
    }
  charge_for_one_ring (self);
  return self;
}

static void
clear_table (Table *table)
{
  for (int i = 0; i < table->n_layers; i++)
    g_free (table->layers[i]);
  g_free (table->prices);
}

void
mc_bounds_free (McBounds *self)
{
  for (int i = 0; i < self->n_groups; i++)
    {
      for (McRoute route = 0; route < MC_N_ROUTES; route++)
        clear_table (&self->groups[i].tables[route]);
      g_free (self->groups[i].lit);
    }
  g_array_unref (self->order);
  g_free (self->empty_layer);
  g_free (self);
}

static void
add_layer (McBounds *self, Group *group, McRoute route, McWork *work)
{
  const McLayerRule rule = rule_for (self, group, route);
  const gsize size = mc_layer_size (self->tracks, self->group_size);
  Table *table = &group->tables[route];
  const int turns = table->n_layers;

  if (self->n_words + size > MAX_WORDS || !mc_work_spend (work, (gint64) size))
    return;
  self->n_words += size;
  table->layers[table->n_layers++] = g_new0 (guint64, size);

  const guint64 *below = turns > 0 ? table->layers[turns - 1] : self->empty_layer;
  table->is_settled = !mc_layer_fill (table->layers[turns], below, &rule, turns)
                      && turns >= mc_rings_highest_price (table->prices, 1U << self->group_size);
}

void
mc_bounds_extend (McBounds *self, int mirrors, McWork *work)
{
  for (int turns = 0; turns <= MIN (mirrors, MAX_LAYERS - 1); turns++)
    for (int i = 0; i < self->n_groups; i++)
      for (McRoute route = 0; route < MC_N_ROUTES; route++)
        {
          const Table *table = &self->groups[i].tables[route];
          if (table->n_layers == turns && !table->is_settled)
            add_layer (self, &self->groups[i], route, work);
        }
}

gboolean
mc_bounds_admit (const McBounds *self, McRoute route, int run, McCrystals dark, int mirrors)
{
  for (int i = 0; i < self->n_groups; i++)
    {
      const Group *group = &self->groups[i];
      const Table *table = &group->tables[route];

      if ((mirrors < table->n_layers || table->is_settled)
          && !mc_layer_has (table->layers[MIN (mirrors, table->n_layers - 1)], self->tracks->n_runs,
                            run, project (group, dark)))
        return FALSE;
    }
  return TRUE;
}

gint64
mc_bounds_estimate (const McTracks *tracks, int group_size, int mirrors)
{
  const gsize n_words = mc_layer_size (tracks, group_size) * count_groups (tracks, group_size)
                        * MC_N_ROUTES * (mirrors + 2);

  /* Pricing the rings takes about as long as the tables. */
  return n_words <= MAX_WORDS ? 2 * (gint64) n_words : MC_WORK_ENDLESS;
}
