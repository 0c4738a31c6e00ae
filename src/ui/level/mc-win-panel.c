#include "mc-win-panel.h"

#include "mc-accessible-names.h"
#include "mc-widget-utils.h"

struct _McWinPanel
{
  GtkBox parent_instance;

  GtkWidget *levels, *improve, *onward;
};

G_DEFINE_FINAL_TYPE (McWinPanel, mc_win_panel, GTK_TYPE_BOX)

void
mc_win_panel_show (McWinPanel *self, const char *label, const char *action, gboolean at_par)
{
  g_object_set (self->onward, "label", label, "action-name", action, NULL);
  gtk_widget_set_visible (self->levels, !g_str_equal (action, "level.leave"));
  if (at_par && gtk_widget_is_focus (self->improve))
    gtk_widget_grab_focus (self->onward);
  gtk_widget_set_visible (self->improve, !at_par);
  mc_widget_name_icon_buttons (GTK_WIDGET (self));
}

static gboolean
mc_win_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MC_WIN_PANEL (widget)->onward);
}

static void
mc_win_panel_class_init (McWinPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mc_win_panel_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("level/mc-win-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, McWinPanel, levels);
  gtk_widget_class_bind_template_child (widget_class, McWinPanel, improve);
  gtk_widget_class_bind_template_child (widget_class, McWinPanel, onward);
}

static void
mc_win_panel_init (McWinPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
