#include "mc-map-chunk.h"

#include "mc-journey-lookup.h"
#include "mc-painter.h"

/* The ground stays back, so that the light stands out. */
#define GROUND_DIMMING 0.45
#define TINT_DIMMING 0.3

static guint32
to_pixel (McColor color, double dimming)
{
  const McColor dim = mc_color_mix (color, mc_darkness_color (), dimming);

  return 0xffU << 24 | (guint32) (dim.red * 255) << 16 | (guint32) (dim.green * 255) << 8
         | (guint32) (dim.blue * 255);
}

static void
keep_beams (McMapChunk *self, const McGrid *room, McPoint corner)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, room);
  for (int i = 0; i < beam.n_segments; i++)
    {
      const McSegment *segment = &beam.segments[i];
      const McMapBeam kept = { mc_point_add (corner, segment->from),
                               mc_point_add (corner, segment->to), segment->color };

      g_array_append_vals (self->beams, &kept, !segment->is_jump);
    }
}

static void
lay_room (McMapChunk *self, McChunk *chunk, McJourney *journey, McRoomProgress progress)
{
  g_autoptr (McRoom) room = mc_world_store_get_room (mc_journey_get_store (journey), self->id);

  if (room == NULL)
    return;

  g_autoptr (McGrid) grid = mc_room_make_standing_grid (room, mc_journey_get_cave (journey));
  mc_chunk_lay_room (chunk, grid);
  if (progress >= MC_ROOM_SOLVED)
    keep_beams (self, grid, chunk->room.corner);
}

static gboolean
is_flat (McCell cell)
{
  return mc_cell_has_trait (cell, MC_TRAIT_GROUND) || cell.piece == MC_PIECE_MASONRY
         || cell.piece == MC_PIECE_GROWTH;
}

static void
add_cell (McMapChunk *self, int index, McCell cell, gboolean is_seen)
{
  const McCell floor = { MC_PIECE_FLOOR, 0, cell.look };

  if (is_seen)
    self->pixels[index] = to_pixel (mc_cell_color (is_flat (cell) ? cell : floor), GROUND_DIMMING);
  if (!is_flat (cell) && (is_seen || mc_cell_has_trait (cell, MC_TRAIT_SHOWS_IN_THE_DARK)))
    self->figures[index] = cell;
}

McMapChunk *
mc_map_chunk_new (McJourney *journey, const McChartedChunk *charted)
{
  const McDelta *delta = &charted->delta;
  McMapChunk *self = g_new0 (McMapChunk, 1);
  McChunk chunk;

  self->id = delta->id;
  self->beams = g_array_new (FALSE, FALSE, sizeof (McMapBeam));
  if (!charted->is_sighted)
    return self;
  mc_chunk_generate (&chunk, mc_journey_get_cave (journey), delta->id);
  mc_delta_apply (delta, &chunk);
  chunk.cells[mc_chunk_index (chunk.beacon)].piece = MC_PIECE_FLOOR;
  if (delta->room != MC_ROOM_DARK && chunk.room.kind != MC_ROOM_NONE)
    lay_room (self, &chunk, journey, delta->room);
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    add_cell (self, i, chunk.cells[i], mc_cell_set_has (&delta->seen, mc_chunk_point (i)));
  return self;
}

void
mc_map_chunk_free (McMapChunk *self)
{
  g_array_unref (self->beams);
  g_free (self);
}

guint32
mc_map_chunk_tint (McCave cave, McChunkId id)
{
  const McSite middle = mc_chunk_site (id, (McPoint){ MC_CHUNK_SIDE / 2, MC_CHUNK_SIDE / 2 });
  const McColor floor =
      mc_cell_color ((McCell){ MC_PIECE_FLOOR, 0, mc_climate_look (cave, middle) });

  return to_pixel (floor, GROUND_DIMMING + TINT_DIMMING);
}
