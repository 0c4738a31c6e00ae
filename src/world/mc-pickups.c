#include "mc-pickups.h"

#include "mc-world-event.h"

/* A crystal that was collected through a cell that was blasted in this attempt. Undoing the blast
 * gives its sparks back, and then the crystal must go back too. */
typedef struct
{
  McPoint crystal, blasted;
} Undoable;

void
mc_pickups_init (McPickups *self, McAttempt *attempt, const McChunk *chunks, McWorldTotals *totals)
{
  *self = (McPickups){ attempt, chunks, totals, g_array_new (FALSE, FALSE, sizeof (Undoable)) };
}

void
mc_pickups_clear (McPickups *self)
{
  g_array_unref (self->undoable);
}

static McCell
cell_at (const McPickups *self, McPoint at)
{
  return mc_grid_get (mc_attempt_get_grid (self->attempt), at);
}

static McCell
ground_at (const McPickups *self, McPoint at)
{
  return mc_grid_get (mc_attempt_get_ground (self->attempt), at);
}

static void
set_collected (McPickups *self, McPoint crystal, gboolean collected)
{
  self->totals->crystals += collected ? 1 : -1;
  mc_attempt_alter_ground (self->attempt, crystal,
                           MC_CELL (collected ? MC_PIECE_FLOOR : MC_PIECE_CRYSTAL, 0));
}

static void
follow_undo (McPickups *self)
{
  for (guint i = 0; i < self->undoable->len; i++)
    {
      const Undoable pickup = g_array_index (self->undoable, Undoable, i);
      const gboolean is_open = mc_blast_cost (cell_at (self, pickup.blasted)) == 0;

      if (is_open == (ground_at (self, pickup.crystal).piece == MC_PIECE_CRYSTAL))
        set_collected (self, pickup.crystal, is_open);
    }
}

static gboolean
collect_one (McPickups *self, GArray *events)
{
  Undoable pickup = { .blasted = MC_NOWHERE };

  for (McBeamCursor cursor = { mc_attempt_get_beam (self->attempt) }; mc_beam_next (&cursor);)
    {
      const McPoint at = pickup.crystal = cursor.ray.at;

      if (mc_blast_cost (ground_at (self, at)) > 0)
        pickup.blasted = at;
      if (cell_at (self, at).piece != MC_PIECE_CRYSTAL
          || self->chunks[mc_window_slot (at)].is_open_hall)
        continue;

      const gboolean widens_glow = mc_world_totals_crystals_to_next_glow (self->totals) == 1;
      const McWorldEvent event = { widens_glow ? MC_WORLD_EVENT_GLOW : MC_WORLD_EVENT_CRYSTAL, at };
      g_array_append_val (events, event);
      g_array_append_vals (self->undoable, &pickup, mc_point_is_somewhere (pickup.blasted));
      set_collected (self, at, TRUE);
      return TRUE;
    }
  return FALSE;
}

void
mc_pickups_collect (McPickups *self, GArray *events)
{
  follow_undo (self);
  while (collect_one (self, events))
    continue;
}

int
mc_pickups_count_lit (const McPickups *self, int slot)
{
  const McGrid *grid = mc_attempt_get_grid (self->attempt);
  const McBeam *beam = mc_attempt_get_beam (self->attempt);
  int n_lit = 0;

  for (const int *index = beam->touched; index < beam->touched + beam->n_touched; index++)
    n_lit += grid->cells[*index].piece == MC_PIECE_CRYSTAL
             && mc_window_slot (mc_grid_point (grid, *index)) == slot;
  return n_lit;
}

gboolean
mc_pickups_collect_hall (McPickups *self, int slot)
{
  if (!self->chunks[slot].is_open_hall || mc_pickups_count_lit (self, slot) < MC_HALL_CRYSTALS)
    return FALSE;
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    if (self->chunks[slot].cells[i].piece == MC_PIECE_CRYSTAL)
      set_collected (self, mc_window_point (slot, mc_chunk_point (i)), TRUE);
  return TRUE;
}
