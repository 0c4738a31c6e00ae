#include "mc-pack-popover.h"

#include "mc-listing.h"
#include "mc-pack-label.h"
#include "mc-widget-utils.h"

#define MOST_WITHOUT_SEARCH 8

struct _McPackPopover
{
  GtkPopover parent_instance;

  GtkWidget *search, *view, *nothing;
  GtkSingleSelection *selection;
  GListStore *found; /* of McPack, and a plain object in place of NULL */
  GPtrArray *packs;
};

G_DEFINE_FINAL_TYPE (McPackPopover, mc_pack_popover, GTK_TYPE_POPOVER)

static McPack *
pack_of (gpointer item)
{
  return MC_IS_PACK (item) ? item : NULL;
}

static void
set_up_item (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (MC_TYPE_PACK_LABEL, NULL));
}

static void
bind_item (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = gtk_list_item_get_child (item);

  mc_pack_label_set (MC_PACK_LABEL (label), pack_of (gtk_list_item_get_item (item)), TRUE,
                     gtk_widget_get_parent (label));
}

static void
follow_search (McPackPopover *self)
{
  g_auto (GStrv) words = mc_search_split (gtk_editable_get_text (GTK_EDITABLE (self->search)));
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->packs->len; i++)
    {
      McPack *pack = self->packs->pdata[i];
      g_autofree char *title = mc_pack_summary_title (pack);
      g_autofree char *text =
          g_strjoin (" ", title, pack != NULL ? mc_pack_get_info (pack)->author : NULL, NULL);

      if (mc_search_matches (words, text))
        g_ptr_array_add (found, pack != NULL ? (gpointer) g_object_ref (pack)
                                             : g_object_new (G_TYPE_OBJECT, NULL));
    }
  g_list_store_splice (self->found, 0, g_list_model_get_n_items (G_LIST_MODEL (self->found)),
                       found->pdata, found->len);
  gtk_single_selection_set_selected (self->selection, 0);
  gtk_widget_set_visible (self->nothing, found->len == 0);
  gtk_widget_set_visible (gtk_widget_get_parent (self->view), found->len > 0);
}

static void
choose (McPackPopover *self, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->found), position);

  if (item == NULL)
    return;
  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "pack.choose", "s",
                              mc_pack_summary_key (pack_of (item)));
}

static void
choose_selected (McPackPopover *self)
{
  choose (self, gtk_single_selection_get_selected (self->selection));
}

static gboolean
reveal_selected (gpointer data)
{
  McPackPopover *self = data;
  const guint selected = gtk_single_selection_get_selected (self->selection);

  if (selected != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", selected);
  return G_SOURCE_REMOVE;
}

GtkWidget *
mc_pack_popover_new (GPtrArray *packs, guint chosen)
{
  McPackPopover *self = g_object_new (MC_TYPE_PACK_POPOVER, NULL);

  self->packs = g_ptr_array_ref (packs);
  gtk_widget_set_visible (self->search, packs->len > MOST_WITHOUT_SEARCH);
  if (packs->len > MOST_WITHOUT_SEARCH)
    gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), self->view);
  follow_search (self);
  gtk_single_selection_set_selected (self->selection, chosen);
  /* Once the view has a size, which its first layout is still to give it. */
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, reveal_selected, g_object_ref (self), g_object_unref);
  return GTK_WIDGET (self);
}

static void
mc_pack_popover_finalize (GObject *object)
{
  g_ptr_array_unref (MC_PACK_POPOVER (object)->packs);
  G_OBJECT_CLASS (mc_pack_popover_parent_class)->finalize (object);
}

static void
mc_pack_popover_class_init (McPackPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_pack_popover_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("picker/mc-pack-popover.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPackPopover, search);
  gtk_widget_class_bind_template_child (widget_class, McPackPopover, view);
  gtk_widget_class_bind_template_child (widget_class, McPackPopover, nothing);
  gtk_widget_class_bind_template_child (widget_class, McPackPopover, selection);
  gtk_widget_class_bind_template_child (widget_class, McPackPopover, found);
  gtk_widget_class_bind_template_callback (widget_class, set_up_item);
  gtk_widget_class_bind_template_callback (widget_class, bind_item);
  gtk_widget_class_bind_template_callback (widget_class, follow_search);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, choose_selected);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
mc_pack_popover_init (McPackPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
