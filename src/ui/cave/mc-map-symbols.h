/* The small pictures of the map and the journal. Each has a shape of its own, so none relies on its
 * colour. */
#pragma once

#include "mc-map-view.h"

typedef enum
{
  MC_SYMBOL_PIECE,    /* `cell` */
  MC_SYMBOL_BEACON,   /* a lit one; `variant` tells whether at par */
  MC_SYMBOL_STANDING, /* `variant` is the McRoomStanding */
  MC_SYMBOL_HALL,     /* `variant` is the McCaveTool */
  MC_SYMBOL_VAULT,    /* likewise */
  MC_SYMBOL_TOOL,     /* likewise */
  MC_SYMBOL_SOURCE,
  MC_SYMBOL_HOME,
  MC_SYMBOL_LAMP,     /* `cell`, in a halo */
  MC_SYMBOL_COMPASS,  /* a ring round another symbol */
  MC_SYMBOL_LANDMARK, /* `variant` is the McLandmarkKind */
} McSymbolKind;

typedef struct
{
  McSymbolKind kind;
  int variant;
  McCell cell;
} McMapSymbol;

/* Fills the square of @size round @middle. */
void mc_map_symbol_draw (cairo_t *cr, McMapSymbol symbol, McVector middle, double size);

/* Returns: (transfer full): an empty store of pictures, for one density. */
GHashTable *mc_map_stamps_new (void);

/* Like mc_map_symbol_draw(), but each picture is drawn once, kept in @stamps, and then copied. */
void mc_map_stamp (GHashTable *stamps, cairo_t *cr, McMapSymbol symbol, McVector middle,
                   double size, double opacity);
