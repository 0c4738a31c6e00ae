/* The cave on screen, as square render nodes. A tile is painted again only when the spots under it
 * differ, and GTK then redraws only that part of the window. */
#pragma once

#include "mc-atlas.h"
#include "mc-camera.h"
#include "mc-stage.h"

typedef struct _McTiles McTiles;

McTiles *mc_tiles_new (void);
void mc_tiles_free (McTiles *self);

/* Gives the memory back until the next snapshot. */
void mc_tiles_drop (McTiles *self);

/* @snapshot counts device pixels. */
void mc_tiles_snapshot (McTiles *self, GtkSnapshot *snapshot, const McStage *stage,
                        const McCamera *camera, const McPalette *palette);

/* Returns: (transfer none): the atlas of the last snapshot. */
McAtlas *mc_tiles_get_atlas (McTiles *self);

/* Returns: (transfer full): a node that shows @image at 0,0. */
GskRenderNode *mc_image_node_new (cairo_surface_t *image);
void mc_snapshot_append_at (GtkSnapshot *snapshot, GskRenderNode *node, McPoint corner);
