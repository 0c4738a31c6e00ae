#include "mc-ray-graph.h"

#include "mc-optics.h"
#include "mc-solver-private.h"

static gboolean
is_site (McCell cell)
{
  const McOutgoing out = mc_optics (cell, MC_UP, MC_WHITE);

  return !out.is_blocked && !out.jumps && cell.piece != MC_PIECE_WATER;
}

static int
find_next (const McGrid *grid, const int *numbers, const McGraphSite *site, McDirection direction)
{
  if (mc_optics (site->cell, direction, MC_WHITE).is_swallowed)
    return MC_NO_RAY;
  for (McPoint at = mc_point_step (site->at, direction);; at = mc_point_step (at, direction))
    {
      const McOutgoing out = mc_optics (mc_grid_get (grid, at), direction, MC_WHITE);

      if (out.is_blocked)
        return MC_NO_RAY;
      if (numbers[mc_grid_index (grid, at)] != 0)
        return mc_ray_at (numbers[mc_grid_index (grid, at)], direction);
      if (out.jumps)
        at = mc_grid_twin (grid, at);
    }
}

/* Two primaries are alike if every lamp and piece treats them the same, so that they always go
 * together. Returns: @colors without any that is like an earlier one of them. */
static McLightColor
drop_alike (const McRayGraph *self, McLightColor colors)
{
  for (guint first = MC_RED; first < MC_BLUE; first <<= 1)
    for (guint second = first << 1; second <= MC_BLUE && (colors & first) != 0; second <<= 1)
      {
        gboolean differ = FALSE;

        for (guint color = 0; color <= MC_WHITE; color++)
          differ |=
              (self->colors_in_use >> color & 1) != 0 && !(color & first) != !(color & second);
        if (!differ)
          colors &= ~second;
      }
  return colors;
}

static guint
list_colors_in_use (const McRayGraph *self)
{
  guint colors = 0;

  for (int site = 1; site < self->n_sites; site++)
    if (!mc_cell_has_trait (self->sites[site].cell, MC_TRAIT_GOAL))
      colors |= 1U << self->sites[site].cell.color;
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    if (self->stock.counts[kind] > 0)
      colors |= 1U << mc_stock_kinds[kind].piece.color;
  return colors;
}

static GArray *
add_need (McRayGraph *self, McLightColor colors)
{
  const McNeed need = { g_array_new (FALSE, FALSE, sizeof (int)), colors };

  g_array_append_val (self->needs, need);
  return need.rays;
}

static void
list_rays (GArray *rays, int site, guint directions)
{
  for (int ray = mc_ray_at (site, 0); mc_ray_site (ray) == site; ray++)
    if ((directions >> mc_ray_direction (ray) & 1) != 0)
      g_array_append_val (rays, ray);
}

static void
add_goal (McRayGraph *self, int site)
{
  const McCell goal = self->sites[site].cell;
  const guint directions = goal.piece == MC_PIECE_TARGET ? 1U << goal.variant : 0xF;

  if (goal.color == MC_NO_COLOR)
    {
      list_rays (add_need (self, drop_alike (self, MC_WHITE)), site, directions);
      return;
    }
  for (guint primary = MC_RED; primary <= MC_BLUE; primary <<= 1)
    if ((drop_alike (self, goal.color) & primary) != 0)
      list_rays (add_need (self, primary), site, directions);
  for (McDirection direction = 0; direction < MC_N_DIRECTIONS; direction++)
    if ((directions >> direction & 1) != 0)
      self->sites[site].forbidden[direction] = MC_WHITE & ~goal.color;
}

static void
describe_site (McRayGraph *self, int index)
{
  McGraphSite *site = &self->sites[index];
  const McOutgoing out = mc_optics (site->cell, site->cell.variant, MC_WHITE);

  self->n_floors += site->cell.piece == MC_PIECE_FLOOR;
  if (out.joins_lamp)
    {
      site->source[site->cell.variant] = mc_lamp_color (site->cell);
      list_rays (self->lamps, index, 1U << site->cell.variant);
    }
  if (out.is_door)
    {
      site->door = 1U << site->cell.variant;
      self->door_numbers |= site->door;
      g_array_append_val (self->doors, index);
    }
  if (out.is_switch)
    {
      site->opens = 1U << site->cell.variant;
      list_rays (mc_ray_graph_need (self, site->cell.variant)->rays, index, 0xF);
    }
}

