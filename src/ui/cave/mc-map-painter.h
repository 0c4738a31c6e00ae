/* Paints any rectangle of a world's map: what the player has seen, the web of kept light over it,
 * and the marks and names of places. The farther out the view, the less it shows. */
#pragma once

#include "mc-map-view.h"

typedef enum
{
  MC_MAP_FOR_TRAVEL,
  MC_MAP_AT_NIGHT, /* dimmed, and without lamp, compass and names */
  MC_MAP_AT_DAWN,  /* likewise, but in white light */
} McMapStyle;

typedef struct _McMapPainter McMapPainter;

/* Borrows @journey and its @chart, and keeps @fonts. Returns: (transfer full) */
McMapPainter *mc_map_painter_new (McJourney *journey, const McChart *chart, PangoContext *fonts);
void mc_map_painter_free (McMapPainter *self);

/* Paints what the clip of @cr leaves free. Returns: FALSE, with nothing painted, if the monotonic
 * time @deadline came while it was generating chunks. The next call goes on from there. */
gboolean mc_map_painter_paint (McMapPainter *self, cairo_t *cr, const McMapView *view,
                               McMapStyle style, gint64 deadline);

/* Where the mark of a known room is drawn. */
McVector mc_map_locate_room (const McMapView *view, const McChartedChunk *chunk);
