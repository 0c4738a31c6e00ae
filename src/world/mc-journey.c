#include "mc-journey.h"

#include "mc-room-supply.h"
#include "mc-room-visit.h"
#include "mc-world-upgrade.h"

struct _McJourney
{
  GObject parent_instance;

  McWorldStore *store;
  McWorldState *state; /* the store's */
  McChunkCache *cache;
  McRoomMaker *maker;
  McBeaconVisit *visit;
  gulong change_handler;

  McRoom *room;            /* (nullable): of the lamp's chunk */
  McAttempt *room_attempt; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (McJourney, mc_journey, G_TYPE_OBJECT)

enum
{
  CHANGED,
  TRAVELLED,
  SWITCHED,
  ACHIEVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static McDelta
delta_of (McJourney *self, McChunkId id)
{
  return mc_world_store_get_delta (self->store, id);
}

/* It goes by the room's own file, so a save that was cut short after that is made good. */
static void
pay_for_room (McJourney *self, GArray *events)
{
  const McCave cave = self->state->cave;
  const McRoomProgress before = delta_of (self, self->room->id).room;
  const McRoomProgress now = mc_room_visit_judge (self->room, cave);
  const gboolean is_won = self->room_attempt != NULL && mc_attempt_is_won (self->room_attempt);
  McWorldEvent event = mc_room_visit_pay (self->room, cave, before, &self->state->totals);

  mc_beacon_visit_set_room_progress (self->visit, now);
  mc_beacon_visit_add_sparks (self->visit, event.sparks);
  if (is_won)
    event.pieces = mc_attempt_get_outcome (self->room_attempt).n_pieces;
  g_array_append_vals (events, &event, is_won);
}

static void
settle (McJourney *self, guint signal, gboolean with_room)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (McWorldEvent));

  if (with_room && self->room != NULL)
    pay_for_room (self, events);
  g_signal_handler_block (mc_journey_get_attempt (self), self->change_handler);
  mc_beacon_visit_settle (self->visit, events);
  g_signal_handler_unblock (mc_journey_get_attempt (self), self->change_handler);
  mc_world_store_touch (self->store);

  g_signal_emit (self, signal, 0);
  for (guint i = 0; i < events->len; i++)
    g_signal_emit (self, signals[ACHIEVED], 0, &g_array_index (events, McWorldEvent, i));
}

static void
on_attempt_changed (McJourney *self)
{
  settle (self, signals[CHANGED], FALSE);
}

static void
remember (McJourney *self)
{
  mc_beacon_visit_update_state (self->visit);
  mc_world_store_touch (self->store);
}

static void
on_attempt_swept (McJourney *self, gboolean has_lit_more)
{
  if (has_lit_more)
    remember (self);
}

static void
remember_room (McJourney *self)
{
  mc_room_visit_record (self->room, self->state->cave, self->room_attempt);
  mc_world_store_put_room (self->store, self->room);
  mc_world_store_touch (self->store);
}

static void
on_room_changed (McJourney *self)
{
  remember_room (self);
  settle (self, signals[CHANGED], TRUE);
}

static void
begin_visit (McJourney *self, gboolean arrives)
{
  self->visit = mc_beacon_visit_new (self->cache, self->state, arrives);
  self->change_handler = g_signal_connect_swapped (mc_journey_get_attempt (self), "changed",
                                                   G_CALLBACK (on_attempt_changed), self);
  g_signal_connect_swapped (mc_journey_get_attempt (self), "swept", G_CALLBACK (on_attempt_swept),
                            self);
  g_signal_connect_swapped (mc_journey_get_attempt (self), "marked", G_CALLBACK (remember), self);
  self->room = mc_room_supply_arrive (self->maker, self->store);
  settle (self, signals[TRAVELLED], TRUE);
}

static void
drop_room_attempt (McJourney *self)
{
  if (self->room_attempt == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->room_attempt, self);
  mc_attempt_cancel_sweep (self->room_attempt);
  remember_room (self);
  g_clear_object (&self->room_attempt);
}

static void
end_visit (McJourney *self)
{
  drop_room_attempt (self);
  g_clear_pointer (&self->room, mc_room_unref);
  mc_room_supply_leave (self->maker, self->store);
  g_signal_handlers_disconnect_by_data (mc_journey_get_attempt (self), self);
  g_clear_pointer (&self->visit, mc_beacon_visit_free);
}

McJourney *
mc_journey_open (const char *folder, GError **error)
{
  McWorldStore *store = mc_world_store_open (folder, error);

  if (store == NULL)
    return NULL;
  mc_world_upgrade (store);

  McJourney *self = g_object_new (MC_TYPE_JOURNEY, NULL);
  self->store = store;
  self->state = mc_world_store_get_state (store);
  self->cache = mc_chunk_cache_new (store);
  self->maker = mc_room_maker_new (self->state->cave);

  /* Only in a new world has nothing been seen round the lamp. */
  const McDelta here = delta_of (self, self->state->lamp);
  const gboolean was_in_room = self->state->in_room;
  self->state->in_room = FALSE;
  begin_visit (self, mc_cell_set_count (&here.seen) == 0);
  if (was_in_room)
    mc_journey_enter_room (self);
  return self;
}

