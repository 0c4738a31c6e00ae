#include "mc-stroke.h"

#include "mc-grid-clip.h"
#include "mc-level.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

struct _McStroke
{
  McGrid *before, *after;
  McTool tool;
  McCell cell;
  McPoint start, last;
  McPoint source; /* of a single piece that is being moved */
  gboolean has_moved;
};

gboolean
mc_piece_is_single (McPiece piece)
{
  return piece == MC_PIECE_LAMP || piece == MC_PIECE_TARGET || piece == MC_PIECE_PORTAL;
}

McPoint
mc_stroke_find_only (const McGrid *grid, McCell chosen)
{
  const gboolean is_lamp = chosen.piece == MC_PIECE_LAMP;
  const McPoint first = is_lamp ? grid->lamps[0] : grid->targets[0];
  const McCell cell = mc_grid_get (grid, first);

  return (is_lamp ? grid->n_lamps : grid->n_targets) == 1 && cell.piece == chosen.piece
                 && cell.color == chosen.color
             ? first
             : MC_NOWHERE;
}

static gboolean
refuse (GError **error, const char *reason)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, reason);
  return FALSE;
}

gboolean
mc_stroke_choose_cell (const McGrid *grid, McPoint at, McPoint source, McCell *chosen,
                       GError **error)
{
  const McCell there = mc_grid_get (grid, at);

  if (mc_piece_is_single (chosen->piece) && !mc_grid_edit_is_inside (grid, at))
    return refuse (error, _ ("The border stays rock. Resize the level to make more room."));
  if (there.piece == chosen->piece)
    {
      if (mc_pieces[there.piece].variants != MC_VARIANT_NUMBER)
        chosen->variant = there.variant;
    }
  else if (mc_point_is_somewhere (source))
    *chosen = mc_grid_get (grid, source);
  else if (chosen->piece == MC_PIECE_LAMP && grid->n_lamps >= MC_LEVEL_MAX_LAMPS)
    return refuse (error, _ ("All eight lamps are in use."));
  else if (chosen->piece == MC_PIECE_TARGET && grid->n_targets >= MC_LEVEL_MAX_TARGETS)
    return refuse (error, _ ("All eight targets are in use."));
  else if (chosen->piece == MC_PIECE_LAMP)
    chosen->variant = mc_grid_edit_longest_view (grid, at);
  else if (chosen->piece == MC_PIECE_TARGET)
    chosen->variant = mc_direction_opposite (mc_grid_edit_longest_view (grid, at));
  else if (chosen->piece == MC_PIECE_PORTAL && mc_grid_edit_next_portal (grid) < 0)
    return refuse (error, _ ("All nine pairs of portals are in use."));
  else if (chosen->piece == MC_PIECE_PORTAL)
    chosen->variant = mc_grid_edit_next_portal (grid);
  return TRUE;
}

McStroke *
mc_stroke_new (const McGrid *grid, McTool tool, McCell cell, McPoint at, McPoint source)
{
  McStroke *self = g_new (McStroke, 1);

  *self = (McStroke){ mc_grid_copy (grid), mc_grid_copy (grid), tool, cell, at, at, source };
  if (mc_grid_get (grid, at).piece == cell.piece)
    self->source = at;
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

/* A click gives a piece the chosen colour, but dragging it leaves it its own. */
static void
place_single (McStroke *self, McPoint at)
{
  const gboolean is_dragged = self->has_moved && mc_point_equal (self->source, self->start);

  if (!mc_grid_edit_is_inside (self->before, at))
    return;
  reset_grid (self);
  if (mc_point_is_somewhere (self->source))
    mc_grid_edit_put (self->after, self->source,
                      MC_CELL (mc_grid_edit_is_inside (self->before, self->source) ? MC_PIECE_FLOOR
                                                                                   : MC_PIECE_WALL,
                               0));
  mc_grid_edit_put (self->after, at,
                    is_dragged ? mc_grid_get (self->before, self->source) : self->cell);
  mc_grid_survey (self->after);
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
  self->has_moved |= !mc_point_equal (at, self->start);
  if (mc_piece_is_single (self->cell.piece))
    place_single (self, at);
  else
    paint (self, at);
  self->last = at;
  return self->after;
}

const McGrid *
mc_stroke_finish (McStroke *self)
{
  if (!self->has_moved && began_on_same_cell (self))
    {
      const McCell there = mc_grid_get (self->before, self->start);

      mc_grid_edit_put (self->after, self->start, mc_cell_transform (there, MC_ROTATE_CLOCKWISE));
    }
  return self->after;
}
