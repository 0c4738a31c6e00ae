#include "mc-card-list.h"

#include "mc-accessible-names.h"
#include "mc-card-row.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define MIN_CARD_WIDTH 196
/* Five or ten to a row, a chapter of ten has no ragged end. */
#define GOOD_COLUMNS 5
#define HEADING_HEIGHT 44

struct _McCardList
{
  GtkWidget parent_instance;

  GtkWidget *scroller, *view;
  GtkAdjustment *scroll;
  GListStore *items; /* a blank object for each row, which is known by its position */
  GHashTable *bound; /* the GtkListItem that have a row now */

  McCardRowContext context;
  GArray *firsts; /* the index of each row's first level, and then the number of levels */
  int cursor;

  /* From mc_card_list_go_to() until the next layout. */
  gboolean is_going, takes_focus;
  int wanted_scroll;

  gboolean waits_for_window; /* which opens a frame sooner without the cards */
};

G_DEFINE_FINAL_TYPE (McCardList, mc_card_list, GTK_TYPE_WIDGET)

static int
count_rows (const McCardList *self)
{
  return MAX ((int) self->firsts->len - 1, 0);
}

static int
first_of (const McCardList *self, int row)
{
  return g_array_index (self->firsts, int, row);
}

static int
row_of (const McCardList *self, int index)
{
  int row = 0;

  while (first_of (self, row + 1) <= index)
    row++;
  return row;
}

static int
section_of (const McCardList *self, int index)
{
  return mc_listing_get (self->context.listing, index)->section;
}

/* Returns: (nullable): the row's widget, if it has one. */
static GtkWidget *
find_row (const McCardList *self, int row)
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
  McCardList *self = data;
  const int row = (int) gtk_list_item_get_position (item);
  GtkWidget *widget = gtk_list_item_get_child (item);
  const char *chapter = g_array_index (self->context.listing->sections, McSection,
                                       section_of (self, first_of (self, row)))
                            .title;

  mc_card_row_set (MC_CARD_ROW (widget), &self->context, first_of (self, row),
                   first_of (self, row + 1) - first_of (self, row));
  mc_widget_set_accessible_label (gtk_widget_get_parent (widget),
                                  chapter != NULL ? chapter : _ ("Levels"));
}

static void
set_up_item (McCardList *self, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_selectable (item, FALSE);
  gtk_list_item_set_child (item, g_object_new (MC_TYPE_CARD_ROW, NULL));
}

static void
bind_item (McCardList *self, GtkListItem *item)
{
  g_hash_table_add (self->bound, item);
  fill_row (item, NULL, self);
}

static void
unbind_item (McCardList *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound, item);
}

static gboolean
is_beyond_end (gpointer item, gpointer unused, gpointer self)
{
  return (int) gtk_list_item_get_position (item) >= count_rows (self);
}

/* Rows that there were are filled anew, so that their widgets stay. But GTK 4.8 loses count if a
 * row with a widget goes with the end of a long list, so then all go. Returns: whether they stayed.
 */
static gboolean
arrange (McCardList *self)
{
  const int n_levels = self->context.n_columns > 0 ? (int) self->context.listing->levels->len : 0;
  const int n_old = count_rows (self);
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  g_array_set_size (self->firsts, 0);
  for (int i = 0, first = 0; i <= n_levels; i++)
    if (i == 0 || i == n_levels || i - first == self->context.n_columns
        || section_of (self, i) != section_of (self, first))
      {
        first = i;
        g_array_append_val (self->firsts, first);
      }

  const int n_kept = g_hash_table_find (self->bound, is_beyond_end, self) == NULL
                         ? MIN (n_old, count_rows (self))
                         : 0;
  g_list_store_splice (self->items, n_kept, n_old - n_kept, NULL, 0);
  g_hash_table_foreach (self->bound, fill_row, self);
  for (int row = n_kept; row < count_rows (self); row++)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  g_list_store_splice (self->items, n_kept, 0, added->pdata, added->len);
  return n_kept > 0 || n_old == 0;
}

/* Scrolls as little as it takes. Returns: (transfer none) */
static McLevelCard *
reveal_card (McCardList *self, int index)
{
  const int row = row_of (self, index);

  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", row);
  return mc_card_row_get_card (MC_CARD_ROW (find_row (self, row)), index - first_of (self, row));
}

static gboolean
focus_card (McCardList *self, int index)
{
  self->cursor = index;
  return gtk_widget_grab_focus (GTK_WIDGET (reveal_card (self, index)));
}

/* Returns: (nullable) */
static GtkWidget *
get_focused_card (McCardList *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return MC_IS_LEVEL_CARD (focus) ? focus : NULL;
}

/* A click moves the focus too. */
static int
get_cursor (McCardList *self)
{
  GtkWidget *card = self->is_going ? NULL : get_focused_card (self);
  const McLevelEntry *entry = card != NULL ? mc_level_card_get_entry (MC_LEVEL_CARD (card)) : NULL;

  if (entry != NULL)
    self->cursor = MAX (mc_listing_find (self->context.listing, mc_card_key (entry)), 0);
  return self->cursor;
}

