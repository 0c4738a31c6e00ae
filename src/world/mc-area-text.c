#include "mc-area-text.h"

#include "mc-chunk.h"

typedef struct
{
  McCave cave;
  McAreaView view;
  McChunkId first;
  McChunk *chunks;
} Band;

static gunichar
symbol (const Band *band, McCell cell)
{
  static const gunichar letters[MC_N_CLIMATES] = { 's', 't', 'd' };

  if (band->view == MC_AREA_BIOMES)
    return letters[mc_climate_of_look (cell.look)];
  /* Scripts know the first generator's seals as growth. */
  if (cell.piece == MC_PIECE_SEAL && !mc_cave_has_rooms (band->cave))
    cell.piece = MC_PIECE_GROWTH;
  return mc_cell_to_symbol (cell);
}

static void
make_chunk (gpointer item, gpointer data)
{
  const Band *band = data;
  McChunk *chunk = item;
  const McChunkId id = { band->first.x + (chunk - band->chunks), band->first.y };

  mc_chunk_generate (chunk, band->cave, id);
  if (band->view == MC_AREA_PIECES && chunk->room.kind != MC_ROOM_NONE)
    {
      g_auto (McRoomPuzzle) puzzle = mc_room_plan_make_puzzle (band->cave, id);

      mc_chunk_lay_room (chunk, puzzle.level->grid);
    }
}

/* Rooms take long enough to share among the processors. */
static void
make_band (Band *band, gint64 n_chunks)
{
  GThreadPool *pool =
      g_thread_pool_new (make_chunk, band, (int) g_get_num_processors (), FALSE, NULL);

  for (McChunk *chunk = band->chunks; chunk < band->chunks + n_chunks; chunk++)
    g_thread_pool_push (pool, chunk, NULL);
  g_thread_pool_free (pool, FALSE, TRUE);
}

char *
mc_area_to_text (McCave cave, McSite corner, int width, int height, McAreaView view)
{
  g_return_val_if_fail (mc_area_fits (corner.x, width) && mc_area_fits (corner.y, height), NULL);

  const gint64 first = mc_site_chunk (corner).x;
  const gint64 n_chunks = mc_floor_div (corner.x + (width - 1), MC_CHUNK_SIDE) - first + 1;
  g_autofree McChunk *chunks = g_new0 (McChunk, n_chunks);
  Band band = { cave, view, .chunks = chunks };
  GString *text = g_string_new (NULL);

  for (int y = 0; y < height; y++)
    {
      const McSite start = mc_site_offset (corner, (McPoint){ 0, y });

      band.first = mc_site_chunk (start);
      if (y == 0 || mc_site_within (start).y == 0)
        make_band (&band, n_chunks);
      for (int x = 0; x < width; x++)
        {
          const McSite site = mc_site_offset (start, (McPoint){ x, 0 });
          const McChunk *chunk = &chunks[mc_site_chunk (site).x - first];

          g_string_append_unichar (
              text, symbol (&band, chunk->cells[mc_chunk_index (mc_site_within (site))]));
        }
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
