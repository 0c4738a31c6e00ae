#include "mc-map-chunk.h"

#include "mc-compass.h"
#include "mc-goals.h"

#include "mc-goals.h"
#include "mc-painter.h"

static guint32
to_pixel (McColor color)
{
  return (guint32) (color.red * 255) << 16 | (guint32) (color.green * 255) << 8
         | (guint32) (color.blue * 255);
}

/* The map shows the beacons and crystals that glimmer for a lamp on any lit beacon. */
static gboolean
is_near_lit_beacon (McJourney *journey, McChunkId id)
{
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    if (mc_journey_get_delta (journey, mc_window_chunk_id (id, slot)).lit)
      return TRUE;
  return FALSE;
}

static void
add_cell (McMapChunk *self, McJourney *journey, McPoint corner, McPoint within)
{
  McMapSymbol symbol = { { corner.x + within.x, corner.y + within.y } };

  if (mc_journey_look (journey, symbol.at, &symbol.cell) != MC_LIGHT_DARK)
    self->pixels[within.y][within.x] = to_pixel (mc_cell_color (symbol.cell));
  if (mc_cell_has_trait (symbol.cell, MC_TRAIT_SHOWS_IN_THE_DARK)
      || symbol.cell.piece == MC_PIECE_LIT_BEACON || symbol.cell.piece == MC_PIECE_LAMP)
    self->symbols[self->n_symbols++] = symbol;
}

McMapChunk *
mc_map_chunk_new (McJourney *journey, McPoint corner)
{
  const guint32 darkness = to_pixel (mc_darkness_color ());
  McMapChunk *self = g_new0 (McMapChunk, 1);

  self->id = mc_site_chunk (mc_journey_site (journey, corner));
  self->is_solved_hall = mc_journey_is_solved_hall (journey, self->id);
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    self->pixels[i / MC_CHUNK_SIDE][i % MC_CHUNK_SIDE] = darkness;
  /* No beam has reached any other chunk, so those need not be generated. */
  if (is_near_lit_beacon (journey, self->id))
    for (int i = 0; i < MC_CHUNK_CELLS; i++)
      add_cell (self, journey, corner, mc_chunk_point (i));
  return self;
}
