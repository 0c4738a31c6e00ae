/* The marks that are plans rather than things: the player's notes, the line that would feed a
 * target, and the editor's remarks on solutions. They are flat and never glow, so that none passes
 * for a piece or a beam. */
#pragma once

#include "mc-drawing-helpers.h"

/* @pixel is the size of a pixel on the screen, in cells. */
void mc_draw_feed (cairo_t *cr, const McPalette *palette, McPoint span, McLightColor color,
                   double pixel);
void mc_draw_pencil_piece (cairo_t *cr, const McPalette *palette, McCell cell, double pixel);
void mc_draw_pencil_cross (cairo_t *cr, const McPalette *palette, double pixel);
void mc_draw_rival (cairo_t *cr, const McPalette *palette, McCell cell, int number, double pixel);
void mc_draw_unused (cairo_t *cr, const McPalette *palette, double pixel);
