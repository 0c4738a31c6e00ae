#include "mc-pack-list.h"

#include "mc-editor-keys.h"
#include "mc-follow.h"
#include "mc-pack-drag.h"
#include "mc-page.h"
#include "mc-row-table.h"
#include "mc-widget-utils.h"

/* A row, and how far its top is below that of the list. */
typedef struct
{
  guint position;
  double y;
} Anchor;

struct _McPackList
{
  GtkWidget parent_instance;

  GtkWidget *view;
  GtkSingleSelection *selection;
  /* One empty item for each row. So a change of the pack only repaints, and nothing scrolls. */
  GtkStringList *slots;
  GtkGestureSingle *click;
  GMenuModel *level_menu, *chapter_menu;
  GtkPopover *menu; /* NULL until one is asked for */
  McPackDrag *drag;

  McRowTable rows;
  McPackRater *rater;
  int open;
  gboolean is_modified;
  GPtrArray *bound; /* GtkListItem */
  GHashTable *thumbnails;
  Anchor anchor; /* to keep when the height next changes */
  int height;
  gboolean reveals; /* the selected row, when it is next laid out */
};

G_DEFINE_FINAL_TYPE (McPackList, mc_pack_list, GTK_TYPE_WIDGET)

static guint moved_signal;

static void
show_row (GtkListItem *slot, McPackList *self)
{
  const McPackRowKey key = mc_row_table_get (&self->rows, gtk_list_item_get_position (slot));

  if (key.index >= 0)
    mc_pack_row_show (
        MC_PACK_ROW (gtk_list_item_get_child (slot)),
        &(McPackRowContent){
            self->rows.listing, key,
            mc_pack_rater_find (self->rater, self->rows.listing->items[key.index].entry),
            key.index == self->open, key.index == self->open && self->is_modified });
}

static void
set_up_row (McPackList *self, GtkListItem *slot)
{
  gtk_list_item_set_child (slot, GTK_WIDGET (mc_pack_row_new (self->thumbnails)));
}

static void
bind_row (McPackList *self, GtkListItem *slot)
{
  g_ptr_array_add (self->bound, slot);
  show_row (slot, self);
}

static void
unbind_row (McPackList *self, GtkListItem *slot)
{
  g_ptr_array_remove_fast (self->bound, slot);
}

static void
announce_move (McPackList *self)
{
  g_signal_emit (self, moved_signal, 0);
}

static void
on_scrolled (McPackList *self)
{
  for (guint i = 0; i < self->bound->len; i++)
    mc_pack_row_follow_view (MC_PACK_ROW (gtk_list_item_get_child (self->bound->pdata[i])));
  announce_move (self);
}

/* Returns: (nullable): the widget round the row. One far out of view has none. */
static GtkWidget *
find_widget (McPackList *self, guint position)
{
  for (guint i = 0; i < self->bound->len; i++)
    if (gtk_list_item_get_position (self->bound->pdata[i]) == position)
      return gtk_widget_get_parent (gtk_list_item_get_child (self->bound->pdata[i]));
  return NULL;
}

static GtkWidget *
find_selected_widget (McPackList *self)
{
  return find_widget (self, gtk_single_selection_get_selected (self->selection));
}

static void
scroll_to (McPackList *self, guint position)
{
  if (position < self->rows.n_rows)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", position);
}

static gboolean
mc_pack_list_grab_focus (GtkWidget *widget)
{
  McPackList *self = MC_PACK_LIST (widget);

  if (self->rows.n_rows > 0 && mc_pack_list_get_selected (self).index < 0)
    gtk_single_selection_set_selected (self->selection, 0);
  if (find_selected_widget (self) == NULL)
    scroll_to (self, gtk_single_selection_get_selected (self->selection));

  GtkWidget *row = find_selected_widget (self);
  return row != NULL && gtk_widget_grab_focus (row);
}

/* Tab would visit every row. */
static gboolean
mc_pack_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *menu = GTK_WIDGET (MC_PACK_LIST (widget)->menu);

  if (menu != NULL && gtk_widget_get_visible (menu))
    return gtk_widget_child_focus (menu, direction);
  return !mc_widget_holds_focus (widget) && gtk_widget_grab_focus (widget);
}

static GtkAdjustment *
adjustment_of (McPackList *self)
{
  return gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
}

