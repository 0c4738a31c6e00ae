#include "mc-pack-panel.h"

#include "mc-accessible-names.h"
#include "mc-editor-keys.h"
#include "mc-follow.h"
#include "mc-level-files.h"
#include "mc-menu-focus.h"
#include "mc-pack-curve.h"
#include "mc-pack-folder.h"
#include "mc-pack-list.h"
#include "mc-pack-words.h"
#include "mc-recent.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McPackPanel
{
  GtkBox parent_instance;

  GtkLabel *title, *subtitle, *damage, *last_edit;
  GtkMenuButton *packs_button, *menu_button;
  GMenu *packs_section;
  GtkStack *pages;
  GtkWidget *chart, *unsaved, *undo_bar, *buttons;
  McPackCurve *curve;
  McPackList *list;

  McPackDraft *pack;
  McPackRater *rater;
  McDocument *document;
  char *followed_path; /* (nullable): the document's, when it was last selected */
  int marked;          /* on the curve */
  gboolean awaits_focus;
};

G_DEFINE_FINAL_TYPE (McPackPanel, mc_pack_panel, GTK_TYPE_BOX)

static guint selected_signal;

static McPackListing *
listing_of (McPackPanel *self)
{
  return mc_pack_draft_get_listing (self->pack);
}

static int
find_open (McPackPanel *self)
{
  return listing_of (self) != NULL
             ? mc_pack_listing_find (listing_of (self), mc_document_get_path (self->document))
             : -1;
}

static void
request_ratings (McPackPanel *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mc_pack_rater_request (self->rater, listing_of (self),
                           mc_pack_list_get_first_in_view (self->list));
}

static void
stop_ratings (McPackPanel *self)
{
  mc_pack_rater_request (self->rater, NULL, 0);
}

static void
show_curve (McPackPanel *self)
{
  self->marked = mc_pack_list_get_selected (self->list).index;
  mc_pack_curve_show (self->curve, listing_of (self), self->rater, self->marked);
}

static void
show_levels (McPackPanel *self)
{
  mc_pack_list_show (self->list, listing_of (self), self->rater, find_open (self),
                     mc_document_is_modified (self->document));
  show_curve (self);
}

static void
on_list_moved (McPackPanel *self)
{
  if (self->pack == NULL)
    return;
  if (self->marked != mc_pack_list_get_selected (self->list).index)
    show_curve (self);
  request_ratings (self);
  g_signal_emit (self, selected_signal, 0);
}

static void
on_curve_chosen (McPackPanel *self, int index)
{
  mc_pack_list_select (self->list, (McPackRowKey){ index });
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

static void
show_heading (McPackPanel *self, const McPackListing *listing, gboolean is_pack)
{
  const char *folder = mc_pack_draft_get_folder (self->pack);
  g_autofree char *title = is_pack ? mc_pack_folder_title (folder) : g_strdup (_ ("No Pack"));
  g_autofree char *count = listing != NULL ? mc_pack_words_count (listing->n_items) : NULL;
  g_autofree char *subtitle =
      g_strjoin (" · ", count, listing != NULL ? listing->info->author : NULL, NULL);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), is_pack);
  mc_label_show_text (self->damage, listing != NULL ? listing->damage : NULL);
}

static void
update (McPackPanel *self)
{
  const gboolean is_pack = mc_level_files_is_pack (mc_pack_draft_get_folder (self->pack));
  const McPackListing *listing = is_pack ? listing_of (self) : NULL;
  const gboolean is_empty = listing != NULL && listing->n_items == 0;
  const char *last_edit = mc_pack_draft_describe_last_edit (self->pack);
  const gboolean had_focus = mc_widget_holds_focus (GTK_WIDGET (self));

  show_heading (self, listing, is_pack);
  show_levels (self);
  gtk_stack_set_visible_child_name (self->pages, !is_pack   ? "loose"
                                                 : is_empty ? "empty"
                                                            : "levels");
  gtk_widget_set_visible (self->chart, listing != NULL && listing->n_ordered > 1);
  gtk_widget_set_visible (self->buttons, is_pack);
  gtk_widget_set_visible (self->unsaved, listing != NULL && !is_empty && find_open (self) < 0);
  gtk_widget_set_visible (self->undo_bar, last_edit != NULL);
  mc_label_show_text (self->last_edit, last_edit);
  if (find_open (self) >= 0
      && g_strcmp0 (self->followed_path, mc_document_get_path (self->document)) != 0)
    {
      g_free (self->followed_path);
      self->followed_path = g_strdup (mc_document_get_path (self->document));
      mc_pack_list_select (self->list, (McPackRowKey){ find_open (self) });
    }
  if (had_focus && (self->awaits_focus || !mc_widget_holds_focus (GTK_WIDGET (self))))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  request_ratings (self);
}

