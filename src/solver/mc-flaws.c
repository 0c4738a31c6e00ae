#include "mc-flaws.h"

#define PENDING_PER_SITE (MC_N_DIRECTIONS * (MC_N_PRIMARIES + 1))
#define BEGUN_BONUS 4
#define NO_LAYER G_MAXINT

void
mc_flaws_init (McFlaws *self, const McLayout *layout)
{
  const gsize n_sites = layout->graph->n_sites;

  *self = (McFlaws){ layout, .remedies = g_new (int, n_sites),
                     .visits = g_new0 (guint64, n_sites * MC_N_DIRECTIONS),
                     .pending = g_new (McRayLight, n_sites * PENDING_PER_SITE) };
  mc_flood_init (&self->flood, layout);
}

void
mc_flaws_clear (McFlaws *self)
{
  mc_flood_clear (&self->flood);
  g_free (self->remedies);
  g_free (self->visits);
  g_free (self->pending);
}

/* Has the present walk go on backwards from @ray, in those of @colors that are new to it there. */
static inline void
visit (McFlaws *self, int ray, guint colors)
{
  const guint64 walk = self->n_walks << MC_N_PRIMARIES, visited = MAX (self->visits[ray], walk);

  colors &= ~visited;
  if (colors == 0)
    return;
  self->visits[ray] = visited | colors;
  self->pending[self->n_pending++] = (McRayLight){ ray, colors };
}

static void
visit_need (McFlaws *self, int index)
{
  const McNeed *need = mc_ray_graph_need (self->layout->graph, index);

  for (guint i = 0; i < need->rays->len; i++)
    visit (self, g_array_index (need->rays, int, i), need->colors);
}

static inline void
add_remedy (McFlaws *self, int site, guint32 flaw)
{
  if (self->flood.sites[site].flaws == 0)
    self->remedies[self->n_remedies++] = site;
  self->flood.sites[site].flaws |= flaw;
}

/* Lists the sites where a new piece could send light to the pending rays, which are dark. */
static gboolean
list_ways_in (McFlaws *self, guint32 flaw)
{
  const McLayout *layout = self->layout;
  const int *previous = layout->graph->previous;
  gboolean has_any = FALSE;
  int steps = 0;

  while (self->n_pending > 0)
    {
      const McRayLight from = self->pending[--self->n_pending];
      int ray = previous[from.ray];

      for (; !layout->sites[mc_ray_site (ray)].is_taken; ray = previous[ray], steps++)
        if ((mc_layout_could_turn (layout, layout->sites[mc_ray_site (ray)]) & from.light) != 0)
          {
            add_remedy (self, mc_ray_site (ray), flaw);
            has_any = TRUE;
          }

      const McSiteState state = layout->sites[mc_ray_site (ray)];
      const McSite *site = &layout->graph->sites[mc_ray_site (ray)];
      if (site->door != 0 && (mc_flood_light (&self->flood, ray) & from.light) != 0)
        {
          visit_need (self, site->cell.variant);
          continue;
        }
      visit (self, ray, from.light & state.straight);
      visit (self, mc_ray_reflect (ray, state.slant), from.light & state.turned);
    }
  self->flood.steps += steps;
  return has_any;
}

/* Lists the sites where a new piece could stop the certain light that the pending rays carry. */
static gboolean
list_ways_to_stop (McFlaws *self, guint32 flaw)
{
  const McLayout *layout = self->layout;
  gboolean has_any = FALSE;

  while (self->n_pending > 0)
    {
      const McRayLight from = self->pending[--self->n_pending];
      const guint colors = from.light & MC_CERTAIN (mc_flood_light (&self->flood, from.ray));
      int ray = layout->graph->previous[from.ray];

      if (colors == 0)
        continue;
      for (; !layout->sites[mc_ray_site (ray)].is_taken; ray = layout->graph->previous[ray])
        {
          const McKinds kinds = layout->sites[mc_ray_site (ray)].kinds & layout->spare;

          self->flood.steps++;
          if (kinds != 0 && (colors & ~MC_CERTAIN (layout->straight[kinds])) != 0)
            {
              add_remedy (self, mc_ray_site (ray), flaw);
              has_any = TRUE;
            }
        }

      const McSiteState state = layout->sites[mc_ray_site (ray)];
      const McSite *site = &layout->graph->sites[mc_ray_site (ray)];
      const guint passing = colors & ~site->source[mc_ray_direction (ray)];
      if (site->door != 0)
        visit_need (self, site->cell.variant);
      visit (self, ray, passing & MC_CERTAIN (state.straight));
      visit (self, mc_ray_reflect (ray, state.slant), colors & MC_CERTAIN (state.turned));
    }
  return has_any;
}

