#include "mc-beacon-visit.h"

#include "mc-arrival.h"
#include "mc-placements-text.h"

/* A crystal that was collected during this visit, behind a growth that a spark cleared. Undoing the
 * spark brings the growth back, and then the crystal must go back too. */
typedef struct
{
  McPoint crystal, growth;
} UndoableCrystal;

struct _McBeaconVisit
{
  McChunkCache *cache;
  McWorldState *state;
  McAttempt *attempt;

  /* As they were when the visit began. */
  McChunk chunks[MC_WINDOW_CHUNKS];
  McDelta deltas[MC_WINDOW_CHUNKS];

  GArray *undoable;
  McGrid *stripped; /* the grid that the pars were computed for */
  int pars[MC_WINDOW_CHUNKS];
};

static McPiece
piece_at (const McBeaconVisit *self, McPoint at)
{
  return mc_grid_get (mc_attempt_get_grid (self->attempt), at).piece;
}

static McPiece
ground_at (const McBeaconVisit *self, McPoint at)
{
  return mc_grid_get (mc_attempt_get_ground (self->attempt), at).piece;
}

static void
update_pars (McBeaconVisit *self)
{
  g_autoptr (McGrid) stripped = mc_cave_solver_strip (mc_attempt_get_grid (self->attempt));
  const int pouch = mc_attempt_get_rules (self->attempt).stock.mirrors;

  if (self->stripped != NULL
      && memcmp (stripped->cells, self->stripped->cells,
                 mc_grid_n_cells (stripped) * sizeof (McCell))
             == 0)
    return;
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    {
      const McPoint beacon = mc_window_point (slot, self->chunks[slot].beacon);

      self->pars[slot] = piece_at (self, beacon) == MC_PIECE_TARGET
                             ? mc_cave_solver_par (stripped, beacon, pouch)
                             : MC_NO_PAR;
    }
  g_clear_pointer (&self->stripped, mc_grid_free);
  self->stripped = g_steal_pointer (&stripped);
}

/* Compares the mirrors with the par that was shown before this move. */
static gboolean
light_beacon (McBeaconVisit *self, GArray *events)
{
  const McBeam *beam = mc_attempt_get_beam (self->attempt);

  if (mc_beam_last (beam)->end != MC_BEAM_TARGET)
    return FALSE;

  const McRay beacon = { mc_beam_last (beam)->to, mc_beam_last (beam)->direction };
  const int n_mirrors = mc_attempt_get_outcome (self->attempt).n_pieces;
  const int slot = mc_window_slot (beacon.at), par = self->pars[slot];
  const gboolean at_par = par == MC_NO_PAR || n_mirrors <= par;
  const McWorldEvent event = { at_par ? MC_WORLD_EVENT_BEACON_AT_PAR : MC_WORLD_EVENT_BEACON,
                               beacon.at, n_mirrors, par };

  g_array_append_val (events, event);
  mc_world_totals_add_beacon (&self->state->totals, self->deltas[slot].id);
  mc_attempt_alter_ground (self->attempt, beacon.at,
                           MC_CELL (MC_PIECE_LIT_BEACON, beacon.direction), at_par);
  return TRUE;
}

static void
set_collected (McBeaconVisit *self, McPoint crystal, gboolean collected, int sparks)
{
  self->state->totals.crystals += collected ? 1 : -1;
  mc_attempt_alter_ground (self->attempt, crystal,
                           MC_CELL (collected ? MC_PIECE_FLOOR : MC_PIECE_CRYSTAL, 0), sparks);
}

static void
update_undoable_crystals (McBeaconVisit *self)
{
  for (guint i = 0; i < self->undoable->len; i++)
    {
      const UndoableCrystal pickup = g_array_index (self->undoable, UndoableCrystal, i);
      const gboolean is_open = piece_at (self, pickup.growth) != MC_PIECE_GROWTH;

      if (is_open == (ground_at (self, pickup.crystal) == MC_PIECE_CRYSTAL))
        set_collected (self, pickup.crystal, is_open, 0);
    }
}

