#include "mc-piece-options.h"

#include "mc-accessible-names.h"
#include "mc-announce.h"
#include "mc-cell-icon.h"
#include "mc-follow.h"
#include "mc-menu-focus.h"
#include "mc-page.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McPieceOptions
{
  GtkBox parent_instance;

  GtkMenuButton *menu_button;
  GtkBox *present, *choices;
  GtkToggleButton *add_button;
  GtkWidget *icon, *name, *add_label;
  GtkWidget *choice_buttons[MC_MAX_PIECE_OPTIONS];

  McEditorState *state;
  McCell shown;
};

G_DEFINE_FINAL_TYPE (McPieceOptions, mc_piece_options, GTK_TYPE_BOX)

static char *
name_option (McCell cell)
{
  if (mc_pieces[cell.piece].variants == MC_VARIANT_NUMBER)
    return mc_cell_describe (cell);
  if (cell.color != MC_NO_COLOR)
    return g_strdup (mc_light_color_name (cell.color));
  /* Translators: of a target or a crystal that any light will do for. */
  return g_strdup (cell.piece == MC_PIECE_LAMP ? mc_light_color_name (MC_WHITE) : _ ("any colour"));
}

static void
show_choice (GtkWidget *button, McCell cell, gboolean is_chosen)
{
  GtkWidget *icon = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));
  g_autofree char *name = name_option (cell);

  mc_cell_icon_set (icon, cell);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (icon)), name);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), is_chosen);
}

static void
show_options (McPieceOptions *self)
{
  const McCell chosen = mc_edit_tools_get_cell (self->state->tools);
  McCell options[MC_MAX_PIECE_OPTIONS];
  const int count = mc_cell_list_options (chosen, options);
  g_autofree char *name = name_option (chosen);

  gtk_widget_set_visible (GTK_WIDGET (self->menu_button), count > 0);
  for (int i = 0; i < MC_MAX_PIECE_OPTIONS; i++)
    gtk_widget_set_visible (self->choice_buttons[i], i < count);
  for (int i = 0; i < count; i++)
    show_choice (self->choice_buttons[i], options[i], mc_cell_equal (options[i], chosen));
  mc_cell_icon_set (self->icon, chosen);
  gtk_label_set_text (GTK_LABEL (self->name), name);
  mc_widget_set_accessible_label (GTK_WIDGET (self->menu_button), name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->menu_button), mc_pieces[chosen.piece].colors != 0
                                                                   ? _ ("Colour (K)")
                                                                   : _ ("Number (K)"));
  if (count > 0 && chosen.piece == self->shown.piece && !mc_cell_equal (chosen, self->shown))
    mc_announce (name);
  self->shown = chosen;
}

/* The button shows only while a click has the choice. */
static void
show_adding (McPieceOptions *self)
{
  McEditTools *tools = self->state->tools;
  const McPiece piece = mc_edit_tools_get_piece (tools);

  gtk_widget_set_visible (GTK_WIDGET (self->add_button), mc_edit_tools_can_move (tools));
  gtk_toggle_button_set_active (self->add_button, mc_edit_tools_get_adds (tools));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->add_button),
                               piece == MC_PIECE_LAMP ? _ ("Add Another Lamp (Shift+A)")
                                                      : _ ("Add Another Target (Shift+T)"));
}

static void
on_add_clicked (McPieceOptions *self)
{
  mc_edit_tools_set_adds (self->state->tools, gtk_toggle_button_get_active (self->add_button));
}

static void
on_choice_clicked (McPieceOptions *self, GtkWidget *button)
{
  McCell options[MC_MAX_PIECE_OPTIONS];
  const int count = mc_cell_list_options (self->shown, options);

  gtk_menu_button_popdown (self->menu_button);
  for (int i = 0; i < count; i++)
    if (button == self->choice_buttons[i])
      mc_edit_tools_set_cell (self->state->tools, options[i]);
}

static void
mc_piece_options_class_init (McPieceOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-piece-options.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPieceOptions, menu_button);
  gtk_widget_class_bind_template_child (widget_class, McPieceOptions, present);
  gtk_widget_class_bind_template_child (widget_class, McPieceOptions, name);
  gtk_widget_class_bind_template_child (widget_class, McPieceOptions, choices);
  gtk_widget_class_bind_template_child (widget_class, McPieceOptions, add_button);
  gtk_widget_class_bind_template_child (widget_class, McPieceOptions, add_label);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
}

static void
mc_piece_options_init (McPieceOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->icon = mc_cell_icon_new (self->shown);
  gtk_box_prepend (self->present, self->icon);
  for (int i = 0; i < MC_MAX_PIECE_OPTIONS; i++)
    {
      GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

      gtk_box_append (GTK_BOX (content), mc_cell_icon_new (self->shown));
      gtk_box_append (GTK_BOX (content), gtk_label_new (NULL));
      self->choice_buttons[i] =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE, NULL);
      mc_follow (self->choice_buttons[i], "clicked", on_choice_clicked, self);
      gtk_box_append (self->choices, self->choice_buttons[i]);
    }
}

void
mc_piece_options_attach (McPieceOptions *self, McEditorState *state)
{
  self->state = state;
  mc_menu_button_return_focus (self->menu_button,
                               gtk_widget_get_ancestor (GTK_WIDGET (self), MC_TYPE_PAGE));
  mc_follow (state->tools, "changed", show_options, self);
  mc_follow (state->tools, "changed", show_adding, self);
  mc_follow (state->draft, "changed", show_adding, self);
  show_options (self);
  show_adding (self);
}

void
mc_piece_options_set_narrow (McPieceOptions *self, gboolean narrow)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self),
                                  narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), narrow ? 2 : 4);
  gtk_widget_set_margin_top (GTK_WIDGET (self), narrow ? 0 : 10);
  gtk_widget_set_visible (self->name, !narrow);
  gtk_widget_set_visible (self->add_label, !narrow);
}
