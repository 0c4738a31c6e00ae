/* The chosen tool, the chosen piece and the selection, and the edits that they make to a draft.
 * Mouse, keyboard and tests all draw through it. A stroke is one press, drag and release, and is
 * one undo step.
 *
 * Signal "changed" (no arguments): the tool, the piece, its options or the selection is new, or a
 * stroke began or ended. */
#pragma once

#include "mc-draft.h"
#include "mc-grid-edit.h"
#include "mc-piece-choice.h"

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

#define MC_TYPE_EDIT_TOOLS (mc_edit_tools_get_type ())
G_DECLARE_FINAL_TYPE (McEditTools, mc_edit_tools, MC, EDIT_TOOLS, GObject)

/* Starts as a brush of rock. Returns: (transfer full) */
McEditTools *mc_edit_tools_new (McDraft *draft);

McTool mc_edit_tools_get_tool (McEditTools *self);
void mc_edit_tools_set_tool (McEditTools *self, McTool tool);

/* If the present tool does not draw, setting a piece switches to the last one that does. */
McPiece mc_edit_tools_get_piece (McEditTools *self);
void mc_edit_tools_set_piece (McEditTools *self, McPiece piece);

/* The chosen piece, with its colour or number. */
McCell mc_edit_tools_get_cell (McEditTools *self);
void mc_edit_tools_set_cell (McEditTools *self, McCell cell);

/* See mc_cell_step_option(). */
void mc_edit_tools_step_option (McEditTools *self, int step);

/* A click moves the level's only lamp or target if that has the chosen colour, and else adds one.
 * `can_move` tells whether there is such a piece. `adds` makes the click add all the same, until
 * another piece is chosen. */
gboolean mc_edit_tools_can_move (McEditTools *self);
gboolean mc_edit_tools_get_adds (McEditTools *self);
void mc_edit_tools_set_adds (McEditTools *self, gboolean adds);

/* What a click would put on @at. Returns: FALSE if it would put nothing new there. */
gboolean mc_edit_tools_preview (McEditTools *self, McPoint at, McCell *cell);

/* Whether a stroke needs a second point before it does anything of use. */
gboolean mc_edit_tools_needs_drag (McEditTools *self);

/* A lamp, a target or a portal is placed on one cell, whatever the tool, and can be dragged. A
 * click on a piece of the chosen kind gives it the chosen colour or number, or else turns it. A
 * stroke that @erases draws floor. Any other change to the draft ends the stroke. Returns: FALSE,
 * with the reason, if the piece cannot go there. */
gboolean mc_edit_tools_begin (McEditTools *self, McPoint at, gboolean erases, GError **error);
void mc_edit_tools_move (McEditTools *self, McPoint at);
void mc_edit_tools_end (McEditTools *self);
gboolean mc_edit_tools_is_in_stroke (McEditTools *self);

/* Takes back the stroke, if there is one, and drops the selection. */
void mc_edit_tools_cancel (McEditTools *self);

/* The cells that a moved selection covers are kept, and come back if it moves again.
 * Returns: whether there is a selection. @area is optional. */
gboolean mc_edit_tools_get_selection (McEditTools *self, McCellRect *area);
void mc_edit_tools_select_all (McEditTools *self);
void mc_edit_tools_delete_selection (McEditTools *self);

/* Returns: (transfer full) (nullable): the selected cells. */
McGrid *mc_edit_tools_copy (McEditTools *self);

/* Puts a copy of @clip down as near to @at as it fits, and selects it. */
void mc_edit_tools_paste (McEditTools *self, const McGrid *clip, McPoint at);

/* Acts on the selection or, if there is none, on the whole level. */
void mc_edit_tools_transform (McEditTools *self, McTransform transform);
