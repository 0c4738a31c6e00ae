#include "mc-card-grid.h"

#include "mc-level-card.h"
#include "mc-page.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define CARDS_PER_BATCH 12
/* To return to a card further down would take a noticeable time. */
#define MAX_CARDS_TO_RETURN 120

struct _McCardGrid
{
  GtkBox parent_instance;

  GtkFlowBox *cards;
  GtkAdjustment *scroll; /* (nullable): borrowed while rooted */

  GArray *specs;
  guint n_cards;
  guint batch_source;
  char *to_focus; /* (nullable): a level's key, until its card has been laid out */
};

G_DEFINE_FINAL_TYPE (McCardGrid, mc_card_grid, GTK_TYPE_BOX)

static void
clear_spec (gpointer spec)
{
  mc_level_entry_unref (((McCardSpec *) spec)->entry);
}

GArray *
mc_card_specs_new (void)
{
  GArray *specs = g_array_new (FALSE, FALSE, sizeof (McCardSpec));

  g_array_set_clear_func (specs, clear_spec);
  return specs;
}

static void
fill_to (McCardGrid *self, guint n_cards)
{
  for (; self->n_cards < MIN (n_cards, self->specs->len); self->n_cards++)
    {
      const McCardSpec *spec = &g_array_index (self->specs, McCardSpec, self->n_cards);
      GtkWidget *card = mc_level_card_new (spec->entry, spec->is_open);

      mc_widget_set_class (card, "current", spec->is_current);
      gtk_flow_box_append (self->cards, card);
    }
}

/* Returns: the index of the card that waits for the focus, or -1. */
static int
find_waiting_card (const McCardGrid *self)
{
  for (guint i = 0; self->to_focus != NULL && i < self->specs->len; i++)
    if (g_strcmp0 (g_array_index (self->specs, McCardSpec, i).entry->key, self->to_focus) == 0)
      return (int) i;
  return -1;
}

static void
focus_waiting_card (McCardGrid *self)
{
  GtkFlowBoxChild *card = gtk_flow_box_get_child_at_index (self->cards, find_waiting_card (self));

  g_clear_pointer (&self->to_focus, g_free);
  if (card != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (card));
}

static void
catch_up_with_scroll (gpointer data)
{
  McCardGrid *self = data;

  self->batch_source = 0;
  if (self->scroll == NULL || gtk_adjustment_get_page_size (self->scroll) == 0)
    return;
  focus_waiting_card (self);
  if (gtk_adjustment_get_value (self->scroll) + 2 * gtk_adjustment_get_page_size (self->scroll)
      >= gtk_adjustment_get_upper (self->scroll))
    fill_to (self, self->n_cards + CARDS_PER_BATCH);
}

/* The adjustment changes in the middle of a layout, where no widget may be added. */
static void
follow_scroll (McCardGrid *self)
{
  if (self->batch_source == 0)
    self->batch_source = g_idle_add_once (catch_up_with_scroll, self);
}

void
mc_card_grid_return_to (McCardGrid *self, const char *key)
{
  g_free (self->to_focus);
  self->to_focus = g_strdup (key);
}

void
mc_card_grid_show (McCardGrid *self, GArray *specs, gboolean keeps_place)
{
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (self->cards));
  const guint n_kept = keeps_place ? self->n_cards : 0;

  if (keeps_place && focused != NULL)
    mc_card_grid_return_to (self, mc_level_card_get_entry (MC_LEVEL_CARD (focused))->key);
  for (; self->n_cards > 0; self->n_cards--)
    gtk_flow_box_remove (self->cards, gtk_widget_get_last_child (GTK_WIDGET (self->cards)));
  g_array_unref (self->specs);
  self->specs = g_array_ref (specs);

  /* At launch the window opens a frame sooner without cards. Its first layout asks for them. */
  if (self->scroll == NULL
      || !gtk_widget_get_mapped (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)))))
    return;

  const int waiting = find_waiting_card (self);

  fill_to (self, MAX (n_kept, CARDS_PER_BATCH));
  if (waiting < MAX_CARDS_TO_RETURN)
    fill_to (self, waiting + 1);
  follow_scroll (self);
}

static void
activate_card (McCardGrid *self, McLevelCard *card)
{
  if (mc_level_card_is_open (card))
    mc_page_go (self, (McDestination){ MC_TO_LEVEL, mc_level_card_get_entry (card) });
  else
    mc_page_tell (self, _ ("That level is locked. Each win opens another."));
}

static void
mc_card_grid_root (GtkWidget *widget)
{
  McCardGrid *self = MC_CARD_GRID (widget);

  GTK_WIDGET_CLASS (mc_card_grid_parent_class)->root (widget);
  self->scroll = gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW)));
  g_signal_connect_swapped (self->scroll, "changed", G_CALLBACK (follow_scroll), self);
  g_signal_connect_swapped (self->scroll, "value-changed", G_CALLBACK (follow_scroll), self);
}

static void
mc_card_grid_unroot (GtkWidget *widget)
{
  McCardGrid *self = MC_CARD_GRID (widget);

  g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->scroll), self);
  GTK_WIDGET_CLASS (mc_card_grid_parent_class)->unroot (widget);
}

static void
mc_card_grid_finalize (GObject *object)
{
  McCardGrid *self = MC_CARD_GRID (object);

  g_clear_handle_id (&self->batch_source, g_source_remove);
  g_array_unref (self->specs);
  g_free (self->to_focus);
  G_OBJECT_CLASS (mc_card_grid_parent_class)->finalize (object);
}

static void
mc_card_grid_class_init (McCardGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_card_grid_finalize;
  widget_class->root = mc_card_grid_root;
  widget_class->unroot = mc_card_grid_unroot;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("picker/mc-card-grid.ui"));
  gtk_widget_class_bind_template_child (widget_class, McCardGrid, cards);
  gtk_widget_class_bind_template_callback (widget_class, activate_card);
}

static void
mc_card_grid_init (McCardGrid *self)
{
  self->specs = mc_card_specs_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
