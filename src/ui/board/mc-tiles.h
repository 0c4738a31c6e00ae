/* The cave on screen: a sheet of tiles at one cell size. During a zoom that sheet is scaled, while
 * a worker paints the next one at the size where the zoom will end. */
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
gboolean mc_tiles_are_finished (const McTiles *self);

/* The cell size down to which the painted tiles cover the view. */
int mc_tiles_get_least_size (const McTiles *self);

/* Only after a snapshot. Returns: (transfer none): the atlas that it used. */
McAtlas *mc_tiles_get_atlas (const McTiles *self);
