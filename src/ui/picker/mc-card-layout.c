#include "mc-card-layout.h"

#include "mc-accessible-names.h"

#include <glib/gi18n.h>

#define MIN_CARD_WIDTH 196
/* Five or ten to a row, a chapter of ten has no ragged end. */
#define GOOD_COLUMNS 5
#define HEADING_HEIGHT 44

int
mc_card_layout_count_rows (const McCardLayout *self)
{
  return MAX ((int) self->firsts->len - 1, 0);
}

int
mc_card_layout_get_first (const McCardLayout *self, int row)
{
  return g_array_index (self->firsts, int, row);
}

int
mc_card_layout_get_row (const McCardLayout *self, int index)
{
  int row = 0;

  while (mc_card_layout_get_first (self, row + 1) <= index)
    row++;
  return row;
}

int
mc_card_layout_get_section (const McCardLayout *self, int index)
{
  return mc_listing_get (self->context.listing, index)->section;
}

/* Returns: (nullable): the row's widget, if it has one. */
static GtkWidget *
find_row (const McCardLayout *self, int row)
{
  GHashTableIter iter;
  gpointer item = NULL;

  for (g_hash_table_iter_init (&iter, self->bound); g_hash_table_iter_next (&iter, &item, NULL);)
    if ((int) gtk_list_item_get_position (item) == row)
      return gtk_list_item_get_child (item);
  return NULL;
}

static void
fill_row (gpointer item, gpointer unused, gpointer data)
{
  McCardLayout *self = data;
  const int row = (int) gtk_list_item_get_position (item);

  /* A newer GTK unbinds a row that has gone only in its next frame. */
  if ((guint) row >= g_list_model_get_n_items (G_LIST_MODEL (self->items)))
    return;

  GtkWidget *widget = gtk_list_item_get_child (item);
  const char *chapter =
      g_array_index (self->context.listing->sections, McSection,
                     mc_card_layout_get_section (self, mc_card_layout_get_first (self, row)))
          .title;

  mc_card_row_set (MC_CARD_ROW (widget), &self->context, mc_card_layout_get_first (self, row),
                   mc_card_layout_get_first (self, row + 1) - mc_card_layout_get_first (self, row));
  mc_widget_set_accessible_label (gtk_widget_get_parent (widget),
                                  chapter != NULL ? chapter : _ ("Levels"));
}

static void
set_up_item (McCardLayout *self, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_selectable (item, FALSE);
  gtk_list_item_set_child (item, g_object_new (MC_TYPE_CARD_ROW, NULL));
}

static void
bind_item (McCardLayout *self, GtkListItem *item)
{
  g_hash_table_add (self->bound, item);
  fill_row (item, NULL, self);
}

static void
unbind_item (McCardLayout *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound, item);
}

static gboolean
is_beyond_end (gpointer item, gpointer unused, gpointer self)
{
  return (int) gtk_list_item_get_position (item) >= mc_card_layout_count_rows (self);
}

/* Rows that there were are filled anew, so that their widgets stay. But GTK 4.8 loses count if a
 * row with a widget goes with the end of a long list, so then all go.
 */
gboolean
mc_card_layout_arrange (McCardLayout *self)
{
  const int n_levels = self->context.n_columns > 0 ? (int) self->context.listing->levels->len : 0;
  const int n_old = mc_card_layout_count_rows (self);
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  g_array_set_size (self->firsts, 0);
  for (int i = 0, first = 0; i <= n_levels; i++)
    if (i == 0 || i == n_levels || i - first == self->context.n_columns
        || mc_card_layout_get_section (self, i) != mc_card_layout_get_section (self, first))
      {
        first = i;
        g_array_append_val (self->firsts, first);
      }

  const int n_kept = g_hash_table_find (self->bound, is_beyond_end, self) == NULL
                         ? MIN (n_old, mc_card_layout_count_rows (self))
                         : 0;
  g_list_store_splice (self->items, n_kept, n_old - n_kept, NULL, 0);
  g_hash_table_foreach (self->bound, fill_row, self);
  for (int row = n_kept; row < mc_card_layout_count_rows (self); row++)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  g_list_store_splice (self->items, n_kept, 0, added->pdata, added->len);
  return n_kept > 0 || n_old == 0;
}

