/* The signs that tell colours apart without colour: a triangle for red, a disc for green and a
 * square for blue. A mixture has the signs of its parts, always in that order. */
#pragma once

#include "mc-drawing-helpers.h"

typedef struct
{
  McLightColor color;
  McLightColor missing; /* those of `color` that are hollow */
  McLightColor surplus; /* others, which are struck through */
  gboolean is_upright;  /* a column instead of a row */
  gboolean has_plate;
} McSigns;

/* Draws them round @middle, each in a square whose side is @size. */
void mc_draw_signs (cairo_t *cr, const McPalette *palette, McSigns signs, McVector middle,
                    double size);

/* A tick or an exclamation mark. */
void mc_draw_status_badge (cairo_t *cr, const McPalette *palette, McVector middle,
                           gboolean is_good);
