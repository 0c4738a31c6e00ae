#include "mc-pack-row.h"

#include "mc-accessible-names.h"
#include "mc-pack-words.h"

#include <glib/gi18n.h>

struct _McPackRow
{
  GtkWidget parent_instance;

  GHashTable *thumbnails;
  McPackRowContent content; /* holds its listing, and points to `rating` */
  McRating rating;
  char *description;
  gboolean is_blank;
};

G_DEFINE_FINAL_TYPE (McPackRow, mc_pack_row, GTK_TYPE_WIDGET)

static gboolean
is_in_view (GtkWidget *widget)
{
  GtkWidget *view = gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_VIEW);
  graphene_rect_t box;

  return gtk_widget_compute_bounds (widget, view, &box) && box.origin.y + box.size.height > 0
         && box.origin.y < (float) gtk_widget_get_height (view);
}

static void
mc_pack_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  McPackRow *self = MC_PACK_ROW (widget);

  self->is_blank = self->content.listing == NULL || !is_in_view (widget);
  if (!self->is_blank)
    mc_pack_row_paint (widget, snapshot, &self->content, self->thumbnails);
}

static void
mc_pack_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL
          ? mc_pack_row_height (widget, MC_PACK_ROW (widget)->content.key.is_heading)
          : MC_PACK_ROW_MENU_WIDTH;
}

static gboolean
mc_pack_row_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                           GtkTooltip *tooltip)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  const gboolean menu_is_open =
      focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;

  gtk_tooltip_set_text (tooltip, MC_PACK_ROW (widget)->description);
  return !menu_is_open && !MC_PACK_ROW (widget)->content.key.is_heading;
}

static void
mc_pack_row_finalize (GObject *object)
{
  McPackRow *self = MC_PACK_ROW (object);

  g_clear_pointer (&self->content.listing, mc_pack_listing_unref);
  g_hash_table_unref (self->thumbnails);
  g_free (self->description);
  G_OBJECT_CLASS (mc_pack_row_parent_class)->finalize (object);
}

static void
mc_pack_row_class_init (McPackRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_pack_row_finalize;
  widget_class->measure = mc_pack_row_measure;
  widget_class->snapshot = mc_pack_row_snapshot;
  widget_class->query_tooltip = mc_pack_row_query_tooltip;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mc_pack_row_init (McPackRow *self)
{
  self->content.key.index = -1;
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

McPackRow *
mc_pack_row_new (GHashTable *thumbnails)
{
  McPackRow *self = g_object_new (MC_TYPE_PACK_ROW, NULL);

  self->thumbnails = g_hash_table_ref (thumbnails);
  return self;
}

static char *
describe_heading (McPackRow *self)
{
  g_autofree char *title = mc_pack_words_chapter (self->content.listing, self->content.key.index);
  g_autofree char *length = mc_pack_words_count (
      mc_pack_listing_chapter_length (self->content.listing, self->content.key.index));

  /* Translators: for the screen reader: a chapter's title, and "3 levels". */
  return g_strdup_printf (_ ("Chapter “%s”, %s"), title, length);
}

void
mc_pack_row_show (McPackRow *self, const McPackRowContent *content)
{
  const McPackRowContent old = self->content;
  g_autoptr (McPackListing) old_listing = old.listing;
  g_autofree char *old_description = self->description;

  self->content = *content;
  mc_pack_listing_ref (content->listing);
  if (content->rating != NULL)
    {
      self->rating = *content->rating;
      self->content.rating = &self->rating;
    }
  self->description =
      content->key.is_heading
          ? describe_heading (self)
          : mc_pack_words_describe (&content->listing->items[content->key.index], content->rating);

  const gboolean reads_the_same = g_strcmp0 (old_description, self->description) == 0;
  /* The list's own widget round the row is the one that gets the focus. */
  if (!reads_the_same)
    mc_widget_set_accessible_label (gtk_widget_get_parent (GTK_WIDGET (self)), self->description);
  if (old.key.is_heading != content->key.is_heading)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  if (!reads_the_same || old_listing != content->listing || old.is_open != content->is_open
      || old.is_modified != content->is_modified)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

McPackRowKey
mc_pack_row_get_key (McPackRow *self)
{
  return self->content.key;
}

void
mc_pack_row_follow_view (McPackRow *self)
{
  if (self->is_blank)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

McPackRow *
mc_pack_row_find_at (GtkWidget *view, double y)
{
  graphene_rect_t box;

  for (GtkWidget *child = gtk_widget_get_first_child (view); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && gtk_widget_compute_bounds (child, view, &box)
        && y >= box.origin.y && y < box.origin.y + box.size.height
        && MC_IS_PACK_ROW (gtk_widget_get_first_child (child)))
      return MC_PACK_ROW (gtk_widget_get_first_child (child));
  return NULL;
}