McLevelCard *
mc_card_layout_reveal (McCardLayout *self, int index)
{
  const int row = mc_card_layout_get_row (self, index);

  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", row);
  return mc_card_row_get_card (MC_CARD_ROW (find_row (self, row)),
                               index - mc_card_layout_get_first (self, row));
}

double
mc_card_layout_locate (McCardLayout *self, int row, float *top)
{
  GtkWidget *widget = find_row (self, row);
  graphene_rect_t bounds, shown;

  if (widget == NULL || !gtk_widget_get_child_visible (gtk_widget_get_parent (widget))
      || !gtk_widget_compute_bounds (widget, self->view, &bounds)
      || !graphene_rect_intersection (
          &bounds, &GRAPHENE_RECT_INIT (0, 0, G_MAXINT16, gtk_widget_get_height (self->view)),
          &shown))
    return 0;
  if (top != NULL)
    *top = bounds.origin.y;
  return shown.size.height / bounds.size.height;
}

int
mc_card_layout_find_first_in_view (McCardLayout *self)
{
  g_autoptr (GList) items = g_hash_table_get_keys (self->bound);
  int first = G_MAXINT;

  for (const GList *item = items; item != NULL; item = item->next)
    {
      const int row = (int) gtk_list_item_get_position (item->data);

      if (mc_card_layout_locate (self, row, NULL) >= 0.5)
        first = MIN (first, mc_card_layout_get_first (self, row));
    }
  return first != G_MAXINT ? first : -1;
}

int
mc_card_layout_count_columns (int width)
{
  const int n_fitting = (width - MC_CARD_SPACING) / (MIN_CARD_WIDTH + MC_CARD_SPACING);

  if (n_fitting >= GOOD_COLUMNS)
    return n_fitting / GOOD_COLUMNS * GOOD_COLUMNS;
  return n_fitting > 2 ? n_fitting : 1;
}

void
mc_card_layout_fit (McCardLayout *self, int width, int height)
{
  const int n_columns = mc_card_layout_count_columns (width);
  const McCardShape shape =
      mc_card_shape_compute (self->view, (width - MC_CARD_SPACING) / n_columns - MC_CARD_SPACING,
                             (height - HEADING_HEIGHT) / 2 - MC_CARD_SPACING, n_columns == 1);

  if (n_columns == self->context.n_columns
      && memcmp (&shape, &self->context.shape, sizeof shape) == 0)
    return;
  self->context.n_columns = n_columns;
  self->context.shape = shape;
  mc_card_layout_arrange (self);
}

void
mc_card_layout_init (McCardLayout *self)
{
  self->firsts = g_array_new (FALSE, FALSE, sizeof (int));
  self->bound = g_hash_table_new (NULL, NULL);
  self->items = g_list_store_new (G_TYPE_OBJECT);
  self->factory = gtk_signal_list_item_factory_new ();
  g_signal_connect_swapped (self->factory, "setup", G_CALLBACK (set_up_item), self);
  g_signal_connect_swapped (self->factory, "bind", G_CALLBACK (bind_item), self);
  g_signal_connect_swapped (self->factory, "unbind", G_CALLBACK (unbind_item), self);

  /* With one column it is a list that keeps 30 rows alive, where GtkListView keeps 200. */
  self->view =
      gtk_grid_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->items))),
                         g_object_ref (self->factory));
  gtk_grid_view_set_max_columns (GTK_GRID_VIEW (self->view), 1);
  mc_widget_set_accessible_label (self->view, _ ("Levels"));
}

void
mc_card_layout_clear (McCardLayout *self)
{
  g_signal_handlers_disconnect_by_data (self->factory, self);
  g_object_unref (self->factory);
  g_clear_pointer (&self->context.listing, mc_listing_free);
  g_array_unref (self->firsts);
  g_hash_table_unref (self->bound);
}
