#include "mc-tile-layer.h"

#include "mc-tile-cache.h"

/* A cache that is shrunk by more than this would look coarse, and cost too much to fill. */
#define MOST_SHRINKING 1.5

struct _McTileLayer
{
  McTileCache *shown;     /* (nullable) */
  McTileCache *next;      /* (nullable): painted, and waiting for the zoom to reach its size */
  GCancellable *painting; /* (nullable): while the worker has a cache */
  gboolean is_unfinished;
};

McTileLayer *
mc_tile_layer_new (void)
{
  return g_new0 (McTileLayer, 1);
}

void
mc_tile_layer_drop (McTileLayer *self)
{
  g_cancellable_cancel (self->painting);
  g_clear_object (&self->painting);
  g_clear_pointer (&self->shown, mc_tile_cache_free);
  g_clear_pointer (&self->next, mc_tile_cache_free);
  self->is_unfinished = FALSE;
}

void
mc_tile_layer_free (McTileLayer *self)
{
  mc_tile_layer_drop (self);
  g_free (self);
}

gboolean
mc_tile_layer_are_finished (const McTileLayer *self)
{
  return !self->is_unfinished;
}

McAtlas *
mc_tile_layer_get_atlas (const McTileLayer *self)
{
  return mc_tile_cache_get_atlas (self->shown);
}

McSeenArea *
mc_tile_layer_recall (McTileLayer *self, const McScene *scene)
{
  if (self->shown == NULL)
    return NULL;
  mc_tile_cache_follow (self->shown, scene);
  return mc_tile_cache_recall (self->shown);
}

McSeenCell
mc_tile_layer_get_spot (const McTileLayer *self, McPoint at)
{
  return mc_tile_cache_get_spot (self->shown, at);
}

static int
size_of (const McTileCache *cache)
{
  return mc_atlas_get_size (mc_tile_cache_get_atlas (cache));
}

int
mc_tile_layer_get_least_size (const McTileLayer *self)
{
  if (self->shown == NULL)
    return 0;
  return MIN (size_of (self->shown), self->next != NULL ? size_of (self->next) : G_MAXINT);
}

static void
paint_in_worker (GTask *task, gpointer unused, gpointer cache, GCancellable *cancellable)
{
  mc_tile_cache_paint (cache, cancellable);
  g_task_return_pointer (task, cache, (GDestroyNotify) mc_tile_cache_free);
}

/* Once the work is cancelled, @data may be gone. */
static void
take_cache (GObject *unused, GAsyncResult *result, gpointer data)
{
  McTileCache *cache = g_task_propagate_pointer (G_TASK (result), NULL);
  McTileLayer *self = data;

  if (cache == NULL)
    return;
  g_clear_object (&self->painting);
  self->next = cache;
}

static void
order_cache (McTileLayer *self, const McSceneAnimator *animator, McCamera goal,
             const McPalette *palette)
{
  McTileCache *cache = mc_tile_cache_new (palette, mc_camera_get_goal_size (&goal));

  mc_camera_arrive (&goal);
  mc_tile_cache_plan (cache, animator, &goal);
  self->painting = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->painting, take_cache, self);
  g_task_set_task_data (task, cache, NULL);
  g_task_run_in_thread (task, paint_in_worker);
}

/* A cache covers the view from its own size upwards. */
static void
turn_to_next (McTileLayer *self, const McCamera *camera)
{
  if (size_of (self->next) <= mc_camera_get_size (camera))
    {
      mc_tile_cache_free (self->shown);
      self->shown = g_steal_pointer (&self->next);
    }
  else if (size_of (self->next) > mc_camera_get_goal_size (camera))
    g_clear_pointer (&self->next, mc_tile_cache_free);
}

static gboolean
can_be_kept (McTileCache *cache, const McScene *scene, const McCamera *camera,
             const McPalette *palette)
{
  const gboolean has_tiles = mc_tile_cache_follow (cache, scene);
  const int size = mc_camera_get_size (camera);

  if (mc_atlas_get_palette (mc_tile_cache_get_atlas (cache)) != palette)
    return FALSE;
  if (!has_tiles)
    return size_of (cache) == size;
  return size_of (cache) <= MOST_SHRINKING * size;
}

void
mc_tile_layer_snapshot (McTileLayer *self, GtkSnapshot *snapshot, const McSceneAnimator *animator,
                        const McCamera *camera, const McPalette *palette)
{
  if (self->next != NULL)
    turn_to_next (self, camera);
  if (self->shown == NULL || !can_be_kept (self->shown, &animator->scene, camera, palette))
    {
      mc_tile_layer_drop (self);
      self->shown = mc_tile_cache_new (palette, mc_camera_get_size (camera));
      mc_tile_cache_follow (self->shown, &animator->scene);
    }

  const gboolean is_scaled = size_of (self->shown) != mc_camera_get_goal_size (camera);
  if (is_scaled && self->painting == NULL && self->next == NULL)
    order_cache (self, animator, *camera, palette);

  const gboolean is_whole = mc_tile_cache_refresh (self->shown, animator, camera);
  mc_tile_cache_snapshot (self->shown, snapshot, camera);
  self->is_unfinished = !is_whole || is_scaled || self->painting != NULL;
}
