#include "mc-repair-stack.h"

#define CAPACITY_PER_SITE 32
#define LEAST_CAPACITY 32768
#define MAX_FORKS 48

void
mc_repair_stack_init (McRepairStack *self, const McRayGraph *graph)
{
  const int capacity = LEAST_CAPACITY + CAPACITY_PER_SITE * graph->n_sites;

  *self = (McRepairStack){ g_new (McRepair, capacity), .capacity = capacity };
}

void
mc_repair_stack_clear (McRepairStack *self)
{
  g_free (self->items);
}

static inline void
add (McRepairStack *self, McRepair repair)
{
  if (self->len < self->capacity)
    self->items[self->len++] = repair;
}

static gboolean
feeds_itself (const McRepairStack *self, int ray, int parent)
{
  for (; parent >= 0; parent = self->items[parent].parent)
    if (self->items[parent].ray == ray)
      return TRUE;
  return FALSE;
}

/* A route ends where it first meets its need. */
static gboolean
is_own_goal (const McFlawList *flaws, int site)
{
  const McRayGraph *graph = flaws->layout->graph;
  const int need = flaws->flaws[flaws->chosen].need;
  const GArray *rays = mc_ray_graph_need (graph, need)->rays;

  if (need < MC_DOOR_NUMBERS)
    return graph->sites[site].opens == 1U << need;
  return rays->len == MC_N_DIRECTIONS && site == mc_ray_site (g_array_index (rays, int, 0));
}

static void
add_ray (McRepairStack *self, const McFlawList *flaws, McRepair repair)
{
  const McLayout *layout = flaws->layout;

  if (mc_layout_route_at (layout, repair.ray, repair.color) >= 0)
    repair.kind = MC_REPAIR_JOIN;
  else if ((layout->graph->sites[mc_ray_site (repair.ray)].door & flaws->shut_doors) != 0)
    repair.kind = MC_REPAIR_DOOR;
  add (self, repair);
}

/* Adds the rays that could feed the one at @parent. Returns: whether that is a fork. */
static gboolean
add_feeders (McRepairStack *self, const McFlawList *flaws, int parent)
{
  const int ray = flaws->layout->graph->previous[self->items[parent].ray];
  const McSiteState state = flaws->layout->sites[mc_ray_site (ray)];
  const guint8 color = self->items[parent].color;

  if (!state.is_taken)
    {
      for (McSlant slant = 0; slant < 2 && mc_flaw_list_is_remedy (flaws, mc_ray_site (ray));
           slant++)
        {
          const int turned = mc_ray_reflect (ray, slant);

          add (self, (McRepair){ turned, parent, MC_REPAIR_TURN, color, .slant = slant,
                                 (mc_flood_light (&flaws->flood, turned) & color) == 0 });
        }
      add_ray (self, flaws, (McRepair){ ray, parent, .color = color });
      return FALSE;
    }

  const int turned = mc_ray_reflect (ray, state.slant);
  const gboolean is_fork = (state.straight & state.turned & color) != 0;
  if (is_own_goal (flaws, mc_ray_site (ray)))
    return FALSE;
  if ((state.straight & color) != 0 && !(is_fork && feeds_itself (self, ray, parent)))
    add_ray (self, flaws, (McRepair){ ray, parent, .color = color });
  if ((state.turned & color) != 0 && !(is_fork && feeds_itself (self, turned, parent)))
    add_ray (self, flaws, (McRepair){ turned, parent, .color = color });
  return is_fork;
}

/* Returns: FALSE if there are too many, as in a lattice of splitters. */
static gboolean
list_routes (McRepairStack *self, const McFlawList *flaws, int index)
{
  const McColorRoute route = flaws->layout->routes[index];
  const McNeed *need = mc_ray_graph_need (flaws->layout->graph, index);
  const int first = self->len;
  int n_forks = 0;

  if (route.stage == MC_ROUTE_BEGUN)
    add (self, (McRepair){ route.head, -1, .color = route.color });
  else
    for (guint color = MC_RED; color <= MC_BLUE; color <<= 1)
      for (guint i = 0; i < need->rays->len && (need->colors & color) != 0; i++)
        add_ray (self, flaws, (McRepair){ g_array_index (need->rays, int, i), -1, .color = color });
  for (int i = first; i < self->len && n_forks <= MAX_FORKS; i++)
    if (self->items[i].kind == MC_REPAIR_NONE)
      n_forks += add_feeders (self, flaws, i);
  if (n_forks > MAX_FORKS)
    self->len = first;
  return n_forks <= MAX_FORKS;
}

static void
list_pieces (McRepairStack *self, const McFlawList *flaws, McKinds kinds)
{
  for (int i = 0; i < flaws->n_remedies; i++)
    if (mc_flaw_list_is_remedy (flaws, flaws->remedies[i]))
      {
        const int ray = mc_ray_at (flaws->remedies[i], 0);

        for (McSlant slant = 0; slant < 2; slant++)
          add (self, (McRepair){ ray, -1, MC_REPAIR_PIECE, .kinds = kinds, slant });
        add (self, (McRepair){ ray, -1, MC_REPAIR_NO_PIECE, .kinds = ~kinds });
      }
}

