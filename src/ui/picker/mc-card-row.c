#include "mc-card-row.h"

#include "mc-chapter-heading.h"
#include "mc-widget-utils.h"

struct _McCardRow
{
  GtkBox parent_instance;

  GtkWidget *heading; /* (nullable): few rows ever need one */
  GtkWidget *cards;
  int n_cards;
};

G_DEFINE_FINAL_TYPE (McCardRow, mc_card_row, GTK_TYPE_BOX)

static void
update_heading (McCardRow *self, const McCardRowContext *context, int first)
{
  const McListing *listing = context->listing;
  const int section = mc_listing_get (listing, first)->section;
  const gboolean shows =
      section > 0 && (first == 0 || mc_listing_get (listing, first - 1)->section != section);

  if (shows && self->heading == NULL)
    {
      self->heading = g_object_new (MC_TYPE_CHAPTER_HEADING, NULL);
      gtk_box_prepend (GTK_BOX (self), self->heading);
    }
  if (shows)
    mc_chapter_heading_set (MC_CHAPTER_HEADING (self->heading),
                            &g_array_index (listing->sections, McSection, section),
                            context->n_columns == 1);
  if (self->heading != NULL)
    gtk_widget_set_visible (self->heading, shows);
}

void
mc_card_row_set (McCardRow *self, const McCardRowContext *context, int first, int count)
{
  for (; self->n_cards < context->n_columns; self->n_cards++)
    gtk_box_append (GTK_BOX (self->cards), g_object_new (MC_TYPE_LEVEL_CARD, NULL));
  for (; self->n_cards > context->n_columns; self->n_cards--)
    gtk_box_remove (GTK_BOX (self->cards), gtk_widget_get_last_child (self->cards));
  update_heading (self, context, first);

  GtkWidget *card = gtk_widget_get_first_child (self->cards);
  for (int i = first; card != NULL; i++, card = gtk_widget_get_next_sibling (card))
    {
      const McListedLevel level =
          i < first + count ? *mc_listing_get (context->listing, i) : (McListedLevel){ NULL, TRUE };

      mc_level_card_set (MC_LEVEL_CARD (card), level.entry, level.is_open, &context->shape);
      mc_widget_set_class (card, "current", i == context->current);
    }
}

McLevelCard *
mc_card_row_get_card (McCardRow *self, int column)
{
  GtkWidget *card = gtk_widget_get_first_child (self->cards);

  while (column-- > 0)
    card = gtk_widget_get_next_sibling (card);
  return MC_LEVEL_CARD (card);
}

static void
mc_card_row_class_init (McCardRowClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "cardrow");
}

static void
mc_card_row_init (McCardRow *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->cards = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", MC_CARD_SPACING, NULL);
  gtk_box_append (GTK_BOX (self), self->cards);
}
