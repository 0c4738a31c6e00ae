#include "mc-tiles.h"

#include "mc-tile.h"

#define TILE_PIXELS 192

typedef struct
{
  McPatch *patch;
  GskRenderNode *node;
} Tile;

/* What a tile's picture depends on besides its spots. */
typedef struct
{
  McPoint extent;
  gint64 origin_x, origin_y;
  gboolean endless;
} Setting;

struct _McTiles
{
  McAtlas *atlas, *draft;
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
drop_tiles (McTiles *self)
{
  for (int i = 0; i < self->range.width * self->range.height; i++)
    {
      g_free (self->tiles[i].patch);
      g_clear_pointer (&self->tiles[i].node, gsk_render_node_unref);
    }
  g_clear_pointer (&self->tiles, g_free);
  self->range = (cairo_rectangle_int_t){ 0 };
}

void
mc_tiles_drop (McTiles *self)
{
  drop_tiles (self);
  g_clear_pointer (&self->draft, mc_atlas_free);
  g_clear_pointer (&self->atlas, mc_atlas_free);
}

void
mc_tiles_free (McTiles *self)
{
  mc_tiles_drop (self);
  g_free (self);
}

McAtlas *
mc_tiles_get_atlas (McTiles *self)
{
  return self->draft != NULL ? self->draft : self->atlas;
}

static void
choose_atlas (McTiles *self, const McCamera *camera, const McPalette *palette)
{
  const int size = mc_camera_get_size (camera);
  const gboolean is_usable = self->atlas != NULL && mc_atlas_get_palette (self->atlas) == palette;
  const gboolean is_exact = is_usable && mc_atlas_get_size (self->atlas) == size;

  if (is_exact && self->draft == NULL)
    return;
  if (!is_usable || (!is_exact && !mc_camera_is_zooming (camera)))
    {
      mc_tiles_drop (self);
      self->atlas = mc_atlas_new (palette, size);
    }
  else if (mc_atlas_get_size (mc_tiles_get_atlas (self)) != size)
    {
      drop_tiles (self);
      g_clear_pointer (&self->draft, mc_atlas_free);
      self->draft = is_exact ? NULL : mc_atlas_new_draft (self->atlas, size);
    }
}

static void
follow_setting (McTiles *self, const McScene *scene)
{
  const Setting old = self->setting;
  const Setting new = { { scene->grid->width, scene->grid->height },
                        scene->origin_x,
                        scene->origin_y,
                        scene->surround != NULL };

  if (!mc_point_equal (old.extent, new.extent) || old.origin_x != new.origin_x
      || old.origin_y != new.origin_y || old.endless != new.endless)
    drop_tiles (self);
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
mc_image_node_new (cairo_surface_t *image)
{
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (
      0, 0, cairo_image_surface_get_width (image), cairo_image_surface_get_height (image)));
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, image, 0, 0);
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

static void
refresh_tile (Tile *tile, McAtlas *atlas, const McStage *stage, McPoint first_cell, int span)
{
  const int side = span + 1 + 2 * MC_TILE_MARGIN;
  g_autofree McPatch *patch =
      mc_patch_new (first_cell.x - MC_TILE_MARGIN, first_cell.y - MC_TILE_MARGIN, side, side);

  mc_sight_copy (stage->sight, &stage->scene, patch);
  if (tile->patch != NULL && mc_patch_equal (tile->patch, patch))
    return;

  g_autoptr (cairo_surface_t) image = mc_tile_paint (atlas, &stage->scene, patch);
  g_free (tile->patch);
  g_clear_pointer (&tile->node, gsk_render_node_unref);
  *tile = (Tile){ g_steal_pointer (&patch), mc_image_node_new (image) };
}

void
mc_tiles_snapshot (McTiles *self, GtkSnapshot *snapshot, const McStage *stage,
                   const McCamera *camera, const McPalette *palette)
{
  const int size = mc_camera_get_size (camera), inset = mc_tile_inset (size);
  const int span = MAX ((TILE_PIXELS + size / 2) / size, 1);

  choose_atlas (self, camera, palette);
  follow_setting (self, &stage->scene);
  keep_range (self, visible_range (camera, span));
  for (int i = 0; i < self->range.width * self->range.height; i++)
    {
      const McPoint first_cell = { (self->range.x + i % self->range.width) * span - 1,
                                   (self->range.y + i / self->range.width) * span - 1 };
      const McPoint corner = mc_camera_get_corner (camera, first_cell);

      refresh_tile (&self->tiles[i], mc_tiles_get_atlas (self), stage, first_cell, span);
      mc_snapshot_append_at (snapshot, self->tiles[i].node,
                             (McPoint){ corner.x + inset, corner.y + inset });
    }
}
