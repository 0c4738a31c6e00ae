#include "mc-edit-tools.h"

#include "mc-grid-text.h"
#include "mc-selection.h"
#include "mc-stroke.h"

#define GESTURE "stroke"

typedef enum
{
  STATE_IDLE,
  STATE_DRAWING,
  STATE_SELECTING,
  STATE_MOVING,
} State;

struct _McEditTools
{
  GObject parent_instance;

  McDraft *draft;
  McTool tool;
  McTool drawing_tool; /* the one to go back to */
  McPieceChoice choice;
  gboolean adds;
  McSelection *selection; /* (nullable) */

  State state;
  McStroke *stroke; /* while drawing */
  McPoint anchor;   /* a new selection's first corner, or the pointer's offset in a moved one */
  gboolean is_writing;
};

G_DEFINE_FINAL_TYPE (McEditTools, mc_edit_tools, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (McEditTools *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
write_grid (McEditTools *self, const McGrid *grid)
{
  self->is_writing = TRUE;
  mc_draft_set_grid (self->draft, grid, self->state == STATE_IDLE ? MC_NO_GESTURE : GESTURE);
  self->is_writing = FALSE;
}

static void
write_selection (McEditTools *self)
{
  g_autoptr (McGrid) grid = mc_selection_flatten (self->selection);

  write_grid (self, grid);
  emit_changed (self);
}

/* Takes @selection. */
static void
set_selection (McEditTools *self, McSelection *selection)
{
  g_clear_pointer (&self->selection, mc_selection_free);
  self->selection = selection;
  emit_changed (self);
}

static void
drop_stroke (McEditTools *self)
{
  g_clear_pointer (&self->stroke, mc_stroke_free);
  self->state = STATE_IDLE;
}

static void
on_draft_changed (McEditTools *self)
{
  if (self->is_writing || (self->state == STATE_IDLE && self->selection == NULL))
    return;
  drop_stroke (self);
  set_selection (self, NULL);
}

static void
mc_edit_tools_finalize (GObject *object)
{
  McEditTools *self = MC_EDIT_TOOLS (object);

  drop_stroke (self);
  g_clear_pointer (&self->selection, mc_selection_free);
  g_object_unref (self->draft);
  G_OBJECT_CLASS (mc_edit_tools_parent_class)->finalize (object);
}

static void
mc_edit_tools_class_init (McEditToolsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_edit_tools_finalize;
  changed_signal = g_signal_new ("changed", MC_TYPE_EDIT_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mc_edit_tools_init (McEditTools *self)
{
}

McEditTools *
mc_edit_tools_new (McDraft *draft)
{
  McEditTools *self = g_object_new (MC_TYPE_EDIT_TOOLS, NULL);

  self->draft = g_object_ref (draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

McTool
mc_edit_tools_get_tool (McEditTools *self)
{
  return self->tool;
}

static gboolean
draws (McTool tool)
{
  return tool != MC_TOOL_PICK && tool != MC_TOOL_SELECT;
}

void
mc_edit_tools_set_tool (McEditTools *self, McTool tool)
{
  mc_edit_tools_end (self);
  self->tool = tool;
  if (draws (tool))
    self->drawing_tool = tool;
  if (tool != MC_TOOL_SELECT)
    g_clear_pointer (&self->selection, mc_selection_free);
  emit_changed (self);
}

McPiece
mc_edit_tools_get_piece (McEditTools *self)
{
  return self->choice.cell.piece;
}

McCell
mc_edit_tools_get_cell (McEditTools *self)
{
  return self->choice.cell;
}

void
mc_edit_tools_set_cell (McEditTools *self, McCell cell)
{
  self->adds &= cell.piece == self->choice.cell.piece;
  mc_piece_choice_set (&self->choice, cell);
  mc_edit_tools_set_tool (self, self->drawing_tool);
}

void
mc_edit_tools_set_piece (McEditTools *self, McPiece piece)
{
  self->adds = FALSE;
  mc_edit_tools_set_cell (self, mc_piece_choice_recall (&self->choice, piece));
}

void
mc_edit_tools_step_option (McEditTools *self, int step)
{
  mc_edit_tools_set_cell (self, mc_cell_step_option (self->choice.cell, step));
}

/* Where a click would take @cell from. */
static McPoint
find_source (McEditTools *self, McCell cell)
{
  return self->adds ? MC_NOWHERE : mc_stroke_find_only (mc_draft_get_grid (self->draft), cell);
}

gboolean
mc_edit_tools_can_move (McEditTools *self)
{
  return mc_point_is_somewhere (
      mc_stroke_find_only (mc_draft_get_grid (self->draft), self->choice.cell));
}

gboolean
mc_edit_tools_get_adds (McEditTools *self)
{
  return self->adds;
}

void
mc_edit_tools_set_adds (McEditTools *self, gboolean adds)
{
  self->adds = adds;
  mc_edit_tools_set_tool (self, self->drawing_tool);
}

gboolean
mc_edit_tools_preview (McEditTools *self, McPoint at, McCell *cell)
{
  const McGrid *grid = mc_draft_get_grid (self->draft);

  *cell = self->choice.cell;
  if (!draws (self->tool) || self->state != STATE_IDLE || !mc_grid_edit_is_inside (grid, at)
      || !mc_stroke_choose_cell (grid, at, find_source (self, *cell), cell, NULL))
    return FALSE;
  *cell = mc_cell_with_letter (*cell, 0);
  return !mc_cell_equal (mc_grid_get (grid, at), *cell);
}

gboolean
mc_edit_tools_needs_drag (McEditTools *self)
{
  const gboolean is_shape = self->tool == MC_TOOL_LINE || self->tool == MC_TOOL_RECTANGLE;

  return self->tool == MC_TOOL_SELECT
         || (is_shape && !mc_piece_is_single (self->choice.cell.piece));
}

static gboolean
begin_drawing (McEditTools *self, McPoint at, McCell cell, GError **error)
{
  const McGrid *grid = mc_draft_get_grid (self->draft);
  const McPoint source = find_source (self, cell);

  if (!mc_stroke_choose_cell (grid, at, source, &cell, error))
    return FALSE;
  self->stroke =
      mc_stroke_new (grid, draws (self->tool) ? self->tool : MC_TOOL_BRUSH, cell, at, source);
  self->state = STATE_DRAWING;
  set_selection (self, NULL);
  return TRUE;
}

static void
begin_selecting (McEditTools *self, McPoint at)
{
  McCellRect area;
  const gboolean carries =
      mc_edit_tools_get_selection (self, &area) && mc_cell_rect_contains (area, at);

  self->state = carries ? STATE_MOVING : STATE_SELECTING;
  self->anchor = carries ? (McPoint){ at.x - area.from.x, at.y - area.from.y } : at;
}

static void
pick (McEditTools *self, McPoint at)
{
  const McCell cell = mc_grid_get (mc_draft_get_grid (self->draft), at);

  if (cell.piece != MC_PIECE_UNKNOWN)
    mc_edit_tools_set_cell (self, cell);
}

gboolean
mc_edit_tools_begin (McEditTools *self, McPoint at, gboolean erases, GError **error)
{
  mc_edit_tools_end (self);
  if (erases || draws (self->tool))
    {
      if (!begin_drawing (self, at, erases ? MC_CELL (MC_PIECE_FLOOR, 0) : self->choice.cell,
                          error))
        return FALSE;
    }
  else if (self->tool == MC_TOOL_SELECT)
    begin_selecting (self, at);
  else
    pick (self, at);
  mc_edit_tools_move (self, at);
  return TRUE;
}

void
mc_edit_tools_move (McEditTools *self, McPoint at)
{
  if (self->state == STATE_DRAWING)
    write_grid (self, mc_stroke_extend (self->stroke, at));
  else if (self->state == STATE_SELECTING)
    set_selection (self, mc_selection_new_from_area (mc_draft_get_grid (self->draft),
                                                     mc_cell_rect_between (self->anchor, at)));
  else if (self->state == STATE_MOVING)
    {
      mc_selection_move_to (self->selection,
                            (McPoint){ at.x - self->anchor.x, at.y - self->anchor.y });
      write_selection (self);
    }
}

void
mc_edit_tools_end (McEditTools *self)
{
  if (self->state == STATE_IDLE)
    return;
  if (self->state == STATE_DRAWING)
    write_grid (self, mc_stroke_finish (self->stroke));
  mc_draft_end_gesture (self->draft);
  drop_stroke (self);
  emit_changed (self);
}

void
mc_edit_tools_cancel (McEditTools *self)
{
  if (self->state == STATE_DRAWING || self->state == STATE_MOVING)
    mc_draft_cancel_gesture (self->draft);
  drop_stroke (self);
  set_selection (self, NULL);
}

gboolean
mc_edit_tools_is_in_stroke (McEditTools *self)
{
  return self->state != STATE_IDLE;
}

gboolean
mc_edit_tools_get_selection (McEditTools *self, McCellRect *area)
{
  if (self->selection != NULL && area != NULL)
    *area = mc_selection_get_area (self->selection);
  return self->selection != NULL;
}

void
mc_edit_tools_select_all (McEditTools *self)
{
  mc_edit_tools_set_tool (self, MC_TOOL_SELECT);

  const McGrid *grid = mc_draft_get_grid (self->draft);
  set_selection (
      self, mc_selection_new_from_area (grid, (McCellRect){ .to = { grid->width, grid->height } }));
}

void
mc_edit_tools_delete_selection (McEditTools *self)
{
  mc_edit_tools_end (self);
  if (self->selection != NULL)
    write_grid (self, self->selection->under);
  set_selection (self, NULL);
}

McGrid *
mc_edit_tools_copy (McEditTools *self)
{
  return self->selection != NULL ? mc_grid_copy (self->selection->clip) : NULL;
}

void
mc_edit_tools_paste (McEditTools *self, const McGrid *clip, McPoint at)
{
  mc_edit_tools_set_tool (self, MC_TOOL_SELECT);
  set_selection (self, mc_selection_new_from_clip (mc_draft_get_grid (self->draft), clip, at));
  write_selection (self);
}

void
mc_edit_tools_transform (McEditTools *self, McTransform transform)
{
  mc_edit_tools_end (self);
  if (self->selection != NULL)
    {
      mc_selection_transform (self->selection, transform);
      write_selection (self);
      return;
    }

  g_autoptr (McGrid) grid = mc_grid_clip_transform (mc_draft_get_grid (self->draft), transform);
  write_grid (self, grid);
}