/* Returns: how much of @row is in view, from 0 to 1. @top gets its distance from the view's top. */
static double
locate_row (McCardList *self, int row, float *top)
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

static int
find_first_in_view (McCardList *self)
{
  g_autoptr (GList) items = g_hash_table_get_keys (self->bound);
  int first = G_MAXINT;

  for (const GList *item = items; item != NULL; item = item->next)
    {
      const int row = (int) gtk_list_item_get_position (item->data);

      if (locate_row (self, row, NULL) >= 0.5)
        first = MIN (first, first_of (self, row));
    }
  return first != G_MAXINT ? first : self->cursor;
}

static void
allocate_view (McCardList *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_measure (self->scroller, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (self->scroller, gtk_widget_get_width (widget),
                       gtk_widget_get_height (widget), -1, NULL);
}

static void
scroll_to (McCardList *self, double scroll)
{
  gtk_adjustment_set_value (self->scroll, scroll);
  allocate_view (self);
}

/* The view only guesses where a far row is, so each step needs a layout. */
static void
finish_going (McCardList *self)
{
  const int row = row_of (self, self->cursor);
  const gboolean follows_heading =
      row > 0 && section_of (self, first_of (self, row - 1)) == section_of (self, self->cursor);
  float top = 0;

  scroll_to (self, MAX (self->wanted_scroll, 0));
  if (locate_row (self, row, NULL) < (self->wanted_scroll != MC_NO_SCROLL ? 0.5 : 0.95))
    {
      for (int i = 0; i < 2; i++, allocate_view (self))
        reveal_card (self, first_of (self, row - follows_heading));
      locate_row (self, row - follows_heading, &top);
      scroll_to (self, gtk_adjustment_get_value (self->scroll) + top);
      reveal_card (self, self->cursor);
    }
  if (self->takes_focus)
    focus_card (self, self->cursor);
  allocate_view (self);
}

static void
fit_cards (McCardList *self, int width, int height)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const int n_fitting = MAX ((width - MC_CARD_SPACING) / (MIN_CARD_WIDTH + MC_CARD_SPACING), 1);
  const int n_columns = n_fitting >= GOOD_COLUMNS ? n_fitting / GOOD_COLUMNS * GOOD_COLUMNS
                                                  : (n_fitting > 2 ? n_fitting : 1);
  const McCardShape shape =
      mc_card_shape_compute (widget, (width - MC_CARD_SPACING) / n_columns - MC_CARD_SPACING,
                             (height - HEADING_HEIGHT) / 2 - MC_CARD_SPACING, n_columns == 1);

  if (n_columns != self->context.n_columns && count_rows (self) > 0 && !self->is_going)
    mc_card_list_go_to (
        self, mc_listing_find (self->context.listing, mc_card_list_get_place (self, NULL)),
        MC_NO_SCROLL, get_focused_card (self) != NULL);
  if (n_columns != self->context.n_columns
      || memcmp (&shape, &self->context.shape, sizeof shape) != 0)
    {
      self->context.n_columns = n_columns;
      self->context.shape = shape;
      arrange (self);
    }
}

static gboolean
stop_waiting (gpointer self)
{
  MC_CARD_LIST (self)->waits_for_window = FALSE;
  gtk_widget_queue_resize (self);
  return G_SOURCE_REMOVE;
}

static void
mc_card_list_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mc_card_list_parent_class)->root (widget);
  MC_CARD_LIST (widget)->waits_for_window =
      !gtk_widget_get_mapped (GTK_WIDGET (gtk_widget_get_root (widget)));
}

static void
mc_card_list_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  if (MC_CARD_LIST (widget)->waits_for_window)
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, stop_waiting, g_object_ref (widget), g_object_unref);
  else
    GTK_WIDGET_CLASS (mc_card_list_parent_class)->snapshot (widget, snapshot);
}

static void
mc_card_list_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  McCardList *self = MC_CARD_LIST (widget);

  if (self->waits_for_window)
    return;
  fit_cards (self, width, height);
  allocate_view (self);
  if (self->is_going && count_rows (self) > 0)
    finish_going (self);
  self->is_going = self->takes_focus = FALSE;
}

