/* Levels laid out on A4 pages, with the rules in front and any answers at the back. */
#pragma once

#include "mc-print.h"

#include <cairo.h>

/* In points. */
#define MC_BOOKLET_WIDTH 595.28
#define MC_BOOKLET_HEIGHT 841.89

typedef struct _McBooklet McBooklet;

/* Borrows @levels, of which there is at least one. Returns: (transfer full) */
McBooklet *mc_booklet_new (const McPrintLevel *levels, int n_levels);
void mc_booklet_free (McBooklet *self);

int mc_booklet_count_pages (const McBooklet *self);

/* @page counts from 0. */
void mc_booklet_draw_page (const McBooklet *self, cairo_t *cr, int page);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McBooklet, mc_booklet_free)
