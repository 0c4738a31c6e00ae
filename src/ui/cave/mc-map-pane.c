#include "mc-map-pane.h"

#include "mc-widget-utils.h"

struct _McMapPane
{
  GtkBox parent_instance;

  McMap *map;
  GtkLabel *message;
};

G_DEFINE_FINAL_TYPE (McMapPane, mc_map_pane, GTK_TYPE_BOX)

McMap *
mc_map_pane_get_map (McMapPane *self)
{
  return self->map;
}

static void
on_pointed (McMapPane *self, const char *text)
{
  gtk_label_set_text (self->message, text);
}

static void
zoom_out (McMapPane *self)
{
  mc_map_zoom (self->map, -1);
}

static void
zoom_in (McMapPane *self)
{
  mc_map_zoom (self->map, 1);
}

static void
fit (McMapPane *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->map), "map.fit", "i", 0);
}

static void
go_to_lamp (McMapPane *self)
{
  mc_map_go_to_lamp (self->map);
}

static gboolean
mc_map_pane_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MC_MAP_PANE (widget)->map));
}

static void
mc_map_pane_class_init (McMapPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mc_map_pane_grab_focus;
  g_type_ensure (MC_TYPE_MAP);
  gtk_widget_class_set_css_name (widget_class, "mappane");
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("cave/mc-map-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, McMapPane, map);
  gtk_widget_class_bind_template_child (widget_class, McMapPane, message);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
  gtk_widget_class_bind_template_callback (widget_class, zoom_out);
  gtk_widget_class_bind_template_callback (widget_class, zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, fit);
  gtk_widget_class_bind_template_callback (widget_class, go_to_lamp);
}

static void
mc_map_pane_init (McMapPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
