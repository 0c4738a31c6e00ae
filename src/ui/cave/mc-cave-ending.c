#include "mc-cave-ending.h"

#include "mc-accessible-names.h"
#include "mc-cave-ending-web.h"
#include "mc-widget-utils.h"

#define WORDS_WIDTH 440   /* beside the picture */
#define WIDEST_WORDS 640  /* below it */
#define LEAST_PICTURE 0.3 /* of the height, above the words */

struct _McCaveEnding
{
  GtkWidget parent_instance;

  GtkWidget *web, *scroller, *button;
  GtkLabel *title, *story, *news, *beacons, *at_par, *rooms, *crystals;
  gboolean is_tall; /* the journey */
};

G_DEFINE_FINAL_TYPE (McCaveEnding, mc_cave_ending, GTK_TYPE_WIDGET)

static void
show_figure (GtkLabel *label, int figure, GString *spoken)
{
  GtkWidget *caption = gtk_widget_get_next_sibling (GTK_WIDGET (label));
  g_autofree char *text = g_strdup_printf ("%d", figure);

  gtk_label_set_text (label, text);
  g_string_append_printf (spoken, "%s: %s\n", gtk_label_get_text (GTK_LABEL (caption)), text);
}

void
mc_cave_ending_show (McCaveEnding *self, McJourney *journey)
{
  const McWorldTotals *totals = &mc_journey_get_state (journey)->totals;
  const McChart *chart = mc_cave_ending_web_show (MC_CAVE_ENDING_WEB (self->web), journey);
  const McPoint size = mc_point_subtract (chart->lit.most, chart->lit.least);
  g_autoptr (GString) spoken = g_string_new (NULL);

  self->is_tall = size.x < 1.5 * size.y;
  g_string_printf (spoken, "%s\n%s\n", gtk_label_get_text (self->title),
                   gtk_label_get_text (self->story));
  show_figure (self->beacons, totals->beacons, spoken);
  show_figure (self->at_par, chart->n_at_par, spoken);
  show_figure (self->rooms, totals->rooms, spoken);
  show_figure (self->crystals, totals->crystals, spoken);
  g_string_append (spoken, gtk_label_get_text (self->news));
  mc_widget_set_accessible_label (GTK_WIDGET (self), spoken->str);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static gboolean
mc_cave_ending_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MC_CAVE_ENDING (widget)->button);
}

static void
mc_cave_ending_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  McCaveEnding *self = MC_CAVE_ENDING (widget);
  int words = 0, button = 0;

  gtk_widget_measure (self->scroller, orientation, -1, &words, NULL, NULL, NULL);
  gtk_widget_measure (self->button, orientation, -1, &button, NULL, NULL, NULL);
  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? 2 * (words + button) : MAX (words, button);
}

/* The words go below the picture, or beside it where that leaves the journey more room. */
static void
mc_cave_ending_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  McCaveEnding *self = MC_CAVE_ENDING (widget);
  const int column = MAX (WORDS_WIDTH, mc_widget_measure_width (self->scroller).minimum);
  const gboolean is_beside = self->is_tall && width > 1.7 * column;
  const int button = mc_widget_measure_height (self->button, -1);
  const int room = (is_beside ? height : (int) (height * (1 - LEAST_PICTURE))) - button;
  GtkWidget *contents = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (self->scroller));
  GtkAllocation words = { .width = is_beside ? column : MIN (width, MAX (column, WIDEST_WORDS)) };

  words.height = MIN (mc_widget_measure_height (contents, words.width), room);
  words.x = is_beside ? MIN (width - column, width * 11 / 20) : (width - words.width) / 2;
  words.y = (height - words.height - button) / (is_beside ? 2 : 1);
  mc_widget_measure_width (self->web);
  gtk_widget_size_allocate (
      self->web,
      &(GtkAllocation){ 0, 0, is_beside ? words.x : width, is_beside ? height : words.y }, -1);
  gtk_widget_size_allocate (self->scroller, &words, -1);
  gtk_widget_size_allocate (
      self->button, &(GtkAllocation){ words.x, words.y + words.height, words.width, button }, -1);
}

static void
mc_cave_ending_dispose (GObject *object)
{
  mc_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (mc_cave_ending_parent_class)->dispose (object);
}

static void
mc_cave_ending_class_init (McCaveEndingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_cave_ending_dispose;
  widget_class->grab_focus = mc_cave_ending_grab_focus;
  widget_class->measure = mc_cave_ending_measure;
  widget_class->size_allocate = mc_cave_ending_size_allocate;
  g_type_ensure (MC_TYPE_CAVE_ENDING_WEB);
  gtk_widget_class_set_css_name (widget_class, "ending");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("cave/mc-cave-ending.ui"));
  gtk_widget_class_bind_template_child (widget_class, McCaveEnding, web);
  gtk_widget_class_bind_template_child (widget_class, McCaveEnding, scroller);
  gtk_widget_class_bind_template_child (widget_class, McCaveEnding, button);
  gtk_widget_class_bind_template_child (widget_class, McCaveEnding, title);
  gtk_widget_class_bind_template_child (widget_class, McCaveEnding, story);
  gtk_widget_class_bind_template_child (widget_class, McCaveEnding, news);
  gtk_widget_class_bind_template_child (widget_class, McCaveEnding, beacons);
  gtk_widget_class_bind_template_child (widget_class, McCaveEnding, at_par);
  gtk_widget_class_bind_template_child (widget_class, McCaveEnding, rooms);
  gtk_widget_class_bind_template_child (widget_class, McCaveEnding, crystals);
}

static void
mc_cave_ending_init (McCaveEnding *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
