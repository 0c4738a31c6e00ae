#include "mc-beacon-visit.h"

#include "mc-arrival.h"
#include "mc-light-way.h"
#include "mc-pickups.h"

struct _McBeaconVisit
{
  McChunkCache *cache;
  McWorldState *state;
  McAttempt *attempt;
  McPickups pickups;
  int sparks;           /* owned, with those that undo would give back */
  gboolean is_resuming; /* until the first settling of a visit that was stored */

  /* The cells are as they were when the visit began, and so are the deltas' sets of them. */
  McChunk chunks[MC_WINDOW_CHUNKS];
  McDelta deltas[MC_WINDOW_CHUNKS];

  McGrid *stripped; /* the grid that the pars were computed for */
  int pouch;        /* likewise */
  int pars[MC_WINDOW_CHUNKS];
};

static McPoint
beacon_of (const McBeaconVisit *self, int slot)
{
  return mc_window_point (slot, self->chunks[slot].beacon);
}

static gboolean
has_met_par (const McBeaconVisit *self, int slot)
{
  return self->deltas[slot].at_par || mc_chunk_id_equal (self->deltas[slot].id, MC_HOME);
}

static void
update_pars (McBeaconVisit *self)
{
  g_autoptr (McGrid) stripped = mc_cave_solver_strip (mc_attempt_get_grid (self->attempt),
                                                      mc_attempt_get_ground (self->attempt));
  const int pouch = mc_attempt_get_rules (self->attempt).stock.mirrors;

  if (self->stripped != NULL && pouch == self->pouch
      && memcmp (stripped->cells, self->stripped->cells, sizeof (McCell[MC_WINDOW_CELLS])) == 0)
    return;
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    {
      const McGoal goal = mc_cave_solver_beacon_goal (stripped, beacon_of (self, slot));

      self->pars[slot] = slot == MC_WINDOW_MIDDLE || has_met_par (self, slot)
                             ? MC_NO_PAR
                             : mc_cave_solver_open (stripped, goal, pouch).mirrors;
    }
  g_clear_pointer (&self->stripped, mc_grid_free);
  self->stripped = g_steal_pointer (&stripped);
  self->pouch = pouch;
}

/* A beacon stays lit through undo, so the blasts that it took must stay paid. */
static void
keep_blasts (McBeaconVisit *self, const McBeamCursor *cursor)
{
  g_autoptr (GArray) blasts = mc_light_way_list_blasts (self->attempt, cursor);

  for (guint i = 0; i < blasts->len; i++)
    {
      const McPoint at = g_array_index (blasts, McPoint, i);

      self->sparks -= mc_blast_cost (mc_grid_get (mc_attempt_get_ground (self->attempt), at));
      mc_attempt_alter_ground (self->attempt, at, MC_CELL (MC_PIECE_FLOOR, 0));
    }
}

static void
light_beacon (McBeaconVisit *self, const McBeamCursor *cursor)
{
  const McPoint at = cursor->ray.at;
  McDelta *delta = &self->deltas[mc_window_slot (at)];

  delta->lit = TRUE;
  delta->route = mc_kept_route_from_beam (cursor->beam, cursor->segment, at,
                                          mc_point_subtract (at, mc_window_within (at)));
  mc_world_totals_add_beacon (&self->state->totals, delta->id);
  mc_attempt_alter_ground (self->attempt, at, MC_CELL (MC_PIECE_LIT_BEACON, cursor->ray.direction));
  mc_beacon_visit_reveal_round (self, at, mc_world_totals_glow (&self->state->totals));
}

/* Compares the pieces with the par that was shown before this move.
 * Returns: whether the beacon was unlit, so that the beam now goes on. */
