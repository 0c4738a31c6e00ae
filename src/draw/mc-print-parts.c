#include "mc-print-parts.h"

#include "mc-print-grid.h"
#include "mc-signs.h"

#include <glib/gi18n.h>

#define GAP 3
#define LARGEST_CELL 34
#define NARROWEST_DESCRIBED_CARD 320
#define DESCRIPTION_LINES 3
/* Enough for the texts over a grid. */
#define CAPTION_HEIGHT 70
#define STOCK_ICON 17
#define STOCK_COLUMN 46
#define STOCK_ROW (STOCK_ICON + GAP)
#define COLOR_COLUMN 68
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
  static const double sizes[] = { 22, 17, 13, 9, 9 };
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

const McPrintPack *
mc_print_common_pack (const McPrintLevel *levels, int n_levels)
{
  for (int i = 1; i < n_levels; i++)
    if (levels[i].pack != levels[0].pack)
      return NULL;
  return levels[0].pack;
}

const char *
mc_print_title_of (const McPrintPack *pack)
{
  return pack != NULL ? pack->title : "Mirrorcave";
}

void
mc_print_draw_title (cairo_t *cr, cairo_rectangle_t *box, const McPrintPack *pack)
{
  mc_print_draw_text (cr, box, MC_TYPE_HEADING, mc_print_title_of (pack), 2);
  if (pack == NULL || pack->author == NULL)
    return;

  g_autofree char *credit = g_strdup_printf (_ ("By %s"), pack->author);
  mc_print_draw_text (cr, box, MC_TYPE_TITLE, credit, 2);
  take_top (box, 2 * GAP);
}

static void
draw_grid (cairo_t *cr, McVector corner, double cell, const McGrid *grid, gboolean with_beam,
           gboolean has_colors)
{
  cairo_save (cr);
  mc_cairo_prepare (cr, corner, cell);
  mc_print_grid_draw (cr, grid, with_beam, has_colors);
  cairo_restore (cr);
}

static void
draw_icon (cairo_t *cr, McVector corner, double size, McCell cell)
{
  g_autoptr (McGrid) grid = mc_grid_new (1, 1);

  mc_grid_set (grid, (McPoint){ 0, 0 }, cell);
  draw_grid (cr, corner, size, grid, FALSE, FALSE);
}

static void
draw_stock (cairo_t *cr, cairo_rectangle_t *box, McStock stock)
{
  double x = box->x;

  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    if (stock.counts[kind] > 0)
      {
        g_autofree char *count = g_strdup_printf ("× %d", stock.counts[kind]);
        cairo_rectangle_t beside = { x + STOCK_ICON + GAP, box->y + GAP, STOCK_COLUMN };

        draw_icon (cr, (McVector){ x, box->y }, STOCK_ICON, mc_stock_kinds[kind].piece);
        mc_print_draw_text (cr, &beside, MC_TYPE_BODY, count, 1);
        x += STOCK_COLUMN;
      }
  take_top (box, STOCK_ROW);
}

void
mc_print_draw_level (cairo_t *cr, cairo_rectangle_t box, McPrintLevel entry)
{
  const McLevel *level = entry.level;
  const McGrid *grid = entry.solved != NULL ? entry.solved : level->grid;
  g_autofree char *title = g_strdup_printf ("%d · %s", entry.place > 0 ? entry.place : level->id,
                                            mc_level_get_text (level, MC_TEXT_NAME));
  /* Translators: under a printed level's name: its difficulty, and the mirrors the player has. */
  g_autofree char *facts =
      g_strdup_printf (ngettext ("%s · %d mirror", "%s · %d mirrors", level->stock.mirrors),
                       mc_difficulty_label (level->difficulty), level->stock.mirrors);

  mc_print_draw_text (cr, &box, MC_TYPE_TITLE, title, 1);
  mc_print_draw_text (
      cr, &box, MC_TYPE_NOTE,
      mc_stock_is_only_mirrors (level->stock) ? facts : mc_difficulty_label (level->difficulty), 1);
  if (!mc_stock_is_only_mirrors (level->stock))
    draw_stock (cr, &box, level->stock);
  if (box.width >= NARROWEST_DESCRIBED_CARD)
    mc_print_draw_text (cr, &box, MC_TYPE_BODY, mc_level_get_text (level, MC_TEXT_DESCRIPTION),
                        DESCRIPTION_LINES);
  take_top (&box, 2 * GAP);

  const double room = MIN (box.width / grid->width, box.height / grid->height);
  draw_grid (cr, (McVector){ box.x, box.y }, CLAMP (room, 0.1, LARGEST_CELL), grid,
             entry.solved != NULL, mc_grid_has_colors (level->grid, level->stock));
}

McVector
mc_print_draw_measure (const McLevel *level, double cell)
{
  return (McVector){ level->grid->width * cell,
                     level->grid->height * cell + CAPTION_HEIGHT
                         + (mc_stock_is_only_mirrors (level->stock) ? 0 : STOCK_ROW) };
}

/* What the key must explain. */
typedef struct
{
  gboolean pieces[MC_N_PIECES];
  McLightColor colors[MC_N_PIECES]; /* of one such piece */
  gboolean has_colors, has_branches;
} Usage;

static void
add_usage (Usage *usage, McCell cell)
{
  usage->pieces[cell.piece] = TRUE;
  usage->colors[cell.piece] = cell.color;
}

