#include "mc-journey.h"

struct _McJourney
{
  GObject parent_instance;

  McWorldStore *store;
  McWorldState *state; /* the store's */
  McChunkCache *cache;
  McBeaconVisit *visit;
  gulong change_handler;
};

G_DEFINE_FINAL_TYPE (McJourney, mc_journey, G_TYPE_OBJECT)

enum
{
  CHANGED,
  TRAVELLED,
  ACHIEVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
settle (McJourney *self, guint signal)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (McWorldEvent));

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
  settle (self, signals[CHANGED]);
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
begin_visit (McJourney *self, gboolean arrives)
{
  self->visit = mc_beacon_visit_new (self->cache, self->state, arrives);
  self->change_handler = g_signal_connect_swapped (mc_journey_get_attempt (self), "changed",
                                                   G_CALLBACK (on_attempt_changed), self);
  g_signal_connect_swapped (mc_journey_get_attempt (self), "swept", G_CALLBACK (on_attempt_swept),
                            self);
  g_signal_connect_swapped (mc_journey_get_attempt (self), "marked", G_CALLBACK (remember), self);
  settle (self, signals[TRAVELLED]);
}

static void
end_visit (McJourney *self)
{
  g_signal_handlers_disconnect_by_data (mc_journey_get_attempt (self), self);
  g_clear_pointer (&self->visit, mc_beacon_visit_free);
}

McJourney *
mc_journey_open (const char *folder, GError **error)
{
  McWorldStore *store = mc_world_store_open (folder, error);

  if (store == NULL)
    return NULL;

  McJourney *self = g_object_new (MC_TYPE_JOURNEY, NULL);
  self->store = store;
  self->state = mc_world_store_get_state (store);
  self->cache = mc_chunk_cache_new (store);

  /* Only in a new world has nothing been seen round the lamp. */
  const McDelta here = mc_journey_get_delta (self, self->state->lamp);
  begin_visit (self, mc_cell_set_count (&here.seen) == 0);
  return self;
}

gboolean
mc_journey_save (McJourney *self, GError **error)
{
  return mc_world_store_flush (self->store, error);
}

gboolean
mc_journey_travel (McJourney *self, McChunkId id)
{
  if (mc_chunk_id_equal (id, self->state->lamp) || !mc_journey_get_delta (self, id).lit)
    return FALSE;

  end_visit (self);
  self->state->lamp = id;
  mc_chunk_cache_unload_far (self->cache, id);
  begin_visit (self, TRUE);
  return TRUE;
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

guint64
mc_journey_get_seed (McJourney *self)
{
  return mc_chunk_cache_get_seed (self->cache);
}

McChunkCache *
mc_journey_get_cache (McJourney *self)
{
  return self->cache;
}

McDelta
mc_journey_get_delta (McJourney *self, McChunkId id)
{
  return mc_world_store_get_delta (self->store, id);
}

McSite
mc_journey_site (McJourney *self, McPoint at)
{
  return mc_chunk_site (mc_window_chunk_id (self->state->lamp, 0), at);
}

McClimate
mc_journey_get_biome (McJourney *self)
{
  const McGrid *grid = mc_journey_get_grid (self);

  return mc_climate_of_look (mc_grid_get (grid, grid->lamps[0]).look);
}

McLight
mc_journey_look (McJourney *self, McPoint at, McCell *cell)
{
  McAttempt *attempt = mc_journey_get_attempt (self);
  const McGrid *grid = mc_attempt_get_grid (attempt);

  if (mc_grid_contains (grid, at))
    {
      *cell = mc_grid_get (grid, at);
      return mc_attempt_get_light (attempt)[mc_grid_index (grid, at)];
    }

  const McSite site = mc_journey_site (self, at);
  const McLoadedChunk *loaded = mc_chunk_cache_load (self->cache, mc_site_chunk (site));
  *cell = loaded->chunk.cells[mc_chunk_index (mc_site_within (site))];
  return mc_cell_set_has (&loaded->delta.seen, mc_site_within (site)) ? MC_LIGHT_MEMORY
                                                                      : MC_LIGHT_DARK;
}

McPoint
mc_journey_beacon_near (McJourney *self, McPoint at)
{
  const McSite site = mc_journey_site (self, at);
  const McPoint beacon = mc_terrain_beacon (mc_journey_get_seed (self), mc_site_chunk (site)).at;

  return (McPoint){ at.x - mc_site_within (site).x + beacon.x,
                    at.y - mc_site_within (site).y + beacon.y };
}

gboolean
mc_journey_is_lit_beacon (McJourney *self, McPoint at)
{
  McCell cell;

  return mc_point_is_somewhere (at) && mc_journey_look (self, at, &cell) != MC_LIGHT_DARK
         && cell.piece == MC_PIECE_LIT_BEACON;
}

static void
mc_journey_finalize (GObject *object)
{
  McJourney *self = MC_JOURNEY (object);

  end_visit (self);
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
  signals[ACHIEVED] = add_signal ("achieved", G_TYPE_POINTER);
}

static void
mc_journey_init (McJourney *self)
{
}
