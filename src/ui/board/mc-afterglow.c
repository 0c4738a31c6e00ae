#include "mc-afterglow.h"

void
mc_afterglow_set (McAfterglow *self, McSeenArea *spots)
{
  g_free (self->spots);
  *self = (McAfterglow){ spots };
}

void
mc_afterglow_fade (McAfterglow *self, int fall)
{
  self->fall += fall;
  if (self->fall >= MC_SHINE_FULL - MC_SHINE_MEMORY)
    mc_afterglow_set (self, NULL);
}

void
mc_afterglow_add (const McAfterglow *self, const McGrid *grid, McSeenArea *area)
{
  McSeenCell *spot = area->spots;

  for (McPoint at = { 0, area->y }; self->spots != NULL && at.y < area->y + area->height; at.y++)
    for (at.x = area->x; at.x < area->x + area->width; at.x++, spot++)
      if (spot->shine != MC_SHINE_DARK && !mc_grid_contains (grid, at)
          && mc_seen_area_contains (self->spots, at))
        {
          const McSeenCell *before = mc_seen_area_at (self->spots, at);

          if (before->shine - self->fall <= spot->shine)
            continue;
          spot->shine = before->shine - self->fall;
          spot->hue = before->hue;
        }
}
