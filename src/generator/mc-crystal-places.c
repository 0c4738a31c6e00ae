#include "mc-crystal-places.h"

#include "mc-crystal-order.h"
#include "mc-distances.h"

#define FAR_PLACES_TRIED 6

static void
add_anywhere (GArray *places, int cell, McRandom *random)
{
  g_array_insert_val (places, mc_random_below (random, (int) places->len + 1), cell);
}

GArray *
mc_crystal_places_on_detours (const McGrid *cave, int n_mirrors, McRandom *random)
{
  int direct = 0;
  g_autofree int *detours = mc_reach_count_detours (cave, &direct);
  GArray *places = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < mc_grid_n_cells (cave); i++)
    if (detours[i] > direct && detours[i] <= n_mirrors)
      add_anywhere (places, i, random);
  return places;
}

/* The mirrors of the best way straight across @cell. Light can go back the way it came, so the
 * second half is counted from the target. */
static int
count_across (const int *forth, const int *back, int cell)
{
  int least = MC_UNREACHABLE;

  for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
    least = MIN (least, forth[MC_N_DIRECTIONS * cell + way]
                            + back[MC_N_DIRECTIONS * cell + mc_direction_opposite (way)]);
  return least;
}

typedef struct
{
  McNearness nearness;
  int *back; /* the mirrors from the target */
  int n_mirrors;
} Ways;

/* Sets @dearer to the mirrors that bring light onto @cell from each side, but for the cheapest
 * sides. Returns: whether a way from the other sides leaves mirrors for a second crystal. */
static gboolean
find_dearer_sides (const Ways *self, int cell, int dearer[MC_N_DIRECTIONS])
{
  const int cheapest = mc_distances_from_any_side (self->nearness.mirrors, cell);
  gboolean fits = FALSE;

  for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
    {
      const int mirrors = self->nearness.mirrors[MC_N_DIRECTIONS * cell + way];

      dearer[way] = mirrors > cheapest ? mirrors : MC_UNREACHABLE;
      fits |= dearer[way] + self->back[MC_N_DIRECTIONS * cell + mc_direction_opposite (way)]
              < self->n_mirrors;
    }
  return fits && cheapest >= 2;
}

/* Returns: any cell that makes a pair with @far, or -1. */
static int
pick_near (const Ways *self, int far, McRandom *random)
{
  const McGrid *cave = self->nearness.cave;
  const McPoint at = mc_grid_point (cave, far);
  const int *forth = self->nearness.mirrors, *back = self->back, n_mirrors = self->n_mirrors;
  const gsize sides = (gsize) MC_N_DIRECTIONS * far;
  int dearer[MC_N_DIRECTIONS], near = -1;

  find_dearer_sides (self, far, dearer);
  g_autofree int *forth_by_far = mc_distances_of_beam (cave, MC_COUNT_MIRRORS, at, &forth[sides]);
  g_autofree int *forth_dearly = mc_distances_of_beam (cave, MC_COUNT_MIRRORS, at, dearer);
  g_autofree int *back_by_far = mc_distances_of_beam (cave, MC_COUNT_MIRRORS, at, &back[sides]);
  for (int i = 0, n_seen = 0; i < mc_grid_n_cells (cave); i++)
    if (cave->cells[i].piece == MC_PIECE_FLOOR && count_across (forth_dearly, back, i) == n_mirrors
        && count_across (forth_by_far, back, i) == n_mirrors
        && count_across (forth, back_by_far, i) > n_mirrors
        && count_across (forth, back, i) < n_mirrors
        && mc_nearness_is_nearer (&self->nearness, i, far)
        && mc_random_below (random, ++n_seen) == 0)
      near = i;
  return near;
}

GArray *
mc_crystal_places_against_greed (const McGrid *cave, int n_mirrors, McRandom *random)
{
  const McPoint lamp = cave->lamps[0], target = cave->targets[0];
  g_auto (McNearness) nearness = mc_nearness_measure (cave, lamp, mc_grid_get (cave, lamp).variant);
  g_autofree int *back = mc_distances_of_ray (
      cave, MC_COUNT_MIRRORS, target, mc_direction_opposite (mc_grid_get (cave, target).variant));
  const Ways ways = { nearness, back, n_mirrors };
  g_autoptr (GArray) far_places = g_array_new (FALSE, FALSE, sizeof (int));
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (McCrystalPair));
  int dearer[MC_N_DIRECTIONS];

  for (int i = 0; i < mc_grid_n_cells (cave); i++)
    if (cave->cells[i].piece == MC_PIECE_FLOOR && find_dearer_sides (&ways, i, dearer))
      add_anywhere (far_places, i, random);
  for (guint i = 0; i < MIN (far_places->len, FAR_PLACES_TRIED); i++)
    {
      const int far = g_array_index (far_places, int, i);
      const McCrystalPair pair = { pick_near (&ways, far, random), far };

      if (pair.near >= 0)
        g_array_append_val (pairs, pair);
    }
  return pairs;
}
