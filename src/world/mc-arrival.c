#include "mc-arrival.h"

static gboolean
is_in_glow (McPoint at, McPoint lamp, int radius)
{
  const int dx = at.x - lamp.x, dy = at.y - lamp.y;

  return dx * dx + dy * dy <= radius * (radius + 1);
}

/* Counts the unseen cells that the beam reaches. Its length only breaks a tie. */
static int
rate_view (const McGrid *ground, const guint8 *seen)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;
  int n_unseen = 0;

  mc_beam_trace (&beam, ground);
  for (McBeamCursor cursor = { &beam }; mc_beam_next (&cursor);)
    n_unseen += !seen[mc_grid_index (ground, cursor.ray.at)];
  return n_unseen * mc_grid_n_cells (ground) + beam.n_steps;
}

void
mc_arrive (McGrid *ground, guint8 *seen, int glow, gboolean in_hall)
{
  McDirection best = MC_UP;
  int best_rating = 0;

  for (int i = 0; i < mc_grid_n_cells (ground); i++)
    seen[i] |= is_in_glow (mc_grid_point (ground, i), ground->lamps[0], glow)
               || (in_hall && mc_window_slot (mc_grid_point (ground, i)) == MC_WINDOW_MIDDLE);
  for (McDirection direction = MC_UP; direction <= MC_LEFT; direction++)
    {
      mc_window_point_lamp (ground, direction);

      const int rating = rate_view (ground, seen);
      best = rating > best_rating ? direction : best;
      best_rating = MAX (rating, best_rating);
    }
  mc_window_point_lamp (ground, best);
}
