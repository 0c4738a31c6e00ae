#include "mc-placements.h"

GBytes *
mc_placements_new (void)
{
  return g_bytes_new (NULL, 0);
}

const McPlacement *
mc_placements_get (GBytes *self, int *count)
{
  *count = (int) (g_bytes_get_size (self) / sizeof (McPlacement));
  return g_bytes_get_data (self, NULL);
}

/* Returns: the index of the first of @all that does not come before @at. */
static int
find_slot (const McPlacement *all, int count, McPoint at)
{
  int low = 0;

  while (low < count)
    {
      const int middle = (low + count) / 2;

      if (all[middle].at.y < at.y || (all[middle].at.y == at.y && all[middle].at.x < at.x))
        low = middle + 1;
      else
        count = middle;
    }
  return low;
}

const McCell *
mc_placements_find (GBytes *self, McPoint at)
{
  int count = 0;
  const McPlacement *all = mc_placements_get (self, &count);
  const int slot = find_slot (all, count, at);

  return slot < count && mc_point_equal (all[slot].at, at) ? &all[slot].cell : NULL;
}

void
mc_placements_set (GBytes **self, McPoint at, const McCell *cell)
{
  int count = 0;
  const McPlacement *all = mc_placements_get (*self, &count);
  const int slot = find_slot (all, count, at);
  g_autoptr (GArray) next = g_array_sized_new (FALSE, FALSE, sizeof *all, count + 1);

  g_array_append_vals (next, all, count);
  if (mc_placements_find (*self, at) != NULL)
    g_array_remove_index (next, slot);
  if (cell != NULL)
    g_array_insert_vals (
        next, slot, &(McPlacement){ at, { cell->piece, cell->variant, .color = cell->color } }, 1);
  g_bytes_unref (*self);
  *self = g_bytes_new (next->data, next->len * sizeof *all);
}
