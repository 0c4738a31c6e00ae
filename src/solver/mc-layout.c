#include "mc-layout.h"

#include "mc-optics.h"

/* A site is taken once and loses each kind once. Each of its rays is used once in each primary,
 * and a route changes at most once for each such use. */
#define CHANGES_PER_SITE (1 + MC_N_STOCK_KINDS + 2 * MC_N_DIRECTIONS * MC_N_PRIMARIES)

static void
tabulate_kind (McLayout *self, McStockKind kind)
{
  const McOutgoing out = mc_optics (mc_stock_kinds[kind].piece, MC_UP, MC_WHITE);
  const McKinds bit = 1U << kind;
  const int count = self->graph->stock.counts[kind];

  self->stocked |= count > 0 ? bit : 0;
  for (guint primary = MC_RED; primary <= MC_BLUE; primary <<= 1)
    {
      self->passing[primary] |= (out.straight & primary) != 0 ? bit : 0;
      self->turning[primary] |= (out.turned & primary) != 0 ? bit : 0;
    }
  for (McKinds others = 0; others < bit; others++)
    {
      const guint straight = others != 0 ? self->straight[others] : MC_WHITE << 4;
      const guint turned = others != 0 ? self->turned[others] : MC_WHITE << 4;

      self->straight[others | bit] = (straight | out.straight) & (out.straight << 4 | MC_WHITE);
      self->turned[others | bit] = (turned | out.turned) & (out.turned << 4 | MC_WHITE);
      self->supply[others | bit] = self->supply[others] + MAX (count, 0);
    }
}

static McSiteState
first_state (const McLayout *self, const McGraphSite *site)
{
  const McCell cell = site->cell;
  /* A target swallows nothing that goes the other way, and the graph ends the ray that it does. */
  const McOutgoing out = mc_optics (cell, mc_direction_opposite (cell.variant), MC_WHITE);
  /* No win has forbidden light, so it need not go on. */
  const McLightColor straight =
      out.straight & ~site->forbidden[mc_direction_opposite (cell.variant)];
  const gboolean is_floor = cell.piece == MC_PIECE_FLOOR;

  return (McSiteState){ { MC_SURELY (straight), MC_SURELY (out.turned),
                          is_floor ? self->stocked : 0, !is_floor, cell.variant & 1 } };
}

void
mc_layout_init (McLayout *self, const McRayGraph *graph)
{
  const gsize n_sites = graph->n_sites, n_needs = graph->needs->len;

  *self = (McLayout){ graph,
                      g_new (McSiteState, n_sites),
                      g_new0 (McRayUse, n_sites * MC_N_DIRECTIONS),
                      g_new0 (McColorRoute, n_needs),
                      g_new (int, n_sites),
                      .changes = g_new (McChange, n_sites * CHANGES_PER_SITE + 2 * n_needs) };
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    tabulate_kind (self, kind);
  for (gsize site = 0; site < n_sites; site++)
    self->sites[site] = first_state (self, &graph->sites[site]);
  for (gsize need = MC_DOOR_NUMBERS; need < n_needs; need++)
    self->routes[need].stage = MC_ROUTE_WANTED;
}

void
mc_layout_clear (McLayout *self)
{
  g_free (self->sites);
  g_free (self->uses);
  g_free (self->routes);
  g_free (self->pieces);
  g_free (self->changes);
}

static void
set_site (McLayout *self, int site, McSiteState state)
{
  if (state.is_taken)
    {
      state.straight = self->straight[state.kinds];
      state.turned = self->turned[state.kinds];
    }
  mc_layout_change (self, &self->sites[site].word, state.word);
}

void
mc_layout_place (McLayout *self, int site, McSlant slant)
{
  self->pieces[self->n_pieces++] = site;
  set_site (self, site,
            (McSiteState){ { .kinds = self->sites[site].kinds, .is_taken = TRUE, slant } });
}

gboolean
mc_layout_restrict (McLayout *self, int site, McKinds kinds)
{
  McSiteState state = self->sites[site];

  if ((state.kinds & ~kinds) == 0)
    return TRUE;
  state.kinds &= kinds;
  set_site (self, site, state);
  return state.kinds != 0 || !state.is_taken;
}

/* Hall's condition: no set of kinds may have more pieces confined to it than it has stock. */
gboolean
mc_layout_share_stock (McLayout *self)
{
  self->spare = self->stocked;
  for (McKinds set = self->stocked; set != 0; set = (set - 1) & self->stocked)
    {
      int left = self->supply[set];

      if (left > self->n_pieces)
        continue;
      for (int i = 0; i < self->n_pieces; i++)
        left -= (self->sites[self->pieces[i]].kinds & ~set) == 0;
      if (left < 0)
        return FALSE;
      if (left > 0)
        continue;
      self->spare &= ~set;
      for (int i = 0; i < self->n_pieces; i++)
        if ((self->sites[self->pieces[i]].kinds & ~set) != 0)
          mc_layout_restrict (self, self->pieces[i], ~set);
    }
  return TRUE;
}