static void
describe_sites (McRayGraph *self, const McGrid *grid, const McSolveOptions *options)
{
  self->colors_in_use = list_colors_in_use (self);
  for (int number = 0; number < MC_DOOR_NUMBERS; number++)
    add_need (self, drop_alike (self, MC_WHITE));
  for (int index = 1; index < self->n_sites; index++)
    {
      McGraphSite *site = &self->sites[index];

      describe_site (self, index);
      if (!mc_solve_options_count (options, grid, site->at))
        continue;
      if (site->cell.piece == MC_PIECE_TARGET)
        g_array_append_val (self->targets, index);
      else if (mc_cell_has_trait (site->cell, MC_TRAIT_GOAL))
        add_goal (self, index);
      else
        memset (site->forbidden, MC_WHITE, sizeof site->forbidden);
    }
  for (guint i = 0; i < self->targets->len; i++)
    add_goal (self, g_array_index (self->targets, int, i));
}

McRayGraph *
mc_ray_graph_new (const McGrid *grid, const McSolveOptions *options)
{
  McRayGraph *self = g_new (McRayGraph, 1);
  g_autofree int *numbers = g_new0 (int, mc_grid_n_cells (grid));

  *self = (McRayGraph){ .n_sites = 1,
                        .sites = g_new0 (McGraphSite, mc_grid_n_cells (grid) + 1),
                        .lamps = g_array_new (FALSE, FALSE, sizeof (int)),
                        .doors = g_array_new (FALSE, FALSE, sizeof (int)),
                        .targets = g_array_new (FALSE, FALSE, sizeof (int)),
                        .needs = g_array_new (FALSE, FALSE, sizeof (McNeed)),
                        .stock = options->stock };
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (is_site (grid->cells[i]))
      {
        numbers[i] = self->n_sites++;
        self->sites[numbers[i]] = (McGraphSite){ mc_grid_point (grid, i), grid->cells[i] };
      }

  const int n_rays = mc_ray_at (self->n_sites, 0);
  self->next = g_new0 (int, n_rays);
  self->previous = g_new0 (int, n_rays);
  for (int ray = mc_ray_at (1, 0); ray < n_rays; ray++)
    {
      self->next[ray] =
          find_next (grid, numbers, &self->sites[mc_ray_site (ray)], mc_ray_direction (ray));
      if (self->next[ray] != MC_NO_RAY)
        self->previous[self->next[ray]] = ray;
    }
  describe_sites (self, grid, options);
  return self;
}

void
mc_ray_graph_free (McRayGraph *self)
{
  for (guint i = 0; i < self->needs->len; i++)
    g_array_unref (mc_ray_graph_need (self, (int) i)->rays);
  g_array_unref (self->needs);
  g_array_unref (self->targets);
  g_array_unref (self->doors);
  g_array_unref (self->lamps);
  g_free (self->previous);
  g_free (self->next);
  g_free (self->sites);
  g_free (self);
}

/* Each lamp starts one beam, and a splitter adds at most one on each face. */
static int
count_beams (const McRayGraph *self, McLightColor primary)
{
  int n_beams = 2 * self->stock.counts[MC_STOCK_SPLITTER];

  for (int site = 1; site < self->n_sites; site++)
    {
      const McCell cell = self->sites[site].cell;
      const McOutgoing out = mc_optics (cell, cell.variant, primary);

      n_beams += (out.straight & out.turned) != 0
                     ? 2
                     : out.joins_lamp && (mc_lamp_color (cell) & primary) != 0;
    }
  return n_beams;
}

gboolean
mc_ray_graph_lacks_light (const McRayGraph *self)
{
  int n_beams = 0;

  for (int site = 1; site < self->n_sites; site++)
    {
      const McCell cell = self->sites[site].cell;
      const McLightColor forbidden = self->sites[site].forbidden[cell.variant % MC_N_DIRECTIONS];

      if (forbidden != 0
          && drop_alike (self, MC_WHITE)
                 != (drop_alike (self, cell.color) | drop_alike (self, forbidden)))
        return TRUE;
    }
  for (guint primary = MC_RED; primary <= MC_BLUE; primary <<= 1)
    {
      int n_left = count_beams (self, primary);

      n_beams += (drop_alike (self, MC_WHITE) & primary) != 0 ? n_left : 0;
      for (guint i = 0; i < self->targets->len; i++)
        n_left -= (self->sites[g_array_index (self->targets, int, i)].cell.color & primary) != 0;
      if (n_left < 0)
        return TRUE;
    }
  return n_beams < (int) self->targets->len;
}
