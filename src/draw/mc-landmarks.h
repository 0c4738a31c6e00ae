/* The Endless Cave's landmarks as vector pictures. */
#pragma once

#include "mc-cave-kinds.h"
#include "mc-drawing-helpers.h"

/* Draws in the square from -1 to 1. */
void mc_draw_landmark (cairo_t *cr, const McPalette *palette, McLandmarkKind kind);
