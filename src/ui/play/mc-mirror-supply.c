#include "mc-mirror-supply.h"

#include "mc-accessible-names.h"
#include "mc-painter.h"
#include "mc-pixels.h"
#include "mc-steady-label.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define ICON_SIZE 24
#define ICON_STEP (ICON_SIZE + 2)
#define MAX_ICONS 12
#define SPENT_OPACITY 0.22

typedef struct
{
  GtkWidget *box, *icons;
  GtkLabel *label;
} Form;

struct _McMirrorSupply
{
  GtkWidget parent_instance;

  Form full, brief;
  int n_left;
};

G_DEFINE_FINAL_TYPE (McMirrorSupply, mc_mirror_supply, GTK_TYPE_WIDGET)

static void
draw_mirrors (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const McMirrorSupply *self = data;
  cairo_surface_t *icon = mc_icon_image_new (MC_CELL (MC_PIECE_MIRROR, MC_SLASH), ICON_SIZE,
                                             mc_widget_get_scale (GTK_WIDGET (area)));

  for (int i = 0; i < width / ICON_STEP; i++)
    {
      cairo_set_source_surface (cr, icon, i * ICON_STEP, 0);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
      cairo_paint_with_alpha (cr, i < self->n_left ? 1 : SPENT_OPACITY);
    }
  cairo_surface_destroy (icon);
}

static void
show_form (Form form, int n_icons, const char *text, const char *longest)
{
  gtk_drawing_area_set_content_width (GTK_DRAWING_AREA (form.icons), n_icons * ICON_STEP);
  gtk_widget_queue_draw (form.icons);
  gtk_label_set_text (form.label, text);
  mc_steady_label_set_longest (form.label, longest);
}

static char *
say_left (int n_left)
{
  return g_strdup_printf (ngettext ("%d mirror left", "%d mirrors left", n_left), n_left);
}

static char *
find_longest_words (int n_all)
{
  char *longest = say_left (n_all);

  for (int n_left = n_all - 1; n_left >= 0; n_left--)
    {
      g_autofree char *words = say_left (n_left);

      if (g_utf8_strlen (words, -1) > g_utf8_strlen (longest, -1))
        {
          g_free (longest);
          longest = g_steal_pointer (&words);
        }
    }
  return longest;
}

void
mc_mirror_supply_show (McMirrorSupply *self, McAttempt *attempt)
{
  const int n_all = mc_attempt_get_rules (attempt).stock.mirrors;

  self->n_left = mc_attempt_get_mirrors_left (attempt);

  g_autofree char *words = say_left (self->n_left);
  g_autofree char *number = g_strdup_printf ("%d", self->n_left);
  g_autofree char *longest = find_longest_words (n_all);

  show_form (self->full, n_all <= MAX_ICONS ? n_all : 1, words, longest);
  show_form (self->brief, 1, number, n_all > 9 ? "00" : "0");
  gtk_widget_set_tooltip_text (self->brief.box, words);
  mc_widget_set_accessible_label (GTK_WIDGET (self->brief.label), words);
}

static void
mc_mirror_supply_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  McMirrorSupply *self = MC_MIRROR_SUPPLY (widget);

  gtk_widget_measure (self->brief.box, orientation, -1, minimum, NULL, NULL, NULL);
  gtk_widget_measure (self->full.box, orientation, -1, NULL, natural, NULL, NULL);
  *natural = MAX (*natural, *minimum);
}

static void
mc_mirror_supply_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  McMirrorSupply *self = MC_MIRROR_SUPPLY (widget);
  const gboolean has_room = width >= mc_widget_measure_width (self->full.box).natural;

  gtk_widget_set_child_visible (self->full.box, has_room);
  gtk_widget_set_child_visible (self->brief.box, !has_room);
  gtk_widget_allocate (has_room ? self->full.box : self->brief.box, width, height, -1, NULL);
}

static Form
add_form (McMirrorSupply *self, int spacing)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, spacing);
  GtkWidget *icons =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", ICON_SIZE, "valign", GTK_ALIGN_CENTER,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  mc_drawing_area_set_image_func (GTK_DRAWING_AREA (icons), draw_mirrors, self);
  gtk_box_append (GTK_BOX (box), icons);
  gtk_widget_set_parent (box, GTK_WIDGET (self));
  return (Form){ box, icons, mc_steady_label_add (box, 0) };
}

static void
mc_mirror_supply_dispose (GObject *object)
{
  mc_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (mc_mirror_supply_parent_class)->dispose (object);
}

static void
mc_mirror_supply_class_init (McMirrorSupplyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_mirror_supply_dispose;
  widget_class->measure = mc_mirror_supply_measure;
  widget_class->size_allocate = mc_mirror_supply_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "mirrorsupply");
}

static void
mc_mirror_supply_init (McMirrorSupply *self)
{
  self->full = add_form (self, 6);
  self->brief = add_form (self, 2);
}
