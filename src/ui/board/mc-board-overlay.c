#include "mc-board-overlay.h"

#include "mc-edge-badge.h"
#include "mc-marks.h"
#include "mc-nodes.h"

/* Fireworks keep a size of their own when cells are tiny or huge, in the widget's pixels. */
#define SMALLEST_BURST_CELL 32
#define LARGEST_BURST_CELL 72
/* Light that splits may have hundreds, and with many more than this GTK redraws the whole window.
 */
#define MOST_HEADS 8
#define LONGEST_TRAIL_PART 3
#define SIGNPOST_BEARINGS 32
/* Stands for an McMarkKind in the keys of pictures. */
#define SIGNPOST_KIND 15U

void
mc_board_overlay_init (McBoardOverlay *self)
{
  self->marks = g_array_new (FALSE, FALSE, sizeof (McMark));
  self->pictures = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gsk_render_node_unref);
}

void
mc_board_overlay_clear (McBoardOverlay *self)
{
  g_clear_pointer (&self->marks, g_array_unref);
  g_clear_pointer (&self->pictures, g_hash_table_unref);
}

gboolean
mc_board_overlay_set_marks (McBoardOverlay *self, const McMark *marks, int n_marks)
{
  const gboolean had_marks = self->marks->len > 0;

  g_array_set_size (self->marks, 0);
  g_array_append_vals (self->marks, marks, n_marks);
  return had_marks || n_marks > 0;
}

gboolean
mc_board_overlay_has_hint_at (const McBoardOverlay *self, McPoint at)
{
  for (guint i = 0; i < self->marks->len; i++)
    {
      const McMark *mark = &g_array_index (self->marks, McMark, i);

      if (mark->kind == MC_MARK_HINT && mc_point_equal (mark->at, at))
        return TRUE;
    }
  return FALSE;
}

static double
pixel_in_cells (const McCamera *camera)
{
  return camera->viewport.scale / mc_camera_get_size (camera);
}

/* The visible part of what lies within @radius cells of the rectangle from @from to @to. */
static gboolean
find_bounds (const McCamera *camera, McPoint from, McPoint to, double radius,
             graphene_rect_t *bounds)
{
  const int size = mc_camera_get_size (camera), margin = (int) ceil ((radius - 0.5) * size);
  const McPoint corner =
      mc_camera_get_corner (camera, (McPoint){ MIN (from.x, to.x), MIN (from.y, to.y) });
  const graphene_rect_t whole = GRAPHENE_RECT_INIT (corner.x - margin, corner.y - margin,
                                                    (ABS (to.x - from.x) + 1) * size + 2 * margin,
                                                    (ABS (to.y - from.y) + 1) * size + 2 * margin);

  return graphene_rect_intersection (
      &whole, &GRAPHENE_RECT_INIT (0, 0, camera->viewport.width, camera->viewport.height), bounds);
}

/* Returns: (transfer full) (nullable): a context in cells, with 0,0 in the middle of @from. */
static cairo_t *
begin_drawing (GtkSnapshot *snapshot, const McCamera *camera, McPoint from, McPoint to,
               double radius)
{
  const McPoint corner = mc_camera_get_corner (camera, from);
  const double size = mc_camera_get_size (camera);
  graphene_rect_t bounds;

  if (!find_bounds (camera, from, to, radius, &bounds))
    return NULL;

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  mc_cairo_prepare (cr, (McVector){ corner.x + size / 2, corner.y + size / 2 }, size);
  return cr;
}

static McPoint
last_cell (const McMark *mark)
{
  return mark->kind == MC_MARK_TRAIL ? mark->to : mark->at;
}

static guint
picture_key (const McMark *mark, McPoint span)
{
  const McCell cell = mark->cell;
  const guint number = MAX (mark->number, -1) + 1;

  if (mark->kind == MC_MARK_TRAIL)
    return mark->kind | (span.x + LONGEST_TRAIL_PART) << 4 | (span.y + LONGEST_TRAIL_PART) << 8
           | mark->color << 13;
  return mark->kind | cell.piece << 4 | cell.variant % MC_PORTAL_DIGITS << 9 | cell.color << 13
         | mc_look_biome (cell.look) << 16 | number << 18;
}

static int
picture_margin (McBoardOverlay *self, const McMark *mark)
{
  return (int) ceil ((mc_mark_radius (mark) - 0.5) * self->size);
}

