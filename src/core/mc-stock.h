/* The pieces that a player may place: how many of each kind, and how one that stands is written. */
#pragma once

#include "mc-piece.h"

#include <json-glib/json-glib.h>

typedef enum
{
  MC_STOCK_MIRROR,
  MC_STOCK_SPLITTER,
  MC_STOCK_RED_PRISM,
  MC_STOCK_GREEN_PRISM,
  MC_STOCK_BLUE_PRISM,
  MC_N_STOCK_KINDS
} McStockKind;

typedef struct
{
  McCell piece;     /* leaning right */
  const char *word; /* on the command line and in JSON */
  const char *key;  /* in a level file */
} McStockInfo;

extern const McStockInfo mc_stock_kinds[MC_N_STOCK_KINDS];

typedef union
{
  int counts[MC_N_STOCK_KINDS];
  int mirrors; /* the first of them */
} McStock;

#define MC_MIRRORS(count) ((McStock){ .counts = { (count) } })

int mc_stock_total (McStock self);

static inline gboolean
mc_stock_is_only_mirrors (McStock self)
{
  return mc_stock_total (self) == self.mirrors;
}

/* Returns: MC_N_STOCK_KINDS if @cell is none of the player's pieces. */
McStockKind mc_stock_kind_of (McCell cell);

McCell mc_stock_piece (McStockKind kind, McSlant slant);

typedef struct
{
  McPoint at;
  McCell cell;
} McPlacement;

/* One of the player's pieces, as `5,3,/,splitter` or as {"x", "y", "type", "piece"}. A mirror need
 * not be named, and in a text is not. Both (transfer full). */
char *mc_placement_to_text (McPlacement self);
JsonNode *mc_placement_to_json (McPlacement self);

/* Both return FALSE for anything else. A place beyond every grid comes back as another such. */
gboolean mc_placement_from_text (const char *text, McPlacement *self);
gboolean mc_placement_from_json (JsonNode *node, McPlacement *self);
