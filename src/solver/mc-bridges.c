#include "mc-bridges.h"

/* Tarjan's search for bridges, on the floor cells. A side of a cell is named by the run that leaves
 * through it. The lamp is joined to the target, so that a bridge between the two is none. */
typedef struct
{
  McTracks *tracks;
  int *visited_at; /* from 1 */
  int clock;
} Walk;

static int
far_side (const McTracks *tracks, int side)
{
  const int arriving = tracks->previous[mc_run_opposite (side)];

  if (side == tracks->winner)
    return mc_run_opposite (tracks->next[tracks->start]);
  if (arriving == tracks->start)
    return tracks->winner;
  return tracks->next[side] >= 0 ? mc_run_opposite (tracks->next[side]) : arriving;
}

static void
cut (McTracks *tracks, int run)
{
  if (tracks->next[run] < 0)
    return;
  tracks->previous[tracks->next[run]] = MC_RUN_LOST;
  tracks->next[run] = MC_RUN_LOST;
}

/* Returns: the earliest visit that can be got back to without going through @entrance. */
static int
visit (Walk *self, int entrance)
{
  const int floor = mc_run_floor (entrance), now = ++self->clock;
  int earliest = now;

  self->visited_at[floor] = now;
  for (int side = floor * MC_N_DIRECTIONS; mc_run_floor (side) == floor; side++)
    {
      const int far = far_side (self->tracks, side);
      if (side == entrance || far < 0)
        continue;

      const int known = self->visited_at[mc_run_floor (far)];
      const int back_to = known > 0 ? known : visit (self, far);
      earliest = MIN (earliest, back_to);
      if (known == 0 && back_to > now)
        {
          cut (self->tracks, side);
          cut (self->tracks, far);
        }
    }
  return earliest;
}

void
mc_bridges_cut (McTracks *tracks)
{
  g_autofree int *visited_at = g_new0 (int, tracks->n_floors + 1);
  Walk walk = { tracks, visited_at };

  if (tracks->winner >= 0 && tracks->winner != tracks->start && tracks->next[tracks->start] >= 0)
    visit (&walk, mc_run_opposite (tracks->next[tracks->start]));
}
