/* Cairo images as render nodes, which GTK redraws only when they change or move. */
#pragma once

#include "mc-geometry.h"

#include <gtk/gtk.h>

/* Returns: (transfer full): a node that shows @image at 0,0, @width pixels wide. */
GskRenderNode *mc_image_node_new (cairo_surface_t *image, int width);

void mc_snapshot_append_at (GtkSnapshot *snapshot, GskRenderNode *node, McPoint corner);
