#include "mc-tile-cache.h"

#include "mc-nodes.h"
#include "mc-tile-painter.h"

/* Spans are powers of two, so that tiles stay on their cells when a cave shifts by whole chunks. */
#define WIDEST_SPAN 16
#define WIDEST_TILE_PIXELS 256

/* After this many microseconds of a frame's painting, a tile with such a change waits. */
static const gint64 allowances[] = {
  [MC_CHANGE_LIGHT] = 2800, [MC_CHANGE_BEAM] = 4000, [MC_CHANGE_MORE] = G_MAXINT64
};

typedef struct
{
  McSeenArea *area;
  cairo_surface_t *image;
  GskRenderNode *node; /* shows the image at the camera's size */
} Tile;

struct _McTileCache
{
  McAtlas *atlas;
  int span; /* of a tile, in cells */
  McSceneBounds bounds;
  cairo_rectangle_int_t range; /* of the tiles that are kept, counted in tiles */
  Tile *tiles;                 /* row by row */
  int first_waiting;           /* where the next refresh starts, so that each tile has its turn */
};

McTileCache *
mc_tile_cache_new (const McPalette *palette, int size)
{
  McTileCache *self = g_new0 (McTileCache, 1);

  self->atlas = mc_atlas_new (palette, size);
  self->span = WIDEST_SPAN;
  while (self->span > 1 && self->span * size > WIDEST_TILE_PIXELS)
    self->span /= 2;
  return self;
}

static int
n_tiles (const McTileCache *self)
{
  return self->range.width * self->range.height;
}

static void
clear_tile (Tile *tile)
{
  g_clear_pointer (&tile->area, g_free);
  g_clear_pointer (&tile->node, gsk_render_node_unref);
  g_clear_pointer (&tile->image, cairo_surface_destroy);
}

static void
drop_tiles (McTileCache *self)
{
  for (int i = 0; i < n_tiles (self); i++)
    clear_tile (&self->tiles[i]);
  g_clear_pointer (&self->tiles, g_free);
  self->range = (cairo_rectangle_int_t){ 0 };
}

void
mc_tile_cache_free (McTileCache *self)
{
  drop_tiles (self);
  mc_atlas_free (self->atlas);
  g_free (self);
}

McAtlas *
mc_tile_cache_get_atlas (const McTileCache *self)
{
  return self->atlas;
}

/* Renumbers the tiles along one axis. Returns: FALSE if the shift is no whole number of them. */
static gboolean
follow_origin (int *first_tile, gint64 old_origin, gint64 new_origin, int span)
{
  const int shift = mc_origin_shift (old_origin, new_origin);

  *first_tile += shift / span;
  return shift % span == 0 && ABS (shift) < MC_CAMERA_RANGE;
}

gboolean
mc_tile_cache_follow (McTileCache *self, const McScene *scene)
{
  const McSceneBounds old = self->bounds;
  const McSceneBounds fresh = mc_scene_get_bounds (scene);
  const gboolean keeps_tiles =
      mc_point_equal (old.extent, fresh.extent) && old.endless == fresh.endless
      && follow_origin (&self->range.x, old.origin_x, fresh.origin_x, self->span)
      && follow_origin (&self->range.y, old.origin_y, fresh.origin_y, self->span);

  if (!keeps_tiles)
    drop_tiles (self);
  self->bounds = fresh;
  return keeps_tiles;
}

/* A tile of @span cells with the number 0,0 starts in the middle of the cell -1,-1. */
static cairo_rectangle_int_t
visible_range (const McCamera *camera, int span)
{
  const int size = mc_camera_get_size (camera), inset = mc_tile_inset (size);
  const McPoint start = mc_camera_get_corner (camera, (McPoint){ -1, -1 });
  McPoint first = { (int) mc_floor_div (-start.x - inset, span * size),
                    (int) mc_floor_div (-start.y - inset, span * size) };
  McPoint last = { (int) mc_floor_div (camera->viewport.width - 1 - start.x - inset, span * size),
                   (int) mc_floor_div (camera->viewport.height - 1 - start.y - inset,
                                       span * size) };

  if (!camera->endless)
    {
      first = (McPoint){ MAX (first.x, 0), MAX (first.y, 0) };
      last =
          (McPoint){ MIN (last.x, camera->extent.x / span), MIN (last.y, camera->extent.y / span) };
    }
  return (cairo_rectangle_int_t){ first.x, first.y, MAX (last.x - first.x + 1, 0),
                                  MAX (last.y - first.y + 1, 0) };
}

