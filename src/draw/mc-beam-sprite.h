/* The beam in one cell, as pixels. */
#pragma once

#include "mc-drawing-helpers.h"
#include "mc-visibility.h"

/* @cr is from mc_cairo_begin(), on a clear image as large as the cell. */
void mc_beam_sprite_draw (cairo_t *cr, McSeenCell spot, const McPalette *palette);

/* Fills the clear @image of one cell with a route that stays glowing. @arms is a spot's `trail`. */
void mc_trail_sprite_draw (cairo_surface_t *image, guint arms, const McPalette *palette);
