#include "mc-light-way.h"

static gboolean
passes (const McBeamCursor *end, McPoint at)
{
  const McSegment *segments = end->beam->segments;

  for (int i = end->segment; i != MC_NO_SEGMENT; i = segments[i].parent)
    for (int step = i == end->segment ? end->step : segments[i].length; step > 0; step--)
      if (mc_point_equal (mc_segment_cell (&segments[i], step), at))
        return TRUE;
  return FALSE;
}

int
mc_light_way_count_pieces (McAttempt *attempt, const McBeamCursor *end)
{
  int n_changes = 0, n_pieces = 0;
  const McPlacement *changes = mc_attempt_get_changes (attempt, &n_changes);

  for (int i = 0; i < n_changes; i++)
    n_pieces +=
        mc_cell_has_trait (changes[i].cell, MC_TRAIT_PLAYERS) && passes (end, changes[i].at);
  return n_pieces;
}

GArray *
mc_light_way_list_blasts (McAttempt *attempt, const McBeamCursor *end)
{
  GArray *blasts = g_array_new (FALSE, FALSE, sizeof (McPoint));
  int n_changes = 0;
  const McPlacement *changes = mc_attempt_get_changes (attempt, &n_changes);

  for (int i = 0; i < n_changes; i++)
    if (mc_blast_cost (mc_grid_get (mc_attempt_get_ground (attempt), changes[i].at)) > 0
        && passes (end, changes[i].at))
      g_array_append_val (blasts, changes[i].at);
  return blasts;
}