static gboolean
reach_beacon (McBeaconVisit *self, const McBeamCursor *cursor, GArray *events)
{
  const McPoint at = cursor->ray.at;
  const int slot = mc_window_slot (at), par = self->pars[slot];
  const int n_pieces = mc_light_way_count_pieces (self->attempt, cursor);
  McDelta *delta = &self->deltas[slot];
  const gboolean is_new = !delta->lit;
  const gboolean at_par = par == MC_NO_PAR ? is_new : n_pieces <= par;
  const McWorldEventKind first_time = at_par ? MC_WORLD_EVENT_BEACON_AT_PAR : MC_WORLD_EVENT_BEACON;
  const McWorldEvent event = { is_new ? first_time : MC_WORLD_EVENT_PAR_LATER, at, n_pieces, par };

  if (!is_new && !at_par)
    return FALSE;
  g_array_append_val (events, event);
  /* The first format paid for the beam that was left standing, but kept no note of it. */
  self->sparks += at_par && (is_new || !self->is_resuming);
  self->pars[slot] = at_par ? MC_NO_PAR : par;
  delta->at_par |= at_par;
  keep_blasts (self, cursor);
  if (is_new)
    light_beacon (self, cursor);
  return is_new;
}

/* Returns: whether one was lit. */
static gboolean
reach_beacons (McBeaconVisit *self, GArray *events)
{
  for (McBeamCursor cursor = { mc_attempt_get_beam (self->attempt) }; mc_beam_next (&cursor);)
    {
      const McCell cell = mc_grid_get (mc_attempt_get_grid (self->attempt), cursor.ray.at);

      if ((cell.piece == MC_PIECE_TARGET || cell.piece == MC_PIECE_LIT_BEACON)
          && cell.variant == cursor.ray.direction && reach_beacon (self, &cursor, events))
        return TRUE;
    }
  return FALSE;
}

static void
solve_hall (McBeaconVisit *self, int slot, GArray *events)
{
  const McWorldTotals before = self->state->totals;

  if (!mc_pickups_collect_hall (&self->pickups, slot))
    return;
  mc_world_totals_add_hall (&self->state->totals, self->state->cave, self->deltas[slot].id);

  McWorldEvent event = { MC_WORLD_EVENT_OPEN_HALL, beacon_of (self, slot),
                         .sparks = mc_prize_of (MC_ROOM_HALL).sparks };
  mc_world_event_compare_totals (&event, &before, &self->state->totals);
  self->sparks += event.sparks;
  g_array_append_val (events, event);
}

static void
record_chunk (McBeaconVisit *self, int slot)
{
  const McGrid *grid = mc_attempt_get_grid (self->attempt);
  const McGrid *ground = mc_attempt_get_ground (self->attempt);
  const guint8 *light = mc_attempt_get_light (self->attempt);
  McDelta delta = self->deltas[slot];

  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    {
      const McPoint within = mc_chunk_point (i);
      const int index = mc_grid_index (grid, mc_window_point (slot, within));
      const McCell found = self->chunks[slot].cells[i];

      if (light[index] != MC_LIGHT_DARK)
        mc_cell_set_add (&delta.seen, within);
      if (grid->cells[index].piece != found.piece && mc_blast_cost (found) > 0)
        mc_cell_set_add (&delta.cleared, within);
      if (found.piece == MC_PIECE_CRYSTAL && ground->cells[index].piece != found.piece)
        mc_cell_set_add (&delta.collected, within);
    }
  mc_chunk_cache_record (self->cache, &delta);
}

void
mc_beacon_visit_update_state (McBeaconVisit *self)
{
  const McGrid *grid = mc_attempt_get_grid (self->attempt);

  self->state->totals.sparks = mc_attempt_get_sparks_left (self->attempt);
  self->state->lamp_direction = mc_grid_get (grid, grid->lamps[0]).variant;
  mc_work_capture (&self->state->work, self->attempt);
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    record_chunk (self, slot);
}

gboolean
mc_beacon_visit_is_unsolved_hall (const McBeaconVisit *self, int slot)
{
  const McChunk *chunk = &self->chunks[slot];
  const McPoint crystal = mc_window_point (slot, chunk->hall_finish.at);

  return chunk->is_open_hall
         && mc_grid_get (mc_attempt_get_ground (self->attempt), crystal).piece == MC_PIECE_CRYSTAL;
}

