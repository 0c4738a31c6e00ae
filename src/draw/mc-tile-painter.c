#include "mc-tile-painter.h"

#include "mc-blend.h"
#include "mc-ground.h"
#include "mc-silhouette.h"

/* Smaller cells would drown in their lines. */
#define SMALLEST_RULED_CELL 10
/* Thumbnails come by the dozen, so the atlases of their sizes are kept. */
#define LARGEST_KEPT_CELL 32

G_LOCK_DEFINE_STATIC (atlases);
static McAtlas *atlases[LARGEST_KEPT_CELL + 1];

typedef struct
{
  cairo_t *cr; /* in pixels from the top left of the grid */
  McAtlas *atlas;
  const McSeenArea *area;
  int size;
  McPoint start; /* of the picture, in the same pixels */
} Canvas;

static cairo_surface_t *
paint_ground (McAtlas *atlas, const McSceneBounds *bounds, const McSeenArea *area)
{
  g_autofree McSeenArea *inner =
      mc_seen_area_new (area->x + MC_TILE_MARGIN, area->y + MC_TILE_MARGIN,
                        area->width - 2 * MC_TILE_MARGIN, area->height - 2 * MC_TILE_MARGIN);

  for (McPoint at = { inner->x, inner->y }; at.y < inner->y + inner->height; at.y++)
    memcpy (mc_seen_area_at (inner, at), mc_seen_area_at (area, at),
            sizeof (McSeenCell) * inner->width);
  return mc_ground_paint (atlas, bounds, inner);
}

static void
fill_rectangle (cairo_t *cr, int x, int y, int width, int height)
{
  cairo_rectangle (cr, x, y, width, height);
  cairo_fill (cr);
}

static gboolean
is_ruled (const McSeenCell *spot)
{
  return spot->shine == MC_SHINE_DARK && !spot->beyond;
}

/* Rules the line that runs @way from @at, along the top or the left of its cells. */
static void
rule_line (const Canvas *self, McPoint at, McDirection way)
{
  const McSeenArea *area = self->area;
  const int size = self->size, line = 1 + size / 96;
  const McDirection across = way == MC_RIGHT ? MC_UP : MC_LEFT;

  for (; mc_seen_area_contains (area, at); at = mc_point_step (at, way))
    {
      const McPoint first = at;
      int length = 0;

      for (; mc_seen_area_contains (area, at) && is_ruled (mc_seen_area_at (area, at))
             && is_ruled (mc_seen_area_at (area, mc_point_step (at, across)));
           at = mc_point_step (at, way))
        length += size;
      if (length > 0)
        fill_rectangle (self->cr, first.x * size, first.y * size, way == MC_RIGHT ? length : line,
                        way == MC_RIGHT ? line : length);
    }
}

/* Faint lines, so that the cave's size and the way to the target can be counted in the dark. */
static void
rule_darkness (const Canvas *self)
{
  const McSeenArea *area = self->area;

  mc_cairo_color (self->cr, mc_atlas_get_palette (self->atlas)->grid, 0.08);
  for (int x = area->x + 1; x < area->x + area->width; x++)
    rule_line (self, (McPoint){ x, area->y + 1 }, MC_DOWN);
  for (int y = area->y + 1; y < area->y + area->height; y++)
    rule_line (self, (McPoint){ area->x + 1, y }, MC_RIGHT);
}

static void
frame_grid (const Canvas *self, McPoint extent)
{
  const int line = 1 + self->size / 96;
  const int width = extent.x * self->size, height = extent.y * self->size;

  mc_cairo_color (self->cr, mc_atlas_get_palette (self->atlas)->grid, 0.16);
  fill_rectangle (self->cr, 0, 0, width, line);
  fill_rectangle (self->cr, 0, height - line, width, line);
  fill_rectangle (self->cr, 0, line, line, height - 2 * line);
  fill_rectangle (self->cr, width - line, line, line, height - 2 * line);
}

static void
paint_tint (const Canvas *self, McPoint at)
{
  const int gap = self->size / 12, side = self->size - 2 * gap;

  mc_cairo_color (self->cr, mc_atlas_get_palette (self->atlas)->tint, 0.26);
  fill_rectangle (self->cr, at.x * self->size + gap, at.y * self->size + gap, side, side);
}

/* @shift is in half cells. */
static void
paint_sprite (const Canvas *self, McSprite sprite, McPoint at, McPoint shift)
{
  if (!mc_sprite_exists (sprite, mc_atlas_get_palette (self->atlas)))
    return;

  cairo_surface_t *surface = mc_atlas_get_sprite (self->atlas, sprite);
  const int margin = (cairo_image_surface_get_width (surface) - self->size) / 2;
  const McPoint corner = { at.x * self->size - margin + shift.x * self->size / 2,
                           at.y * self->size - margin + shift.y * self->size / 2 };

  mc_blend_image (cairo_get_target (self->cr), surface,
                  (McPoint){ corner.x - self->start.x, corner.y - self->start.y },
                  sprite.kind <= MC_SPRITE_GLINT);
}

