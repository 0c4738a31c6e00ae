#include "mc-map-painter.h"

#include "mc-map-patch.h"

#define MOST_CHUNKS 4096
#define ROUTE_REACH 2.5 /* chunks from the middle of its beacon's */
#define NIGHT_DIMMING 0.5

struct _McMapPainter
{
  McJourney *journey;
  const McChart *chart;
  PangoContext *fonts;
  GHashTable *terrain; /* a set of McMapChunk */
  GHashTable *stamps;
  McMapView stamped_view;
};

McMapPainter *
mc_map_painter_new (McJourney *journey, const McChart *chart, PangoContext *fonts)
{
  McMapPainter *self = g_new (McMapPainter, 1);

  *self = (McMapPainter){ journey, chart, g_object_ref (fonts),
                          g_hash_table_new_full (mc_chunk_id_hash, mc_chunk_id_keys_equal,
                                                 (GDestroyNotify) mc_map_chunk_free, NULL),
                          mc_map_stamps_new () };
  return self;
}

void
mc_map_painter_free (McMapPainter *self)
{
  g_hash_table_unref (self->stamps);
  g_hash_table_unref (self->terrain);
  g_object_unref (self->fonts);
  g_free (self);
}

static void
forget_the_stale (McMapPainter *self, const McMapView *view)
{
  if (g_hash_table_size (self->terrain) > MOST_CHUNKS)
    g_hash_table_remove_all (self->terrain);
  if (view->scale != self->stamped_view.scale || view->density != self->stamped_view.density)
    g_hash_table_remove_all (self->stamps);
  self->stamped_view = *view;
}

static void
gather_chunks (const McMapPatch *patch)
{
  const double reach = MC_MAP_OVERHANG + ROUTE_REACH * MC_CHUNK_SIDE * patch->view->scale;
  const double side = MC_CHUNK_SIDE * patch->view->scale;
  const McPoint least = mc_map_view_cell_at (
      patch->view, (McVector){ patch->least.x - reach - side, patch->least.y - reach - side });
  const McPoint most =
      mc_map_view_cell_at (patch->view, (McVector){ patch->most.x + reach, patch->most.y + reach });

  for (guint i = 0; i < patch->chart->chunks->len; i++)
    {
      McChartedChunk *chunk = patch->chart->chunks->pdata[i];

      if (chunk->corner.x >= least.x && chunk->corner.x <= most.x && chunk->corner.y >= least.y
          && chunk->corner.y <= most.y)
        g_ptr_array_add (patch->chunks, chunk);
    }
}

/* It makes one chunk however late it is, so that even a slow machine gets to the end. */
static gboolean
make_terrain (McMapPainter *self, const McMapPatch *patch, gint64 deadline)
{
  for (guint i = 0; i < patch->chunks->len && patch->view->scale >= MC_MAP_TERRAIN_FROM; i++)
    {
      const McChartedChunk *chunk = patch->chunks->pdata[i];

      if (!mc_map_patch_has_chunk (patch, chunk) || g_hash_table_contains (self->terrain, chunk))
        continue;
      g_hash_table_add (self->terrain, mc_map_chunk_new (self->journey, chunk));
      if (g_get_monotonic_time () > deadline)
        return FALSE;
    }
  return TRUE;
}

static void
veil (cairo_t *cr, double opacity)
{
  mc_cairo_color (cr, mc_palette_screen.darkness, opacity);
  cairo_paint (cr);
}

gboolean
mc_map_painter_paint (McMapPainter *self, cairo_t *cr, const McMapView *view, McMapStyle style,
                      gint64 deadline)
{
  const McPalette *palette = &mc_palette_screen;
  const McTones dawn = { palette->glass.body, palette->lights[MC_WHITE].body,
                         palette->lights[MC_WHITE].shine };
  g_autoptr (GPtrArray) chunks = g_ptr_array_new ();
  McMapPatch patch = {
    cr, view, self->chart, .chunks = chunks, .terrain = self->terrain, .stamps = self->stamps
  };

  cairo_clip_extents (cr, &patch.least.x, &patch.least.y, &patch.most.x, &patch.most.y);
  forget_the_stale (self, view);
  gather_chunks (&patch);
  if (!make_terrain (self, &patch, deadline))
    return FALSE;

  veil (cr, 1);
  mc_map_paint_ground (&patch);
  mc_map_paint_web (&patch, style == MC_MAP_AT_DAWN ? &dawn : &palette->beam);
  mc_map_paint_marks (&patch);
  if (style == MC_MAP_AT_NIGHT)
    veil (cr, NIGHT_DIMMING);
  if (style == MC_MAP_FOR_TRAVEL)
    {
      mc_map_paint_names (&patch, self->fonts);
      mc_map_paint_bearings (&patch, mc_journey_get_grid (self->journey));
    }
  return TRUE;
}
