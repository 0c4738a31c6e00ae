#include "mc-tiles.h"

#include "mc-tile.h"

/* A tile is this wide at the rough size, and so up to about three times as wide on screen. */
#define ROUGH_TILE_PIXELS 96
#define SMALLEST_ROUGH_CELL 6
#define N_ROUGH_SIZES 4
/* Of each frame, for making scaled tiles sharp. */
#define SHARPENING_MICROSECONDS 2000

typedef struct
{
  McPatch *patch;
  cairo_surface_t *image;
  GskRenderNode *node; /* shows the image, scaled if it was painted for another size */
} Tile;

/* What a tile's picture depends on besides its spots. */
typedef struct
{
  int span; /* in cells */
  McPoint extent;
  gint64 origin_x, origin_y;
  gboolean endless;
} Setting;

struct _McTiles
{
  const McPalette *palette;
  McAtlas *atlas;
  McAtlas *rough_atlases[N_ROUGH_SIZES]; /* each twice the size of the one before */
  gboolean has_scaled_tiles, was_zooming;
  gboolean is_in_a_hurry; /* this frame paints at a rough size */
  Setting setting;
  cairo_rectangle_int_t range; /* of the tiles that are kept, counted in tiles */
  Tile *tiles;                 /* row by row */
};

McTiles *
mc_tiles_new (void)
{
  return g_new0 (McTiles, 1);
}

static void
clear_tile (Tile *tile)
{
  g_clear_pointer (&tile->patch, g_free);
  g_clear_pointer (&tile->node, gsk_render_node_unref);
  g_clear_pointer (&tile->image, cairo_surface_destroy);
}

static void
drop_tiles (McTiles *self)
{
  for (int i = 0; i < self->range.width * self->range.height; i++)
    clear_tile (&self->tiles[i]);
  g_clear_pointer (&self->tiles, g_free);
  self->range = (cairo_rectangle_int_t){ 0 };
}

void
mc_tiles_drop (McTiles *self)
{
  drop_tiles (self);
  g_clear_pointer (&self->atlas, mc_atlas_free);
  for (int i = 0; i < N_ROUGH_SIZES; i++)
    g_clear_pointer (&self->rough_atlases[i], mc_atlas_free);
  self->has_scaled_tiles = FALSE;
}

void
mc_tiles_free (McTiles *self)
{
  mc_tiles_drop (self);
  g_free (self);
}

gboolean
mc_tiles_are_sharp (const McTiles *self)
{
  return !self->has_scaled_tiles;
}

/* Returns: which of the rough sizes is about half of @size. */
static int
rough_step (int size)
{
  int step = 0;

  while (step + 1 < N_ROUGH_SIZES && SMALLEST_ROUGH_CELL << (step + 1) <= 2 * size / 3)
    step++;
  return step;
}

McAtlas *
mc_tiles_get_atlas (McTiles *self, const McCamera *camera)
{
  const int step = rough_step (mc_camera_get_size (camera));
  const gboolean is_rough = self->is_in_a_hurry;
  const int size = is_rough ? SMALLEST_ROUGH_CELL << step : mc_camera_get_size (camera);
  McAtlas **atlas = is_rough ? &self->rough_atlases[step] : &self->atlas;

  if (*atlas != NULL && mc_atlas_get_size (*atlas) != size)
    g_clear_pointer (atlas, mc_atlas_free);
  if (*atlas == NULL)
    *atlas = mc_atlas_new (self->palette, size);
  return *atlas;
}

/* Renumbers the tiles along one axis. Returns: FALSE if they no longer lie on the cells that tiles
 * do. */
static gboolean
follow_origin (int *first_tile, gint64 old_origin, gint64 new_origin, int span)
{
  const int shift = mc_origin_shift (old_origin, new_origin);

  *first_tile += shift / span;
  return shift % span == 0 && ABS (shift) < MC_CAMERA_RANGE;
}

static void
follow_setting (McTiles *self, const McScene *scene, const McPalette *palette, int span)
{
  const Setting old = self->setting;
  const Setting new = { span,
                        { scene->grid->width, scene->grid->height },
                        scene->origin_x,
                        scene->origin_y,
                        scene->surround != NULL };

  if (palette != self->palette)
    mc_tiles_drop (self);
  else if (old.span != new.span || !mc_point_equal (old.extent, new.extent)
           || old.endless != new.endless
           || !follow_origin (&self->range.x, old.origin_x, new.origin_x, span)
           || !follow_origin (&self->range.y, old.origin_y, new.origin_y, span))
    drop_tiles (self);
  self->palette = palette;
  self->setting = new;
}

