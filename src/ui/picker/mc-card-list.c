#include "mc-card-list.h"

#include "mc-card-layout.h"
#include "mc-widget-utils.h"

struct _McCardList
{
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GtkAdjustment *scroll;
  McCardLayout layout;
  int cursor;

  /* From mc_card_list_go_to() until the next layout. */
  gboolean is_going, takes_focus;
  int wanted_scroll;

  gboolean waits_for_window; /* which opens a frame sooner without the cards */
};

G_DEFINE_FINAL_TYPE (McCardList, mc_card_list, GTK_TYPE_WIDGET)

static gboolean
focus_card (McCardList *self, int index)
{
  self->cursor = index;
  return gtk_widget_grab_focus (GTK_WIDGET (mc_card_layout_reveal (&self->layout, index)));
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
    self->cursor = MAX (mc_listing_find (self->layout.context.listing, mc_card_key (entry)), 0);
  return self->cursor;
}

/* Returns: the cursor or, if that has been scrolled away, the first card in view; -1 for no cards.
 */
static int
find_place (McCardList *self)
{
  McCardLayout *layout = &self->layout;

  if (layout->context.listing == NULL || layout->context.listing->levels->len == 0)
    return -1;

  const int cursor = get_cursor (self);
  if (self->is_going || mc_card_layout_count_rows (layout) == 0
      || mc_card_layout_locate (layout, mc_card_layout_get_row (layout, cursor), NULL) >= 0.5)
    return cursor;

  const int first = mc_card_layout_find_first_in_view (layout);
  return first >= 0 ? first : cursor;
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
  const int row = mc_card_layout_get_row (&self->layout, self->cursor);
  const gboolean follows_heading =
      row > 0
      && mc_card_layout_get_section (&self->layout,
                                     mc_card_layout_get_first (&self->layout, row - 1))
             == mc_card_layout_get_section (&self->layout, self->cursor);
  float top = 0;

  scroll_to (self, MAX (self->wanted_scroll, 0));
  if (mc_card_layout_locate (&self->layout, row, NULL)
      < (self->wanted_scroll != MC_NO_SCROLL ? 0.5 : 0.95))
    {
      for (int i = 0; i < 2; i++, allocate_view (self))
        mc_card_layout_reveal (&self->layout,
                               mc_card_layout_get_first (&self->layout, row - follows_heading));
      mc_card_layout_locate (&self->layout, row - follows_heading, &top);
      scroll_to (self, gtk_adjustment_get_value (self->scroll) + top);
      mc_card_layout_reveal (&self->layout, self->cursor);
    }
  if (self->takes_focus)
    focus_card (self, self->cursor);
  allocate_view (self);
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
  if (mc_card_layout_count_columns (width) != self->layout.context.n_columns
      && mc_card_layout_count_rows (&self->layout) > 0 && !self->is_going)
    mc_card_list_go_to (self, find_place (self), MC_NO_SCROLL, get_focused_card (self) != NULL);
  mc_card_layout_fit (&self->layout, width, height);
  allocate_view (self);
  if (self->is_going && mc_card_layout_count_rows (&self->layout) > 0)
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
  McListing *old = self->layout.context.listing;
  const gboolean has_focus = get_focused_card (self) != NULL;
  const int cursor = has_focus && old->levels->len > 0 ? get_cursor (self) : find_place (self);
  const int found =
      cursor >= 0 ? mc_listing_find (listing, mc_card_key (mc_listing_get (old, cursor)->entry))
                  : -1;

  self->layout.context.listing = listing;
  self->layout.context.current = mc_listing_find (listing, current);
  self->cursor = MAX (found >= 0 ? found : MIN (cursor, (int) listing->levels->len - 1), 0);

  const int scroll = (int) gtk_adjustment_get_value (self->scroll);
  const gboolean has_moved =
      !mc_card_layout_arrange (&self->layout) || (has_focus && self->cursor != cursor);

  g_clear_pointer (&old, mc_listing_free);
  if (has_moved && !self->is_going)
    mc_card_list_go_to (self, self->cursor, scroll, has_focus);
}

const char *
mc_card_list_get_place (McCardList *self, int *scroll)
{
  const int index = find_place (self);

  if (scroll != NULL)
    *scroll = self->is_going ? self->wanted_scroll : (int) gtk_adjustment_get_value (self->scroll);
  return index >= 0 ? mc_card_key (mc_listing_get (self->layout.context.listing, index)->entry)
                    : NULL;
}

void
mc_card_list_activate (McCardList *self)
{
  if (mc_card_layout_count_rows (&self->layout) > 0)
    mc_level_card_activate (mc_card_layout_reveal (&self->layout, get_cursor (self)));
}

/* Returns: the level @n_rows below the cursor, or as near as there is one. */
static int
step_down (McCardList *self, int n_rows)
{
  const int from = mc_card_layout_get_row (&self->layout, self->cursor);
  const int to = CLAMP (from + n_rows, 0, mc_card_layout_count_rows (&self->layout) - 1);

  return MIN (mc_card_layout_get_first (&self->layout, to) + self->cursor
                  - mc_card_layout_get_first (&self->layout, from),
              mc_card_layout_get_first (&self->layout, to + 1) - 1);
}

/* Before the view, which would move from row to row. */
static gboolean
press_key (McCardList *self, guint key, guint code, GdkModifierType modifiers)
{
  if (mc_card_layout_count_rows (&self->layout) == 0 || (modifiers & GDK_ALT_MASK) != 0)
    return GDK_EVENT_PROPAGATE;

  const int cursor = get_cursor (self), last = (int) self->layout.context.listing->levels->len - 1;
  const int right = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;
  const int page =
      MAX (gtk_widget_get_height (self->layout.view) / self->layout.context.shape.height, 1);

  if (key >= GDK_KEY_KP_Home && key <= GDK_KEY_KP_End)
    key -= GDK_KEY_KP_Home - GDK_KEY_Home;
  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      return focus_card (self, CLAMP (cursor + (key == GDK_KEY_Right ? right : -right), 0, last));
    case GDK_KEY_Up:
      return mc_card_layout_get_row (&self->layout, cursor) > 0
                 ? focus_card (self, step_down (self, -1))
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

  self->takes_focus = self->is_going;
  return mc_card_layout_count_rows (&self->layout) > 0 && focus_card (self, find_place (self));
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
  mc_card_layout_clear (&MC_CARD_LIST (object)->layout);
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
  GtkEventController *keys = gtk_event_controller_key_new ();

  mc_card_layout_init (&self->layout);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->layout.view,
                                 "hscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
  self->scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller));
  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (press_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
