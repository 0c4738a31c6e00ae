#include "mc-steady-label.h"

GtkLabel *
mc_steady_label_add (GtkWidget *parent, float xalign)
{
  GtkWidget *room = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", xalign, NULL);
  GtkWidget *longest =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_set_layout_manager (room, gtk_bin_layout_new ());
  gtk_box_append (GTK_BOX (room), label);
  gtk_box_append (GTK_BOX (room), longest);
  gtk_widget_set_child_visible (longest, FALSE);
  gtk_accessible_update_state (GTK_ACCESSIBLE (longest), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  gtk_widget_set_parent (room, parent);
  return GTK_LABEL (label);
}

void
mc_steady_label_set_longest (GtkLabel *label, const char *longest)
{
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (GTK_WIDGET (label))), longest);
}
