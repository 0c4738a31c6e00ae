/* The cave on screen: a cache of tiles at one cell size. During a zoom that cache is scaled, while
 * a worker paints the next one at the size where the zoom will end. */
#pragma once

#include "mc-atlas.h"
#include "mc-camera.h"
#include "mc-scene-animator.h"

typedef struct _McTileLayer McTileLayer;

McTileLayer *mc_tile_layer_new (void);
void mc_tile_layer_free (McTileLayer *self);

/* Gives the memory back until the next snapshot. */
void mc_tile_layer_drop (McTileLayer *self);

/* @snapshot counts device pixels. */
void mc_tile_layer_snapshot (McTileLayer *self, GtkSnapshot *snapshot,
                             const McSceneAnimator *animator, const McCamera *camera,
                             const McPalette *palette);

/* If not, more snapshots are needed. */
gboolean mc_tile_layer_are_finished (const McTileLayer *self);

/* The cell size down to which the painted tiles cover the view. */
int mc_tile_layer_get_least_size (const McTileLayer *self);

/* Call before the grid of a cave without edges moves to that of @scene.
 * Returns: (transfer full) (nullable): the spots on the screen, in @scene's cells. */
McSeenArea *mc_tile_layer_recall (McTileLayer *self, const McScene *scene);

/* Only after a snapshot. */
McSeenCell mc_tile_layer_get_spot (const McTileLayer *self, McPoint at);

/* Only after a snapshot. Returns: (transfer none): the atlas that it used. */
McAtlas *mc_tile_layer_get_atlas (const McTileLayer *self);