/* An unsolved hall allows only the first pouch, since more would make it trivial. */
static void
update_rules (McBeaconVisit *self)
{
  const McWorldTotals *totals = &self->state->totals;
  const McRules present = mc_attempt_get_rules (self->attempt);
  McRules rules = { MC_MIRRORS (MC_FIRST_POUCH), .endless = TRUE, .sparks = self->sparks };

  if (!mc_beacon_visit_is_unsolved_hall (self, MC_WINDOW_MIDDLE))
    {
      rules.stock.mirrors = mc_world_totals_pouch (totals) + self->state->n_borrowed;
      rules.stock.counts[MC_STOCK_SPLITTER] =
          mc_world_totals_has_tool (totals, MC_CAVE_TOOL_SPLITTER);
      rules.stock.counts[MC_STOCK_RED_PRISM] =
          mc_world_totals_has_tool (totals, MC_CAVE_TOOL_PRISM);
      rules.has_tongs = mc_world_totals_has_tool (totals, MC_CAVE_TOOL_TONGS);
    }
  if (rules.sparks != present.sparks || rules.has_tongs != present.has_tongs
      || memcmp (rules.stock.counts, present.stock.counts, sizeof rules.stock.counts) != 0)
    mc_attempt_alter_rules (self->attempt, rules);
}

void
mc_beacon_visit_settle (McBeaconVisit *self, GArray *events)
{
  do
    mc_pickups_collect (&self->pickups, events);
  while (reach_beacons (self, events));
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    solve_hall (self, slot, events);
  self->is_resuming = FALSE;
  update_rules (self);
  update_pars (self);
  mc_beacon_visit_update_state (self);
}

void
mc_beacon_visit_add_sparks (McBeaconVisit *self, int sparks)
{
  self->sparks += sparks;
}

void
mc_beacon_visit_set_room_progress (McBeaconVisit *self, McRoomProgress progress)
{
  self->deltas[MC_WINDOW_MIDDLE].room = MAX (self->deltas[MC_WINDOW_MIDDLE].room, progress);
}

void
mc_beacon_visit_reveal_round (McBeaconVisit *self, McPoint middle, int radius)
{
  guint8 seen[MC_WINDOW_CELLS] = { 0 };

  mc_reveal_round (mc_attempt_get_grid (self->attempt), seen, middle, radius);
  mc_attempt_reveal (self->attempt, seen);
}

static void
begin_attempt (McBeaconVisit *self, gboolean arrives)
{
  McWorldState *state = self->state;
  g_autoptr (McGrid) ground = mc_window_grid_new (self->chunks, state->lamp_direction);
  guint8 seen[MC_WINDOW_CELLS];

  mc_deltas_list_seen (self->deltas, seen);
  if (arrives)
    {
      mc_reveal_on_arrival (ground, seen, &self->chunks[MC_WINDOW_MIDDLE], state->lamp,
                            mc_world_totals_glow (&state->totals));
      mc_face_the_dark (ground, seen);
      mc_work_clear (&state->work);
      state->n_borrowed = 0;
    }
  self->attempt = mc_attempt_new (ground, (McRules){ .endless = TRUE });
  update_rules (self);
  mc_work_restore (&state->work, self->attempt, (McResume){ .seen = seen });
}

McBeaconVisit *
mc_beacon_visit_new (McChunkCache *cache, McWorldState *state, gboolean arrives)
{
  McBeaconVisit *self = g_new0 (McBeaconVisit, 1);

  self->cache = cache;
  self->state = state;
  self->sparks = state->totals.sparks;
  self->is_resuming = !arrives;
  mc_chunk_cache_load_window (cache, state->lamp, self->chunks, self->deltas);
  begin_attempt (self, arrives);
  mc_pickups_init (&self->pickups, self->attempt, self->chunks, &state->totals);
  update_pars (self);
  return self;
}

void
mc_beacon_visit_free (McBeaconVisit *self)
{
  mc_pickups_clear (&self->pickups);
  g_object_unref (self->attempt);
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

const McGrid *
mc_beacon_visit_get_stripped (const McBeaconVisit *self)
{
  return self->stripped;
}

int
mc_beacon_visit_get_par (const McBeaconVisit *self, int slot)
{
  return self->pars[slot];
}

int
mc_beacon_visit_count_lit_crystals (const McBeaconVisit *self, int slot)
{
  return mc_pickups_count_lit (&self->pickups, slot);
}
