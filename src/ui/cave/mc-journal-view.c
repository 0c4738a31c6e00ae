#include "mc-journal-view.h"

#include "mc-accessible-names.h"
#include "mc-journal-row.h"
#include "mc-page.h"
#include "mc-place-words.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define WIDEST 720

struct _McJournalView
{
  GtkWidget parent_instance;

  GtkWidget *list, *close;
  GtkStringList *slots; /* one empty item for each entry */

  McJourney *journey;
  GArray *entries;
};

G_DEFINE_FINAL_TYPE (McJournalView, mc_journal_view, GTK_TYPE_WIDGET)

static guint chosen_signal;

static void
set_up_row (McJournalView *self, GtkListItem *slot)
{
  gtk_list_item_set_child (slot, g_object_new (MC_TYPE_JOURNAL_ROW, NULL));
}

static void
bind_row (McJournalView *self, GtkListItem *slot)
{
  const guint position = gtk_list_item_get_position (slot);
  const McJournalEntry *entry = &g_array_index (self->entries, McJournalEntry, position);
  GtkWidget *row = gtk_list_item_get_child (slot);
  g_autofree char *spoken =
      mc_journal_row_show (MC_JOURNAL_ROW (row), self->journey, entry,
                           position == 0 || entry[-1].section != entry->section);

  mc_widget_set_accessible_label (gtk_widget_get_parent (row), spoken);
}

void
mc_journal_view_show (McJournalView *self, McJourney *journey)
{
  /* Emptied first, so that the list starts at its top again. */
  gtk_string_list_splice (self->slots, 0, g_list_model_get_n_items (G_LIST_MODEL (self->slots)),
                          NULL);
  g_set_object (&self->journey, journey);
  g_clear_pointer (&self->entries, g_array_unref);
  self->entries = mc_journal_list (journey);

  g_autofree const char **blanks = g_new0 (const char *, self->entries->len + 1);
  for (guint i = 0; i < self->entries->len; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->slots, 0, 0, blanks);
}

static char *
say_choice (McCave cave, const McJournalEntry *entry)
{
  if (entry->section == MC_JOURNAL_JOURNEY)
    return g_strdup (_ ("The compass follows the journey."));
  if (entry->hops == 0)
    return g_strdup (_ ("The lamp stands there already."));

  g_autofree char *name = mc_place_name (cave, entry->place);
  /* Translators: %s is the name of a place. */
  return g_strdup_printf (_ ("The compass has a new goal: %s."), name);
}

static void
on_activate (McJournalView *self, guint position)
{
  const McJournalEntry *entry = &g_array_index (self->entries, McJournalEntry, position);
  g_autofree char *news = say_choice (mc_journey_get_cave (self->journey), entry);

  mc_journal_follow (self->journey, entry);
  gtk_widget_activate_action (GTK_WIDGET (self), "cave.journal", NULL);
  mc_page_tell (self, news);
}

static void
travel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  McPoint beacon;

  g_variant_get (parameter, "(ii)", &beacon.x, &beacon.y);
  g_signal_emit (widget, chosen_signal, 0, beacon.x, beacon.y);
}

/* The list keeps widgets far above its view too, which it does not show. */
static gboolean
mc_journal_view_grab_focus (GtkWidget *widget)
{
  GtkWidget *row = gtk_widget_get_first_child (MC_JOURNAL_VIEW (widget)->list);

  for (GtkWidget *shown = row; shown != NULL; shown = gtk_widget_get_next_sibling (shown))
    if (gtk_widget_get_child_visible (shown))
      return gtk_widget_grab_focus (shown);
  return row != NULL && gtk_widget_grab_focus (row);
}

/* Tab would visit every row. It goes from the button above to one row, and through its buttons. */
static gboolean
mc_journal_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  McJournalView *self = MC_JOURNAL_VIEW (widget);
  GtkWidget *row = gtk_widget_get_focus_child (self->list);
  const gboolean is_onward =
      direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;

  if (!mc_widget_holds_focus (widget))
    return gtk_widget_grab_focus (is_onward ? self->close : widget);
  if (row == NULL || !mc_widget_holds_focus (row))
    return is_onward && gtk_widget_grab_focus (widget);
  if (gtk_widget_is_focus (row) && !is_onward)
    return gtk_widget_grab_focus (self->close);
  return gtk_widget_child_focus (gtk_widget_get_first_child (row), direction)
         || (!is_onward && gtk_widget_grab_focus (row));
}

static void
mc_journal_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? MIN (for_size, WIDEST) : -1,
                      minimum, natural, NULL, NULL);
}

static void
mc_journal_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *column = gtk_widget_get_first_child (widget);
  const int used = MAX (MIN (width, WIDEST), mc_widget_measure_width (column).minimum);

  gtk_widget_size_allocate (column, &(GtkAllocation){ (width - used) / 2, 0, used, height }, -1);
}

static void
mc_journal_view_dispose (GObject *object)
{
  McJournalView *self = MC_JOURNAL_VIEW (object);

  mc_widget_unparent_children (GTK_WIDGET (self));
  g_clear_pointer (&self->entries, g_array_unref);
  g_clear_object (&self->journey);
  G_OBJECT_CLASS (mc_journal_view_parent_class)->dispose (object);
}

static void
mc_journal_view_class_init (McJournalViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_journal_view_dispose;
  widget_class->grab_focus = mc_journal_view_grab_focus;
  widget_class->focus = mc_journal_view_focus;
  widget_class->measure = mc_journal_view_measure;
  widget_class->size_allocate = mc_journal_view_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "journal");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("cave/mc-journal-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, McJournalView, list);
  gtk_widget_class_bind_template_child (widget_class, McJournalView, close);
  gtk_widget_class_bind_template_child (widget_class, McJournalView, slots);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_install_action (widget_class, "journal.travel", "(ii)", travel);

  chosen_signal = g_signal_new ("beacon-chosen", MC_TYPE_JOURNAL_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void
mc_journal_view_init (McJournalView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
