/* What the builders of the Endless Cave left: walls, vaults, seals and tools. */
#include "mc-shapes.h"

#define N_COURSES 2
#define N_RUNES 8
#define COPING 0.1

McTones
mc_masonry_tones (const McPalette *palette, McCell cell)
{
  const McGroundColors ground = mc_palette_ground (palette, cell.look);
  const McColor stones[] = {
    [MC_MASONRY_PLAIN] =
        mc_color_mix (mc_color_mix (ground.rock, ground.floor, 0.4), palette->steel.body, 0.3),
    [MC_MASONRY_MARBLE] = palette->steel.shine,
    [MC_MASONRY_GOLD] = palette->gold.body,
  };
  const McColor stone = stones[cell.piece == MC_PIECE_MASONRY ? cell.variant : MC_MASONRY_PLAIN];

  return (McTones){ mc_color_mix (stone, palette->outline, 0.72),
                    mc_color_mix (stone, palette->outline, 0.3),
                    mc_color_mix (stone, palette->text, 0.25) };
}

static void
draw_block (cairo_t *cr, const McTones *tones, McVector corner, double width, double tone)
{
  const double height = 1.0 / N_COURSES, joint = mc_cairo_at_least (cr, 0.045, 0.7);
  const McColor face = mc_color_mix (tones->body, tones->shine, tone);

  mc_path_box (cr, corner.x + joint / 2, corner.y + joint / 2, width - joint, height - joint, 0.04);
  mc_cairo_gradient (cr,
                     &(McTones){ mc_color_mix (face, tones->shade, 0.35), face,
                                 mc_color_mix (face, tones->shine, 0.7) },
                     corner, (McVector){ corner.x, corner.y + height });
  cairo_fill (cr);
}

static gboolean
is_joined (const McDrawnPiece *figure, McDirection side)
{
  return (figure->joins >> side & 1U) != 0;
}

/* A raised edge runs along every side on which the wall ends. */
static void
draw_coping (cairo_t *cr, const McDrawnPiece *figure, const McTones *tones)
{
  for (int pass = 0; pass < 2; pass++)
    for (McDirection side = 0; side < MC_N_DIRECTIONS; side++)
      if (!is_joined (figure, side))
        {
          const McColor stone = side == MC_UP || side == MC_LEFT
                                    ? tones->shine
                                    : mc_color_mix (tones->body, tones->shade, 0.55);

          cairo_save (cr);
          mc_cairo_face (cr, side);
          cairo_rectangle (cr, pass == 0 ? 0.5 - COPING : 0.465, -0.5, 1, 1);
          mc_cairo_fill (cr, pass == 0 ? stone : figure->palette->outline, 1);
          cairo_restore (cr);
        }
}

/* Two courses in a running bond, whose blocks go on into the cells beside. */
void
mc_draw_masonry (cairo_t *cr, const McDrawnPiece *figure)
{
  const McTones tones = mc_masonry_tones (figure->palette, figure->cell);

  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  cairo_clip_preserve (cr);
  mc_cairo_fill (cr, tones.shade, 1);
  draw_block (cr, &tones, (McVector){ -0.75, -0.5 }, 1, 0.25);
  draw_block (cr, &tones, (McVector){ 0.25, -0.5 }, 1, 0.25);
  draw_block (cr, &tones, (McVector){ -1.25, 0 }, 1, 0);
  draw_block (cr, &tones, (McVector){ -0.25, 0 }, 1, 0);
  draw_coping (cr, figure, &tones);
}