static void
mc_pack_list_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static void
allocate_rows (McPackList *self, int width, int height)
{
  GtkWidget *scroller = gtk_widget_get_first_child (GTK_WIDGET (self));

  gtk_widget_measure (scroller, GTK_ORIENTATION_VERTICAL, width, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (scroller, width, height, -1, NULL);
}

static double
top_of (McPackList *self, guint position)
{
  GtkWidget *row = find_widget (self, position);
  graphene_rect_t box;

  return row != NULL && gtk_widget_compute_bounds (row, self->view, &box) ? box.origin.y : 0;
}

static Anchor
find_anchor (McPackList *self)
{
  McPackRow *row = mc_pack_row_find_at (self->view, 1);
  const guint position =
      row != NULL ? mc_row_table_find (&self->rows, mc_pack_row_get_key (row)) : 0;

  return (Anchor){ position, top_of (self, position) };
}

/* The list can scroll only once it has a size. Left alone, it would also shift its rows whenever a
 * bar below it comes or goes. */
static void
mc_pack_list_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  McPackList *self = MC_PACK_LIST (widget);

  if (self->height > 0 && height != self->height)
    self->anchor = find_anchor (self);
  allocate_rows (self, width, height);
  if (height != self->height)
    {
      scroll_to (self, self->anchor.position);
      allocate_rows (self, width, height);
      gtk_adjustment_set_value (adjustment_of (self),
                                gtk_adjustment_get_value (adjustment_of (self))
                                    + top_of (self, self->anchor.position) - self->anchor.y);
      allocate_rows (self, width, height);
    }
  if (self->reveals)
    {
      scroll_to (self, gtk_single_selection_get_selected (self->selection));
      allocate_rows (self, width, height);
    }
  self->height = height;
  self->reveals = FALSE;
  if (self->menu != NULL)
    gtk_popover_present (self->menu);
}

void
mc_pack_list_continue (McPackList *self, McPackList *other)
{
  g_hash_table_unref (self->thumbnails);
  self->thumbnails = g_hash_table_ref (other->thumbnails);
  self->anchor = find_anchor (other);
}

