#include "mc-pickups.h"

#include "mc-light-way.h"
#include "mc-world-event.h"

/* A crystal that was collected through cells that were blasted in this attempt. Undoing any of
 * those blasts gives its sparks back, and then the crystal must go back too. */
typedef struct
{
  McPoint crystal;
  GArray *blasts;
} Undoable;

static void
clear_undoable (gpointer data)
{
  g_array_unref (((Undoable *) data)->blasts);
}

void
mc_pickups_init (McPickups *self, McAttempt *attempt, const McChunk *chunks, McWorldTotals *totals)
{
  *self = (McPickups){ attempt, chunks, totals, g_array_new (FALSE, FALSE, sizeof (Undoable)) };
  g_array_set_clear_func (self->undoable, clear_undoable);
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

static void
set_collected (McPickups *self, McPoint crystal, gboolean collected)
{
  self->totals->crystals += collected ? 1 : -1;
  mc_attempt_alter_ground (self->attempt, crystal,
                           MC_CELL (collected ? MC_PIECE_FLOOR : MC_PIECE_CRYSTAL, 0));
}

static gboolean
is_undone (const McPickups *self, const Undoable *pickup)
{
  for (guint i = 0; i < pickup->blasts->len; i++)
    if (mc_blast_cost (cell_at (self, g_array_index (pickup->blasts, McPoint, i))) > 0)
      return TRUE;
  return FALSE;
}

/* Redo needs no such care: its light finds the crystal again. */
static void
follow_undo (McPickups *self)
{
  for (guint i = self->undoable->len; i-- > 0;)
    if (is_undone (self, &g_array_index (self->undoable, Undoable, i)))
      {
        set_collected (self, g_array_index (self->undoable, Undoable, i).crystal, FALSE);
        g_array_remove_index (self->undoable, i);
      }
}

static gboolean
collect_one (McPickups *self, GArray *events)
{
  for (McBeamCursor cursor = { mc_attempt_get_beam (self->attempt) }; mc_beam_next (&cursor);)
    {
      const McPoint at = cursor.ray.at;

      if (cell_at (self, at).piece != MC_PIECE_CRYSTAL
          || self->chunks[mc_window_slot (at)].is_open_hall)
        continue;

      const gboolean widens_glow = mc_world_totals_crystals_to_next_glow (self->totals) == 1;
      const McWorldEvent event = { widens_glow ? MC_WORLD_EVENT_GLOW : MC_WORLD_EVENT_CRYSTAL, at };
      const Undoable pickup = { at, mc_light_way_list_blasts (self->attempt, &cursor) };
      g_array_append_val (events, event);
      g_array_append_val (self->undoable, pickup);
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