/* Two arms that cross at a rivet and grip a block of ice. */
static void
draw_tongs (cairo_t *cr, const McPalette *palette)
{
  mc_path_box (cr, -0.2, 0.08, 0.4, 0.38, 0.06);
  mc_cairo_gradient (cr, &palette->ice, (McVector){ -0.2, 0.05 }, (McVector){ 0.25, 0.5 });
  mc_cairo_fill_outlined (cr, palette);
  for (int arm = 0; arm < 2; arm++)
    {
      cairo_scale (cr, -1, 1);
      cairo_move_to (cr, -0.12, -0.37);
      cairo_line_to (cr, 0, -0.16);
      cairo_curve_to (cr, 0.42, -0.08, 0.46, 0.24, 0.19, 0.3);
      mc_cairo_stroke_outlined (cr, palette, palette->steel.shine, 0.075);
      mc_path_oval (cr, (McVector){ -0.2, -0.38 }, 0.11, 0.07);
      mc_cairo_stroke_outlined (cr, palette, palette->brass.body, 0.055);
    }
  mc_path_disc (cr, 0, -0.16, 0.055);
  mc_cairo_color (cr, palette->brass.shine, 1);
  mc_cairo_fill_outlined (cr, palette);
}

void
mc_draw_cave_tool (cairo_t *cr, const McPalette *palette, McCaveTool tool)
{
  const McCell prism = { MC_PIECE_PRISM, MC_SLASH, .color = MC_RED };

  if (tool == MC_CAVE_TOOL_TONGS)
    draw_tongs (cr, palette);
  else if (tool == MC_CAVE_TOOL_SPLITTER)
    mc_draw_splitter (cr, &(McDrawnPiece){ palette, MC_CELL (MC_PIECE_SPLITTER, MC_SLASH) });
  else
    mc_draw_prism (cr, &(McDrawnPiece){ palette, prism });
}

static void
path_arch (cairo_t *cr, double half_width, double foot)
{
  cairo_move_to (cr, -half_width, foot);
  cairo_arc (cr, 0, -0.02, half_width, G_PI, 0);
  cairo_line_to (cr, half_width, foot);
  cairo_close_path (cr);
}

void
mc_draw_vault (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;

  path_arch (cr, 0.455, 0.475);
  mc_cairo_gradient (cr, &palette->brass, (McVector){ -0.3, -0.5 }, (McVector){ 0.3, 0.7 });
  mc_cairo_fill_outlined (cr, palette);
  path_arch (cr, 0.35, 0.39);
  mc_cairo_color (cr, palette->plinth.shade, 1);
  mc_cairo_fill_outlined (cr, palette);
  cairo_translate (cr, 0, 0.04);
  cairo_scale (cr, 0.64, 0.64);
  mc_draw_cave_tool (cr, palette, figure->cell.variant);
}

/* A disc with a ring of runes round the spark that breaks it. */
void
mc_draw_seal (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;
  const McTones *stone = &palette->dull_crystal;

  mc_path_disc (cr, 0, 0, 0.45);
  mc_cairo_gradient (cr, stone, (McVector){ -0.3, -0.45 }, (McVector){ 0.3, 0.5 });
  mc_cairo_fill_outlined (cr, palette);
  for (int i = 0; i < N_RUNES; i++)
    {
      cairo_rotate (cr, MC_TURN / N_RUNES);
      if (i % 2 == 0)
        mc_path_line (cr, MC_POINTS ({ 0.335, -0.06 }, { 0.405, 0 }, { 0.335, 0.06 }));
      else
        mc_path_line (cr, MC_POINTS ({ 0.37, -0.05 }, { 0.37, 0.05 }));
    }
  mc_cairo_stroke (cr, palette->crystal.shine, 0.9, 0.03);
  mc_path_disc (cr, 0, 0, 0.285);
  mc_cairo_fill (cr, mc_color_mix (stone->shade, palette->outline, 0.7), 1);
  mc_cairo_halo (cr, (McVector){ 0, 0 }, 0.3, palette->beam.shade, 0.9);
  mc_path_star (cr, 0, 0, 0.3);
  mc_cairo_fill (cr, palette->beam.body, 1);
  mc_path_star (cr, 0, 0, 0.16);
  mc_cairo_fill (cr, palette->beam.shine, 1);
}
