#include "mc-level-finder.h"

#include "mc-accessible-names.h"
#include "mc-listing.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McLevelFinder
{
  GtkBox parent_instance;

  GtkWidget *field; /* (nullable): only while searching, as its input method slows the launch */
  GtkDropDown *filter;
};

G_DEFINE_FINAL_TYPE (McLevelFinder, mc_level_finder, GTK_TYPE_BOX)

static guint changed_signal, chosen_signal;

static void
announce_change (McLevelFinder *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
announce_choice (McLevelFinder *self)
{
  g_signal_emit (self, chosen_signal, 0);
}

static void
add_field (McLevelFinder *self)
{
  self->field = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Name or number"),
                              "width-chars", 8, "max-width-chars", 18, NULL);
  mc_widget_set_accessible_label (self->field, _ ("Name or number"));
  g_signal_connect_swapped (self->field, "changed", G_CALLBACK (announce_change), self);
  g_signal_connect_swapped (self->field, "activate", G_CALLBACK (announce_choice), self);
  gtk_box_prepend (GTK_BOX (self), self->field);
}

void
mc_level_finder_set_state (McLevelFinder *self, gboolean is_searching, gboolean compact)
{
  if (!is_searching && self->field != NULL)
    {
      gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->field));
      if (compact)
        mc_level_finder_set_difficulty (self, MC_ANY_DIFFICULTY);
      announce_change (self);
    }
  if (is_searching && self->field == NULL)
    add_field (self);
  if (is_searching)
    gtk_widget_set_hexpand (self->field, compact);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          is_searching || !compact
                              || mc_level_finder_get_difficulty (self) != MC_ANY_DIFFICULTY);
}

void
mc_level_finder_type (McLevelFinder *self, GtkEventControllerKey *keys)
{
  gtk_event_controller_key_forward (
      keys, GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->field))));
}

const char *
mc_level_finder_get_search (McLevelFinder *self)
{
  return self->field != NULL ? gtk_editable_get_text (GTK_EDITABLE (self->field)) : "";
}

int
mc_level_finder_get_difficulty (McLevelFinder *self)
{
  return (int) gtk_drop_down_get_selected (self->filter) + MC_ANY_DIFFICULTY;
}

void
mc_level_finder_set_difficulty (McLevelFinder *self, int difficulty)
{
  gtk_drop_down_set_selected (self->filter, difficulty - MC_ANY_DIFFICULTY);
}

static gboolean
mc_level_finder_grab_focus (GtkWidget *widget)
{
  GtkWidget *field = MC_LEVEL_FINDER (widget)->field;

  return field != NULL && gtk_entry_grab_focus_without_selecting (GTK_ENTRY (field));
}

static void
mc_level_finder_class_init (McLevelFinderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mc_level_finder_grab_focus;
  changed_signal = g_signal_new ("changed", MC_TYPE_LEVEL_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  chosen_signal = g_signal_new ("chosen", MC_TYPE_LEVEL_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("picker/mc-level-finder.ui"));
  gtk_widget_class_bind_template_child (widget_class, McLevelFinder, filter);
  gtk_widget_class_bind_template_callback (widget_class, announce_change);
}

static void
mc_level_finder_init (McLevelFinder *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
