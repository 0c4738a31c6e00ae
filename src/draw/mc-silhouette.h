/* The faint pictures of landmarks in the dark. They depend on the kind alone. */
#pragma once

#include "mc-visibility.h"

#include <cairo.h>

/* Adds them to the flushed @tile of @area, which has @size pixels to a cell. */
void mc_silhouette_paint (cairo_surface_t *tile, const McSeenArea *area, int size);