static int
floor_divide (int value, int divisor)
{
  return (int) floor ((double) value / divisor);
}

/* A tile of @span cells with the number 0,0 starts in the middle of the cell -1,-1. */
static cairo_rectangle_int_t
visible_range (const McCamera *camera, int span)
{
  const int size = mc_camera_get_size (camera), inset = mc_tile_inset (size);
  const McPoint start = mc_camera_get_corner (camera, (McPoint){ -1, -1 });
  McPoint first = { floor_divide (-start.x - inset, span * size),
                    floor_divide (-start.y - inset, span * size) };
  McPoint last = { floor_divide (camera->viewport.width - 1 - start.x - inset, span * size),
                   floor_divide (camera->viewport.height - 1 - start.y - inset, span * size) };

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
keep_range (McTiles *self, cairo_rectangle_int_t range)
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

GskRenderNode *
mc_image_node_new (cairo_surface_t *image, int side)
{
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, side, side));
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);
  const double scale = (double) side / cairo_image_surface_get_width (image);

  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, image, 0, 0);
  if (scale != 1)
    {
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
      cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
    }
  cairo_paint (cr);
  return node;
}

void
mc_snapshot_append_at (GtkSnapshot *snapshot, GskRenderNode *node, McPoint corner)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (corner.x, corner.y));
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}

static gboolean
is_scaled (const Tile *tile, int side)
{
  return tile->image != NULL && cairo_image_surface_get_width (tile->image) != side;
}

static void
refresh_tile (Tile *tile, McAtlas *atlas, const McStage *stage, McPoint first_cell, int span)
{
  const int side = span + 1 + 2 * MC_TILE_MARGIN;
  g_autofree McPatch *patch =
      mc_patch_new (first_cell.x - MC_TILE_MARGIN, first_cell.y - MC_TILE_MARGIN, side, side);

  mc_sight_copy (stage->sight, &stage->scene, patch);
  if (tile->patch != NULL && mc_patch_equal (tile->patch, patch))
    return;
  clear_tile (tile);
  tile->image = mc_tile_paint (atlas, &stage->scene, patch);
  tile->patch = g_steal_pointer (&patch);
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
mc_tiles_snapshot (McTiles *self, GtkSnapshot *snapshot, const McStage *stage,
                   const McCamera *camera, const McPalette *palette)
{
  const int size = mc_camera_get_size (camera), inset = mc_tile_inset (size);
  const int span = ROUGH_TILE_PIXELS / (SMALLEST_ROUGH_CELL << rough_step (size));
  const gint64 deadline = g_get_monotonic_time () + SHARPENING_MICROSECONDS;

  /* A zoom that ends in tiles of another span has every one of them to paint. */
  self->is_in_a_hurry =
      mc_camera_is_zooming (camera) || (self->was_zooming && span != self->setting.span);
  self->was_zooming = mc_camera_is_zooming (camera);

  gboolean may_sharpen = !self->is_in_a_hurry;
  follow_setting (self, &stage->scene, palette, span);
  keep_range (self, visible_range (camera, span));
  self->has_scaled_tiles = FALSE;
  for (int i = 0; i < self->range.width * self->range.height; i++)
    {
      const McPoint first_cell = { (self->range.x + i % self->range.width) * span - 1,
                                   (self->range.y + i / self->range.width) * span - 1 };
      const McPoint corner = mc_camera_get_corner (camera, first_cell);
      Tile *tile = &self->tiles[i];

      if (may_sharpen && is_scaled (tile, span * size))
        {
          clear_tile (tile);
          may_sharpen = g_get_monotonic_time () < deadline;
        }
      refresh_tile (tile, mc_tiles_get_atlas (self, camera), stage, first_cell, span);
      self->has_scaled_tiles |= is_scaled (tile, span * size);
      mc_snapshot_append_at (snapshot, get_node (tile, span * size),
                             (McPoint){ corner.x + inset, corner.y + inset });
    }
}
