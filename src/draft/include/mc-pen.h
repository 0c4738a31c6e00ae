/* The designer's hand: a tool, a piece and a selection, and the strokes that they make on a draft.
 * Mouse, keyboard and tests all draw through it. One stroke is one undo step.
 *
 * Signal "changed" (no arguments): the tool, the piece or the selection is new, or a stroke began
 * or ended. */
#pragma once

#include "mc-draft.h"
#include "mc-patch.h"

typedef enum
{
  MC_TOOL_BRUSH,
  MC_TOOL_LINE,
  MC_TOOL_RECTANGLE,
  MC_TOOL_FILL,
  MC_TOOL_PICK,
  MC_TOOL_SELECT,
  MC_N_TOOLS
} McTool;

#define MC_TYPE_PEN (mc_pen_get_type ())
G_DECLARE_FINAL_TYPE (McPen, mc_pen, MC, PEN, GObject)

/* Starts as a brush of rock. Returns: (transfer full) */
McPen *mc_pen_new (McDraft *draft);

McTool mc_pen_get_tool (McPen *self);
void mc_pen_set_tool (McPen *self, McTool tool);

/* Choosing a piece also leaves a tool that does not draw. */
McPiece mc_pen_get_piece (McPen *self);
void mc_pen_set_piece (McPen *self, McPiece piece);

/* What a click would put on @at. Returns: FALSE if it would put nothing new there. */
gboolean mc_pen_foresee (McPen *self, McPoint at, McCell *cell);

/* Whether a stroke needs a second point before it does anything of use. */
gboolean mc_pen_needs_drag (McPen *self);

/* A lamp, a target or a portal is put down singly, whatever the tool, and can be dragged. A click
 * on a piece like the one in hand turns it. A stroke that @erases draws floor. Any other change to
 * the draft ends the stroke. Returns: FALSE, with the reason, if the piece cannot go there. */
gboolean mc_pen_begin (McPen *self, McPoint at, gboolean erases, GError **error);
void mc_pen_move (McPen *self, McPoint at);
void mc_pen_end (McPen *self);
gboolean mc_pen_is_down (McPen *self);

/* Takes back the stroke, if there is one, and drops the selection. */
void mc_pen_cancel (McPen *self);

/* The selection floats: what it covers comes back when it moves on, until it is dropped.
 * Returns: whether there is one. @area is optional. */
gboolean mc_pen_get_selection (McPen *self, McArea *area);
void mc_pen_select_all (McPen *self);
void mc_pen_delete_selection (McPen *self);

/* Returns: (transfer full) (nullable): the selected cells. */
McGrid *mc_pen_copy (McPen *self);

/* Puts a copy of @patch down as near to @at as it fits, and selects it. */
void mc_pen_paste (McPen *self, const McGrid *patch, McPoint at);

/* Acts on the selection or, if there is none, on the whole level. */
void mc_pen_transform (McPen *self, McTransform transform);
