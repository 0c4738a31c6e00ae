/* The cave on screen, as square render nodes. A tile is painted again only when the spots under it
 * differ, and GTK then redraws only that part of the window.
 *
 * During a zoom, tiles are scaled, and new ones are painted at a rough size. Afterwards they are
 * made sharp, a few in each frame. */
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

/* If not, more snapshots are needed. */
gboolean mc_tiles_are_sharp (const McTiles *self);

/* Only after a snapshot. Returns: (transfer none): the atlas that it used. */
McAtlas *mc_tiles_get_atlas (McTiles *self, const McCamera *camera);

/* Returns: (transfer full): a node that shows the square @image at 0,0, @side pixels wide. */
GskRenderNode *mc_image_node_new (cairo_surface_t *image, int side);
void mc_snapshot_append_at (GtkSnapshot *snapshot, GskRenderNode *node, McPoint corner);
