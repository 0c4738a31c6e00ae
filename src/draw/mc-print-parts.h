/* The parts of a printed page. Lengths are in points. */
#pragma once

#include "mc-drawing-helpers.h"
#include "mc-print.h"

typedef enum
{
  MC_TYPE_HEADING,
  MC_TYPE_TITLE,
  MC_TYPE_BODY,
  MC_TYPE_NOTE,
} McTypeStyle;

/* Sets @text, cut off after @max_lines, at the top of @box, and takes that much off the box. */
void mc_print_draw_text (cairo_t *cr, cairo_rectangle_t *box, McTypeStyle style, const char *text,
                         int max_lines);

/* Name, difficulty, stock and, unless the box is narrow, the description, over the grid. Shows
 * the answer if @entry has one. */
void mc_print_draw_level (cairo_t *cr, cairo_rectangle_t box, McPrintLevel entry);

/* The size of a box in which @level's cells are @cell wide. */
McVector mc_print_draw_measure (const McLevel *level, double cell);

/* The rules, and a legend of the pieces and colours in @levels. Takes its height off the top of
 * @box. */
void mc_print_draw_rules (cairo_t *cr, cairo_rectangle_t *box, const McPrintLevel *levels,
                          int n_levels);