static void
keep_range (McTileCache *self, cairo_rectangle_int_t range)
{
  const cairo_rectangle_int_t old = self->range;
  Tile *tiles = g_new0 (Tile, (gsize) range.width * range.height);

  for (int i = 0; i < old.width * old.height; i++)
    {
      const int x = old.x + i % old.width - range.x, y = old.y + i / old.width - range.y;
      if (x < 0 || y < 0 || x >= range.width || y >= range.height)
        continue;
      tiles[y * range.width + x] = self->tiles[i];
      self->tiles[i] = (Tile){ 0 };
    }
  drop_tiles (self);
  self->tiles = tiles;
  self->range = range;
}

static McPoint
first_cell (const McTileCache *self, int index)
{
  return (McPoint){ (self->range.x + index % self->range.width) * self->span - 1,
                    (self->range.y + index / self->range.width) * self->span - 1 };
}

/* Returns: (transfer full): the spots that the tile at @index should show. */
static McSeenArea *
read_area (const McTileCache *self, int index, const McSceneAnimator *animator)
{
  const McPoint first = first_cell (self, index);
  const int side = self->span + 1 + 2 * MC_TILE_MARGIN;
  McSeenArea *area =
      mc_seen_area_new (first.x - MC_TILE_MARGIN, first.y - MC_TILE_MARGIN, side, side);

  mc_visibility_copy (animator->seen, &animator->scene, area);
  return area;
}

void
mc_tile_cache_plan (McTileCache *self, const McSceneAnimator *animator, const McCamera *camera)
{
  mc_tile_cache_follow (self, &animator->scene);
  keep_range (self, visible_range (camera, self->span));
  for (int i = 0; i < n_tiles (self); i++)
    self->tiles[i].area = read_area (self, i, animator);
}

void
mc_tile_cache_paint (McTileCache *self, GCancellable *cancellable)
{
  for (int i = 0; i < n_tiles (self) && !g_cancellable_is_cancelled (cancellable); i++)
    self->tiles[i].image = mc_tile_paint (self->atlas, &self->bounds, self->tiles[i].area);
}

/* Returns: FALSE if the tile was left for a later frame. */
static gboolean
refresh_tile (McTileCache *self, int index, const McSceneAnimator *animator, gint64 spent)
{
  Tile *tile = &self->tiles[index];
  g_autofree McSeenArea *area = read_area (self, index, animator);
  const McSeenChange change =
      tile->area != NULL ? mc_seen_area_compare (tile->area, area) : MC_CHANGE_MORE;

  if (change == MC_CHANGE_NONE || spent > allowances[change])
    return change == MC_CHANGE_NONE;
  clear_tile (tile);
  tile->image = mc_tile_paint (self->atlas, &self->bounds, area);
  tile->area = g_steal_pointer (&area);
  return TRUE;
}

gboolean
mc_tile_cache_refresh (McTileCache *self, const McSceneAnimator *animator, const McCamera *camera)
{
  const gint64 start = g_get_monotonic_time ();
  const int first = self->first_waiting;
  gboolean is_whole = TRUE;

  keep_range (self, visible_range (camera, self->span));
  for (int i = 0; i < n_tiles (self); i++)
    {
      const int index = (first + i) % n_tiles (self);

      if (!refresh_tile (self, index, animator, i > 0 ? g_get_monotonic_time () - start : 0)
          && is_whole)
        {
          self->first_waiting = index;
          is_whole = FALSE;
        }
    }
  return is_whole;
}

static GskRenderNode *
get_node (Tile *tile, int side)
{
  graphene_rect_t bounds = { 0 };

  if (tile->node != NULL)
    gsk_render_node_get_bounds (tile->node, &bounds);
  if ((int) bounds.size.width != side)
    {
      g_clear_pointer (&tile->node, gsk_render_node_unref);
      tile->node = mc_image_node_new (tile->image, side);
    }
  return tile->node;
}

void
mc_tile_cache_snapshot (McTileCache *self, GtkSnapshot *snapshot, const McCamera *camera)
{
  const int size = mc_camera_get_size (camera), inset = mc_tile_inset (size);

  for (int i = 0; i < n_tiles (self); i++)
    {
      const McPoint corner = mc_camera_get_corner (camera, first_cell (self, i));

      mc_snapshot_append_at (snapshot, get_node (&self->tiles[i], self->span * size),
                             (McPoint){ corner.x + inset, corner.y + inset });
    }
}
