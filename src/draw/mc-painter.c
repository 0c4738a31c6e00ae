#include "mc-painter.h"

#include "mc-landmarks.h"
#include "mc-tile-painter.h"

#define LARGEST_CELL 256

/* Sets the source to the scene, with @size units to a cell and the grid's corner at 0,0. */
static void
set_source_scene (cairo_t *cr, const McScene *scene, int size)
{
  const int border = MC_TILE_MARGIN + 1;
  const McSceneBounds bounds = mc_scene_get_bounds (scene);
  g_autofree McSeenArea *seen = mc_visibility_see_scene (scene, MC_PROGRESS_DONE);
  g_autofree McSeenArea *area =
      mc_seen_area_new (-border, -border, seen->width + 2 * border, seen->height + 2 * border);

  mc_visibility_copy (seen, scene, area);
  mc_tile_set_source (cr, &bounds, area, size);
}

void
mc_paint_scene (cairo_t *cr, const McScene *scene, double width, double height)
{
  const McGrid *grid = scene->grid;
  const double density = mc_cairo_get_density (cr);
  const double room = density * MIN (width / grid->width, height / grid->height);
  const double cell = mc_tile_fit_cell (room);

  if (cell <= 0)
    return;

  const int size = (int) MIN (ceil (cell), LARGEST_CELL);
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  mc_cairo_color (cr, mc_darkness_color (), 1);
  cairo_paint (cr);
  cairo_scale (cr, 1 / density, 1 / density);
  cairo_translate (cr, floor ((width * density - cell * grid->width) / 2),
                   floor ((height * density - cell * grid->height) / 2));
  cairo_scale (cr, cell / size, cell / size);
  set_source_scene (cr, scene, size);
  cairo_paint (cr);
  cairo_restore (cr);
}

/* Shows the middle of a small cave of floor. Rock and water lie in it as an island. */
static void
paint_ground_icon (cairo_t *cr, McCell cell, double size)
{
  g_autoptr (McGrid) grid = mc_grid_new (3, 3);
  const double shown = 1.2, pixels = size * mc_cairo_get_density (cr);
  const int cell_size = (int) CLAMP (round (pixels / shown), 1, LARGEST_CELL);
  guint8 light[3 * 3];

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      grid->cells[i] = (McCell){ MC_PIECE_FLOOR, 0, cell.look };
      light[i] = MC_LIGHT_HALF;
    }
  mc_grid_set (grid, (McPoint){ 1, 1 }, cell);

  mc_path_box (cr, 0, 0, size, size, size / 6);
  cairo_scale (cr, size / pixels, size / pixels);
  cairo_translate (cr, round ((pixels - 3 * cell_size) / 2), round ((pixels - 3 * cell_size) / 2));
  set_source_scene (cr, &(McScene){ .grid = grid, .light = light }, cell_size);
  cairo_fill (cr);
}

void
mc_paint_icon (cairo_t *cr, McCell cell, double size)
{
  if (size <= 0)
    return;
  cairo_save (cr);
  cairo_new_path (cr);
  if (mc_shape_has_layer (cell, MC_LAYER_TOP))
    {
      mc_cairo_prepare (cr, (McVector){ size / 2, size / 2 }, size);
      mc_shape_draw (cr, &(McDrawnPiece){ &mc_palette_screen, cell });
    }
  else
    paint_ground_icon (cr, cell, size);
  cairo_restore (cr);
}

void
mc_paint_landmark (cairo_t *cr, McLandmarkKind kind, double size)
{
  if (size <= 0)
    return;
  cairo_save (cr);
  cairo_new_path (cr);
  mc_cairo_prepare (cr, (McVector){ size / 2, size / 2 }, size / 2);
  mc_draw_landmark (cr, &mc_palette_screen, kind);
  cairo_restore (cr);
}

void
mc_paint_cave_tool (cairo_t *cr, McCaveTool tool, double size)
{
  if (size <= 0)
    return;
  cairo_save (cr);
  cairo_new_path (cr);
  mc_cairo_prepare (cr, (McVector){ size / 2, size / 2 }, size);
  mc_draw_cave_tool (cr, &mc_palette_screen, tool);
  cairo_restore (cr);
}

cairo_surface_t *
mc_icon_image_new (McCell cell, double size, double density)
{
  cairo_surface_t *image = mc_image_new (size, size, density);
  g_autoptr (cairo_t) cr = cairo_create (image);

  mc_paint_icon (cr, cell, size);
  return image;
}

McColor
mc_cell_color (McCell cell)
{
  const McPalette *palette = &mc_palette_screen;
  const McGroundColors ground = mc_palette_ground (palette, cell.look);
  const McColor colors[MC_N_PIECES] = {
    [MC_PIECE_WALL] = mc_color_mix (ground.rock, palette->darkness, 0.68),
    [MC_PIECE_FLOOR] = mc_color_mix (ground.floor, palette->darkness, 0.3),
    [MC_PIECE_LAMP] = palette->beam.shine,
    [MC_PIECE_TARGET] = palette->target.body,
    [MC_PIECE_FIXED_MIRROR] = palette->steel.shine,
    [MC_PIECE_WATER] = mc_color_mix (ground.water, palette->darkness, 0.35),
    [MC_PIECE_CRYSTAL] = palette->crystal.shade,
    [MC_PIECE_PORTAL] = palette->portals[cell.variant % MC_PORTAL_DIGITS],
    [MC_PIECE_MIRROR] = palette->glass.body,
    [MC_PIECE_GROWTH] = palette->leaf.shade,
    [MC_PIECE_LIT_BEACON] = palette->beam.body,
    [MC_PIECE_SPLITTER] = palette->glass.body,
    [MC_PIECE_FIXED_SPLITTER] = palette->steel.shine,
    [MC_PIECE_BAT] = palette->fur.body,
    [MC_PIECE_SWITCH] = palette->brass.body,
    [MC_PIECE_DOOR] = palette->wood.shine,
    [MC_PIECE_SEAL] = palette->dull_crystal.shine,
    [MC_PIECE_GREAT_OAK] = palette->leaf.body,
    [MC_PIECE_MASONRY] = mc_masonry_tones (palette, cell).body,
    [MC_PIECE_VAULT] = palette->brass.body,
  };

  return cell.color != MC_NO_COLOR ? palette->lights[cell.color].body : colors[cell.piece];
}

McColor
mc_darkness_color (void)
{
  return mc_palette_screen.darkness;
}
