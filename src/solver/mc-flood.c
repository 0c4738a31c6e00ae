#include "mc-flood.h"

/* A ray gains each bit of light once, and then sends it on in at most two more ways. */
#define PENDING_PER_SITE ((gsize) MC_N_DIRECTIONS * 2 * MC_N_PRIMARIES * 2)

void
mc_flood_init (McFlood *self, const McLayout *layout)
{
  const gsize n_sites = layout->graph->n_sites;

  *self = (McFlood){ layout, g_new (McSiteLight, n_sites), g_new (int, MC_N_PRIMARIES *n_sites),
                     .pending = g_new (McRayLight, n_sites * PENDING_PER_SITE) };
}

void
mc_flood_clear (McFlood *self)
{
  g_free (self->sites);
  g_free (self->reached);
  g_free (self->pending);
}

static inline void
send (McFlood *self, int leaving, guint light)
{
  const int ray = self->layout->graph->next[leaving];

  if ((light & ~mc_flood_light (self, ray)) != 0)
    self->pending[self->n_pending++] = (McRayLight){ ray, light };
}

static inline guint
through_door (const McFlood *self, guint door, guint light)
{
  if ((self->certainly_open & door) != 0)
    return light;
  return (self->possibly_open & door) != 0 ? MC_POSSIBLE (light) : 0;
}

static void
press_switch (McFlood *self, guint number, guint light)
{
  const McRayGraph *graph = self->layout->graph;
  const guint certain = MC_CERTAIN (light) != 0 ? number : 0;

  if ((number & ~self->possibly_open) == 0 && (certain & ~self->certainly_open) == 0)
    return;
  self->possibly_open |= number;
  self->certainly_open |= certain;
  for (guint i = 0; i < graph->doors->len; i++)
    {
      const int site = g_array_index (graph->doors, int, i);

      for (McDirection way = 0; way < MC_N_DIRECTIONS && graph->sites[site].door == number; way++)
        send (self, mc_ray_at (site, way),
              through_door (self, number, self->sites[site].light[way]));
    }
}

/* Returns: the light that goes straight on. */
static inline guint
enter_piece (McFlood *self, int ray, guint light, McSiteState state)
{
  const McGraphSite *site = &self->layout->graph->sites[mc_ray_site (ray)];
  const guint forbidden = MC_CERTAIN (light) & site->forbidden[mc_ray_direction (ray)];

  if (forbidden != 0 && self->spoiler.ray == MC_NO_RAY)
    self->spoiler = (McRayLight){ ray, forbidden & -forbidden };
  if ((site->opens & ~self->jammed_doors) != 0)
    press_switch (self, site->opens, light);
  if (site->door != 0)
    return through_door (self, site->door, light);
  send (self, mc_ray_reflect (ray, state.slant), light & state.turned);
  return light & state.straight;
}

static inline void
turn_both_ways (McFlood *self, int ray, guint light)
{
  send (self, mc_ray_reflect (ray, MC_SLASH), light);
  send (self, mc_ray_reflect (ray, MC_BACKSLASH), light);
}

static void
spread (McFlood *self)
{
  const McLayout *layout = self->layout;
  const McSiteState *states = layout->sites;
  const int *next = layout->graph->next;
  const guint32 layer_bit = self->layer < MC_LAYERS_TOLD_APART ? 1U << 4 * self->layer : 0;
  McSiteLight *sites = self->sites;
  int *reached = self->reached + self->n_reached, steps = 0;

  while (self->n_pending > 0)
    for (McRayLight now = self->pending[--self->n_pending];; now.ray = next[now.ray], steps++)
      {
        McSiteLight *site = &sites[mc_ray_site (now.ray)];
        const McSiteState state = states[mc_ray_site (now.ray)];

        now.light &= ~site->light[mc_ray_direction (now.ray)];
        if (now.light == 0)
          break;
        site->light[mc_ray_direction (now.ray)] |= now.light;
        if (state.is_taken)
          {
            now.light = enter_piece (self, now.ray, now.light, state);
            continue;
          }
        if ((now.light & site->turns) != 0)
          turn_both_ways (self, now.ray, now.light & site->turns);

        const guint colors = now.light & mc_layout_could_turn (layout, state) & ~site->reached;
        if (colors == 0)
          continue;
        site->reached |= colors;
        site->layers |= (colors | MC_ANY_PRIMARY) * layer_bit;
        *reached++ = mc_ray_site (now.ray);
      }
  self->n_reached = (int) (reached - self->reached);
  self->steps += steps;
}

void
mc_flood_start (McFlood *self)
{
  const McRayGraph *graph = self->layout->graph;

  memset (self->sites, 0, graph->n_sites * sizeof *self->sites);
  memset (self->sites[0].light, 0xFF, sizeof self->sites[0].light); /* rock takes no more */
  self->n_reached = self->layer = self->layer_start = 0;
  self->possibly_open = self->certainly_open = 0;
  self->spoiler.ray = MC_NO_RAY;
  self->steps += graph->n_sites / 16;
  for (guint i = 0; i < graph->lamps->len; i++)
    {
      const int ray = g_array_index (graph->lamps, int, i);

      send (self, ray, MC_SURELY (graph->sites[mc_ray_site (ray)].source[mc_ray_direction (ray)]));
    }
  spread (self);
  self->mixes_colors = (graph->door_numbers & ~self->possibly_open) != 0;
}

gboolean
mc_flood_add_layer (McFlood *self)
{
  for (; self->layer_start < self->n_reached; self->layer_start++)
    {
      const int index = self->reached[self->layer_start];
      McSiteLight *site = &self->sites[index];

      if (self->mixes_colors)
        site->reached = mc_layout_could_turn (self->layout, self->layout->sites[index]);

      const guint colors = site->reached & ~site->turns;
      site->turns |= colors;
      for (McDirection way = MC_UP; way <= MC_RIGHT; way++)
        turn_both_ways (self, mc_ray_at (index, way),
                        colors & (site->light[way] | site->light[mc_direction_opposite (way)]));
    }
  self->layer++;
  spread (self);
  return self->n_reached > self->layer_start;
}

gboolean
mc_flood_meets (const McFlood *self, const McNeed *need)
{
  for (guint i = 0; i < need->rays->len; i++)
    if ((mc_flood_light (self, g_array_index (need->rays, int, i)) & need->colors) != 0)
      return TRUE;
  return FALSE;
}

gboolean
mc_flood_lights_goals (const McFlood *self)
{
  const McRayGraph *graph = self->layout->graph;

  for (guint need = MC_DOOR_NUMBERS; need < graph->needs->len; need++)
    if (!mc_flood_meets (self, mc_ray_graph_need (graph, (int) need)))
      return FALSE;
  return TRUE;
}

gboolean
mc_flood_could_light_goals (McFlood *self, guint jammed_doors)
{
  self->jammed_doors = jammed_doors;
  mc_flood_start (self);
  while (mc_flood_add_layer (self))
    continue;
  self->jammed_doors = 0;
  return mc_flood_lights_goals (self);
}
