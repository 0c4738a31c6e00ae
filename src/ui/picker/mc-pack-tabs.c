#include "mc-pack-tabs.h"

#include "mc-accessible-names.h"
#include "mc-pack-label.h"
#include "mc-pack-popover.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define MAX_TABS 8
#define SPACING 6

struct _McPackTabs
{
  GtkWidget parent_instance;

  GtkWidget *tabs[MAX_TABS];
  guint n_tabs;
  GtkWidget *all;
  GtkWidget *essential; /* the chosen tab, or `all` if there are none */

  GPtrArray *packs; /* (nullable) */
  guint chosen;
};

G_DEFINE_FINAL_TYPE (McPackTabs, mc_pack_tabs, GTK_TYPE_WIDGET)

static void
choose_tab (GtkWidget *tab)
{
  gtk_widget_activate_action (tab, "pack.choose", "s", gtk_widget_get_name (tab));
}

static void
keep_tabs (McPackTabs *self, guint n_tabs)
{
  for (; self->n_tabs > n_tabs; self->n_tabs--)
    gtk_widget_unparent (self->tabs[self->n_tabs - 1]);
  for (; self->n_tabs < n_tabs; self->n_tabs++)
    {
      GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child",
                                     g_object_new (MC_TYPE_PACK_LABEL, NULL), NULL);

      gtk_widget_add_css_class (tab, "chip");
      gtk_widget_insert_before (tab, GTK_WIDGET (self), self->all);
      g_signal_connect (tab, "clicked", G_CALLBACK (choose_tab), NULL);
      self->tabs[self->n_tabs] = tab;
    }
}

void
mc_pack_tabs_show (McPackTabs *self, GPtrArray *packs, guint chosen, gboolean compact)
{
  GtkWidget *label =
      compact ? g_object_new (MC_TYPE_PACK_LABEL, NULL) : gtk_label_new (_ ("All Packs"));
  GtkWidget *toggle = gtk_widget_get_first_child (self->all);

  g_clear_pointer (&self->packs, g_ptr_array_unref);
  self->packs = g_ptr_array_ref (packs);
  self->chosen = chosen;
  self->essential = self->all;
  keep_tabs (self, compact ? 0 : MIN (packs->len, MAX_TABS));
  for (guint i = 0; i < self->n_tabs; i++)
    {
      const guint index = i == MAX_TABS - 1 ? MAX (i, chosen) : i;
      GtkWidget *tab = self->tabs[i];

      mc_pack_label_set (MC_PACK_LABEL (gtk_button_get_child (GTK_BUTTON (tab))),
                         packs->pdata[index], FALSE, tab);
      gtk_widget_set_name (tab, mc_pack_summary_key (packs->pdata[index]));
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tab), index == chosen);
      if (index == chosen)
        self->essential = tab;
    }
  gtk_menu_button_set_child (GTK_MENU_BUTTON (self->all), label);
  gtk_menu_button_set_has_frame (GTK_MENU_BUTTON (self->all), compact);
  mc_widget_set_class (self->all, "flat", !compact);
  if (compact)
    mc_pack_label_set (MC_PACK_LABEL (label), packs->pdata[chosen], FALSE, toggle);
  else
    mc_button_set_accessible_name (toggle, _ ("All Packs"));
}

static void
create_popover (GtkMenuButton *button, gpointer data)
{
  const McPackTabs *self = data;

  gtk_menu_button_set_popover (button, mc_pack_popover_new (self->packs, self->chosen));
}

static int
natural_width (GtkWidget *widget)
{
  int width = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  return width;
}

static void
mc_pack_tabs_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (MC_PACK_TABS (widget)->all, orientation, -1, natural, NULL, NULL, NULL);
  /* A window that shrinks is compact only afterwards. */
  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? *natural : 0;
}

static void
mc_pack_tabs_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const McPackTabs *self = MC_PACK_TABS (widget);
  const gboolean is_rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int spare = width - natural_width (self->essential), x = 0;

  if (self->essential != self->all)
    spare -= SPACING + natural_width (self->all);

  int least = 0;
  gtk_widget_measure (self->essential, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);

  const int lack = CLAMP (-spare, 0, natural_width (self->essential) - least);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      const gboolean is_optional = child != self->essential && child != self->all;
      const int size = natural_width (child) - (child == self->essential ? lack : 0);

      if (is_optional)
        spare -= size + SPACING;
      gtk_widget_set_child_visible (child, !is_optional || spare >= 0);
      if (!gtk_widget_get_child_visible (child))
        continue;
      gtk_widget_size_allocate (
          child, &(GtkAllocation){ is_rtl ? width - x - size : x, 0, size, height }, -1);
      x += size + SPACING;
    }
}

static gboolean
mc_pack_tabs_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MC_PACK_TABS (widget)->essential);
}

static void
mc_pack_tabs_dispose (GObject *object)
{
  mc_widget_unparent_children (GTK_WIDGET (object));
  g_clear_pointer (&MC_PACK_TABS (object)->packs, g_ptr_array_unref);
  G_OBJECT_CLASS (mc_pack_tabs_parent_class)->dispose (object);
}

static void
mc_pack_tabs_class_init (McPackTabsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_pack_tabs_dispose;
  widget_class->measure = mc_pack_tabs_measure;
  widget_class->size_allocate = mc_pack_tabs_size_allocate;
  widget_class->grab_focus = mc_pack_tabs_grab_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mc_pack_tabs_init (McPackTabs *self)
{
  self->essential = self->all =
      g_object_new (GTK_TYPE_MENU_BUTTON, "always-show-arrow", TRUE, NULL);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->all), create_popover, self, NULL);
  gtk_widget_set_parent (self->all, GTK_WIDGET (self));
}
