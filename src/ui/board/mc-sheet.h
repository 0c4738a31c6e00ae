/* What the camera sees, as square tiles painted at one cell size. A tile is painted again only when
 * the spots under it differ, and GTK then redraws only that part of the window. */
#pragma once

#include "mc-atlas.h"
#include "mc-camera.h"
#include "mc-stage.h"

typedef struct _McSheet McSheet;

/* Returns: (transfer full): a sheet without tiles. */
McSheet *mc_sheet_new (const McPalette *palette, int size);
void mc_sheet_free (McSheet *self);

/* Returns: (transfer none) */
McAtlas *mc_sheet_get_atlas (const McSheet *self);

/* Planning copies what a new sheet needs, so that any thread may then paint it. */
void mc_sheet_plan (McSheet *self, const McStage *stage, const McCamera *camera);
void mc_sheet_paint (McSheet *self, GCancellable *cancellable);

/* Keeps the tiles on their cells when @scene's origin moves. Returns: FALSE if they had to go. */
gboolean mc_sheet_follow (McSheet *self, const McScene *scene);

/* Paints the tiles that are new or have changed, after mc_sheet_follow(). When time is short,
 * those wait in which only the ruling of the dark differs. Returns: FALSE if any did. */
gboolean mc_sheet_refresh (McSheet *self, const McStage *stage, const McCamera *camera);

/* Scales the tiles to @camera's size. @snapshot counts device pixels. */
void mc_sheet_snapshot (McSheet *self, GtkSnapshot *snapshot, const McCamera *camera);