gboolean
mc_journey_save (McJourney *self, GError **error)
{
  /* The room's clock has run on since its last move. */
  if (self->room_attempt != NULL && !mc_attempt_is_sweeping (self->room_attempt))
    remember_room (self);
  return mc_world_store_flush (self->store, error);
}

gboolean
mc_journey_travel (McJourney *self, McChunkId id)
{
  if (mc_chunk_id_equal (id, self->state->lamp) || !delta_of (self, id).lit)
    return FALSE;

  end_visit (self);
  self->state->lamp = id;
  self->state->in_room = FALSE;
  if (mc_chunk_id_equal (id, self->state->compass.id))
    self->state->compass.kind = MC_PLACE_NONE;
  mc_chunk_cache_unload_far (self->cache, id);
  begin_visit (self, TRUE);
  return TRUE;
}

void
mc_journey_set_compass (McJourney *self, McPlace place)
{
  self->state->compass = place;
  mc_world_store_touch (self->store);
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
mc_journey_is_making_room (McJourney *self, McChunkId id)
{
  return mc_room_maker_is_making (self->maker, id);
}

guint
mc_journey_find_missing_tools (McJourney *self, McChunkId id)
{
  const McRoomPlan plan = mc_room_plan_of (self->state->cave, id);

  return mc_room_plan_needs (&plan) & ~(guint) self->state->totals.tools;
}

gboolean
mc_journey_can_enter (McJourney *self)
{
  return self->room != NULL && mc_journey_find_missing_tools (self, self->room->id) == 0
         && mc_room_visit_judge (self->room, self->state->cave) != MC_ROOM_SOLVED_AT_PAR;
}

void
mc_journey_enter_room (McJourney *self)
{
  if (self->room_attempt != NULL || !mc_journey_can_enter (self))
    return;
  mc_attempt_cancel_sweep (mc_journey_get_attempt (self));
  self->room_attempt = mc_room_visit_begin (self->room, self->state->cave);
  self->state->in_room = TRUE;
  g_signal_connect_swapped (self->room_attempt, "changed", G_CALLBACK (on_room_changed), self);
  g_signal_connect_swapped (self->room_attempt, "marked", G_CALLBACK (remember_room), self);
  mc_world_store_touch (self->store);
  g_signal_emit (self, signals[SWITCHED], 0);
}

void
mc_journey_leave_room (McJourney *self)
{
  if (self->room_attempt == NULL)
    return;
  drop_room_attempt (self);
  self->state->in_room = FALSE;
  g_signal_emit (self, signals[SWITCHED], 0);
}

void
mc_journey_light_flare (McJourney *self, McPoint at, int radius, int cost)
{
  mc_beacon_visit_add_sparks (self->visit, -cost);
  mc_beacon_visit_reveal_round (self->visit, at, radius);
}

void
mc_journey_borrow_mirror (McJourney *self, int cost)
{
  mc_beacon_visit_add_sparks (self->visit, -cost);
  self->state->n_borrowed++;
  on_attempt_changed (self);
}

McAttempt *
mc_journey_get_attempt (McJourney *self)
{
  return mc_beacon_visit_get_attempt (self->visit);
}

const McBeaconVisit *
mc_journey_get_visit (McJourney *self)
{
  return self->visit;
}

const McGrid *
mc_journey_get_grid (McJourney *self)
{
  return mc_attempt_get_grid (mc_journey_get_attempt (self));
}

const McWorldState *
mc_journey_get_state (McJourney *self)
{
  return self->state;
}

McChunkCache *
mc_journey_get_cache (McJourney *self)
{
  return self->cache;
}

McWorldStore *
mc_journey_get_store (McJourney *self)
{
  return self->store;
}

const McRoom *
mc_journey_get_room (McJourney *self)
{
  return self->room;
}

McAttempt *
mc_journey_get_room_attempt (McJourney *self)
{
  return self->room_attempt;
}

static void
mc_journey_finalize (GObject *object)
{
  McJourney *self = MC_JOURNEY (object);

  end_visit (self);
  mc_room_maker_free (self->maker);
  mc_chunk_cache_free (self->cache);
  mc_world_store_free (self->store);
  G_OBJECT_CLASS (mc_journey_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType argument)
{
  return g_signal_new (name, MC_TYPE_JOURNEY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       argument != G_TYPE_NONE, argument);
}

static void
mc_journey_class_init (McJourneyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_journey_finalize;
  signals[CHANGED] = add_signal ("changed", G_TYPE_NONE);
  signals[TRAVELLED] = add_signal ("travelled", G_TYPE_NONE);
  signals[SWITCHED] = add_signal ("switched", G_TYPE_NONE);
  signals[ACHIEVED] = add_signal ("achieved", G_TYPE_POINTER);
}

static void
mc_journey_init (McJourney *self)
{
}
