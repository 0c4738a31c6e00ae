/* What lies over the tiles: marks, their pins and the cursor. Snapshots count device pixels. */
#pragma once

#include "mc-edge-badge.h"

typedef struct
{
  GArray *marks;        /* McMark */
  GHashTable *pictures; /* of single-cell marks, as nodes, by what they show */
  McEdgeBadgeSet badges;
  const McPalette *palette;
  int size;     /* of a cell in the pictures */
  double scale; /* of the screen that they are for */
} McBoardOverlay;

void mc_board_overlay_init (McBoardOverlay *self);
void mc_board_overlay_clear (McBoardOverlay *self);

/* Returns: whether there is anything to redraw. */
gboolean mc_board_overlay_set_marks (McBoardOverlay *self, const McMark *marks, int n_marks);
gboolean mc_board_overlay_has_hint_at (const McBoardOverlay *self, McPoint at);

void mc_board_overlay_snapshot_marks (McBoardOverlay *self, GtkSnapshot *snapshot,
                                      const McCamera *camera, const McPalette *palette,
                                      gboolean only_glimmers);
/* After the marks. */
void mc_board_overlay_snapshot_badges (McBoardOverlay *self, GtkSnapshot *snapshot,
                                       const McCamera *camera, const McTileLayer *tiles);
void mc_board_overlay_snapshot_cursor (GtkSnapshot *snapshot, const McCamera *camera,
                                       const McPalette *palette, McPoint at, gboolean is_bold);
