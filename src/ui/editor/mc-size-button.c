#include "mc-size-button.h"

#include "mc-follow.h"
#include "mc-level.h"
#include "mc-menu-focus.h"
#include "mc-widget-utils.h"

struct _McSizeButton
{
  GtkBox parent_instance;

  GtkMenuButton *button;
  GtkLabel *size;
  GtkSpinButton *width, *height;
  GtkToggleButton *at_left, *at_top;

  McDraft *draft;
};

G_DEFINE_FINAL_TYPE (McSizeButton, mc_size_button, GTK_TYPE_BOX)

static void
on_value_changed (McSizeButton *self, GtkSpinButton *side)
{
  const McGrid *grid = mc_draft_get_grid (self->draft);
  const int value = gtk_spin_button_get_value_as_int (side);

  if (side == self->width && value != grid->width)
    mc_draft_resize (self->draft, gtk_toggle_button_get_active (self->at_left) ? MC_LEFT : MC_RIGHT,
                     value - grid->width);
  else if (side == self->height && value != grid->height)
    mc_draft_resize (self->draft, gtk_toggle_button_get_active (self->at_top) ? MC_UP : MC_DOWN,
                     value - grid->height);
}

static void
show_side (GtkSpinButton *spin, int side)
{
  gtk_adjustment_configure (gtk_spin_button_get_adjustment (spin), side,
                            MIN (side, MC_LEVEL_MIN_SIDE), MAX (side, MC_LEVEL_MAX_SIDE), 1, 10, 0);
}

static void
show_size (McSizeButton *self)
{
  const McGrid *grid = mc_draft_get_grid (self->draft);
  g_autofree char *text = g_strdup_printf ("%d × %d", grid->width, grid->height);

  if (g_str_equal (text, gtk_label_get_text (self->size)))
    return;
  gtk_label_set_text (self->size, text);
  show_side (self->width, grid->width);
  show_side (self->height, grid->height);
}

static void
mc_size_button_class_init (McSizeButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-size-button.ui"));
  gtk_widget_class_bind_template_child (widget_class, McSizeButton, button);
  gtk_widget_class_bind_template_child (widget_class, McSizeButton, size);
  gtk_widget_class_bind_template_child (widget_class, McSizeButton, width);
  gtk_widget_class_bind_template_child (widget_class, McSizeButton, height);
  gtk_widget_class_bind_template_child (widget_class, McSizeButton, at_left);
  gtk_widget_class_bind_template_child (widget_class, McSizeButton, at_top);
}

static void
mc_size_button_init (McSizeButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mc_size_button_attach (McSizeButton *self, McDraft *draft, GtkWidget *board)
{
  self->draft = draft;
  show_size (self);
  mc_menu_button_return_focus (self->button, board);
  mc_follow (draft, "changed", show_size, self);
  mc_follow (self->width, "value-changed", on_value_changed, self);
  mc_follow (self->height, "value-changed", on_value_changed, self);
}

void
mc_size_button_pop_up (McSizeButton *self)
{
  gtk_menu_button_popup (self->button);
}
