#include "mc-flaw-bound.h"

#define UNBEGUN_PENALTY 4 /* in remedies */

/* Adds the last layer to @layers for each flaw that no earlier one brought in reach.
 * Returns: whether all are in reach now. */
static gboolean
measure_flaws (McFlawList *self, guint32 *layers)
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

      if (flaw->is_in_reach)
        continue;
      if (flood->layer < MC_LAYERS_TOLD_APART)
        *layers |= ((colors & (colors - 1)) != 0 ? MC_ANY_PRIMARY : colors) << 4 * flood->layer;
      for (guint reached = 1; reached <= MC_WHITE; reached++)
        if ((reached & colors) != 0 && (by_colors[reached] >> i & 1) != 0)
          flaw->is_in_reach = TRUE;
      has_all &= flaw->is_in_reach;
    }
  return has_all;
}

static inline guint64
places_of (const McFlawList *self, int site, guint32 layers)
{
  return (guint64) (self->flood.sites[site].layers & layers) << 32 | self->flood.sites[site].flaws;
}

static void
add_to_cover (McFlawList *self, const int *sites, int n_sites, guint32 layers)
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
all_places (const McFlawList *self, guint32 layers)
{
  return (guint64) layers << 32 | ((G_GUINT64_CONSTANT (1) << self->n_flaws) - 1);
}

static gboolean
can_cover (McFlawList *self, guint32 layers, int pieces_left)
{
  mc_cover_reset (&self->cover);
  add_to_cover (self, self->remedies, self->n_remedies, layers);
  add_to_cover (self, self->flood.reached, self->flood.n_reached, layers);
  return mc_cover_is_possible (&self->cover, all_places (self, layers), pieces_left);
}

static void
drop_and_count_remedies (McFlawList *self, guint32 layers, int pieces_left)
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
rank_flaw (const McFlawList *self, int index)
{
  const McFlaw *flaw = &self->flaws[index];
  const gboolean is_begun =
      flaw->need != MC_SPOILER && self->layout->routes[flaw->need].stage == MC_ROUTE_BEGUN;

  return flaw->n_remedies == 0 ? 0 : flaw->n_remedies + (is_begun ? 0 : UNBEGUN_PENALTY);
}

static void
choose_flaw (McFlawList *self)
{
  self->chosen = 0;
  for (int i = 1; i < self->n_flaws; i++)
    if (rank_flaw (self, i) < rank_flaw (self, self->chosen))
      self->chosen = i;
}

McFlawsResult
mc_flaw_bound_judge (McFlawList *self, int pieces_left)
{
  guint32 layers = 0;

  mc_flood_start (&self->flood);
  if (pieces_left == 0)
    return self->flood.spoiler.ray == MC_NO_RAY && mc_flood_lights_goals (&self->flood)
               ? MC_FLAWS_NONE
               : MC_FLAWS_TOO_MANY;
  if (!mc_flaw_list_list (self))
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