static gboolean
lies_on_a_route (const McFlaws *self, const McNeed *need)
{
  for (guint i = 0; i < need->rays->len; i++)
    {
      const McRayUse use = self->layout->uses[g_array_index (need->rays, int, i)];

      for (int primary = 0; primary < MC_N_PRIMARIES && use.word != 0; primary++)
        if (use.routes[primary] != 0 && (need->colors >> primary & 1) != 0)
          return TRUE;
    }
  return FALSE;
}

/* Starts a walk from where the need lacks light. Returns: the colours that would do, if it does. */
static McLightColor
visit_if_dark (McFlaws *self, int index)
{
  const McRoute route = self->layout->routes[index];
  const McNeed *need = mc_ray_graph_need (self->layout->graph, index);

  self->n_walks++;
  if (route.stage == MC_ROUTE_BEGUN
      && (mc_flood_light (&self->flood, route.head) & route.color) == 0)
    {
      visit (self, route.head, route.color);
      return route.color;
    }
  /* A route over a switch does not count, since it may come through the switch's own door. */
  if (route.stage != MC_ROUTE_WANTED || mc_flood_meets (&self->flood, need)
      || (index >= MC_DOOR_NUMBERS && lies_on_a_route (self, need)))
    return MC_NO_COLOR;
  visit_need (self, index);
  return need->colors;
}

/* Returns: FALSE if a flaw has no remedy. */
static gboolean
list_flaws (McFlaws *self)
{
  const McRayLight spoiler = self->flood.spoiler;

  self->n_flaws = self->n_remedies = 0;
  if (spoiler.ray != MC_NO_RAY)
    {
      self->n_walks++;
      visit (self, spoiler.ray, spoiler.light);
      self->flaws[self->n_flaws++] = (McFlaw){ MC_SPOILER, spoiler.light };
      if (!list_ways_to_stop (self, 1))
        return FALSE;
    }
  for (guint need = 0; need < self->layout->graph->needs->len && self->n_flaws < self->most_flaws;
       need++)
    {
      const McLightColor colors = visit_if_dark (self, (int) need);

      if (colors == MC_NO_COLOR)
        continue;
      if (!list_ways_in (self, 1U << self->n_flaws))
        return FALSE;
      self->flaws[self->n_flaws++] = (McFlaw){ (int) need, colors, .distance = NO_LAYER };
    }
  return TRUE;
}

/* Gives the flaws with a remedy in the last layer their distance, and adds that layer to @layers
 * for each that had none. Returns: whether all have one. */
static gboolean
measure_flaws (McFlaws *self, guint32 *layers)
{
  const McFlood *flood = &self->flood;
  guint32 by_colors[MC_WHITE + 1] = { 0 };
  gboolean has_all = TRUE;

  for (int i = 0; i < self->n_remedies; i++)
    by_colors[flood->sites[self->remedies[i]].reached] |= flood->sites[self->remedies[i]].flaws;
  for (int i = 0; i < self->n_flaws; i++)
    {
      McFlaw *flaw = &self->flaws[i];
      const guint colors = flood->mixes_colors ? MC_WHITE : flaw->colors;

      if (flaw->distance != NO_LAYER)
        continue;
      if (flood->layer < MC_LAYERS_TOLD_APART)
        *layers |= ((colors & (colors - 1)) != 0 ? MC_ANY_PRIMARY : colors) << 4 * flood->layer;
      for (guint reached = 1; reached <= MC_WHITE; reached++)
        if ((reached & colors) != 0 && (by_colors[reached] >> i & 1) != 0)
          flaw->distance = flood->layer;
      has_all &= flaw->distance != NO_LAYER;
    }
  return has_all;
}

static inline guint64
places_of (const McFlaws *self, int site, guint32 layers)
{
  return (guint64) (self->flood.sites[site].layers & layers) << 32 | self->flood.sites[site].flaws;
}

