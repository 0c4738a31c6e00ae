/* The game's pictures for any Cairo context: icons, thumbnails and map colours. Any thread may call
 * these. */
#pragma once

#include "mc-palette.h"
#include "mc-scene.h"

#include <cairo.h>

/* Paints @cell into the square from 0,0 to @size,@size. Rock, floor and water come as a rounded
 * tile; the other pieces have no background and are made for a dark one. */
void mc_paint_icon (cairo_t *cr, McCell cell, double size);

/* Both fill the same square, and are made for a dark background. */
void mc_paint_landmark (cairo_t *cr, McLandmarkKind kind, double size);
void mc_paint_cave_tool (cairo_t *cr, McCaveTool tool, double size);

/* An icon as pixels, @density to a unit, which are quicker to repeat. Returns: (transfer full) */
cairo_surface_t *mc_icon_image_new (McCell cell, double size, double density);

/* Paints the whole of @scene's grid as large as fits, in the middle of the rectangle from 0,0 to
 * @width,@height, and fills the rest with darkness. It is sharp at the device scale of @cr's
 * target, so for a scaled display paint into an image surface and keep that. */
void mc_paint_scene (cairo_t *cr, const McScene *scene, double width, double height);

/* The same for a card: it closes in on what can be seen, fills the rectangle with fog or rock, and
 * keeps lamps, goals and bats large enough to make out. */
void mc_paint_thumbnail (cairo_t *cr, const McScene *scene, double width, double height);

/* One colour that stands for @cell on a map, by its piece and its look. */
McColor mc_cell_color (McCell cell);

/* The colour of what has not been seen. */
McColor mc_darkness_color (void);
