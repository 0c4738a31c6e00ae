/* Cairo images and drawings as render nodes, which GTK redraws only when they change or move. */
#pragma once

#include "mc-camera.h"

#include <gtk/gtk.h>

/* Returns: (transfer full): a node that shows @image at 0,0, @width pixels wide. */
GskRenderNode *mc_image_node_new (cairo_surface_t *image, int width);

void mc_snapshot_append_at (GtkSnapshot *snapshot, GskRenderNode *node, McPoint corner);

/* Does nothing for an empty @area. */
void mc_snapshot_fill (GtkSnapshot *snapshot, McColor color, double alpha,
                       cairo_rectangle_int_t area);

/* The visible part of what lies within @radius cells of the rectangle from @from to @to. */
gboolean mc_find_visible_bounds (const McCamera *camera, McPoint from, McPoint to, double radius,
                                 graphene_rect_t *bounds);

/* Returns: (transfer full) (nullable): a context for that part, in cells, with 0,0 in the middle of
 * @from. */
cairo_t *mc_snapshot_begin_cells (GtkSnapshot *snapshot, const McCamera *camera, McPoint from,
                                  McPoint to, double radius);
