#include "mc-print-parts.h"

#include "mc-print-grid.h"

#include <glib/gi18n.h>

#define GAP 3
#define LARGEST_CELL 34
#define NARROWEST_DESCRIBED_CARD 320
#define DESCRIPTION_LINES 3
/* Enough for the texts over a grid. */
#define CAPTION_HEIGHT 70
#define LEGEND_ICON 22
#define LEGEND_ROW 30
#define LEGEND_COLUMN 240

static void
take_top (cairo_rectangle_t *box, double height)
{
  box->y += height;
  box->height -= height;
}

void
mc_print_draw_text (cairo_t *cr, cairo_rectangle_t *box, McTypeStyle style, const char *text,
                    int max_lines)
{
  static const double sizes[] = { 22, 13, 9, 9 };
  g_autoptr (PangoLayout) layout =
      mc_layout_new (style <= MC_TYPE_TITLE ? "Sans Bold" : "Sans", sizes[style]);
  int height = 0;

  if (*text == '\0')
    return;
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_width (layout, pango_units_from_double (box->width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_height (layout, -max_lines);
  pango_layout_get_size (layout, NULL, &height);

  mc_cairo_color (cr, style == MC_TYPE_NOTE ? mc_palette_paper.faint_text : mc_palette_paper.text,
                  1);
  cairo_move_to (cr, box->x, box->y);
  pango_cairo_show_layout (cr, layout);
  take_top (box, pango_units_to_double (height) + GAP);
}

static void
draw_grid (cairo_t *cr, McVector corner, double cell, const McGrid *grid, gboolean with_beam)
{
  cairo_save (cr);
  mc_cairo_prepare (cr, corner, cell);
  mc_print_grid_draw (cr, grid, with_beam);
  cairo_restore (cr);
}

void
mc_print_draw_level (cairo_t *cr, cairo_rectangle_t box, McPrintLevel entry)
{
  const McLevel *level = entry.level;
  const McGrid *grid = entry.solved != NULL ? entry.solved : level->grid;
  g_autofree char *title =
      g_strdup_printf ("%d · %s", level->id, mc_level_get_text (level, MC_TEXT_NAME));
  /* Translators: under a printed level's name: its difficulty, and the mirrors the player has. */
  g_autofree char *facts =
      g_strdup_printf (ngettext ("%s · %d mirror", "%s · %d mirrors", level->stock.mirrors),
                       mc_difficulty_label (level->difficulty), level->stock.mirrors);

  mc_print_draw_text (cr, &box, MC_TYPE_TITLE, title, 1);
  mc_print_draw_text (cr, &box, MC_TYPE_NOTE, facts, 1);
  if (box.width >= NARROWEST_DESCRIBED_CARD)
    mc_print_draw_text (cr, &box, MC_TYPE_BODY, mc_level_get_text (level, MC_TEXT_DESCRIPTION),
                        DESCRIPTION_LINES);
  take_top (&box, 2 * GAP);

  const double room = MIN (box.width / grid->width, box.height / grid->height);
  draw_grid (cr, (McVector){ box.x, box.y }, CLAMP (room, 0.1, LARGEST_CELL), grid,
             entry.solved != NULL);
}

McVector
mc_print_draw_measure (const McLevel *level, double cell)
{
  return (McVector){ level->grid->width * cell, level->grid->height * cell + CAPTION_HEIGHT };
}

static gboolean
is_used (McPiece piece, const McPrintLevel *levels, int n_levels)
{
  for (const McPrintLevel *paper = levels; paper < levels + n_levels; paper++)
    for (int i = 0; i < mc_grid_n_cells (paper->level->grid); i++)
      if (paper->level->grid->cells[i].piece == piece)
        return TRUE;
  return piece == MC_PIECE_MIRROR;
}

static void
draw_legend_entry (cairo_t *cr, cairo_rectangle_t box, McCell cell, const char *text)
{
  g_autoptr (McGrid) grid = mc_grid_new (1, 1);

  mc_grid_set (grid, (McPoint){ 0, 0 }, cell);
  draw_grid (cr, (McVector){ box.x, box.y }, LEGEND_ICON, grid, FALSE);
  box.x += LEGEND_ICON + 2 * GAP;
  box.width -= LEGEND_ICON + 5 * GAP;
  mc_print_draw_text (cr, &box, MC_TYPE_NOTE, text, 2);
}

void
mc_print_draw_rules (cairo_t *cr, cairo_rectangle_t *box, const McPrintLevel *levels, int n_levels)
{
  const int n_columns = MAX ((int) (box->width / LEGEND_COLUMN), 1);
  const double width = box->width / n_columns;
  int n_shown = 0;

  mc_print_draw_text (
      cr, box, MC_TYPE_BODY,
      _ ("Draw mirrors as diagonal lines in empty cells, so that the beam runs from the lamp into the target. Use no more mirrors than the level allows."),
      DESCRIPTION_LINES);
  take_top (box, 2 * GAP);
  for (int place = 1; place <= MC_N_PIECES; place++)
    for (McPiece piece = 0; piece < MC_N_PIECES; piece++)
      if (mc_pieces[piece].rule.place == place && is_used (piece, levels, n_levels))
        {
          const int column = n_shown++ % n_columns;
          if (column == 0)
            take_top (box, LEGEND_ROW);
          draw_legend_entry (
              cr, (cairo_rectangle_t){ box->x + column * width, box->y - LEGEND_ROW, width },
              mc_piece_sample (piece), _ (mc_pieces[piece].rule.text));
        }
}
