#include "mc-board-overlay.h"

#include "mc-marks.h"
#include "mc-nodes.h"

#define LONGEST_TRAIL_PART 3
#define SIGNPOST_BEARINGS 32
#define SEE_THROUGH 0.6
/* Stands for an McMarkKind in the keys of pictures. */
#define SIGNPOST_KIND 15U

void
mc_board_overlay_init (McBoardOverlay *self)
{
  self->marks = g_array_new (FALSE, FALSE, sizeof (McMark));
  mc_edge_badges_init (&self->badges);
  self->pictures = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gsk_render_node_unref);
}

void
mc_board_overlay_clear (McBoardOverlay *self)
{
  g_clear_pointer (&self->marks, g_array_unref);
  mc_edge_badges_clear (&self->badges);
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
         | mc_look_biome (cell.look) << 16 | (guint) mark->is_next << 18 | number << 19;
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

  if (!mc_find_visible_bounds (camera, mark->at, last, mc_mark_radius (mark), &bounds))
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
get_badge (McBoardOverlay *self, const McEdgeBadge *post)
{
  const guint bearing =
      (guint) lround (post->angle * SIGNPOST_BEARINGS / MC_TURN) % SIGNPOST_BEARINGS;
  gpointer key = GUINT_TO_POINTER (SIGNPOST_KIND | bearing << 4 | (guint) post->is_live << 9
                                   | (guint) post->is_next << 10 | (guint) post->number << 18);
  GskRenderNode *node = g_hash_table_lookup (self->pictures, key);

  if (node == NULL)
    {
      const int side = self->badges.side;
      g_autoptr (cairo_surface_t) image =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
      g_autoptr (cairo_t) cr = mc_cairo_begin (image, side);

      mc_draw_badge (cr, self->palette, post->number, post->is_next,
                     bearing * MC_TURN / SIGNPOST_BEARINGS);
      cairo_set_operator (cr, CAIRO_OPERATOR_DEST_IN);
      cairo_set_source_rgba (cr, 0, 0, 0, post->is_live ? 1 : SEE_THROUGH);
      cairo_paint (cr);
      node = mc_image_node_new (image, side);
      g_hash_table_insert (self->pictures, key, node);
    }
  return node;
}

static void
snapshot_span (GtkSnapshot *snapshot, const McCamera *camera, const McPalette *palette,
               const McMark *mark)
{
  g_autoptr (cairo_t) cr = mc_snapshot_begin_cells (snapshot, camera, mark->at, mark->to,
                                                    0.5 + 2 * mc_camera_get_pixel (camera));

  if (cr != NULL)
    mc_draw_mark (cr, palette, mark, mc_camera_get_pixel (camera));
}

void
mc_board_overlay_snapshot_marks (McBoardOverlay *self, GtkSnapshot *snapshot,
                                 const McCamera *camera, const McPalette *palette,
                                 gboolean only_glimmers)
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

      if ((only_glimmers && mark->kind != MC_MARK_GLIMMER)
          || mc_edge_badges_stand_for (&self->badges, camera, mark))
        continue;
      if (mark->kind == MC_MARK_TRAIL)
        snapshot_trail (self, snapshot, camera, mark);
      else if (mark->kind == MC_MARK_FEED || mark->kind == MC_MARK_SELECTION)
        snapshot_span (snapshot, camera, palette, mark);
      else if (mark->kind != MC_MARK_TINT)
        snapshot_picture (self, snapshot, camera, mark);
    }
}

void
mc_board_overlay_snapshot_badges (McBoardOverlay *self, GtkSnapshot *snapshot,
                                  const McCamera *camera, const McTileLayer *tiles)
{
  mc_edge_badges_place (&self->badges, self->marks, camera, tiles);
  for (guint i = 0; i < self->badges.placed->len; i++)
    {
      const McEdgeBadge *post = &g_array_index (self->badges.placed, McEdgeBadge, i);
      const double half = self->badges.side / 2.0;

      mc_snapshot_append_at (
          snapshot, get_badge (self, post),
          (McPoint){ (int) lround (post->middle.x - half), (int) lround (post->middle.y - half) });
    }
}

void
mc_board_overlay_snapshot_cursor (GtkSnapshot *snapshot, const McCamera *camera,
                                  const McPalette *palette, McPoint at, gboolean is_bold)
{
  g_autoptr (cairo_t) cr = mc_snapshot_begin_cells (snapshot, camera, at, at, MC_CURSOR_RADIUS);

  if (cr != NULL)
    mc_draw_cursor (cr, palette, is_bold, mc_camera_get_pixel (camera));
}
