/* One rectangle of a map while it is painted, and the layers that go on it. A layer looks the same
 * however the map is cut into patches. Private to the map's painter. */
#pragma once

#include "mc-map-chunk.h"
#include "mc-map-symbols.h"

/* Pixels to a cell. From afar, no chunk is generated. */
#define MC_MAP_TERRAIN_FROM 1.25

/* Pixels by which a symbol or a name may reach out of its chunk. */
#define MC_MAP_OVERHANG 88

typedef struct
{
  cairo_t *cr;
  const McMapView *view;
  const McChart *chart;
  McVector least, most; /* its corners in pixels */
  GPtrArray *chunks;    /* the McChartedChunk that may reach into it */
  GHashTable *terrain;  /* a set with the McMapChunk of those that lie in it, if it is close by */
  GHashTable *stamps;
} McMapPatch;

/* Whether anything within @reach pixels of @spot lies in the patch. */
static inline gboolean
mc_map_patch_is_near (const McMapPatch *self, McVector spot, double reach)
{
  return spot.x + reach >= self->least.x && spot.x - reach <= self->most.x
         && spot.y + reach >= self->least.y && spot.y - reach <= self->most.y;
}

/* Where the middle of the chunk with the top left cell @corner is drawn. */
static inline McVector
mc_map_patch_locate_chunk (const McMapPatch *self, McPoint corner)
{
  const McVector spot = mc_map_view_locate (self->view, corner);
  const double way = (MC_CHUNK_SIDE - 1) * self->view->scale / 2;

  return (McVector){ spot.x + way, spot.y + way };
}

/* Whether the chunk's cells, or those beside them, lie in the patch. */
static inline gboolean
mc_map_patch_has_chunk (const McMapPatch *self, const McChartedChunk *chunk)
{
  return mc_map_patch_is_near (self, mc_map_patch_locate_chunk (self, chunk->corner),
                               (MC_CHUNK_SIDE + 4) * self->view->scale / 2 + 8);
}

/* Returns: (transfer none) (nullable): NULL from afar, and for a chunk outside the patch. */
static inline const McMapChunk *
mc_map_patch_get_terrain (const McMapPatch *self, const McChartedChunk *chunk)
{
  return self->view->scale >= MC_MAP_TERRAIN_FROM && mc_map_patch_has_chunk (self, chunk)
             ? g_hash_table_lookup (self->terrain, &chunk->delta.id)
             : NULL;
}

static inline void
mc_map_patch_stamp (const McMapPatch *self, McMapSymbol symbol, McVector spot, double size,
                    double opacity)
{
  if (mc_map_patch_is_near (self, spot, size / 2 + 1))
    mc_map_stamp (self->stamps, self->cr, symbol, spot, size, opacity);
}

/* The landmarks' silhouettes, and over them the cells that have been seen. */
void mc_map_paint_ground (const McMapPatch *patch);

/* The kept routes in @tones, and the beams of solved rooms. */
void mc_map_paint_web (const McMapPatch *patch, const McTones *tones);

/* The pieces, the beacons, the rooms and home. */
void mc_map_paint_marks (const McMapPatch *patch);

/* The compass's place, and the lamp of the active @window. */
void mc_map_paint_bearings (const McMapPatch *patch, const McGrid *window);

/* The names of regions and places. */
void mc_map_paint_names (const McMapPatch *patch, PangoContext *fonts);

/* Where the mark of a charted @place is drawn, and how large that of a hall is. */
McVector mc_map_locate_place (const McMapPatch *patch, McPlace place);
double mc_map_place_size (const McMapView *view);
