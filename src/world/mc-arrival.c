#include "mc-arrival.h"

/* In cells. A glimpse lets the player plan a route from both its ends. */
#define GLIMPSE 2
#define LEAST_GLOW_AT_HOME 9
#define LANDMARK_SHOWN (MC_LANDMARK_RADIUS + 2)

static gboolean
is_within (McPoint at, McPoint middle, int radius)
{
  const McPoint way = mc_point_subtract (at, middle);

  return way.x * way.x + way.y * way.y <= radius * (radius + 1);
}

void
mc_reveal_round (const McGrid *grid, guint8 *seen, McPoint middle, int radius)
{
  for (McPoint at = { 0, middle.y - radius }; at.y <= middle.y + radius; at.y++)
    for (at.x = middle.x - radius; at.x <= middle.x + radius; at.x++)
      if (mc_grid_contains (grid, at) && is_within (at, middle, radius))
        seen[mc_grid_index (grid, at)] = TRUE;
}

static void
reveal_sights (guint8 seen[MC_WINDOW_CELLS], const McChunk *middle, McChunkId id)
{
  const gboolean is_all_shown = middle->is_open_hall || middle->room.kind != MC_ROOM_NONE;
  const McPoint landmark = mc_site_from (
      mc_chunk_corner (mc_window_chunk_id (id, 0)),
      mc_chunk_site (middle->landmark.corner, (McPoint){ MC_CHUNK_SIDE, MC_CHUNK_SIDE }));

  for (int i = 0; i < MC_WINDOW_CELLS; i++)
    {
      const McPoint at = { i % MC_WINDOW_SIDE, i / MC_WINDOW_SIDE };

      seen[i] |= (is_all_shown && mc_window_slot (at) == MC_WINDOW_MIDDLE)
                 || (middle->landmark.kind != MC_LANDMARK_NONE
                     && is_within (at, landmark, LANDMARK_SHOWN));
    }
}

void
mc_reveal_on_arrival (const McGrid *grid, guint8 seen[MC_WINDOW_CELLS], const McChunk *middle,
                      McChunkId id, int glow)
{
  mc_reveal_round (grid, seen, grid->lamps[0],
                   MAX (glow, mc_chunk_id_equal (id, MC_HOME) ? LEAST_GLOW_AT_HOME : 0));
  for (int i = 0; i < grid->n_targets; i++)
    mc_reveal_round (grid, seen, grid->targets[i], GLIMPSE);
  reveal_sights (seen, middle, id);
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
mc_face_the_dark (McGrid *ground, const guint8 *seen)
{
  McDirection best = MC_UP;
  int best_rating = 0;

  for (McDirection direction = MC_UP; direction <= MC_LEFT; direction++)
    {
      mc_window_point_lamp (ground, direction);

      const int rating = rate_view (ground, seen);
      best = rating > best_rating ? direction : best;
      best_rating = MAX (rating, best_rating);
    }
  mc_window_point_lamp (ground, best);
}