static void
watch (McPackPanel *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && mc_level_files_is_pack (mc_pack_draft_get_folder (self->pack)))
    mc_pack_draft_watch (self->pack);
  update (self);
}

/* The menu lists the packs as they are when it opens. */
static void
list_packs (GtkMenuButton *button, gpointer data)
{
  McPackPanel *self = data;
  g_auto (GStrv) folders = mc_user_pack_folders ();

  g_menu_remove_all (self->packs_section);
  for (GStrv folder = folders; *folder != NULL; folder++)
    {
      g_autofree char *title = mc_pack_folder_title (*folder);
      g_autofree char *label = mc_menu_label_from_text (title);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "win.edit-pack", "^ay", *folder);
      g_menu_append_item (self->packs_section, item);
    }
}

/* Until there are levels, the title holds the focus for them. */
static gboolean
mc_pack_panel_grab_focus (GtkWidget *widget)
{
  McPackPanel *self = MC_PACK_PANEL (widget);

  self->awaits_focus = !g_str_equal (gtk_stack_get_visible_child_name (self->pages), "levels")
                       || !gtk_widget_grab_focus (GTK_WIDGET (self->list));
  return !self->awaits_focus || gtk_widget_grab_focus (GTK_WIDGET (self->packs_button));
}

static void
ignore_key (GtkWidget *widget, const char *action, GVariant *argument)
{
}

static void
mc_pack_panel_dispose (GObject *object)
{
  McPackPanel *self = MC_PACK_PANEL (object);

  g_clear_object (&self->pack);
  G_OBJECT_CLASS (mc_pack_panel_parent_class)->dispose (object);
  g_clear_object (&self->rater);
  g_clear_object (&self->document);
  g_clear_pointer (&self->followed_path, g_free);
}

static void
mc_pack_panel_class_init (McPackPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_pack_panel_dispose;
  widget_class->grab_focus = mc_pack_panel_grab_focus;
  selected_signal = g_signal_new ("selected", MC_TYPE_PACK_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "panel.ignore-key", NULL, ignore_key);
  g_type_ensure (MC_TYPE_PACK_CURVE);
  g_type_ensure (MC_TYPE_PACK_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-pack-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPackPanel, title);
  gtk_widget_class_bind_template_child (widget_class, McPackPanel, subtitle);
  gtk_widget_class_bind_template_child (widget_class, McPackPanel, damage);
  gtk_widget_class_bind_template_child (widget_class, McPackPanel, last_edit);
  gtk_widget_class_bind_template_child (widget_class, McPackPanel, packs_button);
  gtk_widget_class_bind_template_child (widget_class, McPackPanel, menu_button);
  gtk_widget_class_bind_template_child (widget_class, McPackPanel, packs_section);
  gtk_widget_class_bind_template_child (widget_class, McPackPanel, pages);
  gtk_widget_class_bind_template_child (widget_class, McPackPanel, chart);
  gtk_widget_class_bind_template_child (widget_class, McPackPanel, unsaved);
  gtk_widget_class_bind_template_child (widget_class, McPackPanel, undo_bar);
  gtk_widget_class_bind_template_child (widget_class, McPackPanel, buttons);
  gtk_widget_class_bind_template_child (widget_class, McPackPanel, curve);
  gtk_widget_class_bind_template_child (widget_class, McPackPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, on_curve_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_list_moved);
}

static void
mc_pack_panel_init (McPackPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->packs_button, list_packs, self, NULL);
  mc_menu_button_return_focus (self->packs_button, GTK_WIDGET (self));
  mc_menu_button_return_focus (self->menu_button, GTK_WIDGET (self));
  mc_editor_keys_attach_to_pack_panel (GTK_WIDGET (self));
  mc_widget_name_icon_buttons (GTK_WIDGET (self));
}

McPackPanel *
mc_pack_panel_new (McPackDraft *pack, McDocument *document, McPackPanel *earlier)
{
  McPackPanel *self = g_object_new (MC_TYPE_PACK_PANEL, NULL);

  self->pack = g_object_ref (pack);
  self->document = g_object_ref (document);
  self->rater = earlier != NULL ? g_object_ref (earlier->rater) : mc_pack_rater_new ();
  if (earlier != NULL)
    mc_pack_list_continue (self->list, earlier->list);
  mc_follow (document, "changed", watch, self);
  mc_follow (pack, "changed", update, self);
  mc_follow (self->rater, "rated", show_levels, self);
  g_signal_connect_after (self, "map", G_CALLBACK (watch), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (stop_ratings), NULL);
  update (self);
  return self;
}

McPackRowKey
mc_pack_panel_get_selected (McPackPanel *self)
{
  return mc_pack_list_get_selected (self->list);
}

void
mc_pack_panel_select (McPackPanel *self, McPackRowKey key)
{
  mc_pack_list_select (self->list, key);
}
