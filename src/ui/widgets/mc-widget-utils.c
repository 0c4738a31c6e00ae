#include "mc-widget-utils.h"

#include "mc-accessible-names.h"

void
mc_widget_set_class (GtkWidget *widget, const char *css_class, gboolean has)
{
  if (has)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

gboolean
mc_widget_holds_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

GdkRGBA
mc_widget_find_color (GtkWidget *widget, const char *name)
{
  GdkRGBA color = { 0 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &color);
  return color;
}

void
mc_widget_unparent_children (GtkWidget *widget)
{
  for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child (widget)) != NULL;)
    gtk_widget_unparent (child);
}

McWidths
mc_widget_measure_width (GtkWidget *widget)
{
  McWidths widths = { 0 };

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &widths.minimum, &widths.natural,
                      NULL, NULL);
  return widths;
}

int
mc_widget_measure_height (GtkWidget *widget, int width)
{
  int height = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  return height;
}

void
mc_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
mc_label_show_difficulty (GtkLabel *label, McDifficulty difficulty)
{
  static const char *const dots[MC_N_DIFFICULTIES] = { "●", "●●", "●●●" };
  g_autofree char *text = g_strjoin (" ", dots[difficulty], mc_difficulty_label (difficulty), NULL);

  mc_label_show_text (label, text);
  gtk_widget_set_css_classes (
      GTK_WIDGET (label), (const char *[]){ "badge", mc_difficulty_to_string (difficulty), NULL });
  mc_widget_set_accessible_label (GTK_WIDGET (label), mc_difficulty_label (difficulty));
}
