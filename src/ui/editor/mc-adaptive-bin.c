#include "mc-adaptive-bin.h"

#include "mc-widget-utils.h"

#define LEAST_WIDTH 340
#define WIDE_FROM 900
/* A window of 1400 pixels, less its frame. */
#define ROOMY_FROM 1380

struct _McAdaptiveBin
{
  GtkWidget parent_instance;

  gboolean is_narrow, is_roomy;
};

G_DEFINE_FINAL_TYPE (McAdaptiveBin, mc_adaptive_bin, GTK_TYPE_WIDGET)

static GParamSpec *narrow_property, *roomy_property;

static int
least_size (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least = 0;

  gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static void
mc_adaptive_bin_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MIN (*minimum, LEAST_WIDTH);
}

static void
mc_adaptive_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  McAdaptiveBin *self = MC_ADAPTIVE_BIN (widget);
  GtkWidget *child = gtk_widget_get_first_child (widget);

  if (self->is_narrow != (width < WIDE_FROM))
    {
      self->is_narrow = !self->is_narrow;
      g_object_notify_by_pspec (G_OBJECT (self), narrow_property);
    }
  if (self->is_roomy != (width >= ROOMY_FROM))
    {
      self->is_roomy = !self->is_roomy;
      g_object_notify_by_pspec (G_OBJECT (self), roomy_property);
    }

  const int least_width = least_size (child, GTK_ORIENTATION_HORIZONTAL, -1);
  const int child_width = MAX (width, least_width);
  const int least_height = least_size (child, GTK_ORIENTATION_VERTICAL, child_width);
  gtk_widget_allocate (child, child_width, MAX (height, least_height), -1, NULL);
}

static void
mc_adaptive_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  const McAdaptiveBin *self = MC_ADAPTIVE_BIN (object);

  g_value_set_boolean (value, property == narrow_property ? self->is_narrow : self->is_roomy);
}

static void
mc_adaptive_bin_dispose (GObject *object)
{
  mc_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (mc_adaptive_bin_parent_class)->dispose (object);
}

static void
mc_adaptive_bin_class_init (McAdaptiveBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mc_adaptive_bin_get_property;
  object_class->dispose = mc_adaptive_bin_dispose;
  widget_class->measure = mc_adaptive_bin_measure;
  widget_class->size_allocate = mc_adaptive_bin_size_allocate;
  narrow_property =
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, narrow_property);
  roomy_property =
      g_param_spec_boolean ("roomy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 2, roomy_property);
}

static void
mc_adaptive_bin_init (McAdaptiveBin *self)
{
}

gboolean
mc_adaptive_bin_is_narrow (McAdaptiveBin *self)
{
  return self->is_narrow;
}

gboolean
mc_adaptive_bin_is_roomy (McAdaptiveBin *self)
{
  return self->is_roomy;
}
