#include "mc-tile-cache.h"

#include "mc-nodes.h"
#include "mc-tile-painter.h"
#include "mc-tiling.h"

/* After this many microseconds of a frame's painting, a tile with such a change waits. */
static const gint64 allowances[] = {
  [MC_CHANGE_LIGHT] = 2800, [MC_CHANGE_BEAM] = 4000, [MC_CHANGE_MORE] = G_MAXINT64
};

/* In a cave without edges, likewise: for new tiles in view and ahead of it, and while the view
 * moves for looking whether the others have changed, which always gets a moment. */
#define NEW_TILE_ALLOWANCE 2400
#define AHEAD_ALLOWANCE 1200
#define HASTY_ALLOWANCE 1200
#define MOMENT 300

typedef struct
{
  McSeenArea *area; /* (nullable): the tile is blank until its turn comes */
  cairo_surface_t *image;
  GskRenderNode *node; /* shows the image at the camera's size */
} Tile;

struct _McTileCache
{
  McAtlas *atlas;
  McSceneBounds bounds;
  McTiling tiling;
  Tile *tiles;       /* by their index in the tiling */
  int first_waiting; /* where the next refresh starts, so that each tile has its turn */

  gboolean has_been_shown;
  McPoint corner;  /* the pixel of cell 0,0 at the last refresh */
  McPoint heading; /* where the view last went */
};

McTileCache *
mc_tile_cache_new (const McPalette *palette, int size)
{
  McTileCache *self = g_new0 (McTileCache, 1);

  self->atlas = mc_atlas_new (palette, size);
  self->tiling = mc_tiling_for_size (size);
  return self;
}

