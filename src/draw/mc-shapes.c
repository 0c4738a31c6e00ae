#include "mc-shapes.h"

static const McShapeFunc shapes[MC_N_PIECES][2] = {
  [MC_PIECE_LAMP] = { mc_draw_shadow, mc_draw_lamp },
  [MC_PIECE_TARGET] = { mc_draw_target_base, mc_draw_target },
  [MC_PIECE_FIXED_MIRROR] = { mc_draw_fixed_mirror_base, mc_draw_fixed_mirror },
  [MC_PIECE_CRYSTAL] = { mc_draw_shadow, mc_draw_crystal },
  [MC_PIECE_PORTAL] = { mc_draw_portal_base, mc_draw_portal },
  [MC_PIECE_MIRROR] = { mc_draw_mirror_base, mc_draw_mirror },
  [MC_PIECE_GROWTH] = { mc_draw_shadow, mc_draw_growth },
  [MC_PIECE_LIT_BEACON] = { mc_draw_beacon_base, mc_draw_beacon },
};

gboolean
mc_shape_has_layer (McCell cell, McShapeLayer layer)
{
  return shapes[cell.piece][layer] != NULL;
}

void
mc_shape_draw_layer (cairo_t *cr, const McDrawnPiece *figure, McShapeLayer layer)
{
  if (!mc_shape_has_layer (figure->cell, layer))
    return;
  cairo_save (cr);
  cairo_new_path (cr);
  shapes[figure->cell.piece][layer](cr, figure);
  cairo_restore (cr);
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
      *color = palette->beam.body;
      return 0.5;
    case MC_PIECE_TARGET:
      *color = palette->target.body;
      return figure->lit ? 0.8 : 0.36;
    case MC_PIECE_CRYSTAL:
      *color = figure->lit ? palette->crystal.shade : palette->dull_crystal.body;
      return figure->lit ? 0.9 : 0.45;
    case MC_PIECE_PORTAL:
      *color = palette->portals[figure->cell.variant % MC_PORTAL_DIGITS];
      return figure->lit ? 0.55 : 0;
    case MC_PIECE_MIRROR:
    case MC_PIECE_FIXED_MIRROR:
      *color = palette->beam.body;
      return figure->lit ? 0.3 : 0;
    default:
      return 0;
    }
}
