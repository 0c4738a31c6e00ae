#include "mc-map-patch.h"

#include "mc-place-words.h"

/* Pixels to a cell. */
#define REGIONS_FROM 1.25
#define LARGE_REGIONS_FROM 3.0
#define ALL_HALLS_FROM 2.0

#define REGION_CELLS (MC_REGION_SIDE * MC_CHUNK_SIDE)
#define CAPTION_HEIGHT 12
#define WIDEST_NAME (2 * (MC_MAP_OVERHANG - 4))

/* A dark rim sets the text off from the ground. Glyphs are cached, and an outline would not be. */
static void
show_text (const McMapPatch *patch, PangoLayout *layout, McVector top, McColor color)
{
  static const McPoint rim[] = { { -1, -1 }, { 1, -1 }, { -1, 1 }, { 1, 1 } };
  const double density = patch->view->density;
  const double left = top.x - pango_units_to_double (pango_layout_get_width (layout)) / 2;
  const McVector corner = { floor (left * density + 0.01) / density,
                            floor (top.y * density + 0.01) / density };

  mc_cairo_color (patch->cr, mc_palette_screen.darkness, 0.85);
  for (gsize i = 0; i < G_N_ELEMENTS (rim); i++)
    {
      cairo_move_to (patch->cr, corner.x + rim[i].x, corner.y + rim[i].y);
      pango_cairo_show_layout (patch->cr, layout);
    }
  mc_cairo_color (patch->cr, color, 1);
  cairo_move_to (patch->cr, corner.x, corner.y);
  pango_cairo_show_layout (patch->cr, layout);
  cairo_new_path (patch->cr);
}

/* Returns: (transfer full) */
static PangoLayout *
make_layout (PangoContext *fonts, const char *face, int pixels, double width)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (face);
  PangoLayout *layout = pango_layout_new (fonts);

  pango_font_description_set_absolute_size (font, pixels * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_width (layout, (int) MIN (width, WIDEST_NAME) * PANGO_SCALE);
  return layout;
}

static gboolean
has_caption (const McChart *chart, McChunkId id)
{
  const McChartedChunk *chunk = mc_chart_find (chart, id);

  return chunk != NULL
         && (mc_chunk_id_equal (id, MC_HOME) || chunk->room.kind == MC_ROOM_HALL
             || chunk->room.kind == MC_ROOM_SOURCE);
}

static int
rate_clutter (const McChart *chart, McChunkId id)
{
  const McChartedChunk *chunk = mc_chart_find (chart, id);
  const int captions = has_caption (chart, id) + has_caption (chart, mc_chunk_id_step (id, MC_UP));
  const int marks = chunk != NULL ? chunk->delta.lit + (chunk->room.kind != MC_ROOM_NONE) : 0;

  return (3 * captions + marks) * MC_CHUNK_CELLS
         + (chunk != NULL ? mc_cell_set_count (&chunk->delta.seen) : 0);
}

/* A region's name goes across whichever of its three rows hides the least. */
static McChunkId
find_quiet_row (const McChart *chart, McChunkId middle)
{
  static const int rows[MC_REGION_SIDE] = { 0, 1, -1 };
  McChunkId best = middle;
  int least = G_MAXINT;

  for (int i = 0; i < MC_REGION_SIDE; i++)
    {
      const McChunkId id = { middle.x, middle.y + rows[i] };
      const int clutter = 2 * rate_clutter (chart, id)
                          + rate_clutter (chart, mc_chunk_id_step (id, MC_LEFT))
                          + rate_clutter (chart, mc_chunk_id_step (id, MC_RIGHT));

      best = clutter < least ? id : best;
      least = MIN (clutter, least);
    }
  return best;
}