static GskRenderNode *
get_picture (McBoardOverlay *self, const McMark *mark)
{
  const McPoint span = { last_cell (mark).x - mark->at.x, last_cell (mark).y - mark->at.y };
  gpointer key = GUINT_TO_POINTER (picture_key (mark, span));
  GskRenderNode *node = g_hash_table_lookup (self->pictures, key);

  if (node == NULL)
    {
      const int side = self->size + 2 * picture_margin (self, mark);
      const int width = side + ABS (span.x) * self->size;
      g_autoptr (cairo_surface_t) image =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, side + ABS (span.y) * self->size);
      g_autoptr (cairo_t) cr = mc_cairo_begin (image, self->size);

      cairo_translate (cr, -span.x / 2.0, -span.y / 2.0);
      mc_draw_mark (cr, self->palette, mark, self->scale / self->size);
      node = mc_image_node_new (image, width);
      g_hash_table_insert (self->pictures, key, node);
    }
  return node;
}

/* Scales the picture while a zoom is under way. */
static void
snapshot_picture (McBoardOverlay *self, GtkSnapshot *snapshot, const McCamera *camera,
                  const McMark *mark)
{
  const float zoom = (float) mc_camera_get_size (camera) / (float) self->size;
  const McPoint last = last_cell (mark);
  const McPoint corner = mc_camera_get_corner (
      camera, (McPoint){ MIN (mark->at.x, last.x), MIN (mark->at.y, last.y) });
  const int margin = picture_margin (self, mark);
  graphene_rect_t bounds;

  if (!find_bounds (camera, mark->at, last, mc_mark_radius (mark), &bounds))
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (corner.x, corner.y));
  gtk_snapshot_scale (snapshot, zoom, zoom);
  mc_snapshot_append_at (snapshot, get_picture (self, mark), (McPoint){ -margin, -margin });
  gtk_snapshot_restore (snapshot);
}

/* A trail repeats every two cells, so a few small pictures serve for thousands of dots. */
static void
snapshot_trail (McBoardOverlay *self, GtkSnapshot *snapshot, const McCamera *camera,
                const McMark *trail)
{
  for (McMark part = *trail; !mc_point_equal (part.at, trail->to); part.at = part.to)
    {
      const McPoint rest = { trail->to.x - part.at.x, trail->to.y - part.at.y };
      const int most = ABS (rest.x + rest.y) > LONGEST_TRAIL_PART ? 2 : LONGEST_TRAIL_PART;

      part.to = (McPoint){ part.at.x + CLAMP (rest.x, -most, most),
                           part.at.y + CLAMP (rest.y, -most, most) };
      snapshot_picture (self, snapshot, camera, &part);
    }
}

static GskRenderNode *
get_badge (McBoardOverlay *self, const McEdgeBadge *post, int number)
{
  const guint bearing =
      (guint) lround (post->angle * SIGNPOST_BEARINGS / MC_TURN) % SIGNPOST_BEARINGS;
  gpointer key = GUINT_TO_POINTER (SIGNPOST_KIND | bearing << 4 | (guint) number << 18);
  GskRenderNode *node = g_hash_table_lookup (self->pictures, key);

  if (node == NULL)
    {
      const int side = post->side;
      g_autoptr (cairo_surface_t) image =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
      g_autoptr (cairo_t) cr = mc_cairo_begin (image, side);

      mc_draw_badge (cr, self->palette, number, bearing * MC_TURN / SIGNPOST_BEARINGS);
      node = mc_image_node_new (image, side);
      g_hash_table_insert (self->pictures, key, node);
    }
  return node;
}

static void
snapshot_span (GtkSnapshot *snapshot, const McCamera *camera, const McPalette *palette,
               const McMark *mark)
{
  g_autoptr (cairo_t) cr =
      begin_drawing (snapshot, camera, mark->at, mark->to, 0.5 + 2 * pixel_in_cells (camera));

  if (cr != NULL)
    mc_draw_mark (cr, palette, mark, pixel_in_cells (camera));
}

