/* A map as an image that follows a view. A pan shifts it and a zoom stretches it, and what that
 * leaves missing or blurred is painted patch by patch, for as long as a frame has time. */
#pragma once

#include "mc-map-painter.h"

#include <gtk/gtk.h>

/* Starts zeroed but for its style. */
typedef struct
{
  McMapStyle style;
  McMapView view;
  cairo_surface_t *image; /* (nullable): at the view's density */

  /*< private >*/
  cairo_surface_t *spare;
  cairo_region_t *stale; /* in device pixels */
} McMapPicture;

/* Whether the image shows all of @view, so that an update would change nothing. */
gboolean mc_map_picture_shows (const McMapPicture *self, const McMapView *view);

/* Does one frame's share of the work. */
void mc_map_picture_update (McMapPicture *self, McMapPainter *painter, const McMapView *view);

/* Returns: (transfer full): the image, counted in device pixels. */
GskRenderNode *mc_map_picture_to_node (const McMapPicture *self);

/* Drops the images, and keeps the style. */
void mc_map_picture_clear (McMapPicture *self);
