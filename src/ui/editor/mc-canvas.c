#include "mc-canvas.h"

#include "mc-follow.h"
#include "mc-grid-text.h"
#include "mc-overlay.h"
#include "mc-pen-input.h"
#include "mc-size-button.h"
#include "mc-widgets.h"
#include "mc-wrap-box.h"

#include <glib/gi18n.h>

struct _McCanvas
{
  GtkBox parent_instance;

  McBoard *board;
  GtkWidget *selection_bar, *stepper;
  GtkToggleButton *solution_button, *reach_button, *fog_button;
  GtkLabel *solution_number, *position;
  McSizeButton *size_button;

  McWorkbench *bench;
  gboolean is_narrow;
};

G_DEFINE_FINAL_TYPE (McCanvas, mc_canvas, GTK_TYPE_BOX)

static void
show_marks (McCanvas *self)
{
  mc_overlay_show_marks (self->bench, self->board);
}

static char *
describe_cell (const McGrid *grid, McPoint at)
{
  const McCell cell = mc_grid_get (grid, at);
  g_autofree char *name =
      cell.piece == MC_PIECE_UNKNOWN ? g_strdup (_ ("Unknown symbol")) : mc_cell_describe (cell);

  /* Translators: a cell's coordinates, then what stands there. */
  return g_strdup_printf (_ ("x %d, y %d: %s"), at.x, at.y, name);
}

static void
show_position (McCanvas *self)
{
  const McGrid *grid = mc_draft_get_grid (self->bench->draft);
  const McPoint at = mc_board_get_cursor (self->board);
  g_autofree char *text = mc_grid_contains (grid, at) ? describe_cell (grid, at) : NULL;

  gtk_label_set_text (self->position, text != NULL ? text : "");
  mc_widget_set_accessible_label (GTK_WIDGET (self->board),
                                  text != NULL ? text : _ ("Cave being edited"));
}

static void
show_bars (McCanvas *self)
{
  const McOverlayKind overlay = self->bench->overlay;
  const gboolean selects = mc_pen_get_tool (self->bench->pen) == MC_TOOL_SELECT;
  const int count = mc_overlay_count_solutions (self->bench);
  /* Translators: which of the best solutions is showing, such as "2 of 5". */
  g_autofree char *number = g_strdup_printf (_ ("%d of %d"), self->bench->solution + 1, count);

  gtk_toggle_button_set_active (self->solution_button, overlay == MC_OVERLAY_SOLUTION);
  gtk_toggle_button_set_active (self->reach_button, overlay == MC_OVERLAY_REACH);
  gtk_toggle_button_set_active (self->fog_button, overlay == MC_OVERLAY_FOG);
  gtk_widget_set_visible (self->selection_bar, selects);
  gtk_widget_set_visible (self->stepper, !selects && count > 1 && overlay == MC_OVERLAY_SOLUTION);
  gtk_label_set_text (self->solution_number, number);
}

static void
on_cursor_moved (McCanvas *self)
{
  show_marks (self);
  show_position (self);
}

static void
on_pen_changed (McCanvas *self)
{
  show_marks (self);
  show_bars (self);
}

static void
show_all (McCanvas *self)
{
  mc_overlay_show_scene (self->bench, self->board);
  show_marks (self);
  show_position (self);
  show_bars (self);
}

static void
on_solved (McCanvas *self)
{
  if (self->bench->solution >= mc_overlay_count_solutions (self->bench))
    self->bench->solution = 0;
  show_all (self);
}

static void
on_overlay_clicked (McCanvas *self, GtkToggleButton *button)
{
  if (button == self->solution_button)
    mc_canvas_toggle_overlay (self, MC_OVERLAY_SOLUTION);
  else
    mc_canvas_toggle_overlay (self, button == self->fog_button ? MC_OVERLAY_FOG : MC_OVERLAY_REACH);
}

static void
mc_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_boolean (value, MC_CANVAS (object)->is_narrow);
}

static void
mc_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  MC_CANVAS (object)->is_narrow = g_value_get_boolean (value);
}

static void
mc_canvas_class_init (McCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mc_canvas_get_property;
  object_class->set_property = mc_canvas_set_property;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (MC_TYPE_BOARD);
  g_type_ensure (MC_TYPE_SIZE_BUTTON);
  g_type_ensure (MC_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-canvas.ui"));
  gtk_widget_class_bind_template_child (widget_class, McCanvas, board);
  gtk_widget_class_bind_template_child (widget_class, McCanvas, selection_bar);
  gtk_widget_class_bind_template_child (widget_class, McCanvas, stepper);
  gtk_widget_class_bind_template_child (widget_class, McCanvas, solution_button);
  gtk_widget_class_bind_template_child (widget_class, McCanvas, reach_button);
  gtk_widget_class_bind_template_child (widget_class, McCanvas, fog_button);
  gtk_widget_class_bind_template_child (widget_class, McCanvas, solution_number);
  gtk_widget_class_bind_template_child (widget_class, McCanvas, position);
  gtk_widget_class_bind_template_child (widget_class, McCanvas, size_button);
  gtk_widget_class_bind_template_callback (widget_class, on_overlay_clicked);
}

static void
mc_canvas_init (McCanvas *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mc_canvas_attach (McCanvas *self, McWorkbench *bench)
{
  self->bench = bench;
  mc_pen_input_attach (self->board, bench->pen);
  mc_size_button_attach (self->size_button, bench->draft, GTK_WIDGET (self->board));
  mc_follow (self->board, "cursor-moved", on_cursor_moved, self);
  mc_follow (bench->draft, "changed", show_all, self);
  mc_follow (bench->pen, "changed", on_pen_changed, self);
  mc_follow (bench->analysis, "checked", show_marks, self);
  mc_follow (bench->analysis, "solved", on_solved, self);
  show_all (self);
}

McBoard *
mc_canvas_get_board (McCanvas *self)
{
  return self->board;
}

void
mc_canvas_toggle_overlay (McCanvas *self, McOverlayKind overlay)
{
  self->bench->overlay = self->bench->overlay == overlay ? MC_OVERLAY_NONE : overlay;
  show_all (self);
}

void
mc_canvas_step_solution (McCanvas *self, int step)
{
  const int count = mc_overlay_count_solutions (self->bench);

  if (count > 0 && self->bench->overlay == MC_OVERLAY_SOLUTION)
    self->bench->solution = (self->bench->solution + step + count) % count;
  self->bench->overlay = MC_OVERLAY_SOLUTION;
  show_all (self);
}

void
mc_canvas_offer_resize (McCanvas *self)
{
  mc_size_button_pop_up (self->size_button);
}
