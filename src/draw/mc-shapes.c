#include "mc-shapes.h"

#include "mc-signs.h"

#define SIGN_SIZE 0.265
#define LABEL_OFFSET 0.345

static const McShapeFunc shapes[MC_N_PIECES][2] = {
  [MC_PIECE_LAMP] = { mc_draw_shadow, mc_draw_lamp },
  [MC_PIECE_TARGET] = { mc_draw_target_base, mc_draw_target },
  [MC_PIECE_FIXED_MIRROR] = { mc_draw_fixed_mirror_base, mc_draw_fixed_mirror },
  [MC_PIECE_CRYSTAL] = { mc_draw_shadow, mc_draw_crystal },
  [MC_PIECE_PORTAL] = { mc_draw_portal_base, mc_draw_portal },
  [MC_PIECE_MIRROR] = { mc_draw_mirror_base, mc_draw_mirror },
  [MC_PIECE_GROWTH] = { mc_draw_shadow, mc_draw_growth },
  [MC_PIECE_LIT_BEACON] = { mc_draw_beacon_base, mc_draw_beacon },
  [MC_PIECE_SPLITTER] = { mc_draw_mirror_base, mc_draw_splitter },
  [MC_PIECE_FIXED_SPLITTER] = { mc_draw_fixed_mirror_base, mc_draw_splitter },
  [MC_PIECE_PRISM] = { mc_draw_mirror_base, mc_draw_prism },
  [MC_PIECE_FIXED_PRISM] = { mc_draw_fixed_mirror_base, mc_draw_prism },
  [MC_PIECE_FILTER] = { NULL, mc_draw_filter },
  [MC_PIECE_BAT] = { mc_draw_shadow, mc_draw_bat },
  [MC_PIECE_SWITCH] = { mc_draw_shadow, mc_draw_switch },
  [MC_PIECE_DOOR] = { mc_draw_door_base, mc_draw_door },
  [MC_PIECE_SEAL] = { mc_draw_shadow, mc_draw_seal },
  [MC_PIECE_GREAT_OAK] = { NULL, mc_draw_great_oak },
  [MC_PIECE_MASONRY] = { NULL, mc_draw_masonry },
  [MC_PIECE_VAULT] = { mc_draw_masonry, mc_draw_vault },
};

gboolean
mc_shape_has_layer (McCell cell, McShapeLayer layer)
{
  return shapes[cell.piece][layer] != NULL;
}

McTones
mc_goal_tones (const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;
  const McLightColor wanted = figure->cell.color;
  const gboolean is_target = figure->cell.piece == MC_PIECE_TARGET;
  McTones tones = palette->lights[wanted != MC_NO_COLOR ? wanted : figure->gets];

  if (wanted == MC_NO_COLOR && !figure->has_colors)
    return is_target ? palette->target : figure->lit ? palette->crystal : palette->dull_crystal;
  /* Pale ink would hide its arrow on paper. */
  if (is_target && !palette->glows)
    tones.body = mc_color_mix (tones.body, tones.shade, 0.6);
  if (is_target)
    tones.shade = mc_color_mix (tones.shade, palette->darkness, 0.78);
  else if (!figure->lit && palette->glows)
    tones = (McTones){ mc_color_mix (tones.shade, palette->darkness, 0.55),
                       mc_color_mix (tones.body, palette->darkness, 0.35), tones.body };
  return tones;
}

static gboolean
is_upright (McCell cell)
{
  return cell.piece != MC_PIECE_CRYSTAL && (cell.variant == MC_UP || cell.variant == MC_DOWN);
}

static gboolean
has_label (const McDrawnPiece *figure)
{
  return !figure->is_small && (figure->has_colors || figure->cell.color != MC_NO_COLOR)
         && (figure->cell.piece == MC_PIECE_LAMP
             || mc_cell_has_trait (figure->cell, MC_TRAIT_GOAL));
}

/* The piece gives way to its label, but stays in line with its beam. */
static void
make_room_for_label (cairo_t *cr, McCell cell)
{
  const gboolean is_target = cell.piece == MC_PIECE_TARGET;
  const double along = is_target ? 0.94 : 0.84, across = is_target ? 0.72 : along;
  const double shift = cell.piece == MC_PIECE_CRYSTAL ? 0.11 : is_target ? 0.06 : 0.03;

  cairo_translate (cr, is_upright (cell) ? shift : 0, is_upright (cell) ? 0 : -shift);
  cairo_scale (cr, is_upright (cell) ? across : along, is_upright (cell) ? along : across);
}

