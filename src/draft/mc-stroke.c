#include "mc-stroke.h"

#include "mc-grid-clip.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

struct _McStroke
{
  McGrid *before, *after;
  McTool tool;
  McCell cell;
  McPoint start, last;
  gboolean has_moved;
};

gboolean
mc_piece_is_single (McPiece piece)
{
  return piece == MC_PIECE_LAMP || piece == MC_PIECE_TARGET || piece == MC_PIECE_PORTAL;
}

static McDirection
choose_direction (const McGrid *grid, McPoint at, McPiece piece)
{
  const McPoint old = piece == MC_PIECE_LAMP ? grid->lamps[0] : grid->targets[0];

  if (mc_point_is_somewhere (old))
    return mc_grid_get (grid, old).variant;

  const McDirection open = mc_grid_edit_longest_view (grid, at);
  return piece == MC_PIECE_LAMP ? open : mc_direction_opposite (open);
}

static gboolean
refuse (GError **error, const char *reason)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, reason);
  return FALSE;
}

gboolean
mc_stroke_choose_cell (const McGrid *grid, McPoint at, McCell *chosen, GError **error)
{
  const McCell there = mc_grid_get (grid, at);

  if (mc_piece_is_single (chosen->piece) && !mc_grid_edit_is_inside (grid, at))
    return refuse (error, _ ("The border stays rock. Resize the level to make more room."));
  if (there.piece == chosen->piece)
    *chosen = there;
  else if (chosen->piece == MC_PIECE_LAMP || chosen->piece == MC_PIECE_TARGET)
    chosen->variant = choose_direction (grid, at, chosen->piece);
  else if (chosen->piece == MC_PIECE_PORTAL && mc_grid_edit_next_portal (grid) < 0)
    return refuse (error, _ ("All nine pairs of portals are in use."));
  else if (chosen->piece == MC_PIECE_PORTAL)
    chosen->variant = mc_grid_edit_next_portal (grid);
  return TRUE;
}

McStroke *
mc_stroke_new (const McGrid *grid, McTool tool, McCell cell, McPoint at)
{
  McStroke *self = g_new (McStroke, 1);

  *self = (McStroke){ mc_grid_copy (grid), mc_grid_copy (grid), tool, cell, at, at, FALSE };
  return self;
}

void
mc_stroke_free (McStroke *self)
{
  mc_grid_free (self->before);
  mc_grid_free (self->after);
  g_free (self);
}

static void
reset_grid (McStroke *self)
{
  mc_grid_free (self->after);
  self->after = mc_grid_copy (self->before);
}

static gboolean
began_on_same_cell (const McStroke *self)
{
  return mc_cell_equal (mc_grid_get (self->before, self->start), self->cell);
}

static void
place_single (McStroke *self, McPoint at)
{
  if (!mc_grid_edit_is_inside (self->before, at))
    return;
  reset_grid (self);
  if (self->cell.piece != MC_PIECE_PORTAL)
    mc_grid_edit_remove_all (self->after, self->cell.piece);
  else if (began_on_same_cell (self))
    mc_grid_set (self->after, self->start, MC_CELL (MC_PIECE_FLOOR, 0));
  mc_grid_set (self->after, at, self->cell);
}

static void
paint (McStroke *self, McPoint at)
{
  if (self->tool != MC_TOOL_BRUSH)
    reset_grid (self);
  if (self->tool == MC_TOOL_FILL)
    mc_grid_edit_fill (self->after, self->start, self->cell);
  else if (self->tool == MC_TOOL_RECTANGLE)
    mc_grid_edit_rectangle (self->after, mc_cell_rect_between (self->start, at), self->cell);
  else
    mc_grid_edit_line (self->after, self->tool == MC_TOOL_LINE ? self->start : self->last, at,
                       self->cell);
}

const McGrid *
mc_stroke_extend (McStroke *self, McPoint at)
{
  if (mc_piece_is_single (self->cell.piece))
    place_single (self, at);
  else
    paint (self, at);
  self->has_moved |= !mc_point_equal (at, self->start);
  self->last = at;
  return self->after;
}

const McGrid *
mc_stroke_finish (McStroke *self)
{
  if (!self->has_moved && began_on_same_cell (self))
    mc_grid_set (self->after, self->start, mc_cell_transform (self->cell, MC_ROTATE_CLOCKWISE));
  return self->after;
}