static void
paint_sparks (const Canvas *self, McPoint at)
{
  const McSeenCell *spot = mc_seen_area_at (self->area, at);

  for (McDirection side = 0; side < MC_N_DIRECTIONS; side++)
    if ((spot->strikes >> side & 1U) != 0)
      paint_sprite (self,
                    (McSprite){ MC_SPRITE_SPARKS, *spot, mc_side_color (spot->leaving, side) }, at,
                    mc_point_step ((McPoint){ 0, 0 }, side));
}

static gboolean
is_bare (const McSeenCell *spot)
{
  return spot->arms == 0 && spot->trail == 0 && spot->glint == 0
         && !mc_shape_has_layer (spot->cell, MC_LAYER_TOP);
}

static gboolean
is_built (const McSeenArea *area, McPoint at)
{
  return mc_seen_area_contains (area, at)
         && (mc_seen_area_at (area, at)->cell.piece == MC_PIECE_MASONRY
             || mc_seen_area_at (area, at)->cell.piece == MC_PIECE_VAULT);
}

static guint
find_joins (const McSeenArea *area, McPoint at)
{
  guint joins = 0;

  for (McDirection side = 0; side < MC_N_DIRECTIONS && is_built (area, at); side++)
    joins |= (guint) is_built (area, mc_point_step (at, side)) << side;
  return joins;
}

static void
paint_sprites (const Canvas *self)
{
  const McSeenArea *area = self->area;
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (McPoint));

  for (McPoint at = { 0, area->y }; at.y < area->y + area->height; at.y++)
    for (at.x = area->x; at.x < area->x + area->width; at.x++)
      {
        if (mc_seen_area_at (area, at)->tinted)
          paint_tint (self, at);
        if (!is_bare (mc_seen_area_at (area, at)))
          g_array_append_val (places, at);
      }
  cairo_surface_flush (cairo_get_target (self->cr));
  for (McSpriteKind kind = MC_SPRITE_GLOW; kind <= MC_SPRITE_SPARKS; kind++)
    for (guint i = 0; i < places->len; i++)
      {
        const McPoint at = g_array_index (places, McPoint, i);
        const McSeenCell *spot = mc_seen_area_at (area, at);

        /* Sparks must not cover a piece's signs. */
        if (kind == (spot->has_colors ? MC_SPRITE_TOP : MC_SPRITE_SPARKS))
          paint_sparks (self, at);
        if (kind != MC_SPRITE_SPARKS)
          paint_sprite (self, (McSprite){ kind, *spot, .joins = find_joins (area, at) }, at,
                        (McPoint){ 0, 0 });
      }
}

static McPoint
start_of (const McSeenArea *area, int size)
{
  return (McPoint){ (area->x + MC_TILE_MARGIN) * size + mc_tile_inset (size),
                    (area->y + MC_TILE_MARGIN) * size + mc_tile_inset (size) };
}

cairo_surface_t *
mc_tile_paint (McAtlas *atlas, const McSceneBounds *bounds, const McSeenArea *area)
{
  cairo_surface_t *surface = paint_ground (atlas, bounds, area);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  const int size = mc_atlas_get_size (atlas);
  const Canvas canvas = { cr, atlas, area, size, start_of (area, size) };

  cairo_translate (cr, -canvas.start.x, -canvas.start.y);
  if (canvas.size >= SMALLEST_RULED_CELL)
    rule_darkness (&canvas);
  if (!bounds->endless)
    frame_grid (&canvas, bounds->extent);
  cairo_surface_flush (surface);
  if (bounds->endless)
    mc_silhouette_paint (surface, area, size);
  paint_sprites (&canvas);
  cairo_surface_mark_dirty (surface);
  return surface;
}

static cairo_surface_t *
paint_with_size (const McSceneBounds *bounds, const McSeenArea *area, int size)
{
  if (size > LARGEST_KEPT_CELL)
    {
      g_autoptr (McAtlas) atlas = mc_atlas_new (&mc_palette_screen, size);
      return mc_tile_paint (atlas, bounds, area);
    }

  G_LOCK (atlases);
  if (atlases[size] == NULL)
    atlases[size] = mc_atlas_new (&mc_palette_screen, size);
  cairo_surface_t *picture = mc_tile_paint (atlases[size], bounds, area);
  G_UNLOCK (atlases);
  return picture;
}

void
mc_tile_set_source (cairo_t *cr, const McSceneBounds *bounds, const McSeenArea *area, int size)
{
  g_autoptr (cairo_surface_t) picture = paint_with_size (bounds, area, size);
  const McPoint start = start_of (area, size);

  cairo_set_source_surface (cr, picture, start.x, start.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
}
