#include "mc-editor-board.h"

#include "mc-accessible-names.h"
#include "mc-action.h"
#include "mc-editor-scene.h"
#include "mc-follow.h"
#include "mc-grid-text.h"
#include "mc-page.h"
#include "mc-proposal-bar.h"
#include "mc-size-button.h"
#include "mc-tool-input.h"
#include "mc-widget-utils.h"
#include "mc-wrap-box.h"

#include <glib/gi18n.h>
#include <math.h>

#define ZOOM_STEP 1.25

struct _McEditorBoard
{
  GtkBox parent_instance;

  McBoard *board;
  GtkWidget *selection_bar, *stepper;
  GtkToggleButton *solution_button, *reach_button, *fog_button, *rivals_button;
  McProposalBar *proposal_bar;
  GtkLabel *solution_number, *position;
  McSizeButton *size_button;

  McEditorState *state;
  gboolean is_narrow;
};

G_DEFINE_FINAL_TYPE (McEditorBoard, mc_editor_board, GTK_TYPE_BOX)

static void
show_marks (McEditorBoard *self)
{
  mc_editor_scene_show_marks (self->state, self->board);
}

static char *
describe_cell (const McEditorState *state, McPoint at)
{
  const McCell cell = mc_grid_get (mc_draft_get_grid (state->draft), at);
  g_autofree char *name =
      cell.piece == MC_PIECE_UNKNOWN ? g_strdup (_ ("Unknown symbol")) : mc_cell_describe (cell);

  if (mc_editor_scene_is_needless (state, at))
    /* Translators: a cell's coordinates, then the piece that stands there. */
    return g_strdup_printf (_ ("x %d, y %d: %s. No best solution needs this piece."), at.x, at.y,
                            name);
  /* Translators: a cell's coordinates, then what stands there. */
  return g_strdup_printf (_ ("x %d, y %d: %s"), at.x, at.y, name);
}

static void
show_position (McEditorBoard *self)
{
  const McGrid *grid = mc_draft_get_grid (self->state->draft);
  const McPoint at = mc_board_get_cursor (self->board);
  g_autofree char *text = mc_grid_contains (grid, at) ? describe_cell (self->state, at) : NULL;

  gtk_label_set_text (self->position, text != NULL ? text : "");
  mc_widget_set_accessible_label (GTK_WIDGET (self->board),
                                  text != NULL ? text : _ ("Cave being edited"));
}

static void
show_bars (McEditorBoard *self)
{
  const McOverlayKind overlay = self->state->overlay;
  const gboolean selects = mc_edit_tools_get_tool (self->state->tools) == MC_TOOL_SELECT;
  const int count = mc_editor_scene_count_solutions (self->state);
  /* Translators: which of the best solutions is showing, such as "2 of 5". */
  g_autofree char *number = g_strdup_printf (_ ("%d of %d"), self->state->solution + 1, count);

  gtk_toggle_button_set_active (self->solution_button, overlay == MC_OVERLAY_SOLUTION);
  gtk_toggle_button_set_active (self->reach_button, overlay == MC_OVERLAY_REACH);
  gtk_toggle_button_set_active (self->fog_button, overlay == MC_OVERLAY_FOG);
  gtk_toggle_button_set_active (self->rivals_button, self->state->shows_rivals);
  gtk_widget_set_visible (self->selection_bar, selects);
  gtk_widget_set_visible (self->stepper, !selects && count > 1 && overlay == MC_OVERLAY_SOLUTION);
  gtk_label_set_text (self->solution_number, number);
}

static void
on_cursor_moved (McEditorBoard *self)
{
  show_marks (self);
  show_position (self);
}

static void
on_tools_changed (McEditorBoard *self)
{
  show_marks (self);
  show_bars (self);
}

static void
show_all (McEditorBoard *self)
{
  mc_editor_scene_show_scene (self->state, self->board);
  show_marks (self);
  show_position (self);
  show_bars (self);
}

static void
on_solved (McEditorBoard *self)
{
  if (self->state->solution >= mc_editor_scene_count_solutions (self->state))
    self->state->solution = 0;
  show_all (self);
}

/* Shows @overlay, or none if it is showing already. */
static void
toggle_overlay (McEditorBoard *self, McOverlayKind overlay)
{
  self->state->overlay = self->state->overlay == overlay ? MC_OVERLAY_NONE : overlay;
  mc_proposal_dismiss (self->state->proposal);
  show_all (self);
}

static void
on_overlay_action (McEditorBoard *self, GVariant *overlay)
{
  toggle_overlay (self, g_variant_get_int32 (overlay));
}

static void
show_reach (McEditorBoard *self)
{
  self->state->overlay = MC_OVERLAY_REACH;
  show_all (self);
  gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), MC_TYPE_PAGE));
}

static void
offer_resize (McEditorBoard *self)
{
  gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), MC_TYPE_PAGE));
  mc_size_button_pop_up (self->size_button);
}

static void
zoom (McBoard *board, GVariant *steps)
{
  if (g_variant_get_int32 (steps) == 0)
    mc_board_fit (board);
  else
    mc_board_zoom (board, pow (ZOOM_STEP, g_variant_get_int32 (steps)));
}

