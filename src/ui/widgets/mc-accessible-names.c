#include "mc-accessible-names.h"

void
mc_widget_set_accessible_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

/* Orca would also read the picture that labels the button, as "GtkImage". */
void
mc_button_set_accessible_name (GtkWidget *button, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  mc_widget_set_accessible_label (button, name);
}

void
mc_widget_name_icon_buttons (GtkWidget *widget)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  if (tooltip != NULL && GTK_IS_BUTTON (widget)
      && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL)
    mc_button_set_accessible_name (widget, tooltip);
  /* GTK 4.8 would say "_Cancel Cancel". */
  if (GTK_IS_BUTTON (widget) && gtk_button_get_use_underline (GTK_BUTTON (widget)))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
  if (tooltip != NULL && (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget)))
    {
      mc_widget_set_accessible_label (widget, tooltip);
      mc_button_set_accessible_name (gtk_widget_get_first_child (widget),
                                     tooltip); /* which gets the focus */
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    mc_widget_name_icon_buttons (child);
}
