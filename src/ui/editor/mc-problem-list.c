#include "mc-problem-list.h"

#include "mc-accessible-names.h"
#include "mc-follow.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

/* The heading counts all problems. Those past this limit appear as others are mended. */
#define MAX_ROWS 30

/* About the panel's width, so that the list asks for the height of its wrapped rows. */
#define ROW_WIDTH_CHARS 36

struct _McProblemList
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkWidget *repair_button;
  GtkScrolledWindow *scroller;
  GtkListBox *rows;

  McEditorState *state;
};

G_DEFINE_FINAL_TYPE (McProblemList, mc_problem_list, GTK_TYPE_BOX)

static guint chosen_signal;

static GtkListBoxRow *
add_row (McProblemList *self)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, NULL));
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "max-width-chars", ROW_WIDTH_CHARS, "hexpand",
                                TRUE, NULL));
  gtk_list_box_append (self->rows, content);
  return GTK_LIST_BOX_ROW (gtk_widget_get_parent (content));
}

/* Rows are reused, so that a stroke does not disturb the list or its focus. */
static void
show_problem (McProblemList *self, int index, const McProblem *problem)
{
  GtkListBoxRow *old_row = gtk_list_box_get_row_at_index (self->rows, index);
  GtkListBoxRow *row = old_row != NULL ? old_row : add_row (self);
  GtkWidget *icon = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
  const gboolean is_error = problem->severity == MC_SEVERITY_ERROR;

  gtk_image_set_from_icon_name (GTK_IMAGE (icon),
                                is_error ? "mc-fault-symbolic" : "mc-warning-symbolic");
  gtk_widget_set_css_classes (icon, (const char *[]){ is_error ? "bad" : "caution", NULL });
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (icon)), problem->message);
  mc_widget_set_accessible_label (icon, is_error ? _ ("Error") : _ ("Warning"));
  mc_widget_set_accessible_label (GTK_WIDGET (row), problem->message);
}

static gboolean
can_repair (McProblemList *self)
{
  return mc_analysis_can_repair (self->state->analysis)
         || mc_id_check_get_problem (self->state->id_check) != NULL;
}

/* Every level starts without its lamp and its target, and the verdict already asks for them. */
static gboolean
is_merely_unfinished (McProblemList *self)
{
  const McGrid *grid = mc_draft_get_grid (self->state->draft);
  const guint n_missing =
      !mc_point_is_somewhere (grid->lamps[0]) + !mc_point_is_somewhere (grid->targets[0]);

  return mc_editor_state_count_problems (self->state) == n_missing && !can_repair (self);
}

static void
show_problems (McProblemList *self)
{
  const guint count = mc_editor_state_count_problems (self->state);
  const int n_rows = is_merely_unfinished (self) ? 0 : (int) MIN (count, MAX_ROWS);
  g_autofree char *heading = g_strdup_printf (ngettext ("%u Problem", "%u Problems", count), count);

  for (int i = 0; i < n_rows; i++)
    show_problem (self, i, mc_editor_state_get_problem (self->state, i));
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->rows, n_rows)) != NULL;)
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
  gtk_list_box_unselect_all (self->rows);
  gtk_label_set_text (self->heading, heading);
  gtk_widget_set_visible (self->repair_button, can_repair (self));
  gtk_widget_set_visible (GTK_WIDGET (self), n_rows > 0);
}

static void
on_row_activated (McProblemList *self, GtkListBoxRow *row)
{
  g_signal_emit (
      self, chosen_signal, 0,
      &mc_editor_state_get_problem (self->state, gtk_list_box_row_get_index (row))->place);
}

static void
mc_problem_list_class_init (McProblemListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", MC_TYPE_PROBLEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-problem-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, McProblemList, heading);
  gtk_widget_class_bind_template_child (widget_class, McProblemList, repair_button);
  gtk_widget_class_bind_template_child (widget_class, McProblemList, scroller);
  gtk_widget_class_bind_template_child (widget_class, McProblemList, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
mc_problem_list_init (McProblemList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mc_problem_list_attach (McProblemList *self, McEditorState *state)
{
  self->state = state;
  mc_follow (state->analysis, "checked", show_problems, self);
  mc_follow (state->id_check, "checked", show_problems, self);
  show_problems (self);
}

static void
scroll_to (McProblemList *self, GtkWidget *row)
{
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (row, GTK_WIDGET (self->rows), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
}

void
mc_problem_list_choose_next (McProblemList *self)
{
  GtkListBoxRow *last = gtk_list_box_get_selected_row (self->rows);
  GtkListBoxRow *next =
      last != NULL
          ? gtk_list_box_get_row_at_index (self->rows, gtk_list_box_row_get_index (last) + 1)
          : NULL;
  GtkListBoxRow *row = next != NULL ? next : gtk_list_box_get_row_at_index (self->rows, 0);

  if (row == NULL)
    return;
  gtk_list_box_select_row (self->rows, row);
  scroll_to (self, GTK_WIDGET (row));
  on_row_activated (self, row);
}
