/* What the camera sees, as square tiles painted at one cell size. A tile is painted again only when
 * the spots under it differ, and GTK then redraws only that part of the window. */
#pragma once

#include "mc-atlas.h"
#include "mc-camera.h"
#include "mc-scene-animator.h"

typedef struct _McTileCache McTileCache;

/* Returns: (transfer full): a cache without tiles. */
McTileCache *mc_tile_cache_new (const McPalette *palette, int size);
void mc_tile_cache_free (McTileCache *self);

/* Returns: (transfer none) */
McAtlas *mc_tile_cache_get_atlas (const McTileCache *self);

/* Planning copies what a new cache needs, so that any thread may then paint it. */
void mc_tile_cache_plan (McTileCache *self, const McSceneAnimator *animator,
                         const McCamera *camera);
void mc_tile_cache_paint (McTileCache *self, GCancellable *cancellable);

/* Keeps the tiles on their cells when @scene's origin moves. Returns: FALSE if they had to go. */
gboolean mc_tile_cache_follow (McTileCache *self, const McScene *scene);

/* Paints the tiles that are new or have changed, after mc_tile_cache_follow(). When time is short,
 * those wait in which the pieces are the same, and in a cave without edges new ones too. Returns:
 * FALSE if it needs another frame. */
gboolean mc_tile_cache_refresh (McTileCache *self, const McSceneAnimator *animator,
                                const McCamera *camera);

/* What the tiles show: at one cell, which is dark if there is no tile, and all of it as
 * (transfer full) (nullable). */
McSeenCell mc_tile_cache_get_spot (const McTileCache *self, McPoint at);
McSeenArea *mc_tile_cache_recall (const McTileCache *self);

/* Scales the tiles to @camera's size. @snapshot counts device pixels. */
void mc_tile_cache_snapshot (McTileCache *self, GtkSnapshot *snapshot, const McCamera *camera);