void
mc_board_overlay_snapshot_marks (McBoardOverlay *self, GtkSnapshot *snapshot,
                                 const McCamera *camera, const McPalette *palette)
{
  const int size = mc_camera_get_size (camera);

  if (palette != self->palette || camera->viewport.scale != self->scale
      || (size != self->size && !mc_camera_is_zooming (camera)))
    {
      g_hash_table_remove_all (self->pictures);
      self->palette = palette;
      self->size = size;
      self->scale = camera->viewport.scale;
    }
  for (guint i = 0; i < self->marks->len; i++)
    {
      const McMark *mark = &g_array_index (self->marks, McMark, i);
      McEdgeBadge post;

      if (mark->kind == MC_MARK_TRAIL)
        snapshot_trail (self, snapshot, camera, mark);
      else if (mark->kind == MC_MARK_FEED || mark->kind == MC_MARK_SELECTION)
        snapshot_span (snapshot, camera, palette, mark);
      else if (mark->kind != MC_MARK_TINT)
        snapshot_picture (self, snapshot, camera, mark);
      if (mc_edge_badge_place (&post, camera, mark))
        mc_snapshot_append_at (snapshot, get_badge (self, &post, mark->number), post.corner);
    }
}

static void
snapshot_head (GtkSnapshot *snapshot, const McCamera *camera, McVector head, McLightColor color,
               McAtlas *atlas)
{
  const McPoint origin = mc_camera_get_corner (camera, (McPoint){ 0, 0 });
  const int size = mc_camera_get_size (camera);
  g_autoptr (GskRenderNode) node = mc_image_node_new (
      mc_atlas_get_sprite (atlas, (McSprite){ MC_SPRITE_SPARKS, .color = color }), size);

  mc_snapshot_append_at (
      snapshot, node,
      (McPoint){ origin.x + (int) (head.x * size), origin.y + (int) (head.y * size) });
}

static void
snapshot_burst (GtkSnapshot *snapshot, const McCamera *camera, const McPalette *palette,
                const McScene *scene, McFlash burst)
{
  /* Many at once would hide the cave, and take too long to draw. */
  const double share = scene->surround != NULL ? 1 : 1 / sqrt (MAX (scene->grid->n_targets, 1));
  const double pixel = pixel_in_cells (camera);
  const double zoom = share * CLAMP (1, SMALLEST_BURST_CELL * pixel, LARGEST_BURST_CELL * pixel);
  g_autoptr (cairo_t) cr =
      begin_drawing (snapshot, camera, burst.at, burst.at, zoom * MC_BURST_RADIUS);

  if (cr == NULL)
    return;
  cairo_scale (cr, zoom, zoom);
  mc_draw_burst (cr, palette, mc_grid_get (scene->grid, burst.at).color, 1 - burst.left, share);
}

static void
snapshot_refusal (GtkSnapshot *snapshot, const McCamera *camera, const McPalette *palette,
                  McFlash refusal)
{
  g_autoptr (cairo_t) cr =
      begin_drawing (snapshot, camera, refusal.at, refusal.at, MC_CURSOR_RADIUS);

  if (cr != NULL)
    mc_draw_refusal (cr, palette, refusal.is_still ? 0 : 1 - refusal.left);
}

void
mc_board_overlay_snapshot_effects (GtkSnapshot *snapshot, const McCamera *camera,
                                   const McSceneAnimator *animator, McAtlas *atlas)
{
  McVector head;

  for (int i = 0, n_heads = 0; i < animator->beam.n_segments; i++)
    if (mc_scene_animator_get_head (animator, i, &head) && n_heads++ < MOST_HEADS)
      snapshot_head (snapshot, camera, head,
                     animator->scene.has_colors ? animator->beam.segments[i].color : MC_NO_COLOR,
                     atlas);
  if (animator->refusal.left > 0)
    snapshot_refusal (snapshot, camera, mc_atlas_get_palette (atlas), animator->refusal);
  for (const McFlash *burst = animator->bursts; burst < animator->bursts + MC_MAX_BURSTS; burst++)
    if (burst->left > 0 && burst->left < 1)
      snapshot_burst (snapshot, camera, mc_atlas_get_palette (atlas), &animator->scene, *burst);
}

void
mc_board_overlay_snapshot_cursor (GtkSnapshot *snapshot, const McCamera *camera,
                                  const McPalette *palette, McPoint at, gboolean is_bold)
{
  g_autoptr (cairo_t) cr = begin_drawing (snapshot, camera, at, at, MC_CURSOR_RADIUS);

  if (cr != NULL)
    mc_draw_cursor (cr, palette, is_bold, pixel_in_cells (camera));
}
