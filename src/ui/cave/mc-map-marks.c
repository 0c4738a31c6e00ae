#include "mc-map-painter.h"
#include "mc-map-patch.h"

/* Pixels to a cell from which each shows. */
#define BEACONS_FROM 0.4
#define ROOMS_FROM 1.0
#define GLIMMERS_FROM 2.0
#define INSIDES_FROM 3.0

#define GLIMMER_OPACITY 0.7

double
mc_map_place_size (const McMapView *view)
{
  return CLAMP (14 + view->scale * 7, 14, 36);
}

static double
beacon_size (const McMapView *view)
{
  return MIN (MIN (view->scale * 15, 16 + view->scale * 3), 44);
}

static void
paint_figures (const McMapPatch *patch, const McChartedChunk *chunk, const McMapChunk *terrain)
{
  const double scale = patch->view->scale;

  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    {
      const McCell cell = terrain->figures[i];

      if (cell.piece == MC_PIECE_WALL || cell.piece == MC_PIECE_VAULT)
        continue;

      const McPoint within = mc_chunk_point (i);
      const gboolean glimmers =
          cell.piece == MC_PIECE_CRYSTAL && !mc_room_plan_contains (&chunk->room, within);
      /* One picture serves a whole biome. */
      const McCell plain = { cell.piece, cell.variant, cell.look / 32 * 32 + 16, cell.color };
      mc_map_patch_stamp (patch, (McMapSymbol){ MC_SYMBOL_PIECE, .cell = plain },
                          mc_map_view_locate (patch->view, mc_point_add (chunk->corner, within)),
                          glimmers ? MAX (scale * 1.3, 6 + scale) : scale * 1.2, 1);
    }
}

static void
paint_beacon (const McMapPatch *patch, const McChartedChunk *chunk)
{
  const McVector spot = mc_map_view_locate (patch->view, chunk->beacon.at);
  const McCell unlit = MC_CELL (MC_PIECE_TARGET, chunk->beacon.direction);

  if (chunk->delta.lit && patch->view->scale >= BEACONS_FROM)
    mc_map_patch_stamp (patch, (McMapSymbol){ MC_SYMBOL_BEACON, chunk->delta.at_par }, spot,
                        beacon_size (patch->view), 1);
  else if (chunk->is_sighted && patch->view->scale >= GLIMMERS_FROM)
    mc_map_patch_stamp (patch, (McMapSymbol){ MC_SYMBOL_PIECE, .cell = unlit }, spot,
                        beacon_size (patch->view) * 0.45, GLIMMER_OPACITY);
}

/* Until the lamp has been there, only a vault's door tells where in its chunk a room lies. From
 * close by the mark sits on a corner, and leaves the inside free. */
McVector
mc_map_locate_room (const McMapView *view, const McChartedChunk *chunk)
{
  const McRoomPlan *room = &chunk->room;
  McPoint within = { room->corner.x + room->width / 2, room->corner.y + room->height / 2 };

  if (room->kind == MC_ROOM_VAULT)
    within = mc_room_plan_door (room);
  else if (chunk->delta.room == MC_ROOM_DARK)
    within = (McPoint){ MC_CHUNK_SIDE / 2, room->width > 0 ? MC_CHUNK_SIDE / 2 : 0 };
  else if (view->scale >= INSIDES_FROM)
    within = (McPoint){ room->corner.x == 0 ? 0 : MC_CHUNK_SIDE - 1,
                        room->corner.y == 0 ? 0 : MC_CHUNK_SIDE - 1 };
  return mc_map_view_locate (view, mc_point_add (chunk->corner, within));
}

static void
paint_room (const McMapPatch *patch, const McChartedChunk *chunk)
{
  static const struct
  {
    McSymbolKind kind;
    double size, shows_from;
  } looks[] = { [MC_ROOM_PLAIN] = { MC_SYMBOL_STANDING, 0.46, ROOMS_FROM },
                [MC_ROOM_VAULT] = { MC_SYMBOL_VAULT, 0.66, BEACONS_FROM },
                [MC_ROOM_HALL] = { MC_SYMBOL_HALL, 1, 0 },
                [MC_ROOM_SOURCE] = { MC_SYMBOL_SOURCE, 1.7, 0 } };
  const McRoomKind kind = chunk->room.kind;
  const McMapSymbol standing = { MC_SYMBOL_STANDING, chunk->standing };
  const double unit = mc_map_place_size (patch->view), size = unit * looks[kind].size;
  const double aside = MIN (size, unit) * 0.42;
  const McVector spot = mc_map_locate_room (patch->view, chunk);

  if (patch->view->scale < looks[kind].shows_from)
    return;
  if (kind == MC_ROOM_PLAIN)
    {
      mc_map_patch_stamp (patch, standing, spot, size, 1);
      return;
    }
  mc_map_patch_stamp (patch, (McMapSymbol){ looks[kind].kind, chunk->room.tool }, spot, size, 1);
  if (patch->view->scale >= ROOMS_FROM)
    mc_map_patch_stamp (patch, standing, (McVector){ spot.x + aside, spot.y + aside },
                        unit * looks[MC_ROOM_PLAIN].size, 1);
}

void
mc_map_paint_marks (const McMapPatch *patch)
{
  for (guint i = 0; i < patch->chunks->len; i++)
    {
      const McChartedChunk *chunk = patch->chunks->pdata[i];
      const McMapChunk *terrain = mc_map_patch_get_terrain (patch, chunk);

      if (terrain != NULL && patch->view->scale >= INSIDES_FROM)
        paint_figures (patch, chunk, terrain);
      paint_beacon (patch, chunk);
    }
  for (guint i = 0; i < patch->chunks->len; i++)
    if (((const McChartedChunk *) patch->chunks->pdata[i])->standing != MC_STANDING_UNKNOWN)
      paint_room (patch, patch->chunks->pdata[i]);
  mc_map_patch_stamp (
      patch, (McMapSymbol){ MC_SYMBOL_HOME },
      mc_map_view_locate (patch->view, mc_chart_find (patch->chart, MC_HOME)->beacon.at),
      mc_map_place_size (patch->view), 1);
}

McVector
mc_map_locate_place (const McMapPatch *patch, McPlace place)
{
  const McChartedChunk *chunk = mc_chart_find (patch->chart, place.id);

  if (place.kind == MC_PLACE_HOME)
    return mc_map_view_locate (patch->view, chunk->beacon.at);
  return place.kind == MC_PLACE_REGION ? mc_map_patch_locate_chunk (patch, chunk->corner)
                                       : mc_map_locate_room (patch->view, chunk);
}

void
mc_map_paint_bearings (const McMapPatch *patch, const McGrid *window)
{
  const double size = 2 * mc_map_place_size (patch->view);
  const McCell lamp = mc_grid_get (window, window->lamps[0]);

  if (patch->chart->compass.kind != MC_PLACE_NONE)
    mc_map_patch_stamp (patch, (McMapSymbol){ MC_SYMBOL_COMPASS },
                        mc_map_locate_place (patch, patch->chart->compass), size, 1);
  mc_map_patch_stamp (patch, (McMapSymbol){ MC_SYMBOL_LAMP, .cell = lamp },
                      mc_map_view_locate (patch->view, window->lamps[0]), size * 0.85, 1);
}
