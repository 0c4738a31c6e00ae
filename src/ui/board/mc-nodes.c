#include "mc-nodes.h"

#include "mc-drawing-helpers.h"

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