/* The signs lie along the piece, on its left or at its foot, and the status across from them. */
static void
draw_label (cairo_t *cr, const McDrawnPiece *figure)
{
  const McCell cell = figure->cell;
  const gboolean is_goal = mc_cell_has_trait (cell, MC_TRAIT_GOAL);
  const gboolean is_target = cell.piece == MC_PIECE_TARGET;
  const McSigns signs = { cell.color, figure->missing,
                          is_goal && !figure->lit ? figure->gets & ~cell.color : 0,
                          is_upright (cell), .has_plate = TRUE };
  const McVector corner = { is_target && cell.variant == MC_LEFT ? -0.33 : 0.33,
                            is_target && cell.variant == MC_DOWN ? 0.33 : -0.33 };

  mc_draw_signs (cr, figure->palette, signs,
                 signs.is_upright ? (McVector){ -LABEL_OFFSET, 0 } : (McVector){ 0, LABEL_OFFSET },
                 SIGN_SIZE);
  if (is_goal && figure->has_colors && (figure->lit || signs.surplus != MC_NO_COLOR))
    mc_draw_status_badge (cr, figure->palette, corner, figure->lit);
}

/* A goal would vanish in a beam of its own colour. */
static void
shade_beam (cairo_t *cr, const McDrawnPiece *figure)
{
  if (!figure->palette->glows || figure->is_small || figure->gets == MC_NO_COLOR
      || !mc_cell_has_trait (figure->cell, MC_TRAIT_GOAL))
    return;
  mc_path_box (cr, -0.48, -0.48, 0.96, 0.96, 0.3);
  mc_cairo_fill (cr, figure->palette->darkness, 0.8);
}

void
mc_shape_draw_layer (cairo_t *cr, const McDrawnPiece *figure, McShapeLayer layer)
{
  if (!mc_shape_has_layer (figure->cell, layer))
    return;
  cairo_save (cr);
  cairo_new_path (cr);
  if (layer == MC_LAYER_TOP)
    shade_beam (cr, figure);
  if (has_label (figure) && figure->cell.color != MC_NO_COLOR)
    make_room_for_label (cr, figure->cell);
  shapes[figure->cell.piece][layer](cr, figure);
  cairo_restore (cr);
  if (layer == MC_LAYER_TOP && has_label (figure))
    draw_label (cr, figure);
}

void
mc_shape_draw (cairo_t *cr, const McDrawnPiece *figure)
{
  mc_shape_draw_layer (cr, figure, MC_LAYER_BASE);
  mc_shape_draw_layer (cr, figure, MC_LAYER_TOP);
}

double
mc_shape_glow (const McDrawnPiece *figure, McColor *color)
{
  const McPalette *palette = figure->palette;

  switch (figure->cell.piece)
    {
    case MC_PIECE_LAMP:
    case MC_PIECE_LIT_BEACON:
      *color = mc_palette_beam (palette, figure->cell.color)->body;
      return 0.5;
    case MC_PIECE_TARGET:
      *color = mc_goal_tones (figure).body;
      return figure->lit ? 0.8 : 0.36;
    case MC_PIECE_CRYSTAL:
      *color = figure->lit ? mc_goal_tones (figure).shade : mc_goal_tones (figure).body;
      return figure->lit ? 0.9 : 0.45;
    case MC_PIECE_PORTAL:
      *color = palette->portals[figure->cell.variant % MC_PORTAL_DIGITS];
      return figure->lit ? 0.55 : 0;
    case MC_PIECE_MIRROR:
    case MC_PIECE_FIXED_MIRROR:
    case MC_PIECE_SPLITTER:
    case MC_PIECE_FIXED_SPLITTER:
      *color = mc_palette_beam (palette, figure->gets)->body;
      return figure->lit ? 0.3 : 0;
    case MC_PIECE_PRISM:
    case MC_PIECE_FIXED_PRISM:
    case MC_PIECE_FILTER:
      *color = palette->lights[figure->cell.color].shade;
      return (figure->gets & figure->cell.color) != 0 ? 0.6 : 0;
    case MC_PIECE_SWITCH:
      *color = palette->brass.body;
      return figure->lit ? 0.5 : 0;
    case MC_PIECE_SEAL:
      *color = palette->dull_crystal.body;
      return 0.4;
    case MC_PIECE_VAULT:
      *color = palette->brass.body;
      return 0.4;
    case MC_PIECE_BAT:
      *color = figure->lit ? palette->danger : palette->fur.body;
      return figure->lit ? 0.8 : 0.25;
    default:
      return 0;
    }
}