static void
name_region (const McMapPatch *patch, PangoLayout *layout, McChunkId middle)
{
  const McChart *chart = patch->chart;

  if (!mc_map_patch_is_near (patch,
                             mc_map_patch_locate_chunk (patch, mc_chart_corner (chart, middle)),
                             MC_MAP_OVERHANG + MC_CHUNK_SIDE * patch->view->scale))
    return;

  McVector spot =
      mc_map_patch_locate_chunk (patch, mc_chart_corner (chart, find_quiet_row (chart, middle)));
  if (!mc_map_patch_is_near (patch, spot,
                             MIN (MC_MAP_OVERHANG, REGION_CELLS * patch->view->scale * 0.7)))
    return;

  g_autofree char *name = mc_region_name (chart->cave, middle);
  int height = 0;
  pango_layout_set_text (layout, name, -1);
  pango_layout_get_pixel_size (layout, NULL, &height);
  spot.y -= height / 2.0;
  show_text (patch, layout, spot,
             mc_color_mix (mc_palette_screen.faint_text, mc_palette_screen.text, 0.3));
}

static void
name_place (const McMapPatch *patch, PangoLayout *layout, McPlace place)
{
  const McPlace compass = patch->chart->compass;
  const gboolean is_ringed =
      (compass.kind == place.kind && mc_chunk_id_equal (compass.id, place.id))
      || place.kind == MC_PLACE_SOURCE;
  const double gap = mc_map_place_size (patch->view) * (is_ringed ? 1 : 0.66);
  const McVector middle =
      mc_map_patch_locate_chunk (patch, mc_chart_corner (patch->chart, place.id));
  McVector top = mc_map_locate_place (patch, place);

  /* Below a mark on a room's upper corner, the name would cover the room. */
  top.y +=
      middle.y - top.y > MC_CHUNK_SIDE * 0.45 * patch->view->scale ? -gap - CAPTION_HEIGHT : gap;
  if (!mc_map_patch_is_near (patch, top, MC_MAP_OVERHANG))
    return;

  g_autofree char *name = mc_place_name (patch->chart->cave, place);
  pango_layout_set_text (layout, name, -1);
  show_text (patch, layout, top, mc_palette_screen.text);
}

static void
name_places (const McMapPatch *patch, PangoContext *fonts)
{
  g_autoptr (PangoLayout) layout = make_layout (fonts, "Sans Bold", CAPTION_HEIGHT, WIDEST_NAME);
  const McPlace compass = patch->chart->compass;
  const gboolean names_regions = patch->view->scale >= REGIONS_FROM;

  for (guint i = 0; i < patch->chunks->len; i++)
    {
      const McChartedChunk *chunk = patch->chunks->pdata[i];
      const McChunkId id = chunk->delta.id;

      if (mc_chunk_id_equal (id, MC_HOME))
        name_place (patch, layout, (McPlace){ MC_PLACE_HOME, id });
      else if (compass.kind != MC_PLACE_NONE && mc_chunk_id_equal (id, compass.id)
               && (compass.kind != MC_PLACE_REGION || !names_regions))
        name_place (patch, layout, compass);
      else if (chunk->room.kind == MC_ROOM_SOURCE)
        name_place (patch, layout, (McPlace){ MC_PLACE_SOURCE, id });
      else if (chunk->room.kind == MC_ROOM_HALL && patch->view->scale >= ALL_HALLS_FROM)
        name_place (patch, layout, (McPlace){ MC_PLACE_HALL, id });
    }
}

void
mc_map_paint_names (const McMapPatch *patch, PangoContext *fonts)
{
  const GArray *regions = patch->chart->regions;
  const double scale = patch->view->scale;
  g_autoptr (PangoLayout) layout = make_layout (
      fonts, "Serif Italic", scale >= LARGE_REGIONS_FROM ? 15 : 11, REGION_CELLS * scale * 0.9);

  for (guint i = 0; i < regions->len && scale >= REGIONS_FROM; i++)
    name_region (patch, layout, g_array_index (regions, McChartedRegion, i).id);
  name_places (patch, fonts);
}
