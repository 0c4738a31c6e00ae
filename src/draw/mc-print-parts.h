/* The parts of a printed page. Lengths are in points. */
#pragma once

#include "mc-drawing-helpers.h"
#include "mc-print.h"

#define MC_PRINT_GUTTER 20
/* Large enough to draw in with a pencil. */
#define MC_PRINT_ROOMY_CELL 26

typedef enum
{
  MC_TYPE_HEADING,
  MC_TYPE_CHAPTER,
  MC_TYPE_TITLE,
  MC_TYPE_BODY,
  MC_TYPE_NOTE,
} McTypeStyle;

/* Sets @text, cut off after @max_lines, at the top of @box, and takes that much off the box. */
void mc_print_draw_text (cairo_t *cr, cairo_rectangle_t *box, McTypeStyle style, const char *text,
                         int max_lines);

/* Returns: (nullable): the pack that all of @levels are from. */
const McPrintPack *mc_print_common_pack (const McPrintLevel *levels, int n_levels);

/* The title of @pack, or the game's for NULL. */
const char *mc_print_title_of (const McPrintPack *pack);

/* That title, and the author. Takes their height off the top of @box. */
void mc_print_draw_title (cairo_t *cr, cairo_rectangle_t *box, const McPrintPack *pack);

/* Name, difficulty, stock and, unless the box is narrow, the description, over the grid. Shows
 * the answer if @entry has one. */
void mc_print_draw_level (cairo_t *cr, cairo_rectangle_t box, McPrintLevel entry);

/* The size of a box in which @level's cells are @cell wide. */
McVector mc_print_draw_measure (const McLevel *level, double cell);

/* What to draw with the pencil, naming only the pieces that @levels have in stock. */
const char *mc_print_describe_task (const McPrintLevel *levels, int n_levels);

/* The rules, and a legend of the pieces and colours in @levels. Takes its height off the top of
 * @box. */
void mc_print_draw_rules (cairo_t *cr, cairo_rectangle_t *box, const McPrintLevel *levels,
                          int n_levels);
