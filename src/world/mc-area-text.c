#include "mc-area-text.h"

#include "mc-chunk.h"

static gunichar
symbol (McCell cell, McAreaView view)
{
  static const gunichar letters[MC_N_CLIMATES] = { 's', 't', 'd' };

  return view == MC_AREA_BIOMES ? letters[mc_climate_of_look (cell.look)]
                                : mc_cell_to_symbol (cell);
}

char *
mc_area_to_text (guint64 seed, McSite corner, int width, int height, McAreaView view)
{
  g_return_val_if_fail (mc_area_fits (corner.x, width) && mc_area_fits (corner.y, height), NULL);

  const gint64 first = mc_site_chunk (corner).x;
  const gint64 n_chunks = mc_floor_div (corner.x + (width - 1), MC_CHUNK_SIDE) - first + 1;
  g_autofree McChunk *band = g_new0 (McChunk, n_chunks);
  GString *text = g_string_new (NULL);

  for (int y = 0; y < height; y++)
    {
      for (int x = 0; x < width; x++)
        {
          const McSite site = mc_site_offset (corner, (McPoint){ x, y });
          const McPoint within = mc_site_within (site);
          McChunk *chunk = &band[mc_site_chunk (site).x - first];

          if ((x == 0 || within.x == 0) && (y == 0 || within.y == 0))
            mc_chunk_generate (chunk, seed, mc_site_chunk (site));
          g_string_append_unichar (text, symbol (chunk->cells[mc_chunk_index (within)], view));
        }
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