static void
add_to_cover (McFlaws *self, const int *sites, int n_sites, guint32 layers)
{
  guint64 last = 0;

  for (int i = 0; i < n_sites; i++)
    {
      const guint64 places = places_of (self, sites[i], layers);

      if (places != last)
        mc_cover_add (&self->cover, places);
      last = places;
    }
}

static guint64
all_places (const McFlaws *self, guint32 layers)
{
  return (guint64) layers << 32 | ((G_GUINT64_CONSTANT (1) << self->n_flaws) - 1);
}

static gboolean
can_cover (McFlaws *self, guint32 layers, int pieces_left)
{
  mc_cover_reset (&self->cover);
  add_to_cover (self, self->remedies, self->n_remedies, layers);
  add_to_cover (self, self->flood.reached, self->flood.n_reached, layers);
  return mc_cover_is_possible (&self->cover, all_places (self, layers), pieces_left);
}

static void
drop_and_count_remedies (McFlaws *self, guint32 layers, int pieces_left)
{
  const gboolean knows_reach = self->flood.layer == pieces_left - 1;
  guint64 last = 0;
  gboolean is_enough = FALSE;

  for (int i = 0; i < self->n_remedies; i++)
    {
      McSiteLight *site = &self->flood.sites[self->remedies[i]];
      const guint64 places = places_of (self, self->remedies[i], layers);

      if (places != last)
        is_enough = mc_cover_is_possible (&self->cover, all_places (self, layers) & ~places,
                                          pieces_left - 1);
      last = places;
      if (!is_enough || (knows_reach && site->reached == 0))
        {
          site->flaws = 0;
          self->dropped_remedies = TRUE;
        }
      for (guint32 flaws = site->flaws; flaws != 0; flaws &= flaws - 1)
        self->flaws[__builtin_ctz (flaws)].n_remedies++;
    }
}

/* Fewer remedies make a narrower search. A route that is finished binds the others more. */
static int
rank_flaw (const McFlaws *self, int index)
{
  const McFlaw *flaw = &self->flaws[index];
  const gboolean is_begun =
      flaw->need != MC_SPOILER && self->layout->routes[flaw->need].stage == MC_ROUTE_BEGUN;

  return flaw->n_remedies == 0 ? 0 : flaw->n_remedies + (is_begun ? 0 : BEGUN_BONUS);
}

static void
choose_flaw (McFlaws *self)
{
  self->chosen = 0;
  for (int i = 1; i < self->n_flaws; i++)
    if (rank_flaw (self, i) < rank_flaw (self, self->chosen))
      self->chosen = i;
}

McFlawsResult
mc_flaws_find (McFlaws *self, int pieces_left)
{
  guint32 layers = 0;

  mc_flood_start (&self->flood);
  self->shut_doors = ~self->flood.possibly_open;
  if (pieces_left == 0)
    return self->flood.spoiler.ray == MC_NO_RAY && mc_flood_lights_goals (&self->flood)
               ? MC_FLAWS_NONE
               : MC_FLAWS_TOO_MANY;
  if (!list_flaws (self))
    return MC_FLAWS_FATAL;
  /* Routes that only feed each other leave no flaw, and yet no light. */
  if (self->n_flaws == 0)
    return mc_flood_lights_goals (&self->flood) ? MC_FLAWS_NONE : MC_FLAWS_FATAL;

  gboolean has_all = measure_flaws (self, &layers);
  if (!can_cover (self, layers, pieces_left))
    return MC_FLAWS_TOO_MANY;
  for (; !has_all; has_all = measure_flaws (self, &layers))
    {
      if (self->flood.layer + 1 == pieces_left)
        return MC_FLAWS_TOO_MANY;
      if (!mc_flood_add_layer (&self->flood))
        return MC_FLAWS_FATAL;
    }
  if (self->flood.layer > 0 && !can_cover (self, layers, pieces_left))
    return MC_FLAWS_TOO_MANY;
  drop_and_count_remedies (self, layers, pieces_left);
  choose_flaw (self);
  return self->flaws[self->chosen].n_remedies > 0 ? MC_FLAWS_CHOSEN : MC_FLAWS_TOO_MANY;
}
