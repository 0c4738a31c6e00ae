/* What is laid over the cave: marks, the cursor, and the passing effects. Each is drawn in cells,
 * with 0,0 in the middle of the cell that it belongs to. */
#pragma once

#include "mc-drawing-helpers.h"
#include "mc-scene.h"

/* How far each reaches from the middle of its cells. */
double mc_mark_radius (const McMark *mark);
#define MC_CURSOR_RADIUS 0.65
#define MC_FLYING_LAMP_RADIUS 2.2
#define MC_BURST_RADIUS 4.5

/* @pixel is the size of a pixel on the screen, in cells, and keeps lines from growing too thin. A
 * tint is not drawn here: it is part of the ground. */
void mc_draw_mark (cairo_t *cr, const McPalette *palette, const McMark *mark, double pixel);
void mc_draw_cursor (cairo_t *cr, const McPalette *palette, gboolean is_bold, double pixel);

/* A badge with @number, one unit wide, that points at @angle. @is_next is as in McMark. */
void mc_draw_badge (cairo_t *cr, const McPalette *palette, int number, gboolean is_next,
                    double angle);
gboolean mc_badge_contains (double angle, McVector point);
#define MC_BADGE_RADIUS 0.27
#define MC_BADGE_TIP 0.46

void mc_draw_flying_lamp (cairo_t *cr, const McPalette *palette, McDirection heading);

/* @age runs from 0 to 1. */
void mc_draw_refusal (cairo_t *cr, const McPalette *palette, double age);
/* @color is that of the target, if it has one. A @richness below 1 leaves rings and stars out. */
void mc_draw_burst (cairo_t *cr, const McPalette *palette, McLightColor color, double age,
                    double richness);