gboolean
mc_repair_stack_list (McRepairStack *self, const McFlawList *flaws)
{
  const McFlaw *flaw = &flaws->flaws[flaws->chosen];
  const McLayout *layout = flaws->layout;

  /* With doors, a piece may also stop the spoiler by keeping any colour from a switch. */
  if (flaw->need == MC_SPOILER && layout->graph->door_numbers == 0)
    list_pieces (self, flaws, layout->stocked & ~layout->passing[flaw->colors]);
  else if (flaw->need == MC_SPOILER || !list_routes (self, flaws, flaw->need))
    list_pieces (self, flaws, layout->stocked);
  return self->len < self->capacity;
}

/* Ends the route of @need at @repair's ray. Returns: FALSE if it would feed itself. */
static gboolean
move_head (McLayout *layout, int need, const McRepair *repair)
{
  McColorRoute route = { { repair->ray, repair->color, MC_ROUTE_BEGUN } };
  int other = mc_layout_route_at (layout, repair->ray, repair->color);

  if (other >= 0)
    {
      while (layout->routes[other].stage == MC_ROUTE_JOINED)
        other = layout->routes[other].head;
      route = (McColorRoute){ { other, .stage = MC_ROUTE_JOINED } };
    }
  mc_layout_change (layout, &layout->routes[need].word, route.word);
  return other != need;
}

/* Makes the light of @repair's ray part of the route of @need, and has it reach its parent. */
static gboolean
use_ray (const McRepairStack *self, const McRepair *repair, int need, McLayout *layout)
{
  const McGraphSite *site = &layout->graph->sites[mc_ray_site (repair->ray)];
  McRayUse use = layout->uses[repair->ray];

  if (mc_layout_route_at (layout, repair->ray, repair->color) < 0)
    {
      use.routes[repair->color >> 1] = need + 1;
      mc_layout_change (layout, &layout->uses[repair->ray].word, use.word);
    }
  if (repair->parent < 0)
    return TRUE;
  if (site->door != 0)
    {
      McColorRoute *to_switch = &layout->routes[site->cell.variant];

      if (to_switch->stage == MC_ROUTE_UNWANTED)
        mc_layout_change (layout, &to_switch->word,
                          (McColorRoute){ { .stage = MC_ROUTE_WANTED } }.word);
      return site->cell.variant != need;
    }

  const gboolean turns = layout->graph->next[repair->ray] != self->items[repair->parent].ray;
  return mc_layout_restrict (layout, mc_ray_site (repair->ray),
                             (turns ? layout->turning : layout->passing)[repair->color]);
}

gboolean
mc_repair_stack_apply (const McRepairStack *self, int index, int need, McLayout *layout)
{
  const McRepair *repair = &self->items[index];
  const int site = mc_ray_site (repair->ray);

  if (repair->kind == MC_REPAIR_TURN || repair->kind == MC_REPAIR_PIECE)
    mc_layout_place (layout, site, repair->slant);
  if (repair->kind == MC_REPAIR_PIECE || repair->kind == MC_REPAIR_NO_PIECE)
    return mc_layout_restrict (layout, site, repair->kinds);
  for (int i = repair->parent; i >= 0; i = self->items[i].parent)
    if (!use_ray (self, &self->items[i], need, layout))
      return FALSE;
  return move_head (layout, need, repair) && use_ray (self, repair, need, layout);
}

static void
protect_ray (const McFlood *flood, int ray, McLightColor colors, McLayout *layout)
{
  const McRayGraph *graph = layout->graph;
  const guint lit = MC_CERTAIN (mc_flood_light (flood, ray)) & colors, color = lit & -lit;

  /* The count ends a walk that goes round a loop. */
  for (int n_left = graph->n_sites; color != 0 && n_left > 0; n_left--)
    {
      ray = graph->previous[ray];

      const int site = mc_ray_site (ray);
      const McSiteState state = layout->sites[site];
      if ((graph->sites[site].source[mc_ray_direction (ray)] & color) != 0)
        return;
      if (!state.is_taken)
        mc_layout_restrict (layout, site, layout->passing[color]);
      else if ((MC_CERTAIN (state.straight & mc_flood_light (flood, ray)) & color) == 0)
        ray = mc_ray_reflect (ray, state.slant);
    }
}

gboolean
mc_repair_stack_protect_light (const McFlawList *flaws, McLayout *layout)
{
  const int n_changes = layout->n_changes;

  for (int index = 0; index < flaws->flaws[flaws->chosen].need; index++)
    {
      const McNeed *need = mc_ray_graph_need (layout->graph, index);

      for (guint i = 0; i < need->rays->len && layout->routes[index].stage != MC_ROUTE_UNWANTED;
           i++)
        protect_ray (&flaws->flood, g_array_index (need->rays, int, i), need->colors, layout);
    }
  return layout->n_changes > n_changes;
}
