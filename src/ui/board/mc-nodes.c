#include "mc-nodes.h"

GskRenderNode *
mc_image_node_new (cairo_surface_t *image, int width)
{
  const int height =
      width * cairo_image_surface_get_height (image) / cairo_image_surface_get_width (image);
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, width, height));
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);
  const double scale = (double) width / cairo_image_surface_get_width (image);

  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, image, 0, 0);
  /* Images are scaled only for the moment of a zoom, here or by a transform above the node. Cairo's
   * usual filter would take most of a frame. */
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_FAST);
  if (scale != 1)
    cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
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

void
mc_snapshot_fill (GtkSnapshot *snapshot, McColor color, double alpha, cairo_rectangle_int_t area)
{
  if (area.width > 0 && area.height > 0)
    gtk_snapshot_append_color (
        snapshot,
        &(GdkRGBA){ (float) color.red, (float) color.green, (float) color.blue, (float) alpha },
        &GRAPHENE_RECT_INIT (area.x, area.y, area.width, area.height));
}

gboolean
mc_find_visible_bounds (const McCamera *camera, McPoint from, McPoint to, double radius,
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

cairo_t *
mc_snapshot_begin_cells (GtkSnapshot *snapshot, const McCamera *camera, McPoint from, McPoint to,
                         double radius)
{
  const McPoint corner = mc_camera_get_corner (camera, from);
  const double size = mc_camera_get_size (camera);
  graphene_rect_t bounds;

  if (!mc_find_visible_bounds (camera, from, to, radius, &bounds))
    return NULL;

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  mc_cairo_prepare (cr, (McVector){ corner.x + size / 2, corner.y + size / 2 }, size);
  return cr;
}