static void
toggle_rivals (McEditorBoard *self)
{
  McEditorState *state = self->state;

  state->shows_rivals = !state->shows_rivals || state->overlay != MC_OVERLAY_SOLUTION;
  state->overlay = MC_OVERLAY_SOLUTION;
  show_all (self);
}

static void
propose (McEditorBoard *self)
{
  mc_proposal_start (self->state->proposal, mc_analysis_get_findings (self->state->analysis),
                     self->state->solution);
}

static void
make_unique (McEditorBoard *self)
{
  if (mc_analysis_is_solving (self->state->analysis))
    return;
  if (mc_editor_scene_count_solutions (self->state) < 2)
    {
      mc_page_tell (self, _ ("Make Unique is for a level with several best solutions."));
      return;
    }
  self->state->overlay = MC_OVERLAY_SOLUTION;
  show_all (self);
  gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), MC_TYPE_PAGE));
  propose (self);
}

static void
propose_or_apply (McEditorBoard *self)
{
  if (!mc_proposal_apply (self->state->proposal))
    make_unique (self);
}

static void
step_solution (McEditorBoard *self, GVariant *argument)
{
  const int step = g_variant_get_int32 (argument);
  const int count = mc_editor_scene_count_solutions (self->state);

  if (count > 0 && self->state->overlay == MC_OVERLAY_SOLUTION)
    self->state->solution = (self->state->solution + step + count) % count;
  self->state->overlay = MC_OVERLAY_SOLUTION;
  if (mc_proposal_get_stage (self->state->proposal) != MC_PROPOSAL_NONE)
    propose (self);
  show_all (self);
}

static void
on_overlay_clicked (McEditorBoard *self, GtkToggleButton *button)
{
  if (button == self->solution_button)
    toggle_overlay (self, MC_OVERLAY_SOLUTION);
  else
    toggle_overlay (self, button == self->fog_button ? MC_OVERLAY_FOG : MC_OVERLAY_REACH);
}

static void
mc_editor_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_boolean (value, MC_EDITOR_BOARD (object)->is_narrow);
}

static void
mc_editor_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  MC_EDITOR_BOARD (object)->is_narrow = g_value_get_boolean (value);
}

static void
mc_editor_board_class_init (McEditorBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mc_editor_board_get_property;
  object_class->set_property = mc_editor_board_set_property;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (MC_TYPE_BOARD);
  g_type_ensure (MC_TYPE_PROPOSAL_BAR);
  g_type_ensure (MC_TYPE_SIZE_BUTTON);
  g_type_ensure (MC_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-editor-board.ui"));
  gtk_widget_class_bind_template_child (widget_class, McEditorBoard, board);
  gtk_widget_class_bind_template_child (widget_class, McEditorBoard, selection_bar);
  gtk_widget_class_bind_template_child (widget_class, McEditorBoard, stepper);
  gtk_widget_class_bind_template_child (widget_class, McEditorBoard, solution_button);
  gtk_widget_class_bind_template_child (widget_class, McEditorBoard, reach_button);
  gtk_widget_class_bind_template_child (widget_class, McEditorBoard, fog_button);
  gtk_widget_class_bind_template_child (widget_class, McEditorBoard, solution_number);
  gtk_widget_class_bind_template_child (widget_class, McEditorBoard, position);
  gtk_widget_class_bind_template_child (widget_class, McEditorBoard, size_button);
  gtk_widget_class_bind_template_child (widget_class, McEditorBoard, rivals_button);
  gtk_widget_class_bind_template_child (widget_class, McEditorBoard, proposal_bar);
  gtk_widget_class_bind_template_callback (widget_class, toggle_rivals);
  gtk_widget_class_bind_template_callback (widget_class, on_overlay_clicked);
}

static void
mc_editor_board_init (McEditorBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mc_editor_board_attach (McEditorBoard *self, McEditorState *state, GActionMap *actions)
{
  self->state = state;
  mc_action_add (actions, "zoom", "i", zoom, self->board);
  mc_action_add (actions, "resize", NULL, offer_resize, self);
  mc_action_add (actions, "overlay", "i", on_overlay_action, self);
  mc_action_add (actions, "show-reach", NULL, show_reach, self);
  mc_action_add (actions, "step-solution", "i", step_solution, self);
  mc_action_add (actions, "rivals", NULL, toggle_rivals, self);
  mc_action_add (actions, "make-unique", NULL, make_unique, self);
  mc_action_add (actions, "propose-or-apply", NULL, propose_or_apply, self);
  mc_proposal_bar_attach (self->proposal_bar, state->proposal);
  mc_tool_input_attach (self->board, state->tools);
  mc_size_button_attach (self->size_button, state->draft, GTK_WIDGET (self->board));
  mc_follow (self->board, "cursor-moved", on_cursor_moved, self);
  mc_follow (state->draft, "changed", show_all, self);
  mc_follow (state->tools, "changed", on_tools_changed, self);
  mc_follow (state->proposal, "changed", show_all, self);
  mc_follow (state->analysis, "checked", show_marks, self);
  mc_follow (state->analysis, "solved", on_solved, self);
  show_all (self);
}

McBoard *
mc_editor_board_get_board (McEditorBoard *self)
{
  return self->board;
}
