#include "mc-tile-cache.h"

#include "mc-nodes.h"
#include "mc-tile-painter.h"

#define WIDEST_SPAN 16
#define WIDEST_TILE_PIXELS 256

/* After this many microseconds of a frame's painting, a tile with such a change waits. */
static const gint64 allowances[] = {
  [MC_CHANGE_LIGHT] = 2800, [MC_CHANGE_BEAM] = 4000, [MC_CHANGE_MORE] = G_MAXINT64
};

/* In a cave without edges, microseconds of a frame: for tiles that come into view, and while the
 * view moves for looking whether the others have changed. */
#define NEW_TILE_ALLOWANCE 6000
#define HASTY_ALLOWANCE 1500

typedef struct
{
  McSeenArea *area; /* (nullable): the tile is blank until its turn comes */
  cairo_surface_t *image;
  GskRenderNode *node; /* shows the image at the camera's size */
} Tile;

struct _McTileCache
{
  McAtlas *atlas;
  int span; /* of a tile, in cells */
  McSceneBounds bounds;
  McPoint phase;  /* in cells: keeps the tiles on the cave when the grid moves */
  McPoint corner; /* the pixel of cell 0,0 at the last refresh */
  gboolean has_been_shown;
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

/* Renumbers the tiles along one axis. */
static void
follow_shift (int *first_tile, int *phase, int shift, int span)
{
  const int whole_tiles = (int) mc_floor_div (*phase + shift, span);

  *first_tile += whole_tiles;
  *phase += shift - whole_tiles * span;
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
      self->phase = (McPoint){ 0, 0 };
    }
  else if (fresh.endless)
    {
      follow_shift (&self->range.x, &self->phase.x, shift.x, self->span);
      follow_shift (&self->range.y, &self->phase.y, shift.y, self->span);
    }
  self->bounds = fresh;
  return keeps_tiles;
}

/* Without a phase, the tile with the number 0,0 starts in the middle of the cell -1,-1. */
static cairo_rectangle_int_t
visible_range (const McTileCache *self, const McCamera *camera)
{
  const int span = self->span;
  const int size = mc_camera_get_size (camera), inset = mc_tile_inset (size);
  const McPoint start =
      mc_camera_get_corner (camera, (McPoint){ self->phase.x - 1, self->phase.y - 1 });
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
  return (McPoint){ (self->range.x + index % self->range.width) * self->span + self->phase.x - 1,
                    (self->range.y + index / self->range.width) * self->span + self->phase.y - 1 };
}

/* Returns: (transfer full): the spots that the tile at @index should show. */
static McSeenArea *
read_area (const McTileCache *self, int index, const McSceneAnimator *animator)
{
  const McPoint first = first_cell (self, index);
  const int side = self->span + 1 + 2 * MC_TILE_MARGIN;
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

/* Returns: FALSE if any stay blank for now. */
static gboolean
paint_new_tiles (McTileCache *self, const McSceneAnimator *animator, gint64 start)
{
  const gboolean may_wait = self->bounds.endless && self->has_been_shown;

  for (int i = 0; i < n_tiles (self); i++)
    if (self->tiles[i].area == NULL)
      {
        if (may_wait && g_get_monotonic_time () - start > NEW_TILE_ALLOWANCE)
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

gboolean
mc_tile_cache_refresh (McTileCache *self, const McSceneAnimator *animator, const McCamera *camera)
{
  const gint64 start = g_get_monotonic_time ();
  const McPoint corner = mc_camera_get_corner (camera, (McPoint){ 0, 0 });
  const gboolean is_hasty = camera->endless && !mc_point_equal (corner, self->corner);

  keep_range (self, visible_range (self, camera));

  const gboolean is_covered = paint_new_tiles (self, animator, start);
  const gboolean is_fresh = refresh_old_tiles (
      self, animator, start,
      is_hasty || !is_covered ? g_get_monotonic_time () + HASTY_ALLOWANCE : G_MAXINT64);

  self->corner = corner;
  self->has_been_shown = TRUE;
  return is_covered && is_fresh && !is_hasty;
}

McSeenCell
mc_tile_cache_get_spot (const McTileCache *self, McPoint at)
{
  if (n_tiles (self) == 0)
    return (McSeenCell){ 0 };

  const McPoint first = first_cell (self, 0);
  const int x = at.x - first.x, y = at.y - first.y;
  /* The last tile also shows half of the cells that would start the next. */
  const int column = MIN (x / self->span, self->range.width - 1);
  const int row = MIN (y / self->span, self->range.height - 1);

  if (x < 0 || y < 0 || x > self->range.width * self->span || y > self->range.height * self->span)
    return (McSeenCell){ 0 };

  const McSeenArea *area = self->tiles[row * self->range.width + column].area;
  if (area == NULL)
    return (McSeenCell){ 0 };
  return *mc_seen_area_at (area, (McPoint){ area->x + MC_TILE_MARGIN + x - column * self->span,
                                            area->y + MC_TILE_MARGIN + y - row * self->span });
}

McSeenArea *
mc_tile_cache_recall (const McTileCache *self)
{
  if (n_tiles (self) == 0)
    return NULL;

  const McPoint first = first_cell (self, 0);
  McSeenArea *area = mc_seen_area_new (first.x, first.y, self->range.width * self->span + 1,
                                       self->range.height * self->span + 1);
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

  for (int i = 0; i < n_tiles (self); i++)
    {
      const McPoint corner = mc_camera_get_corner (camera, first_cell (self, i));
      const int side = self->span * size;

      if (self->tiles[i].image != NULL)
        mc_snapshot_append_at (snapshot, get_node (&self->tiles[i], side),
                               (McPoint){ corner.x + inset, corner.y + inset });
      else
        mc_snapshot_fill (
            snapshot, mc_atlas_get_palette (self->atlas)->darkness, 1,
            (cairo_rectangle_int_t){ corner.x + inset, corner.y + inset, side, side });
    }
}
