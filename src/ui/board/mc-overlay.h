/* What lies over the tiles: marks, the cursor, the beam's head and the passing effects. Snapshots
 * count device pixels. */
#pragma once

#include "mc-tiles.h"

typedef struct
{
  GArray *marks;        /* McMark */
  GHashTable *pictures; /* of single-cell marks, as nodes, by what they show */
  const McPalette *palette;
  int size;     /* of a cell in the pictures */
  double scale; /* of the screen that they are for */
} McOverlay;

void mc_overlay_init (McOverlay *self);
void mc_overlay_clear (McOverlay *self);

/* Returns: whether there is anything to redraw. */
gboolean mc_overlay_set_marks (McOverlay *self, const McMark *marks, int n_marks);
gboolean mc_overlay_has_hint_at (const McOverlay *self, McPoint at);

void mc_overlay_snapshot_marks (McOverlay *self, GtkSnapshot *snapshot, const McCamera *camera,
                                const McPalette *palette);
void mc_overlay_snapshot_effects (GtkSnapshot *snapshot, const McCamera *camera,
                                  const McStage *stage, McAtlas *atlas);
void mc_overlay_snapshot_cursor (GtkSnapshot *snapshot, const McCamera *camera,
                                 const McPalette *palette, McPoint at, gboolean is_bold);