void
mc_card_list_go_to (McCardList *self, int index, int scroll, gboolean takes_focus)
{
  self->cursor = MAX (index, 0);
  self->is_going = TRUE;
  self->takes_focus = takes_focus;
  self->wanted_scroll = scroll;
  /* Rows may be resized while this widget is allocated only if its ancestors are being too. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
mc_card_list_show (McCardList *self, McListing *listing, const char *current)
{
  McListing *old = self->context.listing;
  const gboolean has_focus = get_focused_card (self) != NULL;
  const int cursor = old == NULL ? -1
                     : has_focus ? get_cursor (self)
                                 : mc_listing_find (old, mc_card_list_get_place (self, NULL));
  const int found =
      cursor >= 0 && cursor < (int) old->levels->len
          ? mc_listing_find (listing, mc_card_key (mc_listing_get (old, cursor)->entry))
          : -1;

  self->context.listing = listing;
  self->context.current = mc_listing_find (listing, current);
  self->cursor = MAX (found >= 0 ? found : MIN (cursor, (int) listing->levels->len - 1), 0);

  const int scroll = (int) gtk_adjustment_get_value (self->scroll);
  const gboolean has_moved = !arrange (self) || (has_focus && self->cursor != cursor);

  g_clear_pointer (&old, mc_listing_free);
  if (has_moved && !self->is_going)
    mc_card_list_go_to (self, self->cursor, scroll, has_focus);
}

const char *
mc_card_list_get_place (McCardList *self, int *scroll)
{
  if (count_rows (self) == 0)
    return NULL;

  int index = get_cursor (self);
  if (!self->is_going && locate_row (self, row_of (self, index), NULL) < 0.5)
    index = find_first_in_view (self);
  if (scroll != NULL)
    *scroll = self->is_going ? self->wanted_scroll : (int) gtk_adjustment_get_value (self->scroll);
  return mc_card_key (mc_listing_get (self->context.listing, index)->entry);
}

void
mc_card_list_activate (McCardList *self)
{
  if (count_rows (self) > 0)
    mc_level_card_activate (reveal_card (self, get_cursor (self)));
}

/* Returns: the level @n_rows below the cursor, or as near as there is one. */
static int
step_down (McCardList *self, int n_rows)
{
  const int from = row_of (self, self->cursor);
  const int to = CLAMP (from + n_rows, 0, count_rows (self) - 1);

  return MIN (first_of (self, to) + self->cursor - first_of (self, from),
              first_of (self, to + 1) - 1);
}

/* Before the view, which would move from row to row. */
static gboolean
press_key (McCardList *self, guint key, guint code, GdkModifierType modifiers)
{
  if (count_rows (self) == 0 || (modifiers & GDK_ALT_MASK) != 0)
    return GDK_EVENT_PROPAGATE;

  const int cursor = get_cursor (self), last = first_of (self, count_rows (self)) - 1;
  const int right = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;
  const int page = MAX (gtk_widget_get_height (self->view) / self->context.shape.height, 1);

  if (key >= GDK_KEY_KP_Home && key <= GDK_KEY_KP_End)
    key -= GDK_KEY_KP_Home - GDK_KEY_Home;
  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      return focus_card (self, CLAMP (cursor + (key == GDK_KEY_Right ? right : -right), 0, last));
    case GDK_KEY_Up:
      return row_of (self, cursor) > 0 ? focus_card (self, step_down (self, -1))
                                       : gtk_widget_keynav_failed (GTK_WIDGET (self), GTK_DIR_UP);
    case GDK_KEY_Down:
      return focus_card (self, step_down (self, 1));
    case GDK_KEY_Page_Up:
    case GDK_KEY_Page_Down:
      return focus_card (self, step_down (self, key == GDK_KEY_Page_Up ? -page : page));
    case GDK_KEY_Home:
    case GDK_KEY_End:
      return focus_card (self, key == GDK_KEY_Home ? 0 : last);
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

static gboolean
mc_card_list_grab_focus (GtkWidget *widget)
{
  McCardList *self = MC_CARD_LIST (widget);
  const char *key = mc_card_list_get_place (self, NULL);

  self->takes_focus = self->is_going;
  return key != NULL && focus_card (self, mc_listing_find (self->context.listing, key));
}

static gboolean
mc_card_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  get_cursor (MC_CARD_LIST (widget));
  return gtk_widget_get_focus_child (widget) == NULL && mc_card_list_grab_focus (widget);
}

static void
mc_card_list_dispose (GObject *object)
{
  mc_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (mc_card_list_parent_class)->dispose (object);
}

static void
mc_card_list_finalize (GObject *object)
{
  McCardList *self = MC_CARD_LIST (object);

  g_clear_pointer (&self->context.listing, mc_listing_free);
  g_array_unref (self->firsts);
  g_hash_table_unref (self->bound);
  G_OBJECT_CLASS (mc_card_list_parent_class)->finalize (object);
}

static void
mc_card_list_class_init (McCardListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_card_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = mc_card_list_finalize;
  widget_class->root = mc_card_list_root;
  widget_class->snapshot = mc_card_list_snapshot;
  widget_class->size_allocate = mc_card_list_size_allocate;
  widget_class->grab_focus = mc_card_list_grab_focus;
  widget_class->focus = mc_card_list_focus;
  gtk_widget_class_set_css_name (widget_class, "cardlist");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mc_card_list_init (McCardList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->firsts = g_array_new (FALSE, FALSE, sizeof (int));
  self->bound = g_hash_table_new (NULL, NULL);
  self->items = g_list_store_new (G_TYPE_OBJECT);
  g_signal_connect_object (factory, "setup", G_CALLBACK (set_up_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (unbind_item), self, G_CONNECT_SWAPPED);

  /* With one column it is a list that keeps 30 rows alive, where GtkListView keeps 200. */
  self->view = gtk_grid_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->items))), factory);
  gtk_grid_view_set_max_columns (GTK_GRID_VIEW (self->view), 1);
  mc_widget_set_accessible_label (self->view, _ ("Levels"));
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy",
                                 GTK_POLICY_EXTERNAL, NULL);
  self->scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller));
  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (press_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