void
mc_pack_list_select (McPackList *self, McPackRowKey key)
{
  gtk_single_selection_set_selected (self->selection, mc_row_table_find (&self->rows, key));
  if (mc_widget_holds_focus (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  self->reveals = TRUE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
show_menu (McPackList *self, const GdkRectangle *at)
{
  if (self->menu == NULL)
    {
      self->menu = GTK_POPOVER (gtk_popover_menu_new_from_model (NULL));
      gtk_popover_set_has_arrow (self->menu, FALSE);
      gtk_widget_set_halign (GTK_WIDGET (self->menu), GTK_ALIGN_END);
      gtk_widget_set_parent (GTK_WIDGET (self->menu), GTK_WIDGET (self));
      mc_follow (self->menu, "closed", mc_pack_list_grab_focus, self);
    }
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu),
                                   mc_pack_list_get_selected (self).is_heading ? self->chapter_menu
                                                                               : self->level_menu);
  gtk_popover_set_pointing_to (self->menu, at);
  gtk_popover_popup (self->menu);
}

static void
show_menu_at_row (GtkWidget *widget, const char *action, GVariant *argument)
{
  GtkWidget *row = find_selected_widget (MC_PACK_LIST (widget));
  graphene_rect_t box;

  if (row != NULL && gtk_widget_compute_bounds (row, widget, &box))
    show_menu (MC_PACK_LIST (widget), &(GdkRectangle){ 0, (int) box.origin.y, (int) box.size.width,
                                                       (int) box.size.height });
}

static void
on_pressed (McPackList *self, int n_presses, double x, double y)
{
  McPackRow *row = mc_pack_row_find_at (self->view, y);

  if (row == NULL)
    return;
  gtk_single_selection_set_selected (self->selection,
                                     mc_row_table_find (&self->rows, mc_pack_row_get_key (row)));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_released (McPackList *self, int n_presses, double x, double y)
{
  const guint button = gtk_gesture_single_get_current_button (self->click);

  if (mc_pack_row_find_at (self->view, y) == NULL)
    return;
  gtk_gesture_set_state (GTK_GESTURE (self->click), GTK_EVENT_SEQUENCE_CLAIMED);
  if (button == GDK_BUTTON_SECONDARY
      || x >= gtk_widget_get_width (self->view) - MC_PACK_ROW_MENU_WIDTH - 4)
    show_menu (self, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  else if (button == GDK_BUTTON_PRIMARY
           && (!mc_pack_list_get_selected (self).is_heading || n_presses == 2))
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.pack-open", NULL);
}

/* Above a heading is the end of the chapter before it. */
static void
on_dropped (gpointer data, int index, McPackRowKey target, gboolean after)
{
  const gboolean ends_chapter = target.is_heading && !after && target.index > 0;

  mc_pack_list_select (data, (McPackRowKey){ index });
  gtk_widget_activate_action (data, "editor.pack-place", "(ib)", target.index - ends_chapter,
                              target.is_heading ? ends_chapter : after);
}

static void
escape (GtkWidget *widget, const char *action, GVariant *argument)
{
  if (!mc_pack_drag_cancel (MC_PACK_LIST (widget)->drag))
    gtk_widget_grab_focus (gtk_widget_get_ancestor (widget, MC_TYPE_PAGE));
}

static void
take_listing (McPackList *self, McPackListing *listing)
{
  const McRowTable rows = mc_row_table_make (listing);
  const guint selected =
      mc_row_table_follow (&rows, &self->rows, gtk_single_selection_get_selected (self->selection));
  const gboolean had_focus = mc_widget_holds_focus (GTK_WIDGET (self));
  const guint n_slots = self->rows.n_rows, n_kept = MIN (n_slots, rows.n_rows);
  g_autofree const char **added = g_new0 (const char *, rows.n_rows - n_kept + 1);

  mc_pack_drag_cancel (self->drag);
  mc_row_table_clear (&self->rows);
  self->rows = rows;
  for (guint i = n_kept; i < rows.n_rows; i++)
    added[i - n_kept] = "";
  gtk_string_list_splice (self->slots, n_kept, n_slots - n_kept, added);
  gtk_single_selection_set_selected (self->selection, selected);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
mc_pack_list_show (McPackList *self, McPackListing *listing, McPackRater *rater, int open,
                   gboolean is_modified)
{
  self->rater = rater;
  self->open = open;
  self->is_modified = is_modified;
  if (listing != self->rows.listing)
    take_listing (self, listing);
  g_ptr_array_foreach (self->bound, (GFunc) show_row, self);
}

McPackRowKey
mc_pack_list_get_selected (McPackList *self)
{
  return mc_row_table_get (&self->rows, gtk_single_selection_get_selected (self->selection));
}

int
mc_pack_list_get_first_in_view (McPackList *self)
{
  McPackRow *row = mc_pack_row_find_at (self->view, 1);

  return row != NULL ? mc_pack_row_get_key (row).index : self->open;
}

static void
mc_pack_list_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GTK_WIDGET_CLASS (mc_pack_list_parent_class)->snapshot (widget, snapshot);
  mc_pack_drag_draw (MC_PACK_LIST (widget)->drag, snapshot);
}

static void
mc_pack_list_dispose (GObject *object)
{
  mc_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (mc_pack_list_parent_class)->dispose (object);
}

static void
mc_pack_list_finalize (GObject *object)
{
  McPackList *self = MC_PACK_LIST (object);

  mc_row_table_clear (&self->rows);
  g_ptr_array_unref (self->bound);
  g_hash_table_unref (self->thumbnails);
  G_OBJECT_CLASS (mc_pack_list_parent_class)->finalize (object);
}

static void
mc_pack_list_class_init (McPackListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_pack_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = mc_pack_list_finalize;
  widget_class->grab_focus = mc_pack_list_grab_focus;
  widget_class->focus = mc_pack_list_focus;
  widget_class->measure = mc_pack_list_measure;
  widget_class->size_allocate = mc_pack_list_size_allocate;
  widget_class->snapshot = mc_pack_list_snapshot;
  moved_signal = g_signal_new ("moved", MC_TYPE_PACK_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "rows.menu", NULL, show_menu_at_row);
  gtk_widget_class_install_action (widget_class, "rows.escape", NULL, escape);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-pack-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPackList, view);
  gtk_widget_class_bind_template_child (widget_class, McPackList, selection);
  gtk_widget_class_bind_template_child (widget_class, McPackList, slots);
  gtk_widget_class_bind_template_child (widget_class, McPackList, click);
  gtk_widget_class_bind_template_child (widget_class, McPackList, level_menu);
  gtk_widget_class_bind_template_child (widget_class, McPackList, chapter_menu);
  gtk_widget_class_bind_template_callback (widget_class, announce_move);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
}

static void
mc_pack_list_init (McPackList *self)
{
  self->bound = g_ptr_array_new ();
  self->thumbnails = mc_pack_row_make_thumbnails ();
  gtk_widget_init_template (GTK_WIDGET (self));
  self->drag = mc_pack_drag_attach (self->view, GTK_WIDGET (self), on_dropped);
  mc_editor_keys_attach_to_pack_list (self->view);
  mc_follow (adjustment_of (self), "value-changed", on_scrolled, self);
  mc_follow (adjustment_of (self), "changed", on_scrolled, self);
}
