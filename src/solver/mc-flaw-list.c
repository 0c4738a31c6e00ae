#include "mc-flaw-list.h"

#define PENDING_PER_SITE ((gsize) MC_N_DIRECTIONS * MC_N_PRIMARIES) /* see visit() */

void
mc_flaw_list_init (McFlawList *self, const McLayout *layout)
{
  const gsize n_sites = layout->graph->n_sites;

  *self = (McFlawList){ layout, .remedies = g_new (int, n_sites),
                        .visits = g_new0 (guint64, n_sites * MC_N_DIRECTIONS),
                        .pending = g_new (McRayLight, n_sites * PENDING_PER_SITE) };
  mc_flood_init (&self->flood, layout);
}

void
mc_flaw_list_clear (McFlawList *self)
{
  mc_flood_clear (&self->flood);
  g_free (self->remedies);
  g_free (self->visits);
  g_free (self->pending);
}

/* Has the present walk go on backwards from @ray, in those of @colors that are new to it there. */
static inline void
visit (McFlawList *self, int ray, guint colors)
{
  const guint64 walk = self->n_walks << MC_N_PRIMARIES, visited = MAX (self->visits[ray], walk);

  colors &= ~visited;
  if (colors == 0)
    return;
  self->visits[ray] = visited | colors;
  self->pending[self->n_pending++] = (McRayLight){ ray, colors };
}

static void
visit_need (McFlawList *self, int index)
{
  const McNeed *need = mc_ray_graph_need (self->layout->graph, index);

  for (guint i = 0; i < need->rays->len; i++)
    visit (self, g_array_index (need->rays, int, i), need->colors);
}

static inline void
add_remedy (McFlawList *self, int site, guint32 flaw)
{
  if (self->flood.sites[site].flaws == 0)
    self->remedies[self->n_remedies++] = site;
  self->flood.sites[site].flaws |= flaw;
}

/* Lists the sites where a new piece could send light to the pending rays, which are dark. */
static gboolean
list_ways_in (McFlawList *self, guint32 flaw)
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
      const McGraphSite *site = &layout->graph->sites[mc_ray_site (ray)];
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
list_ways_to_stop (McFlawList *self, guint32 flaw)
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
      const McGraphSite *site = &layout->graph->sites[mc_ray_site (ray)];
      const guint passing = colors & ~site->source[mc_ray_direction (ray)];
      if (site->door != 0)
        visit_need (self, site->cell.variant);
      visit (self, ray, passing & MC_CERTAIN (state.straight));
      visit (self, mc_ray_reflect (ray, state.slant), colors & MC_CERTAIN (state.turned));
    }
  return has_any;
}

static gboolean
lies_on_a_route (const McFlawList *self, const McNeed *need)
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
visit_if_dark (McFlawList *self, int index)
{
  const McColorRoute route = self->layout->routes[index];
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

gboolean
mc_flaw_list_list (McFlawList *self)
{
  const McRayLight spoiler = self->flood.spoiler;

  self->n_flaws = self->n_remedies = 0;
  self->shut_doors = ~self->flood.possibly_open;
  if (spoiler.ray != MC_NO_RAY)
    {
      self->n_walks++;
      visit (self, spoiler.ray, spoiler.light);
      self->flaws[self->n_flaws++] = (McFlaw){ MC_SPOILER, spoiler.light, .is_in_reach = TRUE };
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
      self->flaws[self->n_flaws++] = (McFlaw){ (int) need, colors };
    }
  return TRUE;
}