/* A piece that always has a colour takes one that the levels use. */
static McCell
sample_in_use (const Usage *usage, McPiece piece)
{
  McCell sample = mc_piece_sample (piece);

  if (sample.color != MC_NO_COLOR)
    sample.color = usage->colors[piece];
  return sample;
}

static Usage
find_usage (const McPrintLevel *levels, int n_levels)
{
  Usage usage = { 0 };

  for (const McPrintLevel *entry = levels; entry < levels + n_levels; entry++)
    {
      const McLevel *level = entry->level;

      for (int i = 0; i < mc_grid_n_cells (level->grid); i++)
        add_usage (&usage, level->grid->cells[i]);
      for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
        if (level->stock.counts[kind] > 0)
          add_usage (&usage, mc_stock_kinds[kind].piece);
      usage.pieces[MC_PIECE_MIRROR] |= mc_stock_is_only_mirrors (level->stock);
      usage.has_colors |= mc_grid_has_colors (level->grid, level->stock);
      usage.has_branches |=
          !mc_grid_has_single_beam (level->grid, level->stock) || level->grid->n_targets > 1;
    }
  return usage;
}

static void
draw_colors (cairo_t *cr, cairo_rectangle_t *box)
{
  static const McLightColor colors[] = { MC_RED,     MC_GREEN, MC_BLUE, MC_YELLOW,
                                         MC_MAGENTA, MC_CYAN,  MC_WHITE };
  const double sign = 11;

  mc_print_draw_text (
      cr, box, MC_TYPE_BODY,
      _ ("Red, green and blue each have a sign, and a mixture has the signs of its parts. Light that goes the same way through a cell mixes. A target or crystal with signs needs exactly that colour; one without takes any."),
      DESCRIPTION_LINES);
  take_top (box, GAP);
  for (gsize i = 0; i < G_N_ELEMENTS (colors); i++)
    {
      cairo_rectangle_t below = { box->x + (double) i * COLOR_COLUMN, box->y + sign + GAP,
                                  COLOR_COLUMN };

      mc_draw_signs (
          cr, &mc_palette_paper, (McSigns){ colors[i] },
          (McVector){ below.x + sign * __builtin_popcount (colors[i]) / 2, box->y + sign / 2 },
          sign);
      mc_print_draw_text (cr, &below, MC_TYPE_NOTE, mc_light_color_name (colors[i]), 1);
    }
  take_top (box, LEGEND_ROW);
}

static void
draw_legend_entry (cairo_t *cr, cairo_rectangle_t box, McCell cell, const char *text)
{
  draw_icon (cr, (McVector){ box.x, box.y }, LEGEND_ICON, cell);
  box.x += LEGEND_ICON + 2 * GAP;
  box.width -= LEGEND_ICON + 5 * GAP;
  mc_print_draw_text (cr, &box, MC_TYPE_NOTE, text, 2);
}

const char *
mc_print_describe_task (const McPrintLevel *levels, int n_levels)
{
  const Usage usage = find_usage (levels, n_levels);

  if (usage.pieces[MC_PIECE_SPLITTER] && !usage.pieces[MC_PIECE_PRISM])
    return _ (
        "Draw pieces in empty cells, with either slant, so that light reaches every target. Draw a mirror as a line, and a splitter as a dashed line. Use no more of each than the level allows.");
  if (usage.pieces[MC_PIECE_PRISM] && !usage.pieces[MC_PIECE_SPLITTER])
    return _ (
        "Draw pieces in empty cells, with either slant, so that light reaches every target. Draw a mirror as a line, and a prism as a line with its sign. Use no more of each than the level allows.");
  if (usage.pieces[MC_PIECE_PRISM])
    return _ (
        "Draw pieces in empty cells, with either slant, so that light reaches every target. Draw a mirror as a line, a splitter as a dashed line, and a prism as a line with its sign. Use no more of each than the level allows.");
  if (usage.has_branches)
    return _ (
        "Draw mirrors as diagonal lines in empty cells, so that light reaches every target. Use no more mirrors than the level allows.");
  return _ (
      "Draw mirrors as diagonal lines in empty cells, so that the beam runs from the lamp into the target. Use no more mirrors than the level allows.");
}

void
mc_print_draw_rules (cairo_t *cr, cairo_rectangle_t *box, const McPrintLevel *levels, int n_levels)
{
  const int n_columns = MAX ((int) (box->width / LEGEND_COLUMN), 1);
  const double width = box->width / n_columns;
  const Usage usage = find_usage (levels, n_levels);
  int n_shown = 0;

  mc_print_draw_text (cr, box, MC_TYPE_BODY, mc_print_describe_task (levels, n_levels),
                      DESCRIPTION_LINES);
  take_top (box, 2 * GAP);
  for (int place = 1; place <= MC_N_PIECES; place++)
    for (McPiece piece = 0; piece < MC_N_PIECES; piece++)
      if (mc_pieces[piece].rule.place == place && usage.pieces[piece])
        {
          const int column = n_shown++ % n_columns;
          if (column == 0)
            take_top (box, LEGEND_ROW);
          draw_legend_entry (
              cr, (cairo_rectangle_t){ box->x + column * width, box->y - LEGEND_ROW, width },
              sample_in_use (&usage, piece), _ (mc_pieces[piece].rule.text));
        }
  if (usage.has_colors)
    draw_colors (cr, box);
}