static int
n_tiles (const McTileCache *self)
{
  return self->tiling.range.width * self->tiling.range.height;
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
  self->tiling.range = (cairo_rectangle_int_t){ 0 };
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

gboolean
mc_tile_cache_follow (McTileCache *self, const McScene *scene)
{
  const McSceneBounds old = self->bounds;
  const McSceneBounds fresh = mc_scene_get_bounds (scene);
  const McPoint shift = { mc_origin_shift (old.origin_x, fresh.origin_x),
                          mc_origin_shift (old.origin_y, fresh.origin_y) };
  const gboolean keeps_tiles =
      old.endless == fresh.endless
      && (fresh.endless ? MAX (ABS (shift.x), ABS (shift.y)) < MC_CAMERA_RANGE
                        : mc_point_equal (old.extent, fresh.extent));

  if (!keeps_tiles)
    {
      drop_tiles (self);
      self->tiling.phase = (McPoint){ 0, 0 };
    }
  else if (fresh.endless)
    mc_tiling_shift (&self->tiling, shift);
  self->bounds = fresh;
  return keeps_tiles;
}

static cairo_rectangle_int_t
visible_range (const McTileCache *self, const McCamera *camera)
{
  return mc_tiling_find_range (&self->tiling, camera, (McPoint){ 0, 0 });
}

static void
keep_range (McTileCache *self, cairo_rectangle_int_t range)
{
  const cairo_rectangle_int_t old = self->tiling.range;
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
  self->tiling.range = range;
}

/* Returns: (transfer full): the spots that the tile at @index should show. */
static McSeenArea *
read_area (const McTileCache *self, int index, const McSceneAnimator *animator)
{
  const McPoint first = mc_tiling_get_first_cell (&self->tiling, index);
  const int side = self->tiling.span + 1 + 2 * MC_TILE_MARGIN;
  McSeenArea *area =
      mc_seen_area_new (first.x - MC_TILE_MARGIN, first.y - MC_TILE_MARGIN, side, side);

  mc_scene_animator_copy (animator, area);
  return area;
}

void
mc_tile_cache_plan (McTileCache *self, const McSceneAnimator *animator, const McCamera *camera)
{
  mc_tile_cache_follow (self, &animator->scene);
  keep_range (self, visible_range (self, camera));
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

/* Returns: FALSE if any in @range were still blank at @deadline. */
static gboolean
paint_new_tiles (McTileCache *self, const McSceneAnimator *animator, cairo_rectangle_int_t range,
                 gint64 deadline)
{
  for (int i = 0; i < n_tiles (self); i++)
    if (self->tiles[i].area == NULL && mc_tiling_is_among (&self->tiling, i, range))
      {
        if (g_get_monotonic_time () > deadline)
          return FALSE;
        refresh_tile (self, i, animator, 0);
      }
  return TRUE;
}

/* Returns: FALSE if any were left for a later frame, or not looked at by @deadline. */
static gboolean
refresh_old_tiles (McTileCache *self, const McSceneAnimator *animator, gint64 start,
                   gint64 deadline)
{
  const int first = self->first_waiting;
  gboolean is_whole = TRUE, is_late = FALSE;

  for (int i = 0; i < n_tiles (self) && !is_late; i++)
    {
      const int index = (first + i) % n_tiles (self);
      const gint64 now = g_get_monotonic_time ();

      is_late = now > deadline;
      if (self->tiles[index].area == NULL
          || (!is_late && refresh_tile (self, index, animator, i > 0 ? now - start : 0)))
        continue;
      if (is_whole)
        self->first_waiting = index;
      is_whole = FALSE;
    }
  return is_whole;
}

/* Returns: whether the view of a cave without edges has moved since the last call. */
static gboolean
follow_view (McTileCache *self, const McCamera *camera)
{
  const McPoint corner = mc_camera_get_corner (camera, (McPoint){ 0, 0 });
  const McPoint way = { self->corner.x - corner.x, self->corner.y - corner.y };

  self->corner = corner;
  if (!camera->endless || !self->has_been_shown)
    return FALSE;
  self->heading =
      (McPoint){ way.x != 0 ? way.x : self->heading.x, way.y != 0 ? way.y : self->heading.y };
  return way.x != 0 || way.y != 0;
}

gboolean
mc_tile_cache_refresh (McTileCache *self, const McSceneAnimator *animator, const McCamera *camera)
{
  const gint64 start = g_get_monotonic_time ();
  const gboolean may_wait = camera->endless && self->has_been_shown;
  const gboolean moves = follow_view (self, camera);

  self->has_been_shown = TRUE;
  keep_range (self, mc_tiling_find_range (&self->tiling, camera, self->heading));

  const gboolean is_covered = paint_new_tiles (self, animator, visible_range (self, camera),
                                               may_wait ? start + NEW_TILE_ALLOWANCE : G_MAXINT64);
  if (is_covered && !moves)
    return refresh_old_tiles (self, animator, start, G_MAXINT64);

  paint_new_tiles (self, animator, self->tiling.range, start + AHEAD_ALLOWANCE);

  const gint64 now = g_get_monotonic_time ();
  refresh_old_tiles (self, animator, start, MAX (start + HASTY_ALLOWANCE, now + MOMENT));
  return FALSE;
}

McSeenCell
mc_tile_cache_get_spot (const McTileCache *self, McPoint at)
{
  const int index = mc_tiling_find_tile (&self->tiling, at);

  if (index < 0 || self->tiles[index].area == NULL)
    return (McSeenCell){ 0 };

  /* The area counts the cells of the grid that it was read from. */
  const McSeenArea *area = self->tiles[index].area;
  const McPoint first = mc_tiling_get_first_cell (&self->tiling, index);
  return *mc_seen_area_at (area, (McPoint){ area->x + MC_TILE_MARGIN + at.x - first.x,
                                            area->y + MC_TILE_MARGIN + at.y - first.y });
}

McSeenArea *
mc_tile_cache_recall (const McTileCache *self)
{
  if (n_tiles (self) == 0)
    return NULL;

  const McPoint first = mc_tiling_get_first_cell (&self->tiling, 0);
  McSeenArea *area =
      mc_seen_area_new (first.x, first.y, self->tiling.range.width * self->tiling.span + 1,
                        self->tiling.range.height * self->tiling.span + 1);
  McSeenCell *spot = area->spots;

  for (McPoint at = first; at.y < first.y + area->height; at.y++)
    for (at.x = first.x; at.x < first.x + area->width; at.x++)
      *spot++ = mc_tile_cache_get_spot (self, at);
  return area;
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
  const cairo_rectangle_int_t visible = visible_range (self, camera);

  for (int i = 0; i < n_tiles (self); i++)
    {
      const McPoint corner =
          mc_camera_get_corner (camera, mc_tiling_get_first_cell (&self->tiling, i));
      const int side = self->tiling.span * size;

      if (!mc_tiling_is_among (&self->tiling, i, visible))
        continue;
      if (self->tiles[i].image != NULL)
        mc_snapshot_append_at (snapshot, get_node (&self->tiles[i], side),
                               (McPoint){ corner.x + inset, corner.y + inset });
      else
        mc_snapshot_fill (
            snapshot, mc_atlas_get_palette (self->atlas)->darkness, 1,
            (cairo_rectangle_int_t){ corner.x + inset, corner.y + inset, side, side });
    }
}