static gboolean
collect_pocket_crystal (McBeaconVisit *self, GArray *events)
{
  const McBeam *beam = mc_attempt_get_beam (self->attempt);
  UndoableCrystal pickup = { .growth = MC_NOWHERE };

  for (McBeamCursor cursor = { beam }; mc_beam_next (&cursor);)
    {
      const McPoint at = pickup.crystal = cursor.ray.at;

      if (ground_at (self, at) == MC_PIECE_GROWTH)
        pickup.growth = at;
      if (piece_at (self, at) != MC_PIECE_CRYSTAL || self->chunks[mc_window_slot (at)].is_hall)
        continue;

      const gboolean widens_glow =
          mc_world_totals_crystals_to_next_glow (&self->state->totals) == 1;
      const McWorldEvent event = { widens_glow ? MC_WORLD_EVENT_GLOW : MC_WORLD_EVENT_CRYSTAL, at };
      g_array_append_val (events, event);
      g_array_append_vals (self->undoable, &pickup, mc_point_is_somewhere (pickup.growth));
      set_collected (self, at, TRUE, 0);
      return TRUE;
    }
  return FALSE;
}

int
mc_beacon_visit_find_lit_crystals (const McBeaconVisit *self, int slot,
                                   McPoint lit[MC_HALL_CRYSTALS])
{
  const McGrid *grid = mc_attempt_get_grid (self->attempt);
  const guint16 *entered = mc_attempt_get_beam (self->attempt)->entered;
  int n_lit = 0;

  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    {
      const McPoint at = mc_window_point (slot, mc_chunk_point (i));
      if (piece_at (self, at) != MC_PIECE_CRYSTAL || entered[mc_grid_index (grid, at)] == 0)
        continue;

      if (lit != NULL)
        lit[n_lit] = at;
      n_lit++;
    }
  return n_lit;
}

static void
solve_hall (McBeaconVisit *self, int slot, GArray *events)
{
  const McWorldEvent event = { MC_WORLD_EVENT_HALL,
                               mc_window_point (slot, self->chunks[slot].beacon) };
  McPoint lit[MC_HALL_CRYSTALS];
  const int n_lit = mc_beacon_visit_find_lit_crystals (self, slot, lit);

  if (n_lit < MC_HALL_CRYSTALS)
    return;

  self->state->totals.halls++;
  g_array_append_val (events, event);
  for (int i = 0; i < n_lit; i++)
    set_collected (self, lit[i], TRUE, i == 0 ? MC_SPARKS_PER_HALL : 0);
}

static void
record_chunk (McBeaconVisit *self, int slot)
{
  const McGrid *grid = mc_attempt_get_grid (self->attempt);
  const guint8 *light = mc_attempt_get_light (self->attempt);
  McDelta delta = self->deltas[slot];

  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    {
      const McPoint within = mc_chunk_point (i);
      const int index = mc_grid_index (grid, mc_window_point (slot, within));
      const McPiece found = self->chunks[slot].cells[i].piece;

      if (light[index] != MC_LIGHT_DARK)
        mc_cell_set_add (&delta.seen, within);
      if (grid->cells[index].piece == found)
        continue;
      if (found == MC_PIECE_GROWTH)
        mc_cell_set_add (&delta.cleared, within);
      if (found == MC_PIECE_CRYSTAL && ground_at (self, mc_window_point (slot, within)) != found)
        mc_cell_set_add (&delta.collected, within);
      delta.lit = delta.lit || found == MC_PIECE_TARGET;
    }
  mc_chunk_cache_record (self->cache, &delta);
}

void
mc_beacon_visit_update_state (McBeaconVisit *self)
{
  const McGrid *grid = mc_attempt_get_grid (self->attempt);
  McWorldState *state = self->state;
  int n_changes = 0;
  const McPlacement *changes = mc_attempt_get_changes (self->attempt, &n_changes);

  state->totals.sparks = mc_attempt_get_sparks_left (self->attempt);
  state->lamp_direction = mc_grid_get (grid, grid->lamps[0]).variant;
  g_free (state->pencil_marks);
  state->pencil_marks = mc_pencil_marks_to_text (mc_attempt_get_pencil_marks (self->attempt));
  state->n_mirrors = 0;
  for (int i = 0; i < n_changes; i++)
    if (changes[i].cell.piece == MC_PIECE_MIRROR)
      state->mirrors[state->n_mirrors++] = changes[i];
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    record_chunk (self, slot);
}

