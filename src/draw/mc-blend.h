/* Lays one image on another. Cairo does the same, but for a sprite of a few pixels it spends most
 * of its time getting ready, and a cave full of light has thousands. */
#pragma once

#include "mc-geometry.h"

#include <cairo.h>

/* Both are in ARGB32 and flushed. @corner is where @source starts in @target, and may lie outside.
 * @adds makes it light, which hides nothing. */
void mc_blend_image (cairo_surface_t *target, cairo_surface_t *source, McPoint corner,
                     gboolean adds);
