#include "mc-wrap-box.h"

#include "mc-widget-utils.h"

struct _McWrapBox
{
  GtkWidget parent_instance;

  int spacing;
  gboolean centered;
};

G_DEFINE_FINAL_TYPE (McWrapBox, mc_wrap_box, GTK_TYPE_WIDGET)

enum
{
  PROP_SPACING = 1,
  PROP_CENTERED
};

typedef struct
{
  GtkWidget *first, *next; /* the first child of this line, and of the next */
  int width, n_expanding;
} Line;

static GtkWidget *
shown_from (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
shown_after (GtkWidget *child)
{
  return shown_from (gtk_widget_get_next_sibling (child));
}

static int
width_within (GtkWidget *child, int limit)
{
  const McWidths widths = mc_widget_measure_width (child);

  return MAX (widths.minimum, MIN (widths.natural, limit));
}

static Line
line_from (const McWrapBox *self, GtkWidget *first, int limit)
{
  Line line = { first, first, -self->spacing, 0 };

  for (; line.next != NULL; line.next = shown_after (line.next))
    {
      const int width = line.width + self->spacing + width_within (line.next, limit);

      if (width > limit && line.next != first)
        break;
      line.width = width;
      line.n_expanding += gtk_widget_get_hexpand (line.next);
    }
  return line;
}

static int
width_in_line (GtkWidget *child, Line line, int limit)
{
  const int share = MAX (limit - line.width, 0) / MAX (line.n_expanding, 1);

  return width_within (child, limit) + (gtk_widget_get_hexpand (child) ? share : 0);
}

static int
line_height (Line line, int limit)
{
  int height = 0, natural = 0;

  for (GtkWidget *child = line.first; child != line.next; child = shown_after (child))
    {
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width_in_line (child, line, limit), NULL,
                          &natural, NULL, NULL);
      height = MAX (height, natural);
    }
  return height;
}

/* Returns: the height that all lines take. */
static int
lay_out (McWrapBox *self, int limit, gboolean allocate)
{
  int y = 0;

  for (GtkWidget *child = shown_from (gtk_widget_get_first_child (GTK_WIDGET (self)));
       child != NULL;)
    {
      const Line line = line_from (self, child, limit);
      GtkAllocation place = { self->centered && line.n_expanding == 0 ? (limit - line.width) / 2
                                                                      : 0,
                              y, 0, line_height (line, limit) };

      for (; allocate && child != line.next; child = shown_after (child))
        {
          place.width = width_in_line (child, line, limit);
          gtk_widget_size_allocate (child, &place, -1);
          place.x += place.width + self->spacing;
        }
      y += place.height + self->spacing;
      child = line.next;
    }
  return MAX (y - self->spacing, 0);
}

static void
mc_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  McWrapBox *self = MC_WRAP_BOX (widget);
  GtkWidget *first = shown_from (gtk_widget_get_first_child (widget));
  const int one_line = MAX (line_from (self, first, G_MAXINT16).width, 0);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = lay_out (self, for_size >= 0 ? for_size : one_line, FALSE);
      return;
    }
  *natural = one_line;
  *minimum = 0;
  for (GtkWidget *child = first; child != NULL; child = shown_after (child))
    *minimum = MAX (*minimum, width_within (child, 0));
}

static void
mc_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (MC_WRAP_BOX (widget), width, TRUE);
}

static GtkSizeRequestMode
mc_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mc_wrap_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  McWrapBox *self = MC_WRAP_BOX (object);

  if (id == PROP_SPACING)
    self->spacing = g_value_get_int (value);
  else
    self->centered = g_value_get_boolean (value);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
mc_wrap_box_dispose (GObject *object)
{
  mc_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (mc_wrap_box_parent_class)->dispose (object);
}

static void
mc_wrap_box_class_init (McWrapBoxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mc_wrap_box_set_property;
  object_class->dispose = mc_wrap_box_dispose;
  widget_class->measure = mc_wrap_box_measure;
  widget_class->size_allocate = mc_wrap_box_size_allocate;
  widget_class->get_request_mode = mc_wrap_box_get_request_mode;
  g_object_class_install_property (object_class, PROP_SPACING,
                                   g_param_spec_int ("spacing", NULL, NULL, 0, G_MAXINT16, 0,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_CENTERED,
      g_param_spec_boolean ("centered", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mc_wrap_box_init (McWrapBox *self)
{
}