void
mc_beacon_visit_settle (McBeaconVisit *self, GArray *events)
{
  update_undoable_crystals (self);
  while (collect_pocket_crystal (self, events) || light_beacon (self, events))
    continue;
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    if (self->chunks[slot].is_hall)
      solve_hall (self, slot, events);
  update_pars (self);
  mc_beacon_visit_update_state (self);
}

static void
recall_seen (const McBeaconVisit *self, guint8 *seen)
{
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    for (int i = 0; i < MC_CHUNK_CELLS; i++)
      {
        const McPoint at = mc_window_point (slot, mc_chunk_point (i));

        seen[at.y * MC_WINDOW_SIDE + at.x] =
            mc_cell_set_has (&self->deltas[slot].seen, mc_chunk_point (i));
      }
}

/* An unsolved hall allows only the first pouch, since extra mirrors would make it trivial. */
static int
count_mirrors (const McBeaconVisit *self)
{
  const gboolean in_unsolved_hall =
      self->chunks[MC_WINDOW_MIDDLE].is_hall
      && mc_cell_set_count (&self->deltas[MC_WINDOW_MIDDLE].collected) == 0;

  return in_unsolved_hall ? MC_FIRST_POUCH : mc_world_totals_pouch (&self->state->totals);
}

static void
begin_attempt (McBeaconVisit *self, gboolean arrives)
{
  const McWorldState *state = self->state;
  const McRules rules = { .stock = MC_MIRRORS (count_mirrors (self)),
                          .endless = TRUE,
                          .sparks = state->totals.sparks };
  g_autoptr (McGrid) ground = mc_window_grid_new (self->chunks, state->lamp_direction);
  guint8 seen[MC_WINDOW_SIDE * MC_WINDOW_SIDE];
  McResume stored = { state->mirrors, arrives ? 0 : state->n_mirrors, seen };
  g_autoptr (GBytes) marks = mc_pencil_marks_from_text (arrives ? NULL : state->pencil_marks);

  recall_seen (self, seen);
  if (arrives)
    mc_arrive (ground, seen, mc_world_totals_glow (&state->totals),
               self->chunks[MC_WINDOW_MIDDLE].is_hall);
  self->attempt = mc_attempt_new (ground, rules);
  mc_attempt_set_pencil_marks (self->attempt, marks);
  if (mc_attempt_resume (self->attempt, &stored))
    return;
  /* A mirror stands on growth whose clearing was lost with a damaged region. */
  stored.n_changes = 0;
  mc_attempt_resume (self->attempt, &stored);
}

McBeaconVisit *
mc_beacon_visit_new (McChunkCache *cache, McWorldState *state, gboolean arrives)
{
  McBeaconVisit *self = g_new0 (McBeaconVisit, 1);

  self->cache = cache;
  self->state = state;
  self->undoable = g_array_new (FALSE, FALSE, sizeof (UndoableCrystal));
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    {
      const McLoadedChunk *loaded =
          mc_chunk_cache_load (cache, mc_window_chunk_id (state->lamp, slot));

      self->chunks[slot] = loaded->chunk;
      self->deltas[slot] = loaded->delta;
    }
  begin_attempt (self, arrives);
  update_pars (self);
  return self;
}

void
mc_beacon_visit_free (McBeaconVisit *self)
{
  g_object_unref (self->attempt);
  g_array_unref (self->undoable);
  mc_grid_free (self->stripped);
  g_free (self);
}

McAttempt *
mc_beacon_visit_get_attempt (const McBeaconVisit *self)
{
  return self->attempt;
}

const McChunk *
mc_beacon_visit_get_chunk (const McBeaconVisit *self, int slot)
{
  return &self->chunks[slot];
}

int
mc_beacon_visit_get_par (const McBeaconVisit *self, int slot)
{
  return self->pars[slot];
}
